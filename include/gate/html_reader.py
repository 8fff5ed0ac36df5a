"""HTML as the blocks of text that a visitor sees."""

import re
from html.parser import HTMLParser

import nh3

from pressrun.gate.document import CODE, Anchor, Block, Document, Image, Kind, Unreadable, plain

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
_KNOWN_TAGS = nh3.ALLOWED_TAGS | _MEDIA_TAGS
_END_TAG_OPTIONAL = {"p", "li", "dt", "dd", "td", "th", "tr", "option"}
_VOID_TAGS = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_BOX = re.compile(r"^aside |pull-?(?:quote|out)|call-?out|float:")


class HtmlReader(HTMLParser):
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
        elif self.rawdata or ("table" in self._open and "/table" not in html):
            self._document.unclosed_line = self.getpos()[0]
        return self._document

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line = self.getpos()[0]
        values = {name: value or "" for name, value in attrs}
        if tag in _BREAKS:
            self._end_block()
        if tag in _MEDIA_TAGS or values.get("src"):
            self._document.ends_in_media = True
        elif _is_widget(tag, values):
            self._document.ends_in_widget = True
        if tag == "img":
            self._document.images.append(Image(line, values.get("alt", "").strip(), values.get("src", "")))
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
        elif tag not in _KNOWN_TAGS and not any(values.values()):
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
            self._document.closed_tags.add(tag)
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
            self._document.ends_in_media = self._document.ends_in_widget = False
            self._document.empty_last_item = None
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


def _is_widget(tag: str, attributes: dict[str, str]) -> bool:
    """A form, a site's own element with settings, or an empty box for a script to fill."""
    if tag == "div":
        return any(name == "id" or name.startswith("data-") for name in attributes)
    return tag not in _KNOWN_TAGS and any(attributes.values())
