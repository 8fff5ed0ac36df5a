"""Whether a text is English, and which of its words carry meaning."""

from collections.abc import Sequence
from functools import lru_cache

from pressrun.gate.document import words_of
from pressrun.gate.pieces import pieces_of

_FEWEST_WORDS_TO_TELL = 25
# Common in any English prose and rare in other languages, unlike "a", "in", "is", "of", "to" or "was".
_TELLTALES = frozenset(
    words_of("""the and that with this you your are from have has not but they their which what when how can
    it its our would should there been were about more than these those into each""")
)
_FUNCTION_WORDS = _TELLTALES | frozenset(
    words_of("""a an in is of to was for on at by as or be we i s t do does did if so my me us he she his her them
    why who where will could may might must any all some no yes up out vs versus per get need much many""")
)


def is_english(words: Sequence[str], expected: str) -> bool:
    """The text decides where it is plain, and the expected language where it is short or mixed."""
    share = sum(word in _TELLTALES for word in words) / max(len(words), 1)
    if len(words) >= _FEWEST_WORDS_TO_TELL and not 0.03 <= share <= 0.12:
        return share > 0.12
    return expected.lower().partition("-")[0] == "en"


def seems_english(sentence: str, in_english_text: bool) -> bool:
    """For the classifier, which takes any other language for filler. Foreign words mostly break into several pieces."""
    words = words_of(sentence)
    common = sum(word in _FUNCTION_WORDS for word in words)
    if not in_english_text:
        return common > 0 and len(pieces_of(" ".join(words))) <= 1.15 * len(words)
    return (
        common >= len(words) / 3
        or not _TELLTALES.isdisjoint(words)
        or sum(len(pieces_of(word)) > 1 for word in words) <= 0.35 * len(words)
    )


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """Rough on purpose: "plumbing", "plumber" and "plumbers" only need to meet."""
    return word if word.isdigit() else word.removesuffix("ing").removesuffix("ed").rstrip("seiy")[:5] or word


def terms(text: str) -> set[str]:
    return {stem(word) for word in words_of(text) if word not in _FUNCTION_WORDS}


def share_found(wanted: set[str], present: set[str]) -> float:
    return len(wanted & present) / len(wanted) if wanted else 1.0
