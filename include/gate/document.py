"""An article's body as blocks of plain text that know their line."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

Kind = Literal["heading", "paragraph", "item", "cell", "caption", "code", "comment"]

CODE = "\ufffc"  # stands in a block's text for inline code, which no check should read as prose

_UNSPACED = r"\u3040-\u30ff\u3400-\u9fff\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
# In scripts that put no space between words, two characters count as one.
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])+")
_ASCII_WORD = re.compile("[a-z0-9]+")  # the same words, found several times faster
SENTENCE_END = re.compile(
    r"[.!?…。！？](?:(?<=[。！？])|(?<!\b[A-Z].)(?<!\b(?:Dr|Mr|Ms|St|vs|No|al).)(?<!\b(?:Mrs|e\.g|i\.e|Inc).)"
    r"[\"')\]]{0,3}\s+(?![a-z\s]))"
)
_QUOTATION = re.compile(
    r'"(?<!\w.)[^"]{1,1000}"|\'(?<!\w.)(?=\w)[^\']{1,300}(?<=\S)\'(?!\w)'
    # Speech is plain from its capital and its stop, even with apostrophes inside or the wrong mark at its end.
    r"""|'(?<!\w.)[A-Z](?:[^'"]|\b'\b){1,300}[.,!?]['"](?!\w)"""
)
_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "‘": "'", "’": "'", "\xa0": " "}
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff")
)
_TYPOGRAPHIC = re.compile("[" + "".join(map(chr, _PLAIN)) + "]")


class Unreadable(Exception):
    """The body is past a limit of size or nesting. The message says which, and what to do."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def plain(text: str) -> str:
    """One spelling for quotation marks and spaces, so that a rule needs only that one."""
    return _TYPOGRAPHIC.sub(lambda match: match[0].translate(_PLAIN), text)


def words_of(text: str) -> list[str]:
    return (_ASCII_WORD if text.isascii() else _WORD).findall(text.casefold())


class Anchor(NamedTuple):
    start: int  # in the block's text
    url: str
    text: str


class Image(NamedTuple):
    line: int
    alt: str
    url: str


@dataclass
class Block:
    kind: Kind
    text: str
    line: int | None  # None for the title and the description
    quoted: bool = False
    rank: int = 0  # of a heading
    boxed: bool = False  # set beside the text, as a pull quote is
    anchors: list[Anchor] = field(default_factory=list)
    after_media: bool = False  # no words stand between it and a picture or an embed
    written: str = ""  # `text` with its inline code and its own quotation marks

    def line_at(self, offset: int) -> int | None:
        return None if self.line is None else self.line + bisect_left(self._line_breaks, offset)

    @cached_property
    def _line_breaks(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.text)

    @cached_property
    def sentences(self) -> list["Sentence"]:
        flat = self.text.replace("\n", " ")
        own = _QUOTATION.sub(lambda match: CODE * (len(match[0]) - 1) + " ", flat)
        starts = [anchor.start for anchor in self.anchors]
        ends = [match.end() for match in SENTENCE_END.finditer(flat)]
        return [
            Sentence(
                text=flat[start:end].strip(),
                own_text=" ".join(own[start:end].split()),
                line=self.line_at(start),
                anchors=self.anchors[bisect_left(starts, start) : bisect_left(starts, end)],
            )
            for start, end in zip([0, *ends], [*ends, len(flat)], strict=True)
            if flat[start:end].strip()
        ]


class Sentence(NamedTuple):
    text: str
    own_text: str  # with quotations masked
    line: int | None
    anchors: list[Anchor]

    @property
    def own_words(self) -> str:
        return self.own_text.lower()


@dataclass
class Document:
    blocks: list[Block] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)
    list_lengths: list[int] = field(default_factory=list)
    stray_tags: list[Block] = field(default_factory=list)  # such as <company name>, which a browser hides
    closed_tags: set[str] = field(default_factory=set)  # their names
    unclosed_line: int | None = None  # where a tag or a code fence opens that the body ends inside
    empty_last_item: int | None = None  # its line
    ends_in_media: bool = False
    ends_in_widget: bool = False  # or in a mere wrapper, which looks the same
    ends_in_markup: bool = False  # the last words are a link or emphasised, and a cut would have broken that

    @cached_property
    def prose(self) -> list[Block]:
        return [block for block in self.blocks if block.kind not in ("code", "comment")]

    @cached_property
    def headings(self) -> list[Block]:
        return [block for block in self.blocks if block.kind == "heading"]

    @cached_property
    def words(self) -> list[str]:
        return [word for block in self.prose for word in block.words]

    @cached_property
    def lead(self) -> Block | None:
        """The first real paragraph: a byline or a one-line note does not count where a fuller one follows."""
        paragraphs = [block for block in self.prose if block.kind == "paragraph" and not block.quoted and block.words]
        return next((block for block in paragraphs[:4] if len(block.words) >= 12), next(iter(paragraphs), None))
