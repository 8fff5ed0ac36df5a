"""Last lines that writers leave without a full stop: credits, farewells, signatures and closing formulas."""

import re

from pressrun.gate.document import Block

_SIGN_OFF = re.compile(
    r"[-–—~©†]|\*[ \[]|\[\^|(?:photo|image|picture|illustration|source|credit|via|by|posted|written|tags?|filed"
    r"|thanks|thank you|cheers|best|regards|sincerely|happy|update[d:]|last updated|originally|copyright)\b",
    re.IGNORECASE,
)
_LONGEST_SIGN_OFF = 5  # words, unless it ends in a name or a date
# Ordinary sentences start with these words too, so each counts only as far as its own last word.
_WHOLE_SIGN_OFF = re.compile(
    r"(?i:stay tuned|onwards?|enjoy|thank you|(?:until|see you) (?:next time|soon|there))|# ?# ?#|-30-|ENDS"
    r"|The (?:[A-Z0-9]\S* ){1,4}(?:[Tt]eam|[Cc]rew|[Ss]taff)"
    r"|(?:\w+ ){0,2}[Tt]hank(?:s| you) to .{1,250} (?:their (?:help|feedback|support|work)|this (?:post|article))"
    r"|(?:Special|Many|Big|Huge) thanks to .{1,250} and [A-Z]\w+ [A-Z]\w+"
    r"|(?:Cross-?posted|Reposted|Republished) (?:from|on) .{1,80} (?:blog|site|website)"
)
_FAREWELL = re.compile(
    r"(?:yours|warmly|sincerely|cheers|best|thanks|love|until next time|happy|\w+ (?:regards|wishes))(?: \w+)?,"
    r"|(?:on behalf of .{1,60}|with (?:gratitude|thanks|love)|in solidarity),"
    r"|(?:see you|happy \w+|wishing|have a (?:good|great|nice)|thank(?:s| you) for reading)\b.{0,100}!",
    re.IGNORECASE,
)
_LONGEST_SIGNATURE = 12  # words
_BETWEEN_NAMES = frozenset({"and", "&", "the", "of", "for", "at", "team", "crew", "staff"})
_FULL_NAME_AT_THE_END = re.compile(r"\b(?:and|by|to|with|at|of)\s[A-Z][a-z]+\s[A-Z][a-z]{2,}$")  # as credits end
_FORMULA = re.compile(
    r"(?:for (?:more |further |full )?(?:details|information|info|updates)|(?:learn|find out|read) more|what you think"
    r"|see you (?:there|soon|next \w+)|get in touch|let us know|hear(?:ing)? from you|stay safe|onward and upward"
    r"|(?:thanks|thank you) for reading|(?:we are|we're) hiring|us.{0,20} on (?:twitter|linkedin|mastodon|slack)"
    r"|^happy \w+|^see you (?:in|at|on) \w+|[:;]-?[p(]|\^_?\^)$"
)
_SMALL_PRINT = re.compile(
    r"(?:cover|header|featured?|hero|banner|title) (?:photo|image|picture)|(?:press |media )?contacts?:|edited \d"
    r"|(?:\w+ )?(?:written|posted|compiled) by\b"
    r"|this (?:post|article|work) (?:is licensed|was (?:first|originally|updated))|\[\d{1,3}\] "
)
_FILLED_BY_THE_SITE = re.compile(
    r"(?:references|bibliography|footnotes|comments|related (?:posts|articles)|questions\?):?"
)


def may_close(last: Block) -> bool:
    """It reads as an ending, though a cut could have fallen just there."""
    text = " ".join(last.text[-300:].lower().split())
    if _FORMULA.search(text) or _SMALL_PRINT.match(text) or _FILLED_BY_THE_SITE.fullmatch(text):
        return True
    return last.kind == "paragraph" and _ends_in_names(last)


def _ends_in_names(last: Block) -> bool:
    """As "… and Jo Brook" does, or "Jo, Sam and the Brook team"."""
    if _FULL_NAME_AT_THE_END.search(last.text[-100:]):
        return True
    words = last.sentences[-1].text.split()
    names = [word for word in words if word not in _BETWEEN_NAMES]
    return 2 < len(words) <= _LONGEST_SIGNATURE and all(name[0].isupper() for name in names) and words[0] != "The"


def is_whole_sign_off(text: str) -> bool:
    return bool(_WHOLE_SIGN_OFF.fullmatch(" ".join(text.split())))


def is_sign_off(text: str) -> bool:
    """A credit or a farewell, which "Thanks to the new valve, the tank will" is not."""
    words = text.split()
    return bool(_SIGN_OFF.match(text)) and (
        len(words) <= _LONGEST_SIGN_OFF or not words[-1].islower() or not text[0].isalpha() or ":" in text
    )


def is_signature(last: Block, blocks: list[Block]) -> bool:
    first_line, _, name = last.text.partition("\n")
    if _FAREWELL.fullmatch(first_line.strip()):
        return name[:1].isupper() and len(name.split()) <= _LONGEST_SIGNATURE
    after_a_farewell = any(_FAREWELL.fullmatch(block.text) for block in blocks[-2:-1])
    return after_a_farewell and len(last.words) <= _LONGEST_SIGN_OFF
