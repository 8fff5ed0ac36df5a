"""Links, shortcodes, formulas, embeds and generators' tags, which look like slots or like a cut and are neither."""

import pytest

from tests.gate.samples import INSERTED_LINE, findings, verdict, with_ending, with_paragraph


@pytest.mark.parametrize(
    "text",
    [
        "See the table [[source](https://maker.example/table)].",
        "See the table [[link]](https://maker.example/table).",
        "[embed]https://video.example/tank[/embed]",
        r"The loss is $\frac{cost}{time}$ in each year.",
        "Hard water leaves more.<Cite ids={['lee.2020', 'kim.2019']} />",
        'export const meta = { author: "Jo" }',
        "A list has two cheap steps (insert, append) and a dear one.",
        "We will mend it later. (On the TODO list: a longer hose.)",
        "We meet on some TBD schedule (on some TBD day).",
        "The tank is lined with glass ([read more here](https://maker.example/glass)).",
        "- [X] Turn off the gas\n- [ ] Attach the hose",
        "The tank is lined with glass (read more [here](https://maker.example/glass)).",
        '{{< placeholder width="80" height="40" >}}',
        "{{ if .Title }}Hello{{ else }}Goodbye{{ end }}",
        "{{ toc }}",
        '- [Tank summary: Flush a tank]( {{ "/flush" | prepend: site.url }} )',
        "We asked them over and over (and over and over) again.",
        '{{< highlight language="kotlin" >}}\nval tank = find()\n\nprint("${tank.value}") // TODO\n{{< /highlight >}}',
        "{% codeblock lang:ruby %}\ntank = find\n\nputs tank # TODO\n{% endcodeblock %}",
        '## Prices { #price data-toc-label="Price" }',
        "It is lined with glass (read more [here](https://maker.example/glass) to see why).",
        "As a [role], I want [feature] so that [benefit].",
        "!include <spring-2027-newsletter-cta>",
        "**Tanks**\n\n- What is a water tank?\n- The water tank\n- How is a water tank made?\n- Why a water tank?",
    ],
)
def test_a_notation_or_an_outline_is_ready(text):
    assert verdict(with_paragraph(text)) == "ready"


@pytest.mark.parametrize(
    "text",
    [
        "Ring [[Company Name](https://brook.example)] today.",
        "Read our [city](https://brook.example/city) page when in [city].",
        "Read [{city}](https://brook.example/city) first.",
        "See the table [[insert]](https://maker.example/table).",
        "[embed]https://video.example/tank[/embed] Ring [city] now.",
        r"The loss is $\frac{cost}{time}$ at {company name}.",
        r"\todo{expand the argument}",
        "Ring <company-name> today.",
        "{% assign crew = site.crew %}We are {{ company_name }}.",
        "Ring [company].\n\n[guide]: {{ site.url }}/guide",
        "{% assign crew = site.crew %}Ring [Company Name] for {{ crew }}.",
        "The venue is still to be determined. [Insert map]",
        "Photo to come.",
        '{{< todo note="add photo" >}}',
        "- We have mended [X] tanks",
        "The tank is lined with glass (add more here).",
        "Ring <business-contact-phone-number> today.",
        "Ask about our TBD discount.",
        "We will mend it (see TODO below) at some point (price TBD).",
        "We open at nine (insert hours, days) on most days.",
        "[Image description: a tank with a hose attached]",
        "[Photo by Photographer Name]",
        "[Source: Insert citation]",
        "Ask {{ company_name }}{{ end }}.",
        "Go to https://[your-site]/book today.",
        "Ring {client.name} today.",
        "Set {PHONE_NUMBER} first.\n\n```\necho {SITE_URL}\n```",
        "Price: TBD",
        "It is lined with glass (see more here).",
        "{#insert quote here#}",
        "{{ excerpt }}",
        "How might we help [city] grow?",
        "[Photo credits: Photographer Name]",
        "The TODO Group met in [City].",
        "We asked them over and over and over and over and over and over and over.",
        "{{< highlight sh >}} Ring [Company Name] first.",
    ],
)
def test_a_notation_excuses_no_slot_beside_it(text):
    assert [found.line for found in findings(with_paragraph(text), "integrity", "blocker")] == [INSERTED_LINE]


@pytest.mark.parametrize(
    "text",
    [
        "{% assign speakers = site.people %}We had {{ speakers }} on stage.",
        "Read the [open source] guide.\n\n[open source]: {{ site.url }}/open",
        "The venue is still to be determined.",
        "We plan an open day (date TBD) for the spring.",
        "The day of the talk is still TBD, so watch this page.",
        "![A tank](tank.jpg)\n\n[Image description: a tank with a hose attached]",
        "[Photo by Jo Brook]",
        "[Source: Water Council]",
        "> I worked at [COMPANY REDACTED] for years.",
        "- Venue: TBC",
        "[Photo credits: Jo Brook]",
        "The TODO Group met in May. TODO also has a guide.",
        "Click [Add Image] to go on.",
        "Open /users/{user_name}/posts in a browser.",
        "It gives back a [tanks.parts.Region] or nothing.",
        "Press the key (insert a line with `Alt-Enter`).",
        "The form is short (add your email if you want news).",
        "Set {SITE_URL} first.\n\n```\necho {SITE_URL}\n```",
    ],
)
def test_what_may_be_meant_waits_for_a_person(text):
    assert verdict(with_paragraph(text)) == "caution"
    assert any("may be a placeholder" in found.message for found in findings(with_paragraph(text), "integrity"))


def test_many_doubts_do_not_crowd_out_a_blocker():
    doubts = "\n\n".join(f"{{% assign crew{n} = {n} %}}Van {n} had {{{{ crew{n} }}}}." for n in range(25))
    assert findings(with_ending(f"{doubts}\n\nRing [Company Name]."), "integrity", "blocker")


def test_a_doubtful_slot_does_not_hide_chatter_on_its_line():
    text = "The venue is still to be determined. As an AI language model, I cannot book one."
    assert verdict(with_paragraph(text)) == "blocked"


@pytest.mark.parametrize(
    "text",
    [
        ":::note\nMind the hose.\n:::",
        '[Book a visit](/book){:target="_blank"}',
        "[Long-term care]({{ site.baseurl }}/care/) →",
        "$$\nx = 2y\n$$",
        "Ring us any time.¹",
        "[care]: {{ site.url }}/news/care/",
        "import WhatNext from '/parts/what-next.mdx';\n\n<WhatNext />",
        "Ring us any time.[^1]\n\n[^1]: Lee, J. Sediment in tanks, pp. 1-10",
        'Watch it here:\n\n<lite-youtube videoid="abc"></lite-youtube>',
        'Sign up below:\n\n<form action="/news"><input type="email"></form>',
        '## Comments\n\n<div id="thread"></div>',
        "Cheers,\nJo and the rest of the team",
        "On behalf of the whole team,\n\nJo",
        "With gratitude,\nThe board",
        "Happy flushing,\n\nJo and Sam",
        "| Part | Life |\n|---|---|\n| Rod | Five years |\n| | |",
        "Feel free to chime in below with your thoughts. You can also see [who we are](https://brook.example/about).",
    ],
)
def test_an_ending_in_markup_or_a_signature_is_whole(text):
    assert verdict(with_ending(text)) == "ready"


@pytest.mark.parametrize(
    "text",
    [
        ":::note\nMind the hose when you",
        "Ring us any time.[^1]\n\n[^1]: Except on Sundays and",
        '<div id="last">The valve will soon need a</div>',
        "| Part | Life |\n|---|---|",
        '<lite-youtube videoid="abc"></lite-youtube>\n\nThe film shows how a tank gets',
        "On behalf of the whole team,",
        'The valve will soon need a\n\n<div id="share"></div>',
        'The valve will soon need\n\n<section class="next">',
        'The valve will soon need a <font color="red">',
        "If you want to learn more about how a tank gets",
        "Let us know what you think of the",
        "## Related parts",
        "The Council and the Water",
        "Jo, Sam and the",
        "Thanks,\nand when the tank is empty you can close",
    ],
)
def test_a_cut_beside_markup_or_a_farewell_blocks(text):
    assert verdict(with_ending(text)) == "blocked"


@pytest.mark.parametrize(
    "text", ['<p align="center">\nMade with care for old houses\n</p>', "## References\n\n[1]: https://maker.example/1"]
)
def test_an_open_ending_with_more_source_after_it_waits_for_a_person(text):
    assert verdict(with_ending(text)) == "caution"


@pytest.mark.parametrize(
    "text",
    [
        "See the [guide](https://maker.example/guide) for details",
        "Let us know what you think",
        "## Happy flushing",
        "Jo, Sam and the Brook team",
        "#### Story written by: Jo Brook, education and outreach manager",
        "## References",
        "Cover photo by Jo Brook, taken in her own cellar",
        "[1] Lee, J. Sediment in tanks, in the spring number",
        "export const prerender = true;",
    ],
)
def test_a_closing_formula_with_no_full_stop_waits_for_a_person(text):
    assert verdict(with_ending(text)) == "caution"


def test_a_checklist_in_a_comment_waits_for_a_person():
    checklist = "\n".join(f"* [x] Look over part {n} of the post and its picture" for n in range(5))
    assert verdict(with_paragraph(f"<!--\nTODO:\n{checklist}\n-->")) == "caution"


def test_one_rare_word_does_not_make_a_note_foreign():
    assert verdict(with_paragraph("Add a personal anecdote.")) == "blocked"


def test_an_item_that_reads_as_a_note_waits_for_a_person():
    assert verdict(with_paragraph("- Mend the gauge.\n- Add a real customer story.")) == "caution"
