"""Which sentences have a source. The gate sees whether one is given, never whether it bears the sentence out."""

import re
from collections.abc import Iterator

from pressrun.gate.claim_words import CLAIM_WORDS
from pressrun.gate.document import Anchor, Block, Sentence
from pressrun.gate.suspects import Charge

_NAMED_SOURCE = re.compile(
    r"\b[Aa]ccording to (?:\S{1,30} ){0,6}?[A-Z]|\([A-Z][^()]{1,60}(?:19|20)\d\d\)|§|\bU\.S\.C\b|\b[A-Z]\w{1,30} Act\b"
    r"|\b(?:study|trial|report|review|survey|research|data|guidance) (?:published )?(?:by|from|in) (?:the )?[A-Z]"
    r"|\b(?:[Ss]ection|Article) \d|\b[A-Z]{3,5} (?:says|reports|found|recommends|estimates|advises)\b|\b(?:said|told)\b"
)
_CITATION = re.compile(r"\[\d{1,3}\]|\[\^[\w-]{1,30}\]|https?://|\bdoi:|\b[Ss]ources?: ")
_SOURCES_BLOCK = re.compile(r"\(?(?:sources?|references?)\b", re.IGNORECASE)
_SELLING = re.compile(r"(?:buy|order|shop|sign up|subscribe|book|call|contact|get started|try|join)\b", re.IGNORECASE)


def unsourced_statements(blocks: list[Block], own_pages: set[str]) -> Iterator[tuple[Sentence, Charge]]:
    """A link vouches for its own sentence. It reaches the sentences beside it only when it is offered as a source."""
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        if block.quoted:
            continue
        if following and _SOURCES_BLOCK.match(following.text) and _cites(following.sentences[0], own_pages):
            continue
        cited = [_cites(sentence, own_pages) for sentence in block.sentences]
        offered = [cites and _offers_source(sentence) for sentence, cites in zip(block.sentences, cited, strict=True)]
        for index, sentence in enumerate(block.sentences):
            if cited[index] or any(offered[max(index - 1, 0) : index + 2]) or _is_question(sentence):
                continue
            if any(cited[index + 1 : index + 2]):
                yield sentence, Charge.CLAIM_BEFORE_A_LINK
            else:
                yield sentence, Charge.CLAIM if block.kind == "paragraph" else Charge.TERSE_CLAIM


def names_a_source(sentence: Sentence) -> bool:
    return bool(_NAMED_SOURCE.search(sentence.text))


def _is_question(sentence: Sentence) -> bool:
    return sentence.own_text.endswith("?") and "leading" not in CLAIM_WORDS.ideas_in(sentence.own_words)


def _cites(sentence: Sentence, own_pages: set[str]) -> bool:
    return bool(_CITATION.search(sentence.text)) or any(_is_source(anchor, own_pages) for anchor in sentence.anchors)


def _is_source(anchor: Anchor, own_pages: set[str]) -> bool:
    if anchor.url in own_pages or _SELLING.match(anchor.text):
        return False
    return anchor.url.lower().startswith(("http://", "https://", "#fn", "#ref", "#cite", "#note"))


def _offers_source(sentence: Sentence) -> bool:
    only_a_link = len(sentence.text) <= sum(len(anchor.text) for anchor in sentence.anchors) + 3
    return only_a_link or "citing" in CLAIM_WORDS.ideas_in(sentence.own_words)
