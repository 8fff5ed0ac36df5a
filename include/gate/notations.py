"""Brackets and braces that belong to a notation: a link, a ticked box, a shortcode, a formula, a generator's tag."""

import re
from collections.abc import Iterable, Iterator

from pressrun.gate.document import Block, Document
from pressrun.gate.unrendered import BROKEN_LINK

_TAG = re.compile(r"(?:<|\{\{[<%] ?)(?!(?i:todo|fixme|tbd|insert)\b)[\w/-]+ [\w-]+=")  # with settings
_GENERATORS_OWN = re.compile(
    r"\{\{-? ?(?:end|else|toc|more|excerpt_separator|base_?url|(?:if|range|with) [.$].*) ?-?\}\}"
    r"|\{\{< ?/?\w+\.\w+ ?>\}\}|\{ ?[#.][\w:-]+ [\w-]+=.*\}"
)
_CODE_IN_PROSE = re.compile(r"[\[{](?:https?:.*|\S+\.\S+\.\S+)[\]}]|<\w+,\w+>|\{ \w+(?:, \w+)+ \}")
_BEFORE_A_BUTTON = re.compile(r"(?:\b(?i:click|press|tap|select|choose)(?: on)?(?: the)?|\w >) $")
_REST_OF_A_PATH = re.compile(r"/|\.[a-z]")
_MORE_HERE = re.compile(r"\(.*more here")
_TEX = re.compile(r"\\[a-zA-Z]{2,20}\{")
_BRACED = re.compile(r"\{[a-z]{1,20}\}")
_CLOSING_SHORTCODE = re.compile(r"\[/([a-z_-]{1,40})\]")
_DEFINITION = re.compile(r"^(\[[^\[\]]{1,100}\]): (?:http|/|\{)", re.MULTILINE)
_BINDING = re.compile(r"\{%-? ?(?:for|assign|set|capture) ([\w-]{1,40})")
_NAME = re.compile(r"[{<][\w-]{3,40}[}>]|\b[A-Z]{1,20}(?:_[A-Z]{1,20}){1,4}\b")
_TODO_AS_A_NAME = re.compile(r"TODO(?:'s| Group)\b")
_VARIABLE = re.compile(r"\{\{ ?([\w-]{1,40})")


def without_notation(pairs: Iterable[re.Match[str]], block: Block) -> Iterator[re.Match[str]]:
    """Those of the block's pairs of brackets that nothing shows to be syntax."""
    elsewhere = {f"[{name}]" for name in _CLOSING_SHORTCODE.findall(block.text)}
    if _TEX.search(block.text):
        elsewhere.update(_BRACED.findall(block.text))
    link_ends = {link.start + len(link.text) for link in block.anchors}
    for pair in pairs:
        more_here = _MORE_HERE.match(block.text, *pair.span())
        leads_on = more_here is not None and more_here.end() in link_ends
        if not (leads_on or pair[0] in elsewhere or _is_notation(pair, block)):
            yield pair


class Definitions:
    """What the text gives a meaning elsewhere: a link's label, a variable, a name in a listing, a body called TODO."""

    def __init__(self, document: Document) -> None:
        text = "\n".join(block.text for block in document.prose)
        self._names = {name for block in document.blocks if block.kind == "code" for name in _NAME.findall(block.text)}
        if _TODO_AS_A_NAME.search(text):
            self._names.add("TODO")
        self._labels = {label.lower() for label in _DEFINITION.findall(text)}
        self._variables = set(_BINDING.findall(text))

    def __contains__(self, slot: str) -> bool:
        variable = _VARIABLE.match(slot)
        if variable:
            return variable[1] in self._variables
        return slot.lower() in self._labels or slot in self._names


def may_be_code(match: re.Match[str]) -> bool:
    """Code or a button's name, typed without backticks: /users/{user_name}/, [app.ui.Region], click [Add Image]."""
    before = match.string[max(match.start() - 20, 0) : match.start()]
    if _CODE_IN_PROSE.fullmatch(match[0]) or (match[0][0] == "[" and _BEFORE_A_BUTTON.search(before)):
        return True
    in_a_path = before.endswith("/") and not before.endswith("//") and " " not in match[0]
    return in_a_path and bool(_REST_OF_A_PATH.match(match.string, match.end()))


def _is_notation(match: re.Match[str], block: Block) -> bool:
    """By what stands in or beside the one pair."""
    if _GENERATORS_OWN.fullmatch(match[0]):
        return True
    if match[0].startswith("["):
        return _is_link_text(match) or (match[0] == "[X]" and block.kind == "item" and match.start() == 0)
    if match[0].startswith("{") and not match[0].startswith("{{"):
        return _is_mdx(match)
    return bool(_TAG.match(match[0]))


def _is_link_text(match: re.Match[str]) -> bool:
    """Of a link whose address is a generator's tag, or of a broken one, which `unrendered` holds."""
    if BROKEN_LINK.match(match.string, match.start()):
        return match[0].islower() or match.string.startswith("(", match.end())
    return match.string.startswith(("({", "( {", "(%", "(mailto:{"), match.end())


def _is_mdx(match: re.Match[str]) -> bool:
    """Braces in an import, or around the value of an export or of a component's attribute."""
    exported = match.string.startswith("export const ") and match.string.endswith("= ", 0, match.start())
    imported = match.string.startswith((" from '", ' from "'), match.end())
    return imported or exported or match.string.endswith("=", 0, match.start())
