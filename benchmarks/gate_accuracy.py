"""How often the gate holds a good post, and how often it blocks a bad one.

    python -m benchmarks.gate_accuracy FOLDER [--defects FILE] [--verbose]

FOLDER holds published, well-edited posts as Markdown or HTML, at any depth. Each is checked as it is, on default
settings and with no brief. Then each defect is planted in three of the posts that were not blocked, chosen with a fixed
seed: as the first paragraph, as the last, or in the middle, where a single sentence is also joined to a paragraph that
is already there. Each of those posts is also cut off once, at a random letter of a late paragraph.

The defects in gate_defects.toml are model-written and model-labelled. The gate was neither trained on them nor adjusted
to them, and for a fair figure the same must hold of the posts.
"""

import argparse
import random
import re
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pressrun.articles import SUFFIXES, read_article
from pressrun.errors import PressrunError
from pressrun.gate import check
from pressrun.markup import MARKDOWN
from pressrun.model import Content, Verdict
from pressrun.settings import Settings

MOST_BLOCKED = 0.02
LEAST_READY = 0.80
LEAST_CAUGHT = 0.95
POSTS_PER_DEFECT = 3
CLAIMS = {"health", "money", "law", "guarantee"}


def paragraph_ends(post: Content) -> list[int]:
    """Offsets just after the full stop of each top-level paragraph that has one."""
    if post.format == "html":
        return [match.start() + 1 for match in re.finditer(r"\.\s*</p>", post.body)]
    line_ends = [match.end() for match in re.finditer(r"$", post.body, re.MULTILINE)]
    tokens = MARKDOWN.parse(post.body)
    ends = [line_ends[t.map[1] - 1] for t in tokens if t.type == "paragraph_open" and t.level == 0 and t.map]
    return [end for end in ends if post.body[end - 1] == "."]


def plant(post: Content, place: str, defect: str, chance: random.Random) -> Content:
    body = post.body
    block = MARKDOWN.render(defect) if post.format == "html" else defect
    if place == "opening":
        return replace(post, body=f"{block}\n\n{body}")
    if place == "closing":
        return replace(post, body=f"{body}\n\n{block}")
    end = chance.choice(paragraph_ends(post))
    joined = "\n" not in defect and post.format == "markdown" and chance.random() < 0.5
    return replace(post, body=body[:end] + (f" {defect}" if joined else f"\n\n{block}") + body[end:])


def cut_off(post: Content, chance: random.Random) -> Content:
    ends = paragraph_ends(post)
    end = chance.choice(ends[len(ends) // 2 :])
    letters = [index for index in range(max(end - 80, 1), end - 2) if post.body[index - 1].isalpha()]
    return replace(post, body=post.body[: chance.choice(letters or [end - 1])])


def planted(posts: list[Content], defects: Path) -> Iterator[tuple[str, str, Content]]:
    chance = random.Random(0)
    for place, kinds in tomllib.loads(defects.read_text(encoding="utf-8")).items():
        for kind, wordings in kinds.items():
            for wording in wordings:
                for post in chance.choices(posts, k=POSTS_PER_DEFECT):
                    yield kind, wording, plant(post, place, wording, chance)
    for post in posts:
        shorter = cut_off(post, chance)
        yield "cut_at_random", shorter.body[-70:], shorter


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--defects", type=Path, default=Path(__file__).with_name("gate_defects.toml"))
    parser.add_argument("--verbose", action="store_true", help="list each blocked post and each missed defect")
    arguments = parser.parse_args()
    settings = Settings()

    verdicts: Counter[Verdict] = Counter()
    hosts = []
    for path in sorted(arguments.folder.rglob("*")):
        if path.suffix not in SUFFIXES or path.stem == "README":
            continue
        try:
            post = read_article(path.read_bytes(), path.name)
        except PressrunError as error:
            print(f"not counted: {error}")
            continue
        report = check(post, settings)
        verdicts[report.verdict] += 1
        if report.verdict is Verdict.BLOCKED:
            if arguments.verbose:
                print(f"blocked {path.name}: {report.findings[0].message}")
        # The rules for claims and chatter are English ones, so a defect needs an English post around it.
        elif paragraph_ends(post) and not any(f.check == "claims" and f.level == "info" for f in report.findings):
            hosts.append(post)
    if not hosts:
        parser.error(f"{arguments.folder} has no English post that the gate lets through")

    tried: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for kind, wording, post in planted(hosts, arguments.defects):
        blocked = check(post, settings).verdict is Verdict.BLOCKED
        for name in (kind, "all claims" if kind in CLAIMS else "all integrity"):
            tried[name] += 1
            caught[name] += blocked
        if arguments.verbose and not blocked:
            print(f"missed {kind}: {wording!r}")

    total = verdicts.total()
    print(f"{total} posts: " + ", ".join(f"{verdicts[v]} {v} ({verdicts[v] / total:.1%})" for v in Verdict))
    for name in sorted(tried):
        print(f"{name:14} {caught[name]:4} of {tried[name]:4} blocked ({caught[name] / tried[name]:.1%})")
    met = verdicts[Verdict.BLOCKED] <= MOST_BLOCKED * total and verdicts[Verdict.READY] >= LEAST_READY * total
    met &= all(caught[name] >= LEAST_CAUGHT * tried[name] for name in ("all claims", "all integrity"))
    print("targets met" if met else "TARGET MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
