"""Words that recur for a reason, beside the loops that they resemble."""

from tests.gate.samples import verdict, with_paragraph


def test_the_same_words_may_introduce_several_listings_but_not_the_same_one():
    def listings(parts):
        return with_paragraph("\n\n".join(f"For example, replace it with:\n\n```\nmend {part}\n```" for part in parts))

    assert verdict(listings(["rod", "valve", "hose", "tap"])) == "ready"
    assert verdict(listings(["rod"] * 4)) == "blocked"


def test_shortcodes_that_end_paragraphs_are_no_loop():
    tag = '{{< picture src="https://media.example/media/tank/full.gif" alt="A moving picture of a tank" caption="" >}}'
    assert verdict(with_paragraph("\n\n".join(f"Here is part {n} {tag}" for n in range(12)))) == "ready"


def test_the_same_sentence_may_follow_several_listings():
    parts = ("rod", "valve", "hose", "tap")
    note = "This command prints nothing at all when it has worked."
    assert verdict(with_paragraph("\n\n".join(f"```\nmend {part}\n```\n\n{note}" for part in parts))) == "ready"


def test_items_that_differ_only_in_their_code_are_no_loop():
    items = "\n".join(
        f"- The `{part}` command is gone; use `new-{part}` instead." for part in ("rod", "tap", "cap", "lid")
    )
    assert verdict(with_paragraph(f"{items}\n\nThe command line is otherwise the same.")) == "ready"


def test_an_item_may_stand_in_two_lists_but_not_twice_in_one():
    item = "- We mended the seal under the tap, which dripped on some of the tanks after the first flush of a year."
    assert verdict(with_paragraph(f"For gas:\n\n{item}\n\nFor power:\n\n{item}")) == "ready"
    assert verdict(with_paragraph(f"{item}\n- We oiled the hinge.\n{item}")) == "blocked"


def test_a_paragraph_with_code_in_it_may_not_come_twice():
    text = "Run `flush` once the hose is on the valve, and wait by the tank until the water that comes out is clear."
    assert verdict(with_paragraph(f"{text}\n\nIt takes a while.\n\n{text}")) == "blocked"


def test_a_question_that_is_asked_in_turn_after_turn_is_a_loop():
    text = "Why flush the tank?\n\nWhy flush a tank?\n\nWhy flush your tank?\n\nWhy flush the tank, then?"
    assert verdict(with_paragraph(text)) == "blocked"
