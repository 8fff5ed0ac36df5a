"""Loops: a model that says the same thing again and again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from pressrun.gate.document import CODE, Block, Sentence, words_of
from pressrun.gate.language import terms
from pressrun.gate.subject import Fault, Subject, Weight, excerpt

_STUTTER = re.compile(r"([a-z]{2,3})\1{8}|([a-z]{4,12})\2{4}|([!?])\3{14}")
_LONG_RUN = re.compile(r"[a-z]{18,}|[!?]{15,}")
_IDIOM = re.compile(r"(?:and )?(over|again|on|round)(?: and \1){1,3}(?: and)?")
_CONNECTIVES = terms("""additionally also furthermore moreover finally overall really again conclusion summary sum
    short other words""")
_FEWEST_ECHOED = 5  # words
_SHORTEST_SENTENCE = 3  # words; the shorter it is, the closer together it must recur, since labels and refrains do
_LONG_SENTENCE = 8
_SHORTEST_PARAGRAPH = 20
_NEARBY = 12  # sentences
_TURNS = 4  # sentences or rows
_MOST_RECYCLED = 0.3  # of the runs of six words
_WINDOW = 60  # words
_SHORT_WINDOW = 20
_FEWEST_DIFFERENT = 8  # words in a short window


def find(subject: Subject) -> Iterator[Fault]:
    blocks = [block for block in subject.document.prose if _is_running_text(block)]
    found = (
        _echo(subject.document.blocks)
        or _stutter(blocks)
        or next(filter(None, map(_repeated_wording, _between_listings(subject.document.blocks))), None)
        or _same_block_running(subject.document.blocks)
        or _same_row_running(subject.document.prose)
        or _narrow_wording(blocks)
        or _recycled(blocks)
    )
    if found:
        text, line = found
        yield Fault(f"The text repeats itself at {excerpt(text)}; say it once.", line, Weight.SERIOUS)


def _is_running_text(block: Block) -> bool:
    """Tables, quotations, pull quotes and rows of a site generator's tags repeat by nature."""
    is_markup = block.text.startswith(("{", "![", "<img ", "export const ")) or block.text.endswith((">}}", "%}"))
    return block.kind not in ("cell", "comment") and not (block.quoted or block.boxed or is_markup)


def _echo(blocks: list[Block]) -> tuple[str, int | None] | None:
    """The same words three times running, or more often where they are few."""
    words = [(word, block) for block in blocks if _is_running_text(block) for word in _words_with_code(block)]
    last_seen: dict[tuple[str, str], int] = {}
    period = run = 0
    for index, (word, block) in enumerate(words):
        pair = (words[index - 1][0], word)
        if period and words[index - period][0] == word:
            run += 1
        else:
            period, run = index - last_seen.get(pair, index), 2
        last_seen[pair] = index
        if period and run >= max(2 * period, _FEWEST_ECHOED) and not word.isdigit() and CODE not in block.text:
            echoed = " ".join(word for word, _ in words[index - run + 1 : index + 1])
            if not _IDIOM.fullmatch(echoed):
                return echoed, block.line
    return None


def _words_with_code(block: Block) -> list[str]:
    """A listing counts as one word."""
    if block.kind == "code":
        return [block.text]
    return words_of(block.written) if CODE in block.text else block.words


def _stutter(blocks: list[Block]) -> tuple[str, int | None] | None:
    """A loop that is shorter than a word."""
    runs = ((run, block) for block in blocks for run in _LONG_RUN.finditer(block.text))
    return next(((run[0], block.line_at(run.start())) for run, block in runs if _STUTTER.search(run[0])), None)


def _between_listings(blocks: list[Block]) -> Iterator[list[Block]]:
    """A tutorial may explain two listings in the same words, so code starts the count afresh."""
    for is_code, stretch in groupby(blocks, key=lambda block: block.kind == "code"):
        if not is_code:
            yield [block for block in stretch if _is_running_text(block)]


def _repeated_wording(blocks: list[Block]) -> tuple[str, int | None] | None:
    return _repeated_sentence(blocks) or _reworded(blocks) or _repeated_paragraph(blocks)


def _repeated_sentence(blocks: list[Block]) -> tuple[str, int | None] | None:
    places: dict[tuple[str, ...], list[int]] = defaultdict(list)
    sentences = (sentence for block in blocks if block.kind != "heading" for sentence in block.sentences)
    for index, sentence in enumerate(sentences):
        words = tuple(words_of(sentence.own_words))
        is_lead_in = sentence.text.endswith((":", ";", "?"))
        if len(words) < _SHORTEST_SENTENCE or sentence.anchors or CODE in sentence.text or is_lead_in:
            continue
        seen = places[words]
        seen.append(index)
        if len(seen) >= 3 and index - seen[-3] <= min(_NEARBY, len(words) + 1):
            return sentence.text, sentence.line
        if len(words) >= _LONG_SENTENCE and (len(seen) >= 4 or seen[-2:] == [index - 1, index]):
            return sentence.text, sentence.line
    return None


def _reworded(blocks: list[Block]) -> tuple[str, int | None] | None:
    """Sentences in a row that reshuffle the first. A deliberate refrain brings a new word on each turn."""
    sentences = [sentence for block in blocks for sentence in block.sentences]
    said = [_said_in(sentence, block) for block in blocks for sentence in block.sentences]
    for start in range(len(said) - _TURNS + 1):
        first, *later = said[start : start + _TURNS]
        echoed = first and all(len(first & turn) >= min(2, len(first)) for turn in later)
        if echoed and len(set().union(*later) - first) < min(len(later), len(first)):
            return sentences[start].text, sentences[start].line
    return None


def _said_in(sentence: Sentence, block: Block) -> set[str]:
    """Nothing, for the labels and listed questions of an outline: they go round one subject by nature."""
    is_prose = sentence.text.endswith((".", "!", "?") if block.kind == "paragraph" else (".", "!"))
    is_plain = is_prose and not sentence.anchors and CODE not in sentence.text
    return terms(sentence.text) - _CONNECTIVES if is_plain else set()


def _same_block_running(blocks: list[Block]) -> tuple[str, int | None] | None:
    """Headings and quotations may recur, but not three times with nothing between."""
    for first, second, third in zip(blocks, blocks[1:], blocks[2:], strict=False):
        is_exempt_elsewhere = first.kind == "heading" or (first.quoted and first.kind == "paragraph")
        if is_exempt_elsewhere and first.words and first.text == second.text == third.text and CODE not in first.text:
            return third.text, third.line
    return None


def _same_row_running(blocks: list[Block]) -> tuple[str, int | None] | None:
    """Cells repeat by nature, but whole rows do not. A row is the cells of one line, as it is in Markdown."""
    lines = groupby((block for block in blocks if block.kind == "cell"), key=lambda cell: cell.line)
    rows = [(tuple(cell.text for cell in cells), line) for line, cells in lines]
    for cells, same in groupby(rows, key=lambda row: row[0]):
        places = [line for _, line in same]
        if len(places) >= _TURNS and len(cells) > 1 and CODE not in "".join(cells):
            return " ".join(cells), places[-1]
    return None


def _repeated_paragraph(blocks: list[Block]) -> tuple[str, int | None] | None:
    """An item may belong in two lists."""
    paragraphs: set[tuple[str, ...]] = set()
    for is_list, stretch in groupby(blocks, key=lambda block: block.kind == "item"):
        seen = set() if is_list else paragraphs
        for block in stretch:
            if len(block.words) >= _SHORTEST_PARAGRAPH:
                words = tuple(_words_with_code(block))
                if words in seen:
                    return block.text, block.line
                seen.add(words)
    return None


def _narrow_wording(blocks: list[Block]) -> tuple[str, int | None] | None:
    """A loop that changes a word or two on each turn."""
    for block in blocks:
        for start in range(0, max(len(block.words) - _WINDOW // 2, 0), _WINDOW // 2):
            window = [word for word in block.words[start : start + _WINDOW] if not word.isdigit()]
            pairs = set(pairwise(window))
            if len(window) >= _WINDOW / 2 and len(pairs) < 0.45 * len(window):
                return " ".join(window), block.line
        if CODE not in block.text and block.text.endswith((".", "!", "?")):
            for start in range(0, len(block.words) - _SHORT_WINDOW + 1, 4):
                window = block.words[start : start + _SHORT_WINDOW]
                if len(set(window)) < _FEWEST_DIFFERENT and all(map(str.isalpha, window)):
                    return " ".join(window), block.line
    return None


def _recycled(blocks: list[Block]) -> tuple[str, int | None] | None:
    """A text that is built from the same few phrases, with no one sentence that recurs exactly."""
    runs = [
        (tuple(block.words[start : start + 6]), block.line) for block in blocks for start in range(len(block.words) - 5)
    ]
    counts = Counter(run for run, _ in runs)
    if len(runs) < _WINDOW or len(counts) > (1 - _MOST_RECYCLED) * len(runs):
        return None
    run, line = max(runs, key=lambda item: counts[item[0]])
    return " ".join(run), line
