"""Text as the numbered word pieces that the classifier's networks read."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from pressrun.gate.document import CODE

MODEL = Path(__file__).with_name("model")
PADDING, UNKNOWN, START, END, MASKED = 0, 100, 101, 102, 103
LONGEST = 64  # pieces that a network reads at once
_OVERLAP = 16
_LONGEST_WORD = 30

_TOKEN = re.compile(rf"[^\W_]+|{CODE}+|\S")
_ACCENT = re.compile("[\u0300-\u036f\ufe0f]")


def pieces_of(text: str) -> list[int]:
    folded = _ACCENT.sub("", unicodedata.normalize("NFKD", text.lower()))
    return [piece for token in _TOKEN.findall(folded) for piece in _split(token[: _LONGEST_WORD + 1])]


def windows(pieces: list[int]) -> list[tuple[int, ...]]:
    """The stretches in which a passage is read. Most are one."""
    starts = range(0, max(len(pieces) - _OVERLAP, 1), LONGEST - _OVERLAP)
    return [(START, *pieces[start : start + LONGEST], END) for start in starts]


def padded(rows: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
    longest = max(map(len, rows))
    return [row + (PADDING,) * (longest - len(row)) for row in rows]


@cache
def _numbers() -> dict[str, int]:
    listed = (MODEL / "pieces.txt").read_text(encoding="utf-8").splitlines()
    return {piece: number for number, piece in enumerate(listed)}


@lru_cache(maxsize=50_000)
def _split(token: str) -> tuple[int, ...]:
    """The longest piece that starts the token, and so on through its rest. "##" marks a piece that continues a word."""
    if token[0] == CODE:
        return (MASKED,)
    if len(token) > _LONGEST_WORD:
        return (UNKNOWN,)
    numbers, found, prefix = _numbers(), [], ""
    while token:
        end = next((end for end in range(len(token), 0, -1) if prefix + token[:end] in numbers), 0)
        if not end:
            return (UNKNOWN,)
        found.append(numbers[prefix + token[:end]])
        token, prefix = token[end:], "##"
    return tuple(found)
