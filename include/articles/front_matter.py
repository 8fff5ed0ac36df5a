"""The block of YAML or TOML at the top of an article, under the names that site generators use."""

import json
import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import yaml

from pressrun.articles.decoding import storable
from pressrun.errors import PressrunError
from pressrun.model import Content

MAX_CHARS = 50_000
MAX_DEPTH = 20
MAX_ALIASES = 20

_OPENING = re.compile(r"\s*(---|\+\+\+)[ \t]*\n")
_CLOSING = {"---": re.compile(r"^(?:---|\.\.\.)[ \t]*$\n?", re.M), "+++": re.compile(r"^\+\+\+[ \t]*$\n?", re.M)}
_FIRST_KEY = re.compile(r"\s*[\w-]+[ \t]*[:=]")
_DEEP_TOML_KEY = re.compile(rf"""^[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*\.[ \t]*){{{MAX_DEPTH}}}""", re.M)
# YAML refuses `title: Boilers: a guide` and cuts `title: The #1 fault` short, though the writer's meaning is plain.
_UNQUOTED_PROSE = re.compile(
    r"^((?:title|description|excerpt|summary)[ \t]*+:[ \t]++)"
    r"""(?=.*(?::\s|\ \#\S))([^\s"'|>&*!\[{#].*+)$(?!\n[ \t]+\S)""",
    re.M | re.I,
)
# Front matter copied from a web page has no-break spaces where the syntax needs plain ones.
_LAYOUT = re.compile(r"^[ \xa0]*+(?:-[ \xa0]++)?(?:[\w-]++[ \xa0]*+[:=][ \xa0]*+)?", re.M)
_IMAGE_KEYS = ("image", "imageurl", "featuredimage", "heroimage", "coverimage", "cover", "images", "thumbnail")

Fields = Mapping[str, object]


class _TextLoader(yaml.BaseLoader):
    """Builds only strings, lists and mappings, so `no` and `2027` stay as they were typed."""

    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> str:
        is_null = isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("~", "null", "Null", "NULL")
        return "" if is_null else str(node.value)


def split(text: str, name: str) -> tuple[Fields, int]:
    """The front matter's fields, and where in the text the rest begins."""
    opening = _OPENING.match(text)
    if not opening:
        return {}, 0
    fence = opening[1]
    closing = _CLOSING[fence].search(text, opening.end())
    has_keys = _FIRST_KEY.match(text, opening.end())
    if not closing:
        if has_keys:
            raise PressrunError(f"The front matter of {name} never ends; add a line of {fence} below it.")
        return {}, 0
    block = text[opening.end() : closing.start()]
    if len(block) > MAX_CHARS:
        raise PressrunError(f"The front matter of {name} is over {MAX_CHARS:,} characters; shorten it.")
    block = _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), block)
    # Padded, so that the parsers' line numbers are the file's.
    block = "\n" * text.count("\n", 0, opening.end()) + block
    fields = _toml(block, name) if fence == "+++" else _yaml(block, name)
    if fields is None or isinstance(fields, dict):
        return _by_plain_key(fields or {}), closing.end()
    if has_keys:
        raise PressrunError(f"The front matter of {name} has no fields; write each as `title: …`, with the space.")
    return {}, 0  # prose between two horizontal rules


def _toml(block: str, name: str) -> object:
    if _DEEP_TOML_KEY.search(block):
        raise _too_deep(name)
    try:
        return tomllib.loads(block, parse_float=str)
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError as error:
        raise PressrunError(f"The front matter of {name} is not valid TOML: {error}; correct it.") from None


def _yaml(block: str, name: str) -> object:
    block = "\n".join(line.rstrip(" \t") for line in block.split("\n"))  # PyYAML refuses a tab at the end of a line
    block = _UNQUOTED_PROSE.sub(lambda line: line[1] + json.dumps(line[2], ensure_ascii=False), block)
    depth = aliases = 0
    try:
        for event in yaml.parse(block, _TextLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            if depth > MAX_DEPTH:
                raise _too_deep(name)
            if aliases > MAX_ALIASES:
                raise PressrunError(f"The front matter of {name} has over {MAX_ALIASES} aliases; write the values out.")
        return yaml.load(block, _TextLoader)
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f" near line {mark.line + 1}" if mark else ""
        raise PressrunError(
            f"The front matter of {name} is not valid YAML{place}; "
            "indent with spaces, and put quotes around a value that holds punctuation."
        ) from None


def _too_deep(name: str) -> PressrunError:
    return PressrunError(f"The front matter of {name} is nested over {MAX_DEPTH} levels deep; flatten it.")


def _by_plain_key(fields: Mapping[Any, object]) -> Fields:
    return {re.sub(r"[\s_-]", "", str(key)).lower(): value for key, value in fields.items()}


def _text(value: object, *inner_keys: str) -> str:
    """A value as text: itself, the first of a list, or what a mapping holds under one of `inner_keys`."""
    if isinstance(value, list):
        return _text(value[0], *inner_keys) if value else ""
    if isinstance(value, dict):
        return text_of(_by_plain_key(value), *inner_keys)
    return storable(str(Decimal(value) if type(value) is int else value))  # str() refuses a very long int


def text_of(fields: Fields, *keys: str) -> str:
    return next(filter(None, (_text(fields[key]) for key in keys if key in fields)), "")


def _names(fields: Fields, *keys: str) -> tuple[str, ...]:
    names: list[str] = []
    for value in (fields[key] for key in keys if key in fields):
        if isinstance(value, list):
            names += (_text(item, "name", "title") for item in value)
        else:
            names += map(str.strip, _text(value, "name", "title").split(","))
    return tuple(filter(None, names))


def content_of(fields: Fields, name: str) -> Content:
    """What the front matter says, with no body yet."""
    title = fields.get("title", "")
    if isinstance(title, list | dict):
        raise PressrunError(f"The title in {name} reads as a list or a mapping; put quotes around it.")
    image_key = next((key for key in _IMAGE_KEYS if fields.get(key, "") not in ("", "false", False)), "")
    image = fields.get(image_key, "")
    return Content(
        title=_text(title),
        body="",
        description=text_of(fields, "description", "metadescription", "excerpt", "summary"),
        slug=text_of(fields, "slug"),
        author=", ".join(
            _text(author, "name") for author in _listed(fields.get("author") or fields.get("authors", ""))
        ),
        categories=_names(fields, "categories", "category"),
        tags=_names(fields, "tags", "tag"),
        image_url=_text(image, "src", "url", "path", "image"),
        image_alt=text_of(fields, f"{image_key}alt", "imagealt", "imagealttext", "alttext", "alt")
        or _text([entry for entry in _listed(image) if isinstance(entry, dict)], "alt"),
    )


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def dump(content: Content, **extra: str) -> str:
    fields = {
        "title": content.title,
        "description": content.description,
        "slug": content.slug,
        "author": content.author,
        "categories": list(content.categories),
        "tags": list(content.tags),
        "image": content.image_url,
        "image_alt": content.image_alt,
    }
    written = {key: value for key, value in fields.items() if value or key == "title"} | extra
    block = yaml.safe_dump(written, allow_unicode=True, sort_keys=False, width=MAX_CHARS, default_style='"')
    return "---\n" + re.sub(r'^"(\w+)":', r"\1:", block, flags=re.M) + "---\n"
