"""The stretches of an article that the classifier judges, one at a time."""

import re
from collections.abc import Iterator

from pressrun.gate.document import CODE, Block, Sentence
from pressrun.gate.language import seems_english
from pressrun.gate.suspects import Charge

_LONGEST_WHOLE = 30  # words
_MARKED = re.compile(r"[\[{<]|\b(?:TODO|FIXME|TBD)\b")  # `placeholders` knows which of these are slots


def passages_of(block: Block) -> list[Sentence]:
    """Its sentences, and a short block as a whole too: neither half of "Too formal? I can fix that." is chatter."""
    sentences = block.sentences
    if len(sentences) < 2 or len(block.words) > _LONGEST_WHOLE:
        return sentences
    own_text = " ".join(sentence.own_text for sentence in sentences)
    return [*sentences, Sentence(block.text, own_text, block.line, block.anchors)]


def possible_asides(blocks: list[Block], english: bool) -> Iterator[tuple[Sentence, Charge]]:
    """Where a model could be talking to its user, or a writer to themselves. The first block is the title.

    Neither links nor shows code, while a post about models does both. A model asked for German still apologises in
    English, which is all that the classifier knows.
    """
    body = [block for block in blocks if block.line is not None and block.kind != "heading"]
    outer = {id(block) for block in (*body[:1], *body[-1:])}
    for block in blocks:
        for passage in passages_of(block):
            if block.quoted or passage.anchors or CODE in passage.text or not seems_english(passage.text, english):
                continue
            if block is blocks[0]:
                yield passage, Charge.CHATTER_FOR_A_TITLE
            elif not _MARKED.search(passage.text):
                yield passage, Charge.ASIDE if block.kind == "paragraph" else Charge.TERSE_ASIDE
            if id(block) in outer:
                yield passage, Charge.OUTER_CHATTER
