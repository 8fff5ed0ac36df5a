"""The passages that the classifier takes for a risky claim, a model's chatter or a writer's note.

The screen ranks every passage. The reader then goes through the most suspect ones, as far as an allowance that grows
with the article's length, which bounds the gate's time. Past that, the screen's word stands, and counts for less.
"""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import NamedTuple

import numpy as np

from pressrun.gate import classifier
from pressrun.gate.classifier import LABELS, Logits, Row
from pressrun.gate.document import Sentence
from pressrun.gate.pieces import pieces_of, windows

_CLAIMS = ("health", "money", "law", "guarantee")
_ASIDES = ("chatter", "placeholder")
_LEAST_ALLOWANCE = 78  # pieces
_COST_OF_A_READING = 6  # pieces, besides the row's own
_ALLOWANCE_PER_PIECE = 0.025
_READERS_SHARE = 0.7  # of the odds; the two networks go wrong in different places
_UNREAD_DISCOUNT = 0.5


class Charge(Enum):
    """Its labels, and the log odds at which a passage is worth reading, waits for a person, and blocks."""

    CLAIM = (_CLAIMS, -3.0, 1.4, 2.9)
    CLAIM_BEFORE_A_LINK = (_CLAIMS, -1.0, 2.0, 4.5)  # which may be its source, as only a person can tell
    ASIDE = (_ASIDES, -3.0, 1.0, 2.5)
    # Titles, headings, items and cells are clipped, and "Mention the hard part" may well be advice to the reader.
    TERSE_CLAIM = (_CLAIMS, -1.0, 1.8, 3.3)
    TERSE_ASIDE = (_ASIDES, 0.0, 2.0, 3.5)
    CHATTER_FOR_A_TITLE = (("chatter",), -1.0, 1.5, 2.0)
    OUTER_CHATTER = (("chatter",), -4.0, -0.5, 0.4)  # a model talks before the article and after it

    def __init__(self, labels: tuple[str, ...], worth_reading: float, likely: float, sure: float) -> None:
        self.labels, self.worth_reading, self.likely, self.sure = labels, worth_reading, likely, sure


class Suspect(NamedTuple):
    passage: Sentence
    charge: Charge
    label: str
    odds: float

    @property
    def sure(self) -> bool:
        return self.odds >= self.charge.sure


class _Lead(NamedTuple):
    margin: float  # of the screen's odds over those that block
    row: Row
    passage: Sentence
    charge: Charge


def suspects_among(charged: list[tuple[Sentence, Charge]]) -> list[Suspect]:
    """The surest come first."""
    rows = {text: windows(pieces_of(text)) for text in dict.fromkeys(passage.own_text for passage, _ in charged)}
    screened = classifier.screen([row for some in rows.values() for row in some])
    allowance = max(_LEAST_ALLOWANCE, _ALLOWANCE_PER_PIECE * sum(map(len, screened)))
    read: dict[Row, Logits] = {}
    suspects = []
    leads = (lead for charge in Charge for lead in _leads(charge, charged, rows, screened))
    for _, row, passage, charge in sorted(leads, key=lambda lead: -lead.margin):
        if row not in read and len(row) + _COST_OF_A_READING <= allowance:
            read[row] = classifier.read(row)
            allowance -= len(row) + _COST_OF_A_READING
        logits = _READERS_SHARE * read[row] + (1 - _READERS_SHARE) * screened[row] if row in read else screened[row]
        odds = float(classifier.odds(logits, charge.labels)) - (0 if row in read else _UNREAD_DISCOUNT)
        if odds >= charge.likely:
            suspects.append(Suspect(passage, charge, _likeliest(logits, charge.labels), odds))
    return sorted(suspects, key=lambda suspect: suspect.charge.sure - suspect.odds)


def rough_label(text: str) -> str:
    """The screen's word alone, on the start of a text."""
    (logits,) = classifier.screen(windows(pieces_of(text))[:1]).values()
    return _likeliest(logits, LABELS)


def _leads(
    charge: Charge,
    charged: list[tuple[Sentence, Charge]],
    rows: Mapping[str, list[Row]],
    screened: Mapping[Row, Logits],
) -> Iterator[_Lead]:
    pairs = [
        (row, passage) for passage, its_charge in charged if its_charge is charge for row in rows[passage.own_text]
    ]
    logits = np.array([screened[row] for row, _ in pairs]).reshape(-1, len(LABELS))
    weighed = zip(classifier.odds(logits, charge.labels).tolist(), pairs, strict=True)
    return (_Lead(odds - charge.sure, *pair, charge) for odds, pair in weighed if odds > charge.worth_reading)


def _likeliest(logits: Logits, labels: tuple[str, ...]) -> str:
    return max(labels, key=lambda label: logits[LABELS.index(label)])
