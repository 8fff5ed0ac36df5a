"""The checks' faults as findings, a score and a verdict."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pressrun.gate import briefing, claims, consistency, genericity, integrity, seo
from pressrun.gate.document import Unreadable
from pressrun.gate.parsing import parse
from pressrun.gate.subject import Fault, Judgement, Sibling, Subject, Weight
from pressrun.model import MAX_TITLE_CHARS, Brief, Content, Finding, Report, Verdict
from pressrun.settings import GateCheck, GateLevel, Settings

READY_SCORE = 75
MAX_FINDINGS_PER_CHECK = 20

_MINOR_COST = 3
_MOST_MINOR_COST = 12
_SERIOUS_COST = 15
_BLOCKER_COST = 45
_NO_JUDGEMENT = "The judge has not read this revision"


class _Check(NamedTuple):
    run: Callable[[Subject], Iterable[Fault]]
    default_level: GateLevel


def _judge(subject: Subject) -> Iterator[Fault]:
    judgement = subject.judgement
    if judgement is None or judgement.unreachable:
        cause = f" ({judgement.unreachable.rstrip('.')})" if judgement else ""
        message = f"{_NO_JUDGEMENT}{cause}; it is held until the judge answers or a person approves it."
        yield Fault(message, weight=Weight.SERIOUS, may_block=False)
    elif judgement.passed:
        yield from (Fault(finding.message, finding.line, may_block=False) for finding in judgement.findings)
    elif judgement.findings:
        yield from (Fault(finding.message, finding.line, Weight.SERIOUS) for finding in judgement.findings)
    else:
        yield Fault("The judge failed the article and gave no reason; read it yourself.", weight=Weight.SERIOUS)


_CHECKS: dict[GateCheck, _Check] = {
    "integrity": _Check(integrity.check, "blocker"),
    "claims": _Check(claims.check, "blocker"),
    "judge": _Check(_judge, "off"),
    "consistency": _Check(consistency.check, "advice"),
    "genericity": _Check(genericity.check, "advice"),
    "context": _Check(briefing.check_context, "advice"),
    "coverage": _Check(briefing.check_coverage, "advice"),
    "lead": _Check(briefing.check_lead, "advice"),
    "seo": _Check(seo.check, "advice"),
}
DEFAULT_LEVELS = {name: entry.default_level for name, entry in _CHECKS.items()}


def check(
    content: Content,
    settings: Settings,
    brief: Brief | None = None,
    siblings: Sequence[Sibling] = (),
    judgement: Judgement | None = None,
) -> Report:
    """Hold one revision against its brief and its domain's rules."""
    try:
        document = parse(content)
    except Unreadable as error:
        return _refusal(str(error), error.line)
    if not content.title.strip():
        return _refusal("The title is empty; give the article one.")
    if len(content.title) > MAX_TITLE_CHARS:
        return _refusal(f"The title is over {MAX_TITLE_CHARS} characters; shorten it.")
    if not any(block.words for block in document.prose if block.kind != "heading"):
        return _refusal("The body has no text besides headings, images or code; write the article.")

    subject = Subject(content, document, settings, brief, siblings, judgement)
    findings: list[Finding] = []
    score, held = 100, False
    for name, (run, default_level) in _CHECKS.items():
        level = settings.gate.get(name, default_level)
        if level == "off":
            continue
        # Every check yields its gravest faults first, so the cut never hides a blocker behind advice.
        faults = list(islice(run(subject), MAX_FINDINGS_PER_CHECK))
        found = [_finding(name, level, fault) for fault in faults]
        serious = any(fault.weight is Weight.SERIOUS for fault in faults)
        if any(finding.level == "blocker" for finding in found):
            score -= _BLOCKER_COST
        elif serious:
            score -= _SERIOUS_COST
        else:
            score -= min(_MOST_MINOR_COST, _MINOR_COST * sum(fault.weight is Weight.MINOR for fault in faults))
        held |= serious
        findings += found
    return _report(findings, max(score, 0), held, settings.gate_threshold)


def judge_was_unreachable(report: Report) -> bool:
    return any(finding.check == "judge" and finding.message.startswith(_NO_JUDGEMENT) for finding in report.findings)


def _finding(name: GateCheck, level: GateLevel, fault: Fault) -> Finding:
    if fault.weight is Weight.ASIDE:
        return Finding(name, "info", fault.message)
    return Finding(name, "blocker" if level == "blocker" and fault.may_block else "advice", fault.message, fault.line)


def _report(findings: list[Finding], score: int, held: bool, threshold: int) -> Report:
    blocked = any(finding.level == "blocker" for finding in findings)
    if score < threshold and not blocked:
        message = f"The score of {score} is under the domain's threshold of {threshold}; act on the advice."
        findings = [Finding("score", "blocker", message), *findings]
        blocked = True
    verdict = Verdict.BLOCKED if blocked else Verdict.CAUTION if held or score < READY_SCORE else Verdict.READY
    order = ("blocker", "advice", "info")
    return Report(verdict, score, tuple(sorted(findings, key=lambda finding: order.index(finding.level))))


def _refusal(message: str, line: int | None = None) -> Report:
    return Report(Verdict.BLOCKED, 0, (Finding("integrity", "blocker", message, line),))
