"""The gate's speed: a 2,000-word article in under 50 ms, and time in line with length on hostile text.

    python -m benchmarks.gate

The article is generated with a fixed seed, with headings, lists, links, figures and words that start the costlier
rules. It has more suspect sentences than the classifier's reader may take, so it is a slow case. It is checked
against a brief and 2,000 siblings; the figure is the median of 21 runs, in processor time.
Each hostile body is checked at four lengths up to the largest that is allowed. Its growth is the worst ratio of time
per character between one length and the next, which is four times longer: 1 is linear and 4 quadratic. A body past one
of the gate's limits is refused, which the table shows.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Literal

from pressrun.gate import Sibling, check
from pressrun.model import MAX_BODY_CHARS, Brief, Content, Topic
from pressrun.settings import Settings

MOST_MILLISECONDS = 50
MOST_GROWTH = 2.0
TOO_SHORT_TO_COMPARE = 0.05  # seconds
LENGTHS = [MAX_BODY_CHARS // 64, MAX_BODY_CHARS // 16, MAX_BODY_CHARS // 4, MAX_BODY_CHARS]

VOCABULARY = (
    "the the the a of to and and that with you your we it is are can will not when water heater tank valve pipe "
    "pressure drain flush sediment plumber season winter check replace costs money safe never every minutes "
    "carefully older homes usually before after because temperature thermostat warranty inspection 12 40%"
)


def article(words: int) -> str:
    chance, vocabulary = random.Random(0), VOCABULARY.split()

    def sentence() -> str:
        return " ".join(chance.choices(vocabulary, k=16)).capitalize() + "."

    def section(number: int) -> str:
        link = f"See [the **maker's** guide](https://example.org/{number}) first."
        paragraphs = [" ".join(sentence() for _ in range(3)) for _ in range(3)]
        return "\n\n".join([f"## Part {number}", *paragraphs, *(f"- {sentence()}" for _ in range(3)), link])

    return "\n\n".join(section(number) for number in range(words // 200))


def claims(count: int) -> str:
    """All different and all suspect, so that the classifier takes all the time that it may."""
    return "\n\n".join(f"Blend {number} cures arthritis in {number % 97} days." for number in range(count))


def repeated(unit: str) -> Callable[[int], str]:
    return lambda length: (unit * (length // len(unit) + 1))[:length]


def in_paragraphs(unit: str) -> Callable[[int], str]:
    """Just under the limit of one paragraph, so that the parser and the rules have to do the work."""
    return repeated("Text " + unit * (15_000 // len(unit)) + "\n\n")


HOSTILE: list[tuple[str, Literal["markdown", "html"], Callable[[int], str]]] = [
    ("prose", "markdown", lambda length: article(length // 4)[:length]),
    ("claims", "markdown", lambda length: claims(length // 40)[:length]),
    ("one line", "markdown", repeated("word ")),
    ("nested quotations", "markdown", repeated("> ")),
    ("nested lists", "markdown", repeated("- ")),
    ("lazy quotation", "markdown", repeated("> a b c d e f g h\nand on and on it goes\n")),
    ("open reference", "markdown", lambda length: '[a]: b "' + repeated("a title that never ends\n")(length - 8)),
    ("references", "markdown", repeated("[a long label that is never closed\n")),
    ("table", "markdown", lambda length: "|a" * 500 + "\n" + "|-" * 500 + "\n" + repeated("a row\n")(length - 2002)),
    ("many tables", "markdown", repeated("|a" * 200 + "\n" + "|-" * 200 + "\n" + "a row\n" * 50 + "\n")),
    ("long link", "markdown", lambda length: f"[a]: /{'b' * 9000}\n\n" + in_paragraphs("[a] b ")(length - 9008)),
    ("brackets", "markdown", in_paragraphs("[")),
    ("images", "markdown", in_paragraphs("![a](")),
    ("emphasis", "markdown", in_paragraphs("*a **b _")),
    ("backticks", "markdown", in_paragraphs("`a ``")),
    ("open tags", "markdown", in_paragraphs("<a b ")),
    ("braces", "markdown", in_paragraphs("{{ (")),
    ("broken links", "markdown", in_paragraphs("[ab][cd] [ef](/g h ")),
    ("stand-ins", "markdown", in_paragraphs("{ab|cd AB_CD-EF ")),
    ("notations", "markdown", in_paragraphs("[ab]: {{ c }} [/de] \\fg{h} {% for i\n")),
    ("tiny sentences", "markdown", in_paragraphs("Go. ")),
    ("one sentence", "html", repeated("you will never i can't the pills cut 5% of your money and ")),
    ("one word", "html", repeated("a")),
    ("digits", "html", repeated("1,")),
    ("quotation marks", "html", repeated("\"a 'b ")),
    ("spaces", "html", lambda length: "A." + " " * (length - 3) + "b"),
    ("nested tags", "html", repeated("<div>")),
    ("unfinished tags", "html", repeated("<a href='one two three four ")),
    ("unfinished comments", "html", repeated("<!-- one two three four five ")),
    ("links", "html", repeated("<a href='https://example.org'>Word</a> and more. ")),
]


def seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def main() -> int:
    settings = Settings(facts=("We have served Leeds since 1998.", "A call-out costs $89."))
    brief = Brief(Topic("How to flush a water heater", keyword="water heater"), facts=settings.facts)
    chance = random.Random(0)
    siblings = [Sibling(f"Article {number}", chance.randbytes(128)) for number in range(2000)]
    content = Content(brief.topic.title, article(2000))
    typical = 1000 * statistics.median(seconds(lambda: check(content, settings, brief, siblings)) for _ in range(21))
    print(f"{len(content.body.split()):,} words: {typical:.1f} ms (target: under {MOST_MILLISECONDS})\n")

    print(f"{'seconds at':20}" + "".join(f"{length:>11,}" for length in LENGTHS) + "  growth")
    worst = 0.0
    for name, text_format, make in HOSTILE:
        times, cells = [], []
        for length in LENGTHS:
            hostile = Content("Title", make(length), text_format)
            start = time.process_time()
            refused = check(hostile, settings, brief).score == 0
            times.append(time.process_time() - start)
            cells.append(f"{times[-1]:10.3f}{'*' if refused else ' '}")
        growth = max(longer / max(shorter, TOO_SHORT_TO_COMPARE) / 4 for shorter, longer in pairwise(times))
        worst = max(worst, growth)
        print(f"{name:20}{''.join(cells)}{growth:8.2f}", flush=True)
    print(f"* scored 0, as a refused body does\nworst growth: {worst:.2f} (target: at most {MOST_GROWTH})")
    return 0 if typical < MOST_MILLISECONDS and worst <= MOST_GROWTH else 1


if __name__ == "__main__":
    sys.exit(main())
