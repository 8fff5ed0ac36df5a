"""Words that were not meant for the reader: a model's refusals, preambles, offers and markers, and a writer's notes."""

import re
from collections.abc import Iterator

from pressrun.gate.subject import Fault, Subject, Weight, excerpt
from pressrun.gate.suspects import Charge

_MARKER = re.compile(
    r"<\|\w{1,30}\|>|\[/?INST\]|<</?SYS>>|</?(?:think(?:ing)?|tool_call)>|<(?:start|end)_of_turn>"
    r"|oaicite|【[\d:]{1,9}†|citeturn\d"
    r"|\b(?:[Tt]ype|[Ss]ay|[Rr]eply) \"[Cc]ontinue\" (?:for|to (?:get|see|read)|and I)"
    r"|^\{\s{0,9}\"(?:title|error|body|content)\":"
    r"|^(?:(?:ChatGPT|Claude|Gemini|Copilot) said:$|ChatGPT can make mistakes|(?:Assistant|Human): )"
)
_COMPLAINTS = {
    "chatter": "is a model talking, not the article; cut it or write again",
    "placeholder": "reads as a placeholder or a note to the writer; fill it in or cut it",
}


def find(subject: Subject) -> Iterator[Fault]:
    for block in (*subject.shown, *subject.document.stray_tags):
        if match := _MARKER.search(block.text):
            yield Fault(f"{excerpt(match[0])} {_COMPLAINTS['chatter']}.", block.line_at(match.start()), Weight.SERIOUS)
    for suspect in subject.suspects:
        if complaint := _COMPLAINTS.get(suspect.label):
            text, line = suspect.passage.text, suspect.passage.line
            may_be_a_step = suspect.label == "placeholder" and suspect.charge is Charge.TERSE_ASIDE  # "Add an example"
            yield Fault(f"{excerpt(text)} {complaint}.", line, Weight.SERIOUS, suspect.sure and not may_be_a_step)
