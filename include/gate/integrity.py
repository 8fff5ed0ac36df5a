"""Whether the text is a finished article at all."""

from collections.abc import Iterator

from pressrun.gate import asides, endings, placeholders, repetition, unrendered
from pressrun.gate.subject import Fault, Subject, not_english


def check(subject: Subject) -> Iterator[Fault]:
    yield from endings.find(subject)
    yield from repetition.find(subject)
    yield from sorted(_slots_and_asides(subject), key=lambda fault: not fault.may_block)
    yield from unrendered.find(subject)
    if not subject.english:
        yield not_english("a model's chatter and placeholders in the text's own language")


def _slots_and_asides(subject: Subject) -> list[Fault]:
    """The classifier sees most slots too, and may see one passage in several ways, so it adds only what is graver."""
    faults = list(placeholders.find(subject))
    faulted = {(slot.line, slot.may_block) for slot in faults}
    for aside in asides.find(subject):
        if faulted.isdisjoint({(aside.line, True), (aside.line, aside.may_block)}):
            faulted.add((aside.line, aside.may_block))
            faults.append(aside)
    return faults
