"""Stock phrases, and articles that the domain already has."""

import re
from collections.abc import Iterator

from pressrun.gate.fingerprint import likenesses, signature_of
from pressrun.gate.subject import Fault, Subject, Weight, excerpt, not_english

_NEAR_DUPLICATE = 0.4
_FEWEST_PHRASES_TO_HOLD = 4
_WORDS_PER_PHRASE_TO_HOLD = 300

_STOCK_PHRASE = re.compile(
    r"""\b(?:in\ today's\ (?:[\w-]+,?\ ){0,3}(?:world|age|landscape|era|market(?:place)?|environment|society)
    |in\ (?:the|this)\ (?:digital|modern)\ (?:age|era|world)|in\ the\ (?:realm|world)\ of
    |ever-(?:evolving|changing|growing)\ (?:[\w-]+\ )?(?:world|landscape|field|realm)
    |it(?:'s|\ is)\ (?:important|crucial|essential)\ to\ (?:note|remember)|it\ goes\ without\ saying
    |needless\ to\ say|look\ no\ further|without\ further\ ado|last\ but\ not\ least|at\ the\ end\ of\ the\ day
    |let's\ (?:dive|delve)|delv(?:e|es|ing)\ (?:deeper\ )?into|buckle\ up|game[-\ ]changer|cutting-edge
    |(?:unlock|unleash|harness)(?:s|es|ing)?\ (?:the|your|its)\ (?:full\ |true\ )?(?:power|potential|secrets)
    |to\ the\ next\ level|a\ testament\ to|rich\ tapestry|treasure\ trove|embark(?:ing)?\ on\ (?:a|this|your)\ journey
    |navigat(?:e|ing)\ the\ (?:complexities|landscape|world)|plays?\ an?\ (?:crucial|vital|pivotal)\ role
    |whether\ you're\ a\ (?:seasoned|beginner)|we've\ got\ you\ covered|(?:this|our)\ comprehensive\ guide
    |in\ conclusion|more\ important\ than\ ever|stay\ ahead\ of\ the\ (?:curve|competition)|elevate\ your
    |revolutioniz(?:e|es|ing)\ the\ way|the\ possibilities\ are\ endless|one-stop\ shop|best-in-class
    |a\ (?:myriad|plethora)\ of|when\ it\ comes\ to)\b""",
    re.VERBOSE,
)


def check(subject: Subject) -> Iterator[Fault]:
    yield from _duplicates(subject)
    if subject.english:
        yield from _stock_phrases(subject)
    else:
        yield not_english("stock phrases")


def _duplicates(subject: Subject) -> Iterator[Fault]:
    shares = likenesses(signature_of(subject.document.words), [other.signature for other in subject.siblings])
    share, title = max(zip(shares, (other.title for other in subject.siblings), strict=True), default=(0, ""))
    if share >= _NEAR_DUPLICATE:
        message = f"About {share:.0%} of the wording is the same as in {excerpt(title)}; rewrite it or drop one."
        yield Fault(message, weight=Weight.SERIOUS)
    our_title = subject.content.title.strip().casefold()
    if any(other.title.strip().casefold() == our_title for other in subject.siblings):
        yield Fault("Another article of this domain has the same title; give each its own.")


def _stock_phrases(subject: Subject) -> Iterator[Fault]:
    found = [
        (match[0], sentence.line)
        for block in subject.document.prose
        if not block.quoted
        for sentence in block.sentences
        for match in _STOCK_PHRASE.finditer(sentence.own_words)
    ]
    if len(found) >= max(_FEWEST_PHRASES_TO_HOLD, len(subject.document.words) / _WORDS_PER_PHRASE_TO_HOLD):
        message = f"With {len(found)} stock phrases the article reads as filler; replace them with specifics."
        yield Fault(message, found[0][1], Weight.SERIOUS)
    for phrase, line in found:
        yield Fault(f"{excerpt(phrase)} is a stock phrase; cut it or say something specific.", line)
