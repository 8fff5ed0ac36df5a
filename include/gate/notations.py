"""Brackets and braces that belong to a notation: a link, a ticked box, a shortcode, a formula, a generator's tag."""

import re
from collections.abc import Iterable, Iterator

from pressrun.gate.document import Block
from pressrun.gate.unrendered import BROKEN_LINK

_TAG = re.compile(r"(?:<|\{\{[<%] ?)(?!(?i:todo|fixme|tbd|insert)\b)[\w/-]+ [\w-]+=")  # with settings
_TEX = re.compile(r"\\[a-zA-Z]{2,20}\{")
_BRACED = re.compile(r"\{[a-z]{1,20}\}")
_CLOSING_SHORTCODE = re.compile(r"\[/([a-z_-]{1,40})\]")
_DEFINITION = re.compile(r"^(\[[^\[\]]{1,100}\]): (?:http|/|\{)", re.MULTILINE)
_BINDING = re.compile(r"\{%-? ?(?:for|assign|set|capture) ([\w-]{1,40})")
_VARIABLE = re.compile(r"\{\{ ?([\w-]{1,40})")


def without_notation(pairs: Iterable[re.Match[str]], block: Block) -> Iterator[re.Match[str]]:
    """Those of the block's pairs of brackets that nothing shows to be syntax."""
    elsewhere = {f"[{name}]" for name in _CLOSING_SHORTCODE.findall(block.text)}
    if _TEX.search(block.text):
        elsewhere.update(_BRACED.findall(block.text))
    link_ends = {link.start + len(link.text) for link in block.anchors}
    for pair in pairs:
        leads_on = pair[0].endswith("more here)") and pair.end() - 1 in link_ends
        if not (leads_on or pair[0] in elsewhere or _is_notation(pair, block)):
            yield pair


class Definitions:
    """Link labels and variables that the text defines for a site generator. Here they show as they are typed."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        text = "\n".join(block.text for block in blocks)
        self._labels = {label.lower() for label in _DEFINITION.findall(text)}
        self._variables = set(_BINDING.findall(text))

    def __contains__(self, slot: str) -> bool:
        variable = _VARIABLE.match(slot)
        return variable[1] in self._variables if variable else slot.lower() in self._labels


def _is_notation(match: re.Match[str], block: Block) -> bool:
    """By what stands in or beside the one pair."""
    if match[0].startswith("["):
        return _is_link_text(match) or (match[0] == "[X]" and block.kind == "item" and match.start() == 0)
    if match[0].startswith("{") and not match[0].startswith("{{"):
        return _is_mdx(match)
    return bool(_TAG.match(match[0]))


def _is_link_text(match: re.Match[str]) -> bool:
    """Of a link whose address is a generator's tag, or of a broken one, which `unrendered` holds."""
    if BROKEN_LINK.match(match.string, match.start()):
        return match[0].islower() or match.string.startswith("(", match.end())
    return match.string.startswith(("({", "(%", "(mailto:{"), match.end())


def _is_mdx(match: re.Match[str]) -> bool:
    """Braces in an import, or around the value of an export or of a component's attribute."""
    exported = match.string.startswith("export const ") and match.string.endswith("= ", 0, match.start())
    imported = match.string.startswith((" from '", ' from "'), match.end())
    return imported or exported or match.string.endswith("=", 0, match.start())
