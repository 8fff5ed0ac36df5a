"""Markdown and HTML into a Document. Markdown is rendered first, so one reader sees what a visitor would."""

import re
from collections.abc import Sequence
from html.parser import HTMLParser

import nh3
from markdown_it.token import Token

from pressrun.gate.document import CODE, Anchor, Block, Document, Image, Kind
from pressrun.markup import MARKDOWN
from pressrun.model import MAX_BODY_CHARS, Content

MAX_PARAGRAPH_CHARS = 20_000
MAX_UNBROKEN_CHARS = 200_000  # between blank lines, as in one table or list
MAX_MARKDOWN_TOKENS = 60_000
MAX_MARKUP_SIGNS = 50_000
MAX_HTML_DEPTH = 200

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "heading"),
    **dict.fromkeys(("li", "dt", "dd"), "item"),
    **dict.fromkeys(("td", "th"), "cell"),
    **dict.fromkeys(("figure", "figcaption", "caption", "summary", "footer", "address"), "caption"),
    "pre": "code",
}
_BREAKS = {*_KINDS, "p", "div", "section", "article", "aside", "blockquote", "ul", "ol", "dl", "table", "tr", "hr"}
_CODE_TAGS = {"code", "kbd", "samp", "tt"}
_INLINE_TAGS = {*_CODE_TAGS, "a", "em", "i", "strong", "b", "small", "sup", "sub", "cite"}
_MEDIA_TAGS = {"img", "iframe", "video", "audio", "embed", "object", "svg"}
_END_TAG_OPTIONAL = {"p", "li", "dt", "dd", "td", "th", "tr", "option"}
_VOID_TAGS = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "‘": "'", "’": "'", "\xa0": " "}
    | dict.fromkeys("\u00ad\u200b\u2060\ufeff")
)
_BOX = re.compile(r"^aside |pull-?(?:quote|out)|call-?out|float:")
_HIGHLIGHT = re.compile(r"\{% ?highlight\b")
_END_OF_HIGHLIGHT = re.compile(r"\{% ?endhighlight ?%\}$")
_TYPOGRAPHIC = re.compile("[" + "".join(map(chr, _PLAIN)) + "]")


class Unreadable(Exception):
    """The body is past a limit of size or nesting. The message says which, and what to do."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class _Tokens(list[Token]):
    """Stops the parser early, since it pads short rows and so a small table can make a great many cells."""

    def append(self, token: Token) -> None:
        if len(self) >= MAX_MARKDOWN_TOKENS:
            raise Unreadable("The body has too many paragraphs, items or cells; split it into several articles.")
        super().append(token)


def plain(text: str) -> str:
    """One spelling for quotation marks and spaces, so that a rule needs only that one."""
    return _TYPOGRAPHIC.sub(lambda match: match[0].translate(_PLAIN), text)


def parse(content: Content) -> Document:
    if len(content.body) > MAX_BODY_CHARS:
        raise Unreadable(f"The body is over {MAX_BODY_CHARS:,} characters; split it into several articles.")
    body = content.body.replace("\r\n", "\n").replace("\r", "\n")
    if sum(map(body.count, "<&" if content.format == "html" else "<&[]*_`~|>\\\n")) > MAX_MARKUP_SIGNS:
        raise Unreadable(f"The body has over {MAX_MARKUP_SIGNS:,} signs of markup; split it into several articles.")
    reader = _Reader()
    if content.format == "html":
        return reader.read(body)
    tokens = _markdown_tokens(body)
    document = reader.read(_html_line_for_line(tokens))
    document.unclosed_line = document.unclosed_line or _unclosed_fence(tokens, body)
    _mark_highlighted_code(document.blocks)
    return document


def _markdown_tokens(body: str) -> list[Token]:
    """Blocks first, so that the limits hold before the inline parser, which is quadratic in a paragraph's length."""
    if any(len(part) > MAX_UNBROKEN_CHARS for part in re.split(r"\n[ \t]*\n", body)):
        raise Unreadable(f"Over {MAX_UNBROKEN_CHARS:,} characters run on with no blank line; break them up.")
    tokens = _Tokens()
    references: dict[str, object] = {}
    link_chars = 0
    MARKDOWN.block.parse(body, MARKDOWN, references, tokens)
    for token in tokens:
        line = token.map[0] + 1 if token.map else None
        # The renderer silently drops what lies deeper.
        if token.nesting == 1 and token.level >= MARKDOWN.options["maxNesting"] - 1:
            raise Unreadable("Lists or quotations are nested too deeply to be shown; flatten them.", line)
        if token.type == "inline":
            if len(token.content) > MAX_PARAGRAPH_CHARS:
                raise Unreadable(f"A paragraph is over {MAX_PARAGRAPH_CHARS:,} characters; break it up.", line)
            token.children = MARKDOWN.parseInline(token.content, references)[0].children
            link_chars += sum(len(str(value)) for child in token.children or () for value in child.attrs.values())
            if link_chars > MAX_BODY_CHARS:  # a reference is written out at each use
                raise Unreadable(f"The links come to over {MAX_BODY_CHARS:,} characters; shorten them.", line)
    return tokens


def _html_line_for_line(tokens: Sequence[Token]) -> str:
    """HTML in which each block starts on the line that it has in the Markdown."""
    pieces: list[str] = []
    line = 0
    for token in tokens:
        piece = MARKDOWN.renderer.render([token], MARKDOWN.options, {}).strip("\n")
        padding = max(0, token.map[0] - line) if token.map else 0
        pieces.append("\n" * padding + piece)
        line += padding + piece.count("\n")
    return "".join(pieces)


def _unclosed_fence(tokens: Sequence[Token], body: str) -> int | None:
    last = next((token for token in reversed(tokens) if token.map), None)
    if last is None or last.map is None or last.type != "fence":
        return None
    closed = last.map[1] - last.map[0] > 1 and body.split("\n")[last.map[1] - 1].rstrip().endswith(last.markup)
    return None if closed else last.map[0] + 1


def _mark_highlighted_code(blocks: list[Block]) -> None:
    """Jekyll has a pair of tags for code. Only the opening one stays in the prose."""
    opened = None
    for index, block in enumerate(blocks):
        if opened is None and _HIGHLIGHT.match(block.text):
            opened = index
        if opened is not None and _END_OF_HIGHLIGHT.search(block.text[-40:]):
            for inside in blocks[opened + 1 : index + 1]:
                inside.kind = "code"
            blocks[opened].text = blocks[opened].text.partition("}")[0] + "}"
            opened = None


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self._document = Document()
        self._open: list[str] = []
        self._box_depth: int | None = None  # of the open tags, where a box opened
        self._lists: list[int] = []
        self._block: Block | None = None
        self._pieces: list[str] = []
        self._written: list[str] = []
        self._length = 0
        self._link: tuple[str, int, int] | None = None  # its address, first piece and offset

    def read(self, html: str) -> Document:
        # close() rescans an unfinished tag from each "<" in it, in quadratic time. A last tag flushes the text instead.
        self.feed(html + "\n<br>")
        self._end_block()
        unfinished = re.search(r"<[a-zA-Z/][^<>]*\Z", html)
        if unfinished:
            self._document.unclosed_line = html.count("\n", 0, unfinished.start()) + 1
        elif self.rawdata or "table" in self._open:
            self._document.unclosed_line = self.getpos()[0]
        return self._document

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line = self.getpos()[0]
        values = {name: value or "" for name, value in attrs}
        if tag in _BREAKS:
            self._end_block()
        if tag in _MEDIA_TAGS or values.get("src"):
            self._document.ends_in_media = True
        if tag == "img":
            self._document.images.append(Image(line, values.get("alt", "").strip()))
        elif tag == "a" and "href" in values:
            self._link = (values["href"].strip(), len(self._pieces), self._length)
        elif tag in ("ul", "ol"):
            self._lists.append(len(self._document.list_lengths))
            self._document.list_lengths.append(0)
        elif tag == "li" and self._lists:
            self._document.list_lengths[self._lists[-1]] += 1
            self._document.empty_last_item = line
        elif tag in ("br", "q"):
            self.handle_data(" " if tag == "br" else '"')
        elif tag not in nh3.ALLOWED_TAGS | _MEDIA_TAGS and not any(values.values()):
            self._document.stray_tags.append(Block("comment", self.get_starttag_text() or "", line))
        if tag not in _VOID_TAGS and not (tag in _END_TAG_OPTIONAL and self._open[-1:] == [tag]):
            looks = f"{tag} {values.get('class')} {values.get('style')}"
            if self._box_depth is None and _BOX.search(looks):
                self._box_depth = len(self._open)
            self._open.append(tag)
        if len(self._open) > MAX_HTML_DEPTH:
            raise Unreadable(f"HTML is nested over {MAX_HTML_DEPTH} deep; close or flatten its tags.", line)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self._end_block()
        if tag == "a":
            self._end_link()
        elif tag == "q":
            self.handle_data('"')
        elif tag in ("ul", "ol") and self._lists:
            self._lists.pop()
        if tag in self._open:
            while self._open.pop() != tag:
                pass
        elif tag == "think":  # some servers send only the end of a model's reasoning
            self._document.stray_tags.append(Block("comment", "</think>", self.getpos()[0]))
        if self._box_depth is not None and len(self._open) <= self._box_depth:
            self._box_depth = None

    def handle_data(self, data: str) -> None:
        if self.cdata_elem:  # the inside of a script or a style sheet
            return
        text, line = plain(data), self.getpos()[0]
        if self._block is None:
            line += text[: len(text) - len(text.lstrip())].count("\n")
            text = text.lstrip()
            if not text:
                return
            tag = next((tag for tag in reversed(self._open) if tag in _KINDS), "")
            kind = _KINDS.get(tag, "paragraph")
            self._block = Block(kind, "", line, "blockquote" in self._open, int(tag[1]) if kind == "heading" else 0)
            self._block.boxed = self._box_depth is not None
            self._block.after_media = self._document.ends_in_media
        if self._block.kind != "code" and not _CODE_TAGS.isdisjoint(self._open):
            text = CODE + "\n" * text.count("\n")
        if text.strip():
            self._document.ends_in_media, self._document.empty_last_item = False, None
            self._document.ends_in_markup = not _INLINE_TAGS.isdisjoint(self._open)
        self._written.append(data)
        self._pieces.append(text)
        self._length += len(text)

    def handle_comment(self, data: str) -> None:
        self._document.blocks.append(Block("comment", plain(data), self.getpos()[0]))

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Browsers read "<![...>" as a comment, where the base class raises on what it does not know."""
        return self.parse_bogus_comment(i)

    def _end_link(self) -> None:
        if self._link and self._block:
            url, first, start = self._link
            self._block.anchors.append(Anchor(start, url, "".join(self._pieces[first:]).strip()))
        self._link = None

    def _end_block(self) -> None:
        self._end_link()
        if self._block:
            self._block.text = "".join(self._pieces).rstrip()
            self._block.written = "".join(self._written)
            self._document.blocks.append(self._block)
        self._block, self._pieces, self._written, self._length = None, [], [], 0
