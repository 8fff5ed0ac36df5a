"""The stretches of an article that the classifier judges, one at a time."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pressrun.gate.document import CODE, Block, Sentence
from pressrun.gate.language import seems_english
from pressrun.gate.suspects import Charge

_LONGEST_WHOLE = 30  # words
_INTERJECTION = re.compile(r"(?:Sure(?: thing)?|Certainly|Of course|Absolutely|Okay|Got it|No problem)[!.]")
_CODE_OR_ADDRESS = re.compile(rf"{CODE}|@\w+\.\w")
_MARKED = re.compile(r"[\[{<]|\b(?:TODO|FIXME|TBD)\b")  # `placeholders` knows which of these are slots


def passages_of(block: Block) -> list[Sentence]:
    """Its sentences, and those that belong together: neither half of "Too formal? I can fix that." is chatter."""
    sentences = block.sentences
    if len(sentences) > 1 and len(block.words) <= _LONGEST_WHOLE:
        return [*sentences, _joined(sentences)]
    return [*sentences, *(_joined(pair) for pair in pairwise(sentences) if _INTERJECTION.fullmatch(pair[0].text))]


def _joined(sentences: Sequence[Sentence]) -> Sentence:
    return Sentence(
        text=" ".join(sentence.text for sentence in sentences),
        own_text=" ".join(sentence.own_text for sentence in sentences),
        line=sentences[0].line,
        anchors=[anchor for sentence in sentences for anchor in sentence.anchors],
    )


def possible_asides(blocks: list[Block], english: bool) -> Iterator[tuple[Sentence, Charge]]:
    """Where a model could be talking to its user, or a writer to themselves. The first block is the title.

    Neither gives a link, an address or code, while a post about models does. A model asked for German still apologises
    in English, which is all that the classifier knows.
    """
    body = [block for block in blocks if block.line is not None and block.kind != "heading"]
    before_a_closing_list = [block for block in body if block.kind != "item"][-1:]
    closing = [block for block in (*before_a_closing_list, *body[-1:]) if not _ends_with_a_link(block)]
    outer = {id(block) for block in (*body[:1], *closing)}
    for block in blocks:
        for passage in passages_of(block):
            if block.quoted or passage.anchors or _CODE_OR_ADDRESS.search(passage.text):
                continue
            if not seems_english(passage.text, english):
                continue
            if block is blocks[0]:
                yield passage, Charge.CHATTER_FOR_A_TITLE
            elif not _MARKED.search(passage.text):
                yield passage, Charge.ASIDE if block.kind == "paragraph" else Charge.TERSE_ASIDE
            if id(block) in outer:
                yield passage, Charge.OUTER_CHATTER


def _ends_with_a_link(block: Block) -> bool:
    return any(sentence.anchors for sentence in block.sentences[-1:])
