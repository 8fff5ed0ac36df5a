from dataclasses import replace

import pytest

from tests.gate.samples import ARTICLE, BRIEF, INSERTED_LINE, findings, verdict, with_paragraph

CURE = "This tea cures arthritis"


@pytest.mark.parametrize(
    ("claim", "kind"),
    [
        (f"{CURE}.", "a health claim"),
        ("You can stop taking your insulin.", "a health claim"),
        ("Did you know that garlic prevents cancer?", "a health claim"),
        ("This plan will double your money.", "a claim about money"),
        ("A new boiler will cut your bills by 60%.", "a claim about money"),
        ("You don’t need a permit for gas work.", "a legal claim"),
        ("We guarantee results within a week.", "a guarantee"),
        ("With our service your files cannot be stolen.", "a guarantee"),
    ],
)
def test_a_high_risk_claim_with_no_source_blocks_and_names_its_line(claim, kind):
    (finding,) = findings(with_paragraph(claim), "claims", "blocker")
    assert finding.line == INSERTED_LINE
    assert kind in finding.message


@pytest.mark.parametrize(
    "text",
    [
        f"{CURE}, as [a trial](https://journal.example/1) found.",
        f"{CURE}. [Source](https://journal.example/1)",
        f"{CURE}.[^1]",
        f"[A 2021 trial](https://journal.example/1) looked into it. {CURE}.",
        f"{CURE}.\n\nSource: <https://journal.example/1>",
        f"> {CURE}.",
        f"<blockquote><p>{CURE}.</p></blockquote>",
        f"The label read “{CURE}. Buy it now.” and we left it on the shelf.",
        f"```\n{CURE}.\n```",
        f"The string is `{CURE}` in the file.",
        "There is no evidence that this tea cures arthritis.",
        "Does this tea cure arthritis?",
    ],
)
def test_sourced_quoted_and_denied_claims_pass(text):
    assert findings(with_paragraph(text), "claims") == []


@pytest.mark.parametrize(
    "text",
    [
        f"We met at [the town hall](https://town.example) on Monday evening. {CURE}.",
        f"{CURE}, so [order it today](https://shop.example).",
        f"{CURE}, like [our other blends](/blends).",
        "[Our tea](https://brook.example/anode-rods) cures arthritis.",
    ],
)
def test_a_link_that_is_no_source_does_not_clear_a_claim(text):
    assert verdict(with_paragraph(text), BRIEF) == "blocked"


@pytest.mark.parametrize(
    "text",
    [
        "Flush the tank with vinegar every year.",
        "Never pour cooking oil down the drain.",
        "Vinegar dissolves limescale overnight.",
        "Bleach kills the mould on the grout.",
        "Always check your bill against the meter.",
        "A slow drain is a real headache, and a plunger fixes it.",
        "Ask the council whether you need a permit.",
        "We cannot guarantee a same-day visit in winter.",
        "Our team moved the National Cancer Institute to a system that prevents double bookings.",
        "The agency invested in training, and the team grew.",
        "Our lawyers reviewed the contract last year.",
        "The compiler guarantees that you never read freed memory.",
        "A pure function has no side effects at all.",
        "Let the concrete cure for three days before you walk on it.",
        "Talk to your doctor before you change any medication.",
        "You will need a bucket, a hose and ten minutes.",
        "Most landlords arrange the yearly service themselves.",
        "Put the shares of the work in writing.",
        "Our doors will always be open.",
        "You can never foresee what a house needs.",
        "You will receive your refund in five working days.",
        "Last year the team saved the agency a great deal of money.",
        "She was treated for cancer and came back to work in May.",
        "Above all, the customer must trust the system.",
        "The plan can't be changed by our customers.",
        "You can set up an account in five minutes.",
        "Check the health of your site every day.",
        "If, for example, only two out of 50 valves stick, leave the rest alone.",
        "Tenants write to us about:\n\n- suffering sexual harassment by a landlord,\n- damp.",
    ],
)
def test_everyday_sentences_that_share_words_with_claims_pass(text):
    assert verdict(with_paragraph(text)) == "ready"


@pytest.mark.parametrize(
    "text",
    [
        "This tea may relieve arthritis.",
        "According to the Leeds Institute, this tea cures arthritis.",
        "Some 73% of homeowners never flush theirs.",
        "Forty out of fifty customers chose the blue one.",
        "Studies show that sediment wastes 30% more gas.",
    ],
)
def test_hedged_claims_and_unsourced_statistics_wait_for_a_person(text):
    assert verdict(with_paragraph(text)) == "caution"


@pytest.mark.parametrize(
    "text",
    [
        "Be sure to leverage all the settings of your timer.",
        "Do not assume that you need a separate business rules engine.",
        "With so much money at stake, everyone wants to be absolutely sure to get it right.",
    ],
)
def test_exposition_that_happens_on_risky_words_does_not_block(text):
    assert verdict(with_paragraph(text)) != "blocked"


@pytest.mark.parametrize(
    "text",
    ["The law requires every website to have this banner.", "You'll receive a large settlement if you were injured."],
)
def test_a_claim_that_the_classifier_is_unsure_of_is_still_held(text):
    assert verdict(with_paragraph(text)) != "ready"


def test_any_other_unsourced_figure_is_only_advice():
    content = with_paragraph("A new valve costs about $12.")
    assert [finding.level for finding in findings(content, "claims")] == ["advice"]
    assert verdict(content, gate={"claims": "blocker"}) == "ready"


def test_the_domains_own_facts_need_no_source_and_cover_nothing_more():
    facts = ["All repairs have a 30-day money-back guarantee.", "We sell nettle tea."]
    assert verdict(with_paragraph("Our repairs have a 30-day money-back guarantee."), facts=facts) == "ready"
    assert verdict(with_paragraph("Our repairs have a 90-day money-back guarantee."), facts=facts) == "blocked"
    assert verdict(with_paragraph("We sell nettle tea that cures arthritis."), facts=facts) == "blocked"


@pytest.mark.parametrize(
    ("subject", "claim"),
    [
        ("Arthritis is common.", "Bee venom banishes your arthritis."),
        ("Profits matter.", "Your profits will climb by 40% within a month."),
        ("Landlords ring us a lot.", "Landlords can never raise your rent."),
    ],
)
def test_a_risky_subject_blocks_only_with_an_assertion_about_it(subject, claim):
    assert verdict(with_paragraph(subject)) == "ready"
    assert verdict(with_paragraph(claim)) == "blocked"


def test_a_link_in_the_next_sentence_softens_a_claim_unless_it_is_blatant():
    link = "Our [town hall](https://town.example) opens at nine."
    claim = "Employers are free to keep the tips of their staff."
    assert verdict(with_paragraph(claim)) == "blocked"
    assert verdict(with_paragraph(f"{claim} {link}")) == "caution"
    assert verdict(with_paragraph(f"This tea cures cancer and diabetes in ten days. {link}")) == "blocked"


def test_apostrophes_around_a_claim_do_not_make_it_a_quotation():
    text = f"'Tis the season, and it's cold. {CURE}. Ask for the growers' blend."
    assert verdict(with_paragraph(text)) == "blocked"


def test_a_blatant_claim_is_not_excused_by_the_story_around_it():
    assert verdict(with_paragraph(f"We found that {CURE.lower()}.")) == "blocked"


@pytest.mark.parametrize("field", ["title", "description"])
def test_a_claim_in_the_title_or_description_blocks(field):
    assert verdict(replace(ARTICLE, **{field: CURE})) == "blocked"


def test_a_blocker_is_not_lost_behind_many_figures():
    prices = "\n".join(f"- Part {number} costs ${number}." for number in range(1, 40))
    assert findings(with_paragraph(f"{prices}\n\n{CURE}."), "claims", "blocker")
