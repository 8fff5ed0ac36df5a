"""The article against what was asked for: the brief's facts and service, its topic and questions, and the opening."""

import re
from collections.abc import Iterator

from pressrun.gate.language import share_found, terms
from pressrun.gate.subject import Fault, Subject, Weight, aside, excerpt, not_english
from pressrun.model import Brief, Topic

_OPENING_WORDS = 120
_LONGEST_LEAD_WORDS = 180
_ENOUGH = 0.6  # of a fact's or a question's terms

_WARM_UP = re.compile(
    r"(?:in today's|in (?:the|this) (?:digital|modern|fast-paced)|in a world|have you ever wondered|are you tired of"
    r"|since the dawn of|it's no secret|as we all know|welcome to (?:our|my|this) (?:blog|article|post|guide))\b"
)


def check_context(subject: Subject) -> Iterator[Fault]:
    if subject.brief is None:
        yield aside("There is no brief, so the use of its facts and service was not checked.")
        return
    if not subject.english:
        yield not_english("the brief's facts and service")
        return
    service, facts = subject.brief.topic.service, subject.brief.facts
    if _ignores(subject.brief, subject.terms):
        message = "The article takes nothing from its brief but the topic; write it to the brief."
        yield Fault(message, weight=Weight.SERIOUS)
    if not _is_used(service, subject.terms):
        yield Fault(f"The service {excerpt(service)} is never mentioned; say how it bears on the topic.")
    # The facts are the whole domain's, so one article cannot be expected to use each.
    if facts and not any(_is_used(fact, subject.terms) for fact in facts):
        yield Fault(f"None of the brief's facts is used; work in those that fit, such as {excerpt(facts[0])}.")


def check_coverage(subject: Subject) -> Iterator[Fault]:
    if subject.brief is None:
        yield aside("There is no brief, so the coverage of its topic and questions was not checked.")
        return
    if not subject.english:
        yield not_english("the brief's topic and questions")
        return
    topic = subject.brief.topic
    names = [terms(name) for name in (topic.title, topic.keyword) if name]
    if max((share_found(name, subject.terms) for name in names), default=1) <= 1 / 3:
        yield Fault(f"The body hardly touches the topic {excerpt(topic.title)}; write about it.", weight=Weight.SERIOUS)
    missed = _missed_questions(topic, subject.terms)
    weight = Weight.SERIOUS if len(missed) > max(1, len(topic.questions) / 2) else Weight.MINOR
    for question in missed:
        yield Fault(f"The question {excerpt(question)} is not taken up; answer it.", weight=weight)


def check_lead(subject: Subject) -> Iterator[Fault]:
    lead = subject.document.lead
    if lead is None:
        yield Fault("There is no opening paragraph; start with one that answers the topic.")
        return
    if len(lead.words) > _LONGEST_LEAD_WORDS:
        yield Fault(f"The opening paragraph has {len(lead.words)} words; give the answer in fewer.", lead.line)
    if not subject.english:
        yield not_english("the opening's wording")
        return
    topic = subject.brief.topic.title if subject.brief else subject.content.title
    opening = [word for block in subject.document.prose if block.kind != "heading" for word in block.words]
    wanted = terms(f"{topic} {subject.brief.topic.keyword if subject.brief else ''}")
    if share_found(wanted, terms(" ".join(opening[:_OPENING_WORDS]))) < 0.25:
        yield Fault(f"The opening does not address {excerpt(topic)}; answer it in the first lines.", lead.line)
    if _WARM_UP.match(lead.sentences[0].own_words):
        yield Fault("The opening is a warm-up; cut it and start with the answer.", lead.line)


def _is_used(text: str, present: set[str]) -> bool:
    return share_found(terms(text), present) >= _ENOUGH


def _missed_questions(topic: Topic, present: set[str]) -> list[str]:
    """A question mostly repeats the topic's words, which any article on the topic has."""
    common = terms(topic.title) | terms(topic.keyword)
    return [q for q in topic.questions if share_found(terms(q) - common or terms(q), present) < 0.5]


def _ignores(brief: Brief, present: set[str]) -> bool:
    """A good article may leave out the domain's service and facts, but not the topic's own questions as well."""
    context = [text for text in (brief.topic.service, *brief.facts) if text]
    if not context or any(_is_used(text, present) for text in context):
        return False
    return 0 < len(brief.topic.questions) == len(_missed_questions(brief.topic, present))
