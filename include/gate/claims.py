"""Claims and figures that need a source and have none."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pressrun.gate.claim_words import CLAIM_WORDS
from pressrun.gate.document import Sentence
from pressrun.gate.figures import figures_in
from pressrun.gate.language import share_found, terms
from pressrun.gate.sources import names_a_source
from pressrun.gate.subject import Fault, Subject, Weight, excerpt, not_english
from pressrun.gate.suspects import Charge, Suspect, rough_label
from pressrun.gate.wording import SPELLED_NUMBERS

_KINDS = {
    "health": "a health claim",
    "money": "a claim about money",
    "law": "a legal claim",
    "guarantee": "a guarantee",
}
_SAME_AS_FACT = 0.6
_NUMBER = re.compile(rf"\d|\b(?:{'|'.join(SPELLED_NUMBERS)}|per ?cent|likely)\b")
_FIGURE = re.compile(r"\d ?(?:%|per ?cent)|[$€£] ?\d|\d (?:million|billion|trillion)")


class _Fact(NamedTuple):
    text: str
    terms: set[str]
    figures: set[str]


def check(subject: Subject) -> Iterator[Fault]:
    if not subject.english:
        yield not_english("claims and their sources")
        return
    facts = [_Fact(fact, terms(fact), _values(fact)) for fact in subject.facts]
    claims = {(one.passage.line, one.passage.text): one for one in reversed(subject.suspects) if one.label in _KINDS}
    faults = []
    for sentence, _ in subject.unsourced:
        claim = claims.get((sentence.line, sentence.text))
        fault = (_risky_claim(claim) if claim else None) or _figure(sentence)
        if fault and not _restates_a_fact(sentence, claim, facts):
            faults.append(fault)
    yield from sorted(faults, key=lambda fault: (not fault.may_block, fault.weight is Weight.MINOR))


def _risky_claim(claim: Suspect) -> Fault | None:
    sentence, kind = claim.passage, _KINDS[claim.label]
    ideas = CLAIM_WORDS.ideas_in(sentence.own_words)
    if "denial" in ideas:
        return None
    hedged = "hedge" in ideas and "pressing" not in ideas
    rule_before_a_link = claim.label == "law" and claim.charge is Charge.CLAIM_BEFORE_A_LINK  # often to that rule
    blocks = (claim.sure or "guarantee" in ideas) and not (hedged or rule_before_a_link or names_a_source(sentence))
    message = f"{excerpt(sentence.text)} reads as {kind} with no source; link one in the sentence, or cut it."
    return Fault(message, sentence.line, Weight.SERIOUS, blocks)


def _figure(sentence: Sentence) -> Fault | None:
    if not _NUMBER.search(sentence.own_words):
        return None
    ideas = CLAIM_WORDS.ideas_in(sentence.own_words)
    if not ("statistic" in ideas or _FIGURE.search(sentence.own_words)) or names_a_source(sentence):
        return None
    given_as_fact = ("statistic" in ideas or "appeal" in ideas) and "supposing" not in ideas
    message = f"{excerpt(sentence.text)} gives a figure with no source; link one, or cut the figure."
    return Fault(message, sentence.line, Weight.SERIOUS if given_as_fact else Weight.MINOR, may_block=False)


def _restates_a_fact(sentence: Sentence, claim: Suspect | None, facts: list[_Fact]) -> bool:
    """A harmless fact does not cover a risky claim that is built around its words."""
    present = terms(sentence.own_words)
    related = [fact for fact in facts if share_found(fact.terms, present) >= _SAME_AS_FACT]
    if not related or not _values(sentence.own_words) <= {value for fact in related for value in fact.figures}:
        return False
    if claim is None or present <= {term for fact in related for term in fact.terms}:
        return True
    return any(rough_label(fact.text) == claim.label for fact in related)


def _values(text: str) -> set[str]:
    return {figure.value for figure in figures_in(text)}
