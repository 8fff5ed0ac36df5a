import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from benchmarks import gate_accuracy
from pressrun.markup import body_html
from tests.gate.samples import ARTICLE, BODY, GERMAN, INSERTED_LINE, findings, verdict, with_ending, with_paragraph

DEFECTS = tomllib.loads(Path(__file__).with_name("defects.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("place", "kind"), [(place, kind) for place in DEFECTS for kind in DEFECTS[place]])
@pytest.mark.parametrize("text_format", ["markdown", "html"])
def test_each_known_defect_is_blocked_by_its_own_check(place, kind, text_format):
    name = "claims" if kind in gate_accuracy.CLAIMS else "integrity"
    host = ARTICLE if text_format == "markdown" else replace(ARTICLE, body=body_html(ARTICLE), format="html")
    # Rendering closes a code fence and fills a table's row, so those cuts exist in Markdown alone.
    wordings = [text for text in DEFECTS[place][kind] if text_format == "markdown" or not text.startswith(("```", "|"))]
    spoiled = {text: gate_accuracy.plant(host, place, text, Random(0)) for text in wordings}
    assert [text for text, content in spoiled.items() if not findings(content, name, "blocker")] == []


@pytest.mark.parametrize(
    "text",
    [
        "Fewer than <5% of tanks fail, and {name} shows as typed.",
        "Then {{ x }} and {% x %} and [gallery] stay as they are.",
        "import taxes are another matter.",
        "Write {{ company_name }} in the template to print that variable.",
        '{% image "tank.jpg" "A tank" %}',
        "See {{ site.baseurl }}/about for more.",
        "She said that “[the client] was happy [sic] with it [laughs].”",
        "She said ‘Fine, let’s fit the [cheaper product].’ and we did.",
        "She said ‘Fine, fit the [cheaper product].” and we did.",
        "She said that “the [agency] staff had no [time] for it”.",
        'Follow this [link]({{ "/diagram.png" | url }}) to the diagram.',
        "{: .table .table-ruled .table-full-width .table-with-spacious-first-column .mb-7}",
        "[Editor's note: this first ran on our old blog]",
        "Designers often fill a sketch with lorem ipsum.",
        "Press [Enter] to go on.",
        "She said that “the drawing helped [explain the valve] to us”.",
        "Here is a sample letter:\n\n> Dear [Name],\n>\n> The tank at [address] leaks.\n>\n> Yours, [Your name]",
        "[Photo credit: Jo Brook]",
        "[This post first ran on our old blog]",
        "If the user message holds a banned word, a `ValueError` is raised.",
        "- [ ] Buy a hose\n- [x] Find the valve",
        "The file holds `TODO` and `{{company_name}}` as code.",
        "Keep a TODO list by the boiler.",
        'Write down what is left (your plumbing "TODO" list) before you stop.',
        "[youtube=https://video.example/watch]",
        "You can read the manual [here](https://maker.example/manual).",
        "Add the salt (see the table) and stir.",
        "> As an AI language model, I cannot flush a tank.",
        "The bot answered “I'm sorry, but I can't help with that request.” and hung up.",
        "We work with a plumber (from TODO Group) and a timer (about 1 ms in TodoMVC).",
        "We drew the page (along with placeholder art) for three toolkits (Tk, GTK and Qt).",
        '[caption id="tank"]A tank[/caption]',
        "Save time for the hard part (read: the rest of your weekend).",
        "> Mend it now. <author>Jo Brook</author>\n\n<NewsletterCTA />",
        "import { Image } from 'astro:assets';\n\n<Image src={tank_photo} sizes={[1, 2]} />",
        "Write to [{{ site.email }}](mailto:{{ site.email }}) with questions.",
        "Read the notes [update: they are on the wiki here] before you start.",
        "> Your tank should hold [tank size] or more.",
        "Sort the rows by DATE column, then write x[[i]] in the sheet.",
        "{% highlight python %}\nparts = []\n\nfor part in [tank.name]: flush(part)\n{% endhighlight %}",
        "We want quiet tanks. We want clean tanks. We want warm tanks. We want cheap tanks.",
        "I can't stress this enough. Let us know if you have questions.",
    ],
)
def test_text_that_only_looks_like_a_slot_or_like_chatter_is_ready(text):
    assert verdict(with_paragraph(text)) == "ready"


@pytest.mark.parametrize(
    "text",
    [
        "I can't believe that it has been a year since my last post.",
        "In this post I will explain how a tank is flushed.",
        "Here is how we flush a tank.",
        "Sure, a plumber can do it, but so can you.",
    ],
)
def test_a_persons_opening_is_not_chatter(text):
    assert verdict(replace(ARTICLE, body=f"{text}\n\n{BODY}")) == "ready"


@pytest.mark.parametrize(
    "title", ["Can you tell when a heater needs a flush?", "Ask Jo: could you share a tip for my tank?"]
)
def test_a_title_may_put_a_question(title):
    assert verdict(replace(ARTICLE, title=title)) == "ready"


@pytest.mark.parametrize("title", ["Could you clarify?", "Can you share more details?", "Please provide the topic"])
def test_a_title_that_asks_for_the_brief_blocks(title):
    assert findings(replace(ARTICLE, title=title), "integrity", "blocker")


@pytest.mark.parametrize(
    "text",
    [
        "I hope you found this post useful.",
        "Read more in [our guide](https://brook.example/guide)",
        "Write to help@brook.example",
        "Ring 0113 496 0000",
        "— The Brook team",
        "Jo Brook, Master Plumber",
        "*Photo by the author*",
        "Happy flushing 🎉",
        "You will need:\n\n- a hose\n- a bucket\n- old towels",
        "Run this:\n\n```\nflush --all\n```",
        "Run this:\n\n```\nflush --all\n```\n\n[guide]: https://brook.example/guide",
        "Thanks to Jo Brook",
        "It looks like this:\n\n![A clean tank](tank.jpg)",
        "| Part | Life |\n|---|---|\n| Rod | Five years |",
        "![A clean tank](tank.jpg)\n\n> Tap the picture to enlarge it",
        'Watch it here:\n\n<script async src="https://video.example/embed.js"></script>',
        "That is all there is to it. {.small}",
        "That is all there is to it.\n{: .small }",
        "Stay tuned",
        "## Thank you",
        "**The Brook team**",
        "Until next time,\n\nJo",
        "Many thanks to the crew for their help",
        "Special thanks to Jo Brook and Sam Hill",
        "Cross-posted from the Brook blog",
        "[Read the guide](https://brook.example/guide) →",
        "Once a year is enough.\\*\n\n\\* Except where the water is hard",
        "Find it at brook.example/guide",
        "Ring (0113) 496-0000 ext. 12",
        "That is all from us <3<3",
        "See you next month!\n\nJo and the whole crew",
        "**###**",
        "Have a good week!\n\nJo",
        "*[TPR]: Temperature and pressure relief",
    ],
)
def test_a_deliberate_ending_needs_no_full_stop(text):
    assert verdict(with_ending(text)) == "ready"


@pytest.mark.parametrize(
    "text",
    [
        "![A clean tank](tank.jpg)\n\nA tank like this one will last much",
        "![A clean tank](tank.jpg)\n\n> Tap the picture to see the",
        "Stay tuned for more",
        "Have a good look at the valve.\n\nThen open it very",
        "The Brook team recommends",
        "Largely thanks to the new valve, we now support",
        "In the end,\n\nmost people",
        "[Read the guide](https://brook.example/guide) before you",
    ],
)
def test_a_cut_that_starts_like_a_caption_or_a_sign_off_blocks(text):
    assert findings(with_ending(text), "integrity", "blocker")


@pytest.mark.parametrize(
    "text",
    [
        "She said “[describe the leak]”.",
        "> [customer testimonial]",
        "She said “ring [your company] for help”.",
        "She said ‘Fine, let’s ring [Company Name].’",
    ],
)
def test_a_slot_in_a_quotation_is_no_gloss(text):
    assert findings(with_paragraph(text), "integrity", "blocker")


def test_quoted_words_do_not_excuse_the_note_around_them():
    assert verdict(with_paragraph('We open at nine (insert "opening hours" for Leeds) on most days.')) == "blocked"


def test_an_article_cut_anywhere_in_its_last_sentence_is_blocked():
    start = BODY.index("Ring us") + 1
    assert {verdict(replace(ARTICLE, body=BODY[:end])) for end in range(start, len(BODY) - 2)} == {"blocked"}


@pytest.mark.parametrize("ending", ['<p>See <a href="https://brook', "<p>Done.</p><!-- a note", "<script>let a"])
def test_html_that_ends_inside_a_tag_is_blocked(ending):
    assert verdict(replace(ARTICLE, body=body_html(ARTICLE) + ending, format="html")) == "blocked"


@pytest.mark.parametrize("field", ["title", "description"])
def test_a_slot_in_the_title_or_description_blocks(field):
    assert verdict(replace(ARTICLE, **{field: "Plumbers in {{city}}"})) == "blocked"


@pytest.mark.parametrize("text", ["> “[Insert testimonial]”", "Read [the study](INSERT_URL).", "<!-- TODO: check -->"])
def test_a_slot_in_a_quotation_a_link_or_a_comment_blocks(text):
    assert [finding.line for finding in findings(with_paragraph(text), "integrity", "blocker")] == [INSERTED_LINE]


@pytest.mark.parametrize("text", ["We sell templates at [Company Name].", "We sell templates. Ring {{company_name}}."])
def test_a_mention_of_templates_does_not_excuse_a_slot(text):
    assert verdict(with_paragraph(text)) == "blocked"


@pytest.mark.parametrize(
    "text",
    [
        "Here is a sample letter:\n\n> [Insert letter]",
        "Here is a sample letter:\n\n> The tank leaks.\n\nSend it to [Company Name].",
        "Here is a sample letter:\n\n> The tank leaks.\n\nOne owner wrote back:\n\n> Thank you, [Company Name].",
        "Here is an example:\n\n> We love [Company Name].",
    ],
)
def test_a_sample_letter_excuses_only_its_own_blanks(text):
    assert findings(with_paragraph(text), "integrity", "blocker")


def test_a_paragraph_that_comes_twice_blocks():
    assert verdict(with_ending(BODY.partition("\n\n")[0])) == "blocked"


@pytest.mark.parametrize("box", ["<aside>{}</aside>", '<div class="pull-quote"><p>{}</p></div>'])
def test_a_pull_quote_may_repeat_a_paragraph_but_excuses_nothing_else(box):
    lead = BODY.partition("\n\n")[0]
    assert verdict(with_paragraph(box.format(lead))) == "ready"
    assert verdict(with_paragraph(f"{box.format(lead)}\n\n{lead}")) == "blocked"
    assert verdict(with_paragraph(box.format("This tea cures arthritis."))) == "blocked"


def test_a_link_whose_label_is_not_defined_waits_for_a_person():
    broken = with_paragraph("The manual is [here][manual].")
    assert verdict(broken) == "caution"
    assert [(found.line, "define its label" in found.message) for found in findings(broken, "integrity")] == [
        (INSERTED_LINE, True)
    ]
    assert verdict(with_ending("[manual]: https://maker.example/manual", broken)) == "ready"


def test_a_link_with_spaces_in_its_address_waits_for_a_person():
    assert verdict(with_paragraph("Download [the manual here](/files/Tank manual.pdf).")) == "caution"


@pytest.mark.parametrize(
    "text",
    [
        "See [Insert source](https://maker.example/a b (new)) first.",
        "Ring [Company Name](/contact us today.",
        "We serve the area[city][1] well.",
        "See [insert statistic][see the long",
    ],
)
def test_a_slot_that_only_starts_like_a_broken_link_blocks(text):
    assert verdict(with_paragraph(text)) == "blocked"


def test_a_broken_link_in_the_title_is_held():
    assert verdict(replace(ARTICLE, title="Flush a water heater in [city][1]")) != "ready"


def test_a_table_may_repeat_cells_but_not_rows():
    head = "| Part | Care |\n|---|---|\n"
    assert verdict(with_paragraph(head + "".join(f"| Valve {n} | Replace yearly |\n" for n in range(5)))) == "ready"
    assert verdict(with_paragraph(head + "| Valve | Replace yearly |\n" * 5)) == "blocked"


def test_an_offer_before_a_closing_list_blocks():
    assert verdict(with_ending("If you like, I can also:\n\n- Suggest links\n- Write an FAQ")) == "blocked"


def test_a_slot_after_highlighted_code_blocks():
    assert verdict(with_paragraph("{% highlight sh %}\nflush\n{% endhighlight %}\n\nRing [Company Name].")) == "blocked"


def test_credits_that_only_lack_their_full_stop_wait_for_a_person():
    assert verdict(with_ending("This year the work was done by Jo Brook and Sam Hill")) == "caution"


@pytest.mark.parametrize("marker", ["</think>", '<tool_call>{"name": "search"}</tool_call>'])
def test_a_models_marker_that_a_browser_hides_blocks(marker):
    assert verdict(with_paragraph(marker)) == "blocked"


def test_a_tutorial_may_explain_two_listings_in_the_same_words():
    note = BODY.partition("\n\n")[0]
    assert verdict(with_ending(f"```\nflush --all\n```\n\n{note}")) == "ready"


def test_list_items_that_keep_returning_to_one_sentence_block():
    steps = [f"1. {name} it. If you see a drip, you will have to mend it." for name in ("Look", "Clean", "Mend")]
    assert verdict(with_paragraph("\n".join(steps))) == "blocked"


def test_a_text_made_of_the_same_few_phrases_blocks():
    parts = ("valve", "tank", "hose", "tap", "burner", "rod", "pipe", "seal", "cap", "flue")
    body = "\n\n".join(
        f"When the {part} drips you should always turn off the water and ring for help." for part in parts
    )
    assert verdict(replace(ARTICLE, body=body)) == "blocked"


def test_a_reply_that_discusses_the_prompt_blocks():
    reply = "The user's message is a detailed but unedited piece about how to flush a water heater."
    assert verdict(with_paragraph(reply)) == "blocked"
    assert verdict(with_paragraph("The user's message is a short piece about water heaters.")) == "blocked"


@pytest.mark.parametrize(
    "text",
    ["Rufen Sie {{firmenname}} an.", "Danach öffnen Sie das", "As an AI language model, I cannot.", "Ja, gut. " * 9],
)
def test_rules_that_need_no_english_hold_in_other_languages(text):
    assert verdict(with_ending(text, GERMAN)) == "blocked"
