"""What a search engine and a screen reader need: title, description, keyword, headings, links and alt text."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from pressrun.gate.document import SENTENCE_END, Document, Unreadable, words_of
from pressrun.gate.language import share_found, terms
from pressrun.gate.parsing import parse
from pressrun.gate.subject import Fault, Subject, Weight, excerpt
from pressrun.model import Content

_TITLE_CHARS = 70
_DESCRIPTION_CHARS = 160
_THIN_WORDS = 60
_THIN_WORDS_FOR_A_TOPIC = 200  # a short notice can be whole, while a planned topic wants an article
_SHORT_WORDS = 300
_WORDS_THAT_NEED_HEADINGS = 600
_STUFFED_SHARE = 0.04
_STUFFED_USES = 8
_LINK_THAT_IS_DROPPED = re.compile(r"#?$|(?!https?:|mailto:|tel:)[a-z][a-z0-9+-]*:", re.IGNORECASE)


def with_description(content: Content) -> Content:
    """The same content, with a description taken from the lead if it has none."""
    if content.description.strip():
        return content
    try:
        return replace(content, description=_description_from(parse(content)))
    except Unreadable:
        return content


def _description_from(document: Document) -> str:
    if document.lead is None:
        return ""
    lead = " ".join(document.lead.written.split())
    if len(lead) <= _DESCRIPTION_CHARS:
        return lead
    start = textwrap.wrap(lead[: 2 * _DESCRIPTION_CHARS], _DESCRIPTION_CHARS - 1)[0]
    end = max((match.end() for match in SENTENCE_END.finditer(f"{start} ")), default=0)
    return start[:end].strip() if end > _DESCRIPTION_CHARS / 3 else start.rstrip(",;:") + "…"


def check(subject: Subject) -> Iterator[Fault]:
    content, document = subject.content, subject.document
    length = len(document.words)
    if length < (_THIN_WORDS_FOR_A_TOPIC if subject.brief else _THIN_WORDS):
        yield Fault(f"With {length} words the article is too thin to be useful; write more.", weight=Weight.SERIOUS)
    elif length < _SHORT_WORDS:
        yield Fault(f"The article has {length} words; consider {_SHORT_WORDS} or more.")
    yield from _keyword(subject)
    if len(content.title) > _TITLE_CHARS:
        yield Fault(f"Search results will cut the title short; keep it within {_TITLE_CHARS} characters.")
    if len(content.description) > _DESCRIPTION_CHARS:
        yield Fault(f"Search results will cut the description short; keep it within {_DESCRIPTION_CHARS} characters.")
    elif not content.description.strip() and document.lead is None:
        yield Fault("There is no description, and no opening paragraph to take one from; add either.")
    yield from _headings(document)
    yield from _links(subject)
    if content.image_url and not content.image_alt.strip():
        yield Fault("The featured image has no alt text; say what it shows.")
    for image in document.images:
        if not image.alt:
            yield Fault("An image has no alt text; say what it shows.", image.line)


def _keyword(subject: Subject) -> Iterator[Fault]:
    keyword = subject.brief.topic.keyword if subject.brief else ""
    phrase, words = words_of(keyword), subject.document.words
    if not phrase:
        return
    uses = "  ".join(["", *words, ""]).count(f" {'  '.join(phrase)} ")
    if uses >= max(_STUFFED_USES, _STUFFED_SHARE * len(words)):
        message = f"The keyword {excerpt(keyword)} appears {uses} times, which reads as stuffing; use it less."
        yield Fault(message, weight=Weight.SERIOUS)
    if share_found(terms(keyword), subject.terms) < 1:
        yield Fault(f"The body does not use the keyword {excerpt(keyword)}; work it into the opening.")
    if share_found(terms(keyword), terms(subject.content.title)) < 1:
        yield Fault(f"The title does not use the keyword {excerpt(keyword)}; work it in.")


def _headings(document: Document) -> Iterator[Fault]:
    if not document.headings and len(document.words) > _WORDS_THAT_NEED_HEADINGS:
        yield Fault("A long article has no headings; divide it into sections.")
    if top := next((heading for heading in document.headings if heading.rank == 1), None):
        yield Fault("The title is already the page's top heading; make this one level 2.", top.line)
    for before, heading in pairwise(document.headings):
        if heading.rank > before.rank + 1:
            yield Fault(f"A heading skips a level; make this one level {before.rank + 1}.", heading.line)
            break


def _links(subject: Subject) -> Iterator[Fault]:
    anchors = [(block, anchor) for block in subject.document.prose for anchor in block.anchors]
    related = subject.brief.links if subject.brief else ()
    if related and {link.url.rstrip("/") for link in related}.isdisjoint(a.url.rstrip("/") for _, a in anchors):
        yield Fault(f"No related article is linked; link to {excerpt(related[0].title)} at {related[0].url}.")
    elif not anchors:
        yield Fault("The article has no links; link to a source or to a related page.")
    for block, anchor in anchors:
        if _LINK_THAT_IS_DROPPED.match(anchor.url):
            message = f"The link {excerpt(anchor.text)} leads nowhere; give it a web address."
            yield Fault(message, block.line_at(anchor.start))
