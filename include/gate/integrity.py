"""Whether the text is a finished article at all."""

from collections.abc import Iterator

from pressrun.gate import asides, endings, placeholders, repetition, unrendered
from pressrun.gate.subject import Fault, Subject, not_english


def check(subject: Subject) -> Iterator[Fault]:
    yield from endings.find(subject)
    yield from repetition.find(subject)
    slots = list(placeholders.find(subject))
    yield from slots
    faulted = {slot.line for slot in slots}
    for aside in asides.find(subject):
        if aside.line not in faulted:  # the classifier sees most slots too, and may see one passage in several ways
            faulted.add(aside.line)
            yield aside
    yield from unrendered.find(subject)
    if not subject.english:
        yield not_english("a model's chatter and placeholders in the text's own language")
