"""A body that stops before its end."""

import re
import unicodedata
from collections.abc import Iterator

from pressrun.gate.document import Block, words_of
from pressrun.gate.sign_offs import is_sign_off, is_signature, is_whole_sign_off, may_close
from pressrun.gate.subject import Fault, Subject, Weight, excerpt
from pressrun.model import Content

_FULL_STOP = re.compile(r"[.!?…。！？؟।۔։።][\s\"')\]*_）」』\\∎■¹²³⁰⁴-⁹]{0,4}(?:\[\^?\w{1,9}\])?$")
_ADDRESS_OR_TAG = re.compile(
    r"(?:https?://\S+|www\.\S+|\S@\S+"
    r"|[@#]\w+|\w\.(?:com|org|net|gov|io|edu|co\.|[a-z]{2,12}/)\S*|%\}|\}\}(?:/\S*)?|\{[^{}]{1,100}\}|/>|:::|\$\$"
    r"|\bfrom ['\"][^'\"\s]{1,200}['\"];?"
    r"|\d{3}[ -]\d{4}(?:,? ext\.? ?\d+)?|[:;]-?[)D]|:\w+:|<3)$"
)
_LONGEST_CAPTION = 12  # words
_AFTER_A_LINK = " →»›|"
_ABBREVIATION = re.compile(r"\b(?:e\.g|i\.e|vs|Dr|Mrs?|Ms)\.$")
_BOLD_LINE = re.compile(r"\*\*[^*]{1,80}[^*.!?]\*\*")
_UNFINISHED_THOUGHT = re.compile(r"\b(?:you|we|they|that|will|can|be|how|what|for|in|at|by|most|very)\W{1,4}$")
_UNSEEN_LAST_LINE = re.compile(r"(?:</\w{1,20}|/|--)>$|^\[[^\]]{1,100}\]: (?:https?:/|\.{0,2})/\S+$")
_MARKUP_LINE = re.compile(r"(?:::: \w+\.\w|export (?:const|default) ).*|.*(?:::|\+\+\+|\\|[.!?]>)", re.DOTALL)
_HALF_A_PHRASE = re.compile(r"(?:[a-z]-|\b(?:before|after|when|if|until|once|that|how|what) (?:you|we|they|I))$")
_BROKEN_MARKUP = re.compile(r"\]\([^()\s]*$|\[[^\]]*$|\*\*\w[^*]*$")
# No English sentence ends on one of these.
_DANGLING = frozenset(
    words_of("""the a an and or but nor because although whether if than which whose your our their its my every of
    with into from to such including when while unless since as is are""")
)


def find(subject: Subject) -> Iterator[Fault]:
    document = subject.document
    last = next(block for block in reversed(document.blocks) if block.kind != "comment")
    if document.unclosed_line:
        message = "A tag or a code block opens here and never closes; close it, and check that nothing was cut off."
        yield Fault(message, document.unclosed_line, Weight.SERIOUS)
    elif document.ends_in_media or (document.ends_in_widget and (last.kind == "heading" or last.text.endswith(":"))):
        return
    elif document.empty_last_item:
        yield Fault(
            "The article breaks off at an empty list item; finish it.", document.empty_last_item, Weight.SERIOUS
        )
    elif last.kind != "code" and _is_cut_off(last, subject):
        ending = excerpt(" ".join(last.text[-200:].split()[-8:]))
        line = last.line_at(len(last.text))
        if _may_be_whole(last, subject.content):
            message = f"The article ends at {ending} with no full stop; add one, or finish the sentence."
            yield Fault(message, line, Weight.SERIOUS, may_block=False)
        else:
            yield Fault(f"The article breaks off at {ending}; finish it.", line, Weight.SERIOUS)


def _may_be_whole(last: Block, content: Content) -> bool:
    """A cut would have taken what follows the last words in Markdown's source too, and seldom falls at a sign-off."""
    if not _DANGLING.isdisjoint(last.words[-1:]):
        return False
    is_markdown = content.format == "markdown" and not content.body.startswith("<p>")
    if is_markdown and _UNSEEN_LAST_LINE.search(_last_line(content)[-300:]):
        return True
    return may_close(last) or (len(last.text) < 300 and bool(_MARKUP_LINE.fullmatch(last.text)))


def _last_line(content: Content) -> str:
    return content.body.rstrip().rpartition("\n")[2]


def _is_cut_off(last: Block, subject: Subject) -> bool:
    text = last.text[-300:]
    if not text:
        return False
    dangling = subject.english and not _DANGLING.isdisjoint(text.rstrip(".… ").rsplit(maxsplit=1)[-1:])
    if text.endswith(("...", "…")):
        return dangling or (subject.english and bool(_UNFINISHED_THOUGHT.search(text)))
    if is_whole_sign_off(text):
        return False
    if last.kind == "heading":
        return not last.anchors and not text.endswith(("!", "."))
    if _ADDRESS_OR_TAG.search(text) and not _BROKEN_MARKUP.search(text):
        return False
    if text.endswith((",", ":", "(", "，", "、")) or _BROKEN_MARKUP.search(text) or _ABBREVIATION.search(text):
        return True
    last_line = _last_line(subject.content)
    if subject.content.format == "markdown" and (last.kind == "cell" or last_line.startswith("|")):
        has_no_rows = last.kind != "cell" or ("-" in last_line and not last_line.strip("|-: "))
        return last_line.startswith("|") and (has_no_rows or not last_line.endswith("|"))
    if _BOLD_LINE.fullmatch(last_line) and not last.anchors and not is_sign_off(text):
        return True  # a heading in all but name
    if _FULL_STOP.search(text) or subject.document.ends_in_markup:
        return False
    if unicodedata.category(text[-1]) in ("So", "Sk", "Mn") and not text[-1].isalpha() and ord(text[-1]) > 0x2000:
        return False  # an emoji
    if dangling or _HALF_A_PHRASE.search(text) or text.count("(") > text.count(")"):
        return True
    if last.kind in ("cell", "caption") or text.rstrip(_AFTER_A_LINK).endswith((")", "]", '"')):
        return False
    if last.text.startswith("[^") or is_sign_off(last.sentences[-1].text):
        return False
    prose = subject.document.prose
    if _is_caption(last) or is_signature(last, prose) or _ends_in_a_link(last):
        return False
    return _lacks_the_usual_stop(last, prose)


def _is_caption(last: Block) -> bool:
    """Markdown has no captions, so writers set one off as a quotation."""
    return last.after_media and last.quoted and len(last.sentences) == 1 and len(last.words) <= _LONGEST_CAPTION


def _ends_in_a_link(last: Block) -> bool:
    end = len(last.text.rstrip(_AFTER_A_LINK))
    return any(link.text and link.start + len(link.text) >= end for link in last.anchors[-1:])


def _lacks_the_usual_stop(last: Block, blocks: list[Block]) -> bool:
    """List items, and whole languages, may go without full stops: the article's other blocks show its habit."""
    before = [block for block in blocks[-7:-1] if block.kind == last.kind and not block.text.endswith(":")]
    if last.kind == "item":
        before = before[-2:]
    stopped = sum(bool(_FULL_STOP.search(block.text[-20:])) for block in before)
    if len(last.sentences) > 1:
        return last.kind == "paragraph" or stopped == len(before)
    words = last.text.split()
    is_name = len(words) > 1 and sum(not word[0].islower() for word in words) > 0.7 * len(words)
    if not before:
        return last.kind == "paragraph" and len(words) > 5 and not is_name
    return not is_name and (stopped == len(before) if last.kind == "item" else stopped >= len(before) / 2)
