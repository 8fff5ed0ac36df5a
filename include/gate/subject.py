"""What every check is given, and what it gives back."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from pressrun.gate.document import Block, Document, Sentence, plain
from pressrun.gate.language import is_english, stem
from pressrun.gate.passages import possible_asides
from pressrun.gate.sources import unsourced_statements
from pressrun.gate.suspects import Charge, Suspect, suspects_among
from pressrun.model import Brief, Content, Finding
from pressrun.settings import Settings


class Sibling(NamedTuple):
    """Another article of the same domain."""

    title: str
    signature: bytes


@dataclass(frozen=True)
class Judgement:
    """What the judge said, or why it said nothing that could be used."""

    passed: bool = False
    findings: tuple[Finding, ...] = ()
    unreachable: str = ""  # the cause, in words
    tokens_in: int = 0
    tokens_out: int = 0


class Weight(Enum):
    ASIDE = auto()  # no fault: the check did not run, and says why
    MINOR = auto()  # costs points
    SERIOUS = auto()  # also keeps the revision from going out unattended


class Fault(NamedTuple):
    message: str
    line: int | None = None
    weight: Weight = Weight.MINOR
    may_block: bool = True  # whether it is a blocker where its check is one


def aside(message: str) -> Fault:
    return Fault(message, weight=Weight.ASIDE)


def not_english(what: str) -> Fault:
    return aside(f"The text is not in English, so the rules for {what} stood aside; read it for those yourself.")


def excerpt(text: str) -> str:
    flat = " ".join(text[:400].split())
    return f"“{flat if len(flat) <= 100 else textwrap.wrap(flat, 99)[0] + '…'}”"


@dataclass(frozen=True)
class Subject:
    content: Content
    document: Document
    settings: Settings
    brief: Brief | None
    siblings: Sequence[Sibling]
    judgement: Judgement | None

    @cached_property
    def english(self) -> bool:
        return is_english(self.document.words, self.settings.language)

    @cached_property
    def facts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(plain, (self.brief.facts if self.brief else ()) + self.settings.facts)))

    @cached_property
    def terms(self) -> set[str]:
        return set(map(stem, set(self.document.words)))

    @cached_property
    def shown(self) -> list[Block]:
        """All that a visitor reads as prose: the title and description as well as the body."""
        return [
            Block("heading", plain(self.content.title), None),
            Block("caption", plain(self.content.description), None),
            *self.document.prose,
        ]

    @cached_property
    def unsourced(self) -> list[tuple[Sentence, Charge]]:
        own_pages = {link.url for link in self.brief.links} if self.brief else set()
        return list(unsourced_statements(self.shown, own_pages))

    @cached_property
    def suspects(self) -> list[Suspect]:
        """Found for all checks at once, because they share the time that the classifier may take."""
        claims = self.unsourced if self.english and self.settings.gate.get("claims") != "off" else []
        return suspects_among([*claims, *possible_asides(self.shown, self.english)])
