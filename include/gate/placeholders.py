"""Slots of a template that nobody filled, and notes that a writer left for later.

Brackets and braces alone are text: "{name}", "{{ x }}", "{% tag %}", "[gallery]" and "[sic]" are all things that people
publish. What makes a slot is its content: an order to the writer, or the name of a detail that should stand there.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pressrun.gate.document import CODE, Block, Sentence
from pressrun.gate.notations import Definitions, may_be_code, without_notation
from pressrun.gate.placeholder_words import PLACEHOLDER_WORDS
from pressrun.gate.stand_ins import UNDECIDED, is_filler_latin, stand_ins_in
from pressrun.gate.subject import Fault, Subject, Weight, excerpt

_LONGEST_NOTE = 12  # words
_LONGEST_COMMENT = 40  # words; a longer one is a checklist or a dropped passage, and stands in for nothing
_NOTE = PLACEHOLDER_WORDS.rules(
    "filler", "order detail here", "order~writers_unit", "query", "detail~pending", "opens_with_your here detail~here"
)
_IN_BRACKETS = PLACEHOLDER_WORDS.rules("order|mark|pending|opens_with_your|here|described|filler")
_IN_A_GLOSS = PLACEHOLDER_WORDS.rules("insert|mark|pending|here|described|filler", "order|opens_with_your detail")
_EDITORS_UPDATE = PLACEHOLDER_WORDS.rules("labelled_as_an_update -mark -pending")
_IN_PARENTHESES = PLACEHOLDER_WORDS.rules("insert|mark|filler", "order here|detail -article_follows", "detail pending")

_ENCLOSED = re.compile(
    r"\{\{([^{}]{1,200})\}\}|\[([^\[\]]{1,300})\]|\{([^{}%]{1,100})\}|<([^<>]{1,100})>|\(([^()]{1,200})\)"
    r"|(?<!\w)%%?([A-Za-z_]{3,40})%|\|([A-Z_]{4,40})\|"
)
_GLOSS = re.compile(r"\[[a-z ]{1,60}\]")
_GLOSS_AMID_WORDS = re.compile(rf"(?<=\w\s){_GLOSS.pattern}(?=\s\w)")
# In (with placeholder art) and (insert, append) the mark is only a word. `stand_ins` judges those in capitals.
_ONLY_NAMED = re.compile(r'"[^"]*"|\bTk\b|(?<=[a-z] )(?:TODO|TBD|placeholder) (?=\w)|^(?i:insert)(?=[,/]| and | or )')
_SAID_TO_THE_READER = re.compile(rf"{CODE}|\bif you (?:want|wish)\b")
_NO_SLOT = re.compile(r":.*|[./#][\w-]+|\w+=.+|(?i:enter)")  # a generator's attributes or shortcode, or a key's name
_BLANK_OR_LABEL = re.compile(
    r"X{1,4}(?:%|[–-][XY]{1,4})?|your[a-z]{3,12}(?<!self)|[A-Z]+(?:_[A-Z0-9]+)+|[A-Z]{3,}(?: [A-Z]{2,})+|_+|\?+|#+"
)
_VARIABLE = re.compile(r"(?!site\.|page\.|post\.)[^\W\d][\w. -]{2,}")
_PROGRAMMERS_NAMES = {
    "name",
    "data",
    "text",
    "content",
    "title",
    "url",
    "number",
    "state",
    "section",
    "address",
    "link",
}
_CREDIT_OR_WARNING = re.compile(
    r"\[(?:(?:(?:Source|\w+ credits?):|.{0,40}\b(?:by|courtesy of|[Tt]ranslated from(?: the)?))"
    r" (?!.*\b(?i:name|here|insert|add|link|url|needed|date|year|tb[acd]|photographer)\b)[A-Z][a-z].{0,60}"
    r"|(?:\w+ )?(?i:redacted)|(?i:spoiler)s?(?: \w+)?|Part \d+ of \d+)\]"
)
_SLOT_ADDRESS = re.compile(
    r"(?:https?://)?(?:(?:image[_-])?url|link|todo|tbd|(?:insert|your)[\w%-]*|[\w%-]*[_-]here|/?path/to/.*)",
    re.IGNORECASE,
)


class _Found(NamedTuple):
    text: str
    line: int | None
    in_doubt: bool = False


def find(subject: Subject) -> Iterator[Fault]:
    document = subject.document
    alt_texts = [Block("comment", image.alt, image.line) for image in document.images]
    elements = document.closed_tags - {"placeholder", "todo"}  # a site's own, such as <author>…</author> or <Cta />
    directives = {block.line for block in document.prose if block.text == "!include"}  # its file is named in a tag
    stray_tags = (tag for tag in document.stray_tags if tag.line not in directives)
    lone_tags = [tag for tag in stray_tags if tag.text.strip("</> ").lower() not in elements]
    definitions = Definitions(document)
    introduction = ""
    for block in (*subject.shown, *lone_tags, *alt_texts):
        if not block.quoted:
            introduction = block.sentences[-1].own_words if block.text.endswith(":") else ""
        in_specimen = block.quoted and "specimen" in PLACEHOLDER_WORDS.ideas_in(introduction[-200:])
        found: dict[int | None, Fault] = {}
        for text, line, in_doubt in _placeholders(block):
            if in_specimen and _is_readers_blank(text):
                continue
            if in_doubt or text in definitions or _may_be_meant(text, block):
                found.setdefault(line, _doubt(text, line))
            else:
                found[line] = _fault(text, line)
        yield from found.values()
    yield from (_fault(image.url, image.line) for image in document.images if _SLOT_ADDRESS.fullmatch(image.url))
    for block in document.blocks:
        if block.kind == "comment" and (any(stand_ins_in(block.text)) or re.match(r"(?i)\s*(insert|add) ", block.text)):
            yield (_fault if len(block.words) <= _LONGEST_COMMENT else _doubt)(block.text, block.line)


def _placeholders(block: Block) -> Iterator[_Found]:
    excused: set[str] = set()  # examples in a sentence about templates, and an editor's words in a quotation
    short_links = {link.start - (link.text[:1] != "[") for link in block.anchors if " " not in link.text}
    for sentence in block.sentences:
        enclosed = [match[0] for match in _ENCLOSED.finditer(sentence.text)]
        if enclosed and "templating" in PLACEHOLDER_WORDS.ideas_in(sentence.own_words):
            excused.update(enclosed)
        if "[" in sentence.text:
            excused.update(set(_GLOSS.findall(sentence.text)) - set(_GLOSS.findall(sentence.own_words)))
            excused.update(_GLOSS_AMID_WORDS.findall(sentence.text) if block.quoted else ())
        if is_filler_latin(sentence.own_words) or _is_note(sentence):
            yield _Found(sentence.text, sentence.line)
    for match in stand_ins_in(block.text):
        yield _Found(match[0], block.line_at(match.start()))
    for match in without_notation(_ENCLOSED.finditer(block.text), block):
        is_link = match[0].startswith("[") and match.start() in short_links  # such as [source]
        if _is_slot(match, is_link or match[0] in excused) or _stands_in_for_a_paragraph(match, block):
            yield _Found(match[0], block.line_at(match.start()), may_be_code(match))
    for anchor in block.anchors:
        if _SLOT_ADDRESS.fullmatch(anchor.url):
            yield _Found(anchor.url, block.line_at(anchor.start))


def _is_readers_blank(text: str) -> bool:
    """A sample letter leaves "[Your name]" for its reader to fill in. "[Insert letter]" is still the writer's."""
    if not (text.startswith("[") and text.endswith("]")):
        return False
    return PLACEHOLDER_WORDS.ideas_in(text.lower()).keys().isdisjoint(("order", "mark", "pending", "here", "filler"))


def _may_be_meant(text: str, block: Block) -> bool:
    """A picture's description, a credit, a warning, a tip for the reader, or news of what is not settled yet."""
    if UNDECIDED.fullmatch(text):
        return True
    if text.startswith("("):
        return bool(_SAID_TO_THE_READER.search(text))
    if text.startswith("["):
        describes = block.after_media and text == block.text and text.lower().startswith("[image description:")
        return describes or bool(_CREDIT_OR_WARNING.fullmatch(text))
    return text.endswith((".", "!")) and "undecided" in PLACEHOLDER_WORDS.ideas_in(text.lower())


def _is_note(sentence: Sentence) -> bool:
    """Short, and with no link that "here" could mean."""
    if sentence.anchors or len(sentence.text.split()) > _LONGEST_NOTE:
        return False
    return bool(_NOTE.match(PLACEHOLDER_WORDS.ideas_in(sentence.own_words)))


def _stands_in_for_a_paragraph(match: re.Match[str], block: Block) -> bool:
    """A few words in square brackets with nothing around them describe what belongs there. A shortcode has settings."""
    inside = match[2] or ""
    alone = block.kind == "paragraph" and not block.quoted and not block.anchors and match[0] == block.text
    is_wording = len(inside.split()) > 2 and "=" not in inside and not inside.endswith((".", "!", "?"))
    return alone and is_wording and "editors_note" not in PLACEHOLDER_WORDS.ideas_in(inside.lower())


def _is_slot(match: re.Match[str], excused: bool) -> bool:
    opener, inside = match[0][0], next(group for group in match.groups() if group).strip()
    if opener == "(":
        return bool(_IN_PARENTHESES.match(PLACEHOLDER_WORDS.ideas_in(_ONLY_NAMED.sub(CODE, inside).lower())))
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", inside).lower()
    ideas = PLACEHOLDER_WORDS.ideas_in(words)
    if CODE in inside or _NO_SLOT.fullmatch(inside) or _EDITORS_UPDATE.match(ideas):
        return False
    supplies_words = excused and _GLOSS_AMID_WORDS.match(match.string, match.start())
    if (_IN_A_GLOSS if supplies_words else _IN_BRACKETS).match(ideas):
        return True
    if excused and (opener != "[" or inside.islower()):
        return False
    if opener in "{<" and not match[0].startswith("{{") and inside in _PROGRAMMERS_NAMES:
        return False
    if match[0].startswith("{{"):
        return bool(_VARIABLE.fullmatch(inside))
    if opener in "%|":
        return inside.isupper() or "_" in inside
    if _BLANK_OR_LABEL.fullmatch(inside):
        return True
    # An editor's gloss in a quotation, such as "[the client]" or "[potential client]", is in lower case.
    is_gloss = opener == "[" and inside.islower() and " " in inside and "party" in ideas
    is_name = len(words.split()) <= (3 if inside.islower() else 6)
    return "ends_in_detail" in ideas and is_name and not is_gloss and "opens_with_article" not in ideas


def _fault(text: str, line: int | None) -> Fault:
    return Fault(f"{excerpt(text)} is a placeholder; fill it in or cut it.", line, Weight.SERIOUS)


def _doubt(text: str, line: int | None) -> Fault:
    message = f"{excerpt(text)} may be a placeholder; fill it in, or approve it as it is."
    return Fault(message, line, Weight.SERIOUS, may_block=False)
