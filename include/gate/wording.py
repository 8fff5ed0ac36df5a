"""English sentences as the ideas in them, so that one rule covers many wordings.

A lexicon gives each idea its phrases, separated by commas or lines. In a phrase:

    a/b      either word                    cure+    the word with any regular ending
    _        up to three words, or none     ^ and .  the sentence's start, and any pause or its end
    # #% $   a number, a percentage (but 100% is itself), a sum of money

Contractions are spelled out ("can not", "you will") and a hyphen is a space.
A rule lists what one sentence must hold: `a b` both ideas, `a|b` either, `a~b` close together, `a~a` twice,
`-a` not that one.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from pressrun.gate.document import CODE
from pressrun.gate.figures import NUMBER_WORDS

Ideas = Mapping[str, set[int]]  # where each idea that a sentence holds starts, in words
_Step = frozenset[str] | None  # None is a gap

SPELLED_NUMBERS = (*NUMBER_WORDS, "thirty", "forty", "fifty", "sixty", "ninety", "hundred")

_GAP = 3
_CLOSE = 6
_TOKEN = re.compile(rf"[$€£]?\d[\d,.]{{0,15}}(?<![,.])[km]?(?: ?%| per ?cent)?|[^\W\d_]+(?:'[a-z]+)?|[.,;:!?—–{CODE}]")
_SPELLED_OUT = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "percent": "#%",
    **{f"{word}'s": f"{word} is" for word in ("it", "that", "here", "there", "what", "who")},
    **dict.fromkeys(SPELLED_NUMBERS, "#"),
    **dict.fromkeys(".,;:!?—–", "."),
}
_CONTRACTIONS = {"t": "not", "ll": "will", "re": "are", "ve": "have", "m": "am", "d": "would"}


class _Term(NamedTuple):
    wanted: bool
    alone: set[str]
    pairs: list[tuple[str, str]]


class Lexicon:
    def __init__(self, **ideas: str) -> None:
        self._names = set(ideas)
        self._words: dict[str, list[str]] = defaultdict(list)
        # By first word and then by last, which rules out most phrases without trying them.
        self._phrases: dict[str, dict[str, list[tuple[str, list[_Step]]]]] = defaultdict(lambda: defaultdict(list))
        for name, phrases in ideas.items():
            for phrase in re.split(r"[,\n]", phrases.strip()):
                self._add(name, *phrase.split())

    def _add(self, name: str, first: str, *rest: str) -> None:
        entry = (name, [None if step == "_" else _forms(step) for step in rest])
        for word in _forms(first):
            if rest:
                for last in _forms(rest[-1]):
                    self._phrases[word][last].append(entry)
            else:
                self._words[word].append(name)

    def ideas_in(self, text: str) -> Ideas:
        """`text` is in lower case."""
        words = ["^"]
        for token in _TOKEN.findall(text):
            words += (token,) if token.isalpha() and token not in _SPELLED_OUT else _spelled_out(token)
        words.append(".")
        present = set(words)
        found: dict[str, set[int]] = {}
        for index, word in enumerate(words):
            for name in self._words.get(word, ()):
                found.setdefault(name, set()).add(index)
            if by_last := self._phrases.get(word):
                for last in by_last.keys() & present:
                    for name, steps in by_last[last]:
                        if _follow(steps, words, index + 1):
                            found.setdefault(name, set()).add(index)
        return found

    def rules(self, *rules: str) -> "Rules":
        if unknown := set(re.findall(r"\w+", " ".join(rules))) - self._names:
            raise ValueError(f"The lexicon has no {sorted(unknown)}")
        return Rules(rules)


class Rules:
    def __init__(self, rules: Iterable[str]) -> None:
        self._by_first_idea: dict[str, dict[str, list[_Term]]] = defaultdict(dict)
        for rule in rules:
            terms = [_term(text) for text in rule.split()]
            for idea in terms[0].alone | {first for first, _ in terms[0].pairs}:
                self._by_first_idea[idea][rule] = terms

    def match(self, ideas: Ideas) -> set[str]:
        """The rules that hold."""
        candidates = {rule: terms for idea in ideas for rule, terms in self._by_first_idea.get(idea, {}).items()}
        return {rule for rule, terms in candidates.items() if _all_hold(terms, ideas)}


def _term(text: str) -> _Term:
    options = [option.partition("~") for option in text.lstrip("-").split("|")]
    return _Term(
        wanted=not text.startswith("-"),
        alone={first for first, _, second in options if not second},
        pairs=[(first, second) for first, _, second in options if second],
    )


def _all_hold(terms: list[_Term], ideas: Ideas) -> bool:
    for wanted, alone, pairs in terms:
        if (not alone.isdisjoint(ideas) or any(_together(*pair, ideas) for pair in pairs)) != wanted:
            return False
    return True


def _together(first: str, second: str, ideas: Ideas) -> bool:
    if first not in ideas or second not in ideas:
        return False
    if first == second:
        return len(ideas[first]) > 1
    return any(at + step in ideas[second] for at in ideas[first] for step in range(-_CLOSE, _CLOSE + 1) if step)


def _follow(steps: list[_Step], words: list[str], at: int) -> bool:
    for number, step in enumerate(steps):
        if step is None:
            rest = steps[number + 1 :]
            for start in range(at, min(at + _GAP + 1, len(words))):
                if (rest[0] is None or words[start] in rest[0]) and _follow(rest, words, start):
                    return True
            return False
        if at >= len(words) or words[at] not in step:
            return False
        at += 1
    return True


@cache
def _forms(step: str) -> frozenset[str]:
    forms = set()
    for option in step.split("/"):
        word = option.removesuffix("+")
        forms.add(word)
        if word != option:
            roots = (word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word))
            forms |= {word + "s", *(root + ending for root in roots for ending in ("es", "ed", "ing"))}
    return frozenset(forms)


def _spelled_out(token: str) -> list[str]:
    if token in _SPELLED_OUT:
        return _SPELLED_OUT[token].split()
    if token[0] in "$€£":
        return ["$"]
    if token[0].isdigit():
        if token.endswith(("%", "cent")):
            return ["100%" if re.match(r"100\D", token) else "#%"]
        return ["#"]
    word, _, ending = token.partition("'")
    if ending not in _CONTRACTIONS:
        return [word]
    return [word.removesuffix("n") if ending == "t" else word, _CONTRACTIONS[ending]]
