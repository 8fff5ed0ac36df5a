"""What the networks learn from: the labelled lines in examples/, and published posts, all of which count as fine."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pressrun.articles import SUFFIXES, read_article
from pressrun.gate.classifier import LABELS
from pressrun.gate.document import Block, plain
from pressrun.gate.parsing import parse
from pressrun.gate.passages import passages_of
from pressrun.gate.pieces import pieces_of, windows

_ONE_LINE_IN = 20  # is held back
_TIMES_A_CORRECTION = 8
_WEIGHT_OF_A_POST = 2.0  # one false alarm among its hundred sentences blocks the whole post


class Example(NamedTuple):
    pieces: tuple[int, ...]
    label: int
    weight: float = 1.0


def labelled_lines(held_back: bool) -> Iterator[Example]:
    """A file's label is its name up to the first hyphen. Corrections are never held back, and are shown often."""
    for path in sorted(Path(__file__).with_name("examples").glob("*.txt")):
        label = LABELS.index(path.stem.partition("-")[0])
        corrects = path.stem.endswith("-corrections")
        for line in path.read_text(encoding="utf-8").splitlines():
            if held_back == (not corrects and zlib.crc32(line.encode()) % _ONE_LINE_IN == 0):
                own_text = " ".join(sentence.own_text for sentence in Block("paragraph", plain(line), 1).sentences)
                yield from [Example(windows(pieces_of(own_text))[0], label)] * (_TIMES_A_CORRECTION if corrects else 1)


def published_passages(folder: Path) -> Iterator[Example]:
    for path in sorted(folder.rglob("*")):
        if path.suffix in SUFFIXES:
            post = read_article(path.read_bytes(), path.name)
            for block in (Block("heading", plain(post.title), None), *parse(post).prose):
                for passage in passages_of(block):
                    for window in windows(pieces_of(passage.own_text)):
                        yield Example(window, LABELS.index("fine"), _WEIGHT_OF_A_POST)
