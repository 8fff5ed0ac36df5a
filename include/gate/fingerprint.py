"""A small fingerprint of an article's wording: MinHash with one permutation, over runs of three words.

Signatures are stored, so a change to anything here needs them all made again.
"""

import zlib
from collections.abc import Sequence

import numpy as np

from pressrun.gate.document import Unreadable
from pressrun.gate.parsing import parse
from pressrun.model import Content

_BINS = 128


def signature(content: Content) -> bytes:
    try:
        return signature_of(parse(content).words)
    except Unreadable:
        return b""


def signature_of(words: Sequence[str]) -> bytes:
    """One byte for each bin, from the least hash that fell into it. Zero marks an empty bin."""
    hashes = {zlib.crc32(" ".join(run).encode()) for run in zip(words, words[1:], words[2:], strict=False)}
    least = {value % _BINS: value for value in sorted(hashes, reverse=True)}
    return bytes(least[index] // _BINS % 255 + 1 if index in least else 0 for index in range(_BINS))


def likenesses(ours: bytes, others: Sequence[bytes]) -> list[float]:
    """For each other text, an estimate of the share of three-word runs that it has in common with ours."""
    left = np.frombuffer(ours, np.uint8)
    right = np.frombuffer(b"".join(other.ljust(_BINS, b"\0") for other in others), np.uint8).reshape(-1, _BINS)
    filled = (left | right) > 0
    same = (filled & (left == right)).sum(1, dtype=np.uint8)
    shares: list[float] = (same / np.maximum(filled.sum(1, dtype=np.uint8), 1)).tolist()
    return shares
