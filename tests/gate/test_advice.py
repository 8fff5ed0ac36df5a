"""The checks that are advice by default: SEO, the brief, the lead, consistency and genericity."""

from dataclasses import replace

import pytest

from pressrun.gate import Sibling, check, signature, with_description
from pressrun.markup import body_html
from pressrun.model import Content, Link, Topic
from pressrun.settings import Settings
from tests.gate.samples import ARTICLE, BODY, BRIEF, GERMAN, findings, verdict, with_paragraph


def about(**topic):
    return replace(BRIEF, topic=replace(BRIEF.topic, **topic))


@pytest.mark.parametrize(
    ("content", "brief", "name", "words"),
    [
        (replace(ARTICLE, title="Flush a water heater " * 4), None, "seo", "cut the title"),
        (replace(ARTICLE, description="Tanks. " * 30), None, "seo", "cut the description"),
        (replace(ARTICLE, image_url="https://brook.example/a.jpg"), None, "seo", "featured image"),
        (with_paragraph("![](a.jpg)"), None, "seo", "no alt text"),
        (with_paragraph("# Draining the tank"), None, "seo", "top heading"),
        (with_paragraph("## Two\n\n#### Four"), None, "seo", "skips a level"),
        (with_paragraph("See [this](#)."), None, "seo", "leads nowhere"),
        (ARTICLE, about(keyword="tankless geyser"), "seo", "does not use the keyword"),
        (ARTICLE, replace(BRIEF, links=(Link("Taps", "https://brook.example/taps"),)), "seo", "No related article"),
        (ARTICLE, about(service="Roofing"), "context", "never mentioned"),
        (ARTICLE, replace(BRIEF, facts=("Our vans are electric and yellow.",)), "context", "None of the brief's facts"),
        (ARTICLE, about(questions=("Does insurance cover flooding?",)), "coverage", "not taken up"),
        (replace(ARTICLE, title="Choosing curtains"), None, "lead", "does not address"),
        (replace(ARTICLE, body=f"Have you ever wondered about it? {BODY}"), None, "lead", "warm-up"),
        (with_paragraph("It is a game-changer."), None, "genericity", "stock phrase"),
    ],
)
def test_a_small_fault_is_advice_and_leaves_the_article_ready(content, brief, name, words):
    assert any(words in finding.message for finding in findings(content, name, "advice", brief))
    assert verdict(content, brief) == "ready"


@pytest.mark.parametrize("name", ["context", "coverage"])
def test_the_briefs_checks_are_skipped_without_a_brief(name):
    assert [finding.level for finding in findings(ARTICLE, name, gate={name: "blocker"})] == ["info"]
    assert check(ARTICLE, Settings(gate={name: "blocker"})).score == 100


def test_an_article_on_another_topic_is_held():
    assert verdict(ARTICLE, replace(BRIEF, topic=Topic("Choosing curtains for bay windows"))) == "caution"


@pytest.mark.parametrize(
    ("service", "facts", "questions", "expected"),
    [
        ("Roofing", ("Our vans are yellow.",), ("Does insurance cover flooding?",), "caution"),
        ("", ("Our vans are yellow.",), ("Does insurance cover flooding?",), "caution"),
        ("Boiler repair", ("Our vans are yellow.",), ("Does insurance cover flooding?",), "ready"),
        ("Roofing", BRIEF.facts, ("Does insurance cover flooding?",), "ready"),
        ("Roofing", ("Our vans are yellow.",), BRIEF.topic.questions, "ready"),
        ("Roofing", ("Our vans are yellow.",), (), "ready"),
        ("", (), ("Does insurance cover flooding?",), "ready"),
    ],
)
def test_an_article_that_takes_only_the_topic_from_its_brief_is_held(service, facts, questions, expected):
    assert verdict(ARTICLE, replace(about(service=service, questions=questions), facts=facts)) == expected


def test_a_few_paragraphs_can_be_a_notice_but_not_a_planned_article():
    short = replace(ARTICLE, body=BODY[: BODY.index("## The steps")])
    assert (verdict(short), verdict(short, BRIEF)) == ("ready", "caution")


def test_keyword_stuffing_is_held():
    content = with_paragraph("\n".join(f"- Drain valve {word}" for word in BODY.split()[:25]))
    assert any("stuffing" in f.message for f in findings(content, "seo", brief=about(keyword="drain valve")))


def test_many_stock_phrases_are_held():
    filler = "In today's fast-paced world, look no further. Let's dive in and unlock the power of a game-changer."
    assert verdict(with_paragraph(filler)) == "caution"


@pytest.mark.parametrize(
    "items",
    ["\n\n".join(f"{mark} Part {'abcde'[n]}\n\nNotes on part {n}." for n, mark in enumerate(marks)) for marks in (
        ["##"] * 5, [f"## {n}." for n in range(1, 6)], [f"**Tip {n}:**" for n in range(1, 6)],
    )] + ["- oil\n- salt\n- soap\n- sand\n- heat"],
)  # fmt: skip
@pytest.mark.parametrize(
    ("title", "agrees"), [("7 ways to do it", False), ("Five easy ways", True), ("In 7 days", True)]
)
def test_the_count_in_the_title_must_match_the_body(items, title, agrees):
    found = findings(Content(title, f"These are the ways to do it.\n\n{items}"), "consistency")
    assert [f.message for f in found] == (
        [] if agrees else ["The title promises 7 and the body lists 5; make them agree."]
    )


def test_a_closing_invitation_is_not_one_of_the_promised_items():
    body = "".join(f"## {heading}\n\nIt is quick.\n\n" for heading in ("Drain", "Rinse", "Want to learn more?"))
    assert findings(Content("Two ways to clean a tank", body), "consistency") == []


@pytest.mark.parametrize(
    ("fact", "text", "agrees"),
    [
        ("A call-out costs $89.", "Our call-out costs $79.", False),
        ("A call-out costs $89.", "Our call-out costs $89.00, and a valve $12.", True),
        ("A call-out costs $89.", "A bucket is $4.", True),
        ("We employ 12 engineers.", "We employ twenty engineers.", False),
        ("We have fitted 1,200 boilers.", "We have fitted 1200 boilers.", True),
        ("The firm was founded in 1998.", "The firm was founded in 1989.", False),
    ],
)
def test_figures_must_agree_with_the_briefs_facts(fact, text, agrees):
    found = findings(with_paragraph(text), "consistency", brief=replace(BRIEF, facts=(fact,)))
    assert bool(found) != agrees


def test_a_near_duplicate_is_held_and_names_the_other_article():
    twin = replace(ARTICLE, body=BODY.replace("Leeds", "York").replace("tank", "cylinder"))
    siblings = [Sibling("Boiler", signature(GERMAN)), Sibling("Empty", b""), Sibling("For York", signature(twin))]
    report = check(ARTICLE, Settings(), siblings=siblings)
    assert report.verdict == "caution"
    assert "“For York”" in report.findings[0].message


def test_an_article_that_shares_one_section_is_no_duplicate():
    other = Content("Other", BODY[BODY.index("Brook Plumbing") :] + GERMAN.body)
    assert check(ARTICLE, Settings(), siblings=[Sibling("Other", signature(other))]).score == 100


def test_a_signature_is_the_same_in_either_format_and_in_every_release():
    assert signature(ARTICLE) == signature(replace(ARTICLE, body=body_html(ARTICLE), format="html"))
    assert signature(Content("Title", "One two three four.")).hex().replace("00", "") == "64e4"


@pytest.mark.parametrize(
    ("body", "description"),
    [
        (
            "By Jo\n\n## Intro\n\nRun `flush` on the **tank** &amp; wait, as [they](/x) say, for “one hour” or so.",
            "Run flush on the tank & wait, as they say, for “one hour” or so.",
        ),
        (BODY, BODY[: BODY.index(" The job")].replace("\n", " ")),
        ("word " * 50, "word " * 31 + "word…"),
        ("- only\n- items", ""),
    ],
)
def test_an_absent_description_comes_from_the_lead(body, description):
    assert with_description(Content("Title", body)).description == description


def test_a_given_description_is_kept():
    assert with_description(replace(ARTICLE, description="Mine.")).description == "Mine."
