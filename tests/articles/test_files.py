from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pressrun.articles import MAX_FILE_BYTES, first_body_line, read_article, write_article
from pressrun.errors import PressrunError
from pressrun.model import MAX_BODY_CHARS, Content

EXAMPLES = Path(__file__).parents[2] / "examples" / "articles"
BODY = "It’s cold – the café paid £90.\n\n---\n\nSecond part."
CONTENT = Content("Frost", BODY, "markdown", "In short", "frost", "Ana, Bo", ("Home",), ("a b", "c"), "/f.png", "Ice")
FRONT_MATTERS = {
    "Jekyll": """---
layout: post
title: Frost
date: 2020-01-01
excerpt: >
  In
  short
slug: frost
authors: [Ana, Bo]
category: Home
tags:
- a b
- c
image: {path: /f.png, alt: Ice}
...""",
    "Hugo": """+++
Title = "Frost"
date = 2020-01-01T09:00:00Z
summary = "In short"
slug = "frost"
authors = ["Ana", "Bo"]
categories = ["Home"]
tags = ["a b", "c"]
[cover]
image = "/f.png"
alt = "Ice"
+++""",
    "Astro": """
---
TITLE: 'Frost'
description: &short In short
excerpt: *short
slug: frost
author: [{name: Ana}, {name: Bo}]
Categories: Home
tags: a b, c, C,
image: null
heroImage: /f.png
heroImageAlt: Ice
--- """,
}


def read(text, name="a.md"):
    return read_article(text.encode(), name)


@pytest.mark.parametrize("generator", FRONT_MATTERS)
def test_front_matter_is_read_as_each_generator_writes_it(generator):
    assert read(f"{FRONT_MATTERS[generator]}\n\n{BODY}\n") == CONTENT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_change_nothing(encoding, line_end):
    assert read_article(write_article(CONTENT).replace("\n", line_end).encode(encoding), "a.md") == CONTENT


@pytest.mark.parametrize("title", ["no", "2027", "1.10", "2027-01-01", "Boilers: a guide", "The #1 fault", "a --- b"])
def test_a_title_stays_as_it_was_typed(title):
    assert read(f"---\ntitle: {title}\n---\nText").title == title


@pytest.mark.parametrize(
    ("text", "title", "body", "line"),
    [
        ("\n# Cold *and* `damp` &amp; dark #\n\nText", "Cold and damp & dark", "Text", 4),
        ("---\ntitle: Café\n---\n# Cafe\u0301\nText", "Café", "Text", 5),
        ("Frost\n=====\nText", "Frost", "Text", 3),
        ("---\ntitle: It's cold\n---\n\n# It’s Cold\n\nText", "It's cold", "Text", 7),
        ("---\ntitle:\n---\n# Frost\nText", "Frost", "Text", 5),
        ("---\ntitle: Frost\n---\n# Thaw\nText", "Frost", "# Thaw\nText", 4),
        ("## Frost\nText", "", "## Frost\nText", 1),
        ("\n    # code\nText", "", "    # code\nText", 2),
        ("---\nA rule, not front matter\n---\nText", "", "---\nA rule, not front matter\n---\nText", 1),
    ],
)
def test_a_leading_heading_leaves_the_body_only_when_it_is_the_title(text, title, body, line):
    assert read(text) == Content(title, body)
    assert first_body_line(text.encode(), "a.md") == line


def test_a_tab_at_the_end_of_a_front_matter_line_is_ignored():
    content = read("---\ntitle: Tanks \t\nauthor: Jo\t\n\t\n---\nText")
    assert (content.title, content.author) == ("Tanks", "Jo")


def test_no_break_spaces_count_as_spaces_only_in_the_syntax():
    content = read("---\ntitle:\xa0Pourquoi\xa0?\ntags:\n\xa0\xa0-\xa0a\n---\nText")
    assert (content.title, content.tags) == ("Pourquoi\xa0?", ("a",))


def test_an_endless_number_is_just_text():
    reference = "&#" + "9" * 5_000
    assert read(f"<p>{reference}</p>", "a.html").body == f"<p>{reference}</p>"
    assert len(read(f"+++\nslug = 0x{'f' * 5_000}\n+++\nText").slug) > 5_000


def test_an_empty_body_is_left_to_the_gate():
    assert read("---\ntitle: Frost\n---") == Content("Frost", "")


PAGE = """<!DOCTYPE html>
<html><head><title>Frost &amp; ice | Acme</title>
<META NAME="Description" content="In short"><meta name="keywords" content="a, b">
<script>document.write("<article>")</script></head>
<body><header><h1>Acme</h1><svg><title>Logo</title></svg></header>
<main><article>
<h1>Frost &amp;
<em>ice</em></h1>
<p>It is cold.<![odd]>
</article>
<article>Read next</article></main></body></html>"""


def test_a_page_gives_its_article_without_the_site_around_it():
    assert read(PAGE, "a.HTM") == Content("Frost & ice", "<p>It is cold.<![odd]>", "html", "In short", tags=("a", "b"))
    assert first_body_line(PAGE.encode(), "a.html") == 9


@pytest.mark.parametrize(
    ("text", "title", "body"),
    [
        ("<h1>Frost</h1><p>Text</p>", "Frost", "<p>Text</p>"),
        ("<p>Text</p>", "", "<p>Text</p>"),
        ("<article><h1>Frost</h1><p>Text</p></article>", "Frost", "<p>Text</p>"),
        ("<p>Ours</p><article>Also ours</article>", "", "<p>Ours</p><article>Also ours</article>"),
        ("<!doctype html><title>Frost</title><p>Text", "Frost", "<p>Text"),
        ("<html><title>Document</title><body><h1>Frost</h1>Text</body>", "Frost", "Text"),
        ("<html><title>Frost</title><body><h1>Thaw</h1>Text</body>", "Frost", "<h1>Thaw</h1>Text"),
        ("<body>Menu<main>The whole text<article>Ad</article></main>", "", "The whole text<article>Ad</article>"),
        ("---\ntitle: Frost\n---\n<p>Text</p>", "Frost", "<p>Text</p>"),
    ],
)
@pytest.mark.parametrize("name", ["a.html", "pasted"])
def test_documents_and_fragments_give_a_title_and_a_body(text, title, body, name):
    assert read(text, name) == Content(title, body, "html")


def test_nothing_that_postgres_refuses_comes_out():
    content = read(
        '---\ntitle: "a\\0b \\ud83d\\ude00 \\ud83d"\n---\nA long enough line of text with a \0 in the middle.'
    )
    assert content.title == "ab 😀 \ufffd"
    assert "\0" not in content.body


BOMB = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
REFUSALS = {
    "is empty": b"\xef\xbb\xbf \n",
    "not text": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "export it as Markdown": b"%PDF-1.7",
    "never ends": b"---\ntitle: Frost\nText",
    "near line 3": b"---\ntitle: Frost\n\ttags: a\n---\n",
    "not valid TOML.*line 2": b"+++\ntitle = Frost\n+++\n",
    "with the space": b"---\ntitle:Frost\n---\n",
    "reads as a list": b"---\ntitle: [Frost]\n---\n",
    "aliases": f"---\n{BOMB}---\n".encode(),
    "nested": b"---\ntags: " + b"[" * 20_000 + b"\n---\n",
    "levels deep": b"+++\n" + b"a." * 20_000 + b"a = 1\n+++\n",
    "flatten": b"+++\na = " + b"[" * 20_000 + b"\n+++\n",
    "50,000 characters": b"---\ntitle: " + b"a" * 50_000 + b"\n---\n",
    "301 characters": b"# " + b"a" * 301,
    "1,000,001 characters": b"a" * (MAX_BODY_CHARS + 1),
    "5 MB": b"a" * (MAX_FILE_BYTES + 1),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(cause):
    with pytest.raises(PressrunError, match=rf"a\.md.* {cause}"):
        read_article(REFUSALS[cause], "a.md")


AWKWARD = ["---", "\n", " ", "# ", "<h1>", "</h1>", "<article>", "<body>", "a", "no", "null", "title: ", '"', ",", "\\"]
TEXT = st.lists(st.sampled_from([*AWKWARD, "é", "😀", "\u2028", "\x85", "\t", "<![", "&#0;"]), max_size=8).map("".join)
NAMES = st.lists(TEXT.filter(bool), max_size=2).map(tuple)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.builds(Content, TEXT, TEXT, st.sampled_from(["markdown", "html"]), TEXT, TEXT, TEXT, NAMES, NAMES, TEXT, TEXT)
)
def test_a_written_article_reads_back_equal_under_any_name(content):
    assert read(write_article(content), "a.md") == read(write_article(content), "a.html") == content


def test_the_example_articles_are_complete():
    articles = [read_article(path.read_bytes(), path.name) for path in EXAMPLES.iterdir()]
    assert len(articles) == 2
    for article in articles:
        assert article.title and article.description and article.tags
        assert 500 <= len(article.body.split()) <= 700
