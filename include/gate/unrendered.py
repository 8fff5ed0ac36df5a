"""Markup that a visitor will see as it is typed."""

import re
from collections.abc import Iterator

from pressrun.gate.subject import Fault, Subject, Weight, excerpt

_GENERATOR_TAG = re.compile(
    r"\{\{[^{}]{1,200}\}\}|\{%[^{}]{1,300}%\}|^import .{1,200} from ['\"][^'\"]{1,200}.|^(?:export const|!include|:::)"
)
BROKEN_LINK = re.compile(
    r"\[(?<![\w\]].)(?=[^\W\d])[^\[\]]{2,200}\](?:\[(?:[^\[\]]{2,100}|\d?)\]|\((?:/|http)[^(){}]{1,300}\))"
)


def find(subject: Subject) -> Iterator[Fault]:
    for block in subject.shown:
        for match in BROKEN_LINK.finditer(block.text):
            message = (
                f"{excerpt(match[0])} will not become a link; define its label, or take spaces out of its address."
            )
            yield Fault(message, block.line_at(match.start()), Weight.SERIOUS, may_block=False)
    for block in subject.document.prose:
        if tag := _GENERATOR_TAG.search(block.text):
            message = f"{excerpt(tag[0])} will be shown as it is typed; if it should run, put its result here."
            yield Fault(message, block.line_at(tag.start()), may_block=False)
            return
