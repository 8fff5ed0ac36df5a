"""Markdown and HTML into a Document. Markdown is rendered first, so one reader sees what a visitor would."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from pressrun.gate.document import Block, Document, Unreadable
from pressrun.gate.html_reader import HtmlReader
from pressrun.markup import MARKDOWN
from pressrun.model import MAX_BODY_CHARS, Content

MAX_PARAGRAPH_CHARS = 20_000
MAX_UNBROKEN_CHARS = 200_000  # between blank lines, as in one table or list
MAX_MARKDOWN_TOKENS = 60_000
MAX_MARKUP_SIGNS = 50_000

_HIGHLIGHT = re.compile(r"(?:\{%-?|\{\{<) ?(?:highlight|codeblock)\b")
_END_OF_HIGHLIGHT = re.compile(r"(?:\{%-? ?end|\{\{< ?/ ?)(?:highlight|codeblock) ?(?:-?%\}|>\}\})$")


class _Tokens(list[Token]):
    """Stops the parser early, since it pads short rows and so a small table can make a great many cells."""

    def append(self, token: Token) -> None:
        if len(self) >= MAX_MARKDOWN_TOKENS:
            raise Unreadable("The body has too many paragraphs, items or cells; split it into several articles.")
        super().append(token)


def parse(content: Content) -> Document:
    if len(content.body) > MAX_BODY_CHARS:
        raise Unreadable(f"The body is over {MAX_BODY_CHARS:,} characters; split it into several articles.")
    body = content.body.replace("\r\n", "\n").replace("\r", "\n")
    if sum(map(body.count, "<&" if content.format == "html" else "<&[]*_`~|>\\\n")) > MAX_MARKUP_SIGNS:
        raise Unreadable(f"The body has over {MAX_MARKUP_SIGNS:,} signs of markup; split it into several articles.")
    reader = HtmlReader()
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
    """Jekyll, Hexo and Hugo have pairs of tags for code. Only the opening one stays in the prose."""
    opened = None
    for index, block in enumerate(blocks):
        if opened is None and _HIGHLIGHT.match(block.text):
            opened = index
        if opened is not None and _END_OF_HIGHLIGHT.search(block.text[-40:]):
            for inside in blocks[opened + 1 : index + 1]:
                inside.kind = "code"
            blocks[opened].text = re.split(r"(?<=\})(?!\})", blocks[opened].text, maxsplit=1)[0]
            opened = None
