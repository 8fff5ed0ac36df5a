"""Placeholders that their shape alone gives away, with no brackets to look into."""

import re
from collections.abc import Iterator

from pressrun.gate.document import words_of

_MARKS = (
    r"(?<!\b[Aa] )(?<![Tt]he )(?<!some )(?<![a-z] \")(?:TODO|FIXME|TBD|TBC|(?:TK){1,4}|PLACEHOLDER)"
    r"(?! (?:list|app|comment|item|page|file|Group))",
    r"TO[ -]DO(?=:)|XXX(?=:)|(?:^|(?<=\. ))XXX(?= [a-z])|^Commented \[\w{1,9}\]",
    r"REPLACE[ _]?(?:ME|THIS)|CHANGEME|DO NOT PUBLISH|\([A-Z ]{0,30}PENDING\)|^H[1-3](?=: )",
)
_NAMES = (
    r"(?:INSERT|ADD|YOUR|ENTER)(?:[ _][A-Z]{1,20}){0,5}[ _](?:HERE|NAME)|INSERT[ _](?!INTO|OR|AND|IGNORE)[A-Z_]{3,40}",
    r"(?:COMPANY|BUSINESS|BRAND|CLIENT|CUSTOMER|CITY|PRODUCT|AUTHOR|FIRST)[ _]NAME|(?<=[a-z] )[A-Z]{3,20} NAME",
    r"(?:NAME|DATE|TITLE|TEXT|QUOTE|NUMBER|PRICE) HERE|(?:[A-Z]{2,20}[_-]){1,4}HERE",
    r"First ?[Nn]ame Last ?[Nn]ame|(?<=\. )(?:LAST|SUR)NAME|(?<=[a-z] )Your (?:Company|Business|Brand) Name",
    r"YOUR(?:_[A-Z]{2,20}){0,3}_(?:URL|LINK|CITY|PHONE|EMAIL|ADDRESS)",
    r"\$(?:BLOG|SITE|SHOP|STORE|EVENT)_NAME|[A-Z][a-z]{2,12}_Name|123 Main St(?:reet)?, Anytown",
    r"(?:(?<=\b(?:in|by|at|on) )|(?<=\$))(?:NAME|YEAR|CITY|TOWN|COMPANY|DATE|LOCATION|VENUE)"
    r"(?! (?:column|field|format|type|value))",
    r"(?<=[a-z] )(?:PRODUCT|COMPANY|BRAND|CLIENT|COMPETITOR) [ABXY]|\(Author, Year\)",
    r"^(?:Benefit|Feature|Item|Point|Bullet(?: point)?) (?:1|one)$",
)
_FIGURES = (
    r"[$€£]00(?:\.00)?|[$€£][Xx][Xx,.]{0,9}|[XN]{1,3}(?:\.X)?(?:%| percent)|X{4,9}|Xx{3,9}|X{1,3},XXX",
    r"(?:XX+|NN+|(?<=about )[XN]|(?<=over )[XN]) (?:years|customers|clients|people|days|hours|users|homes)",
    r"(?<=\w )(?:\?{2,9}|#{3,9})(?= \w)|NaN (?:years|days|people)",
    r"(?:(?<=on )|(?<=by )|(?<=until )|(?<=updated: ))(?:DD/MM|MM/DD)/YY(?:YY)?",
    r"(?:19|20)[Xx]{2}|XX[/:]XX|Month (?:Day|DD|XX)",
    r"XXX\)?[ -]XXXX?|555-555-5555",
)
_IN_LOWER_CASE = (
    r"(?<![a-z] )(?i:todo|fixme|tbd|tba)(?=:)|(?:tk){2,4}|xx%",
    r"(?i:asdf[a-z]{0,9} asdf[a-z]{0,9})(?!-)|translation missing(?=: \w)",
    r"@your(?:handle|name)|yourname@\w{1,30}|your(?:site|website|company|business)\.com",
)
_BLANKS = (r"(?<=\w )_{3,40}(?!\w)|\$_{2}|_{2}%|_{3} \w",)
_TEMPLATES = (
    r"(?<!\w)\[\[(?!toc|TOC)[^\W\d][\w ]{1,60}\]\]|\[[●•]\]|%%=|\{>>",
    r"\{[\w' ]{1,40}(?:\|[\w' ]{1,40}){2,9}\}",  # a text spinner's choices
)
_OF_AN_EVENT = "(?i:time|venue|location|room|speaker)s?"
UNDECIDED = re.compile(  # as a reader may be told
    rf"\((?:(?:(?i:dates?|info)|{_OF_AN_EVENT}) )?TB[ACD]\)|still TB[ACD]|\b{_OF_AN_EVENT}:? TB[ACD]\b"
)
# Each group is tried only where it could start, which spares most words most of the patterns.
_STAND_IN = re.compile(
    rf"{UNDECIDED.pattern}"
    rf"|(?<!\w)(?:(?![a-z ])(?:{'|'.join(_MARKS + _NAMES + _FIGURES)})|{'|'.join(_IN_LOWER_CASE)})(?!\w)"
    rf"|(?=[_$\[%{{])(?:{'|'.join(_BLANKS + _TEMPLATES)})"
)

_LOREM_IPSUM = re.compile(r"^lorem ipsum|ipsum dolor|dolor sit amet|duis aute|ut enim ad|sed do eiusmod|excepteur sint")
_FILLER_LATIN = frozenset(
    words_of("""adipiscing aenean aliquam bibendum condimentum consectetur curabitur donec etiam euismod facilisi
    faucibus fringilla fusce lacinia maecenas malesuada mauris nullam pellentesque phasellus porttitor posuere praesent
    sagittis scelerisque suspendisse tincidunt ullamcorper ultrices vestibulum vivamus vulputate""")
)


def stand_ins_in(text: str) -> Iterator[re.Match[str]]:
    return _STAND_IN.finditer(text)


def is_filler_latin(sentence: str) -> bool:
    """`sentence` is in lower case."""
    return bool(_LOREM_IPSUM.search(sentence)) or len(_FILLER_LATIN.intersection(words_of(sentence))) > 1
