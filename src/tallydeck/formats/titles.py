"""Telling a title from a line of cards, even one with a slip in it."""

import re
from itertools import pairwise

MOST_TITLES = 10

_CARD = re.compile(r"(?:10|[1-9ATJQK])[CDHS]?", re.IGNORECASE)
_DEAL_NUMBER = re.compile(
    r"(?:pysol|fc|tallydeck|felt|microsoft|deal|game|seed)\W*+(?:ms)?\d|\w{30}", re.I
)


def is_title(text: str) -> bool:
    """Whether this is prose, with nothing in it that may be a deal.

    >>> [is_title(text) for text in ("Class 3C, Tuesday", "Anna: 9S 4H", "Talydeck 141")]
    [True, False, False]
    """
    words = re.findall(r"\w+", text)
    return (
        any(word.isalpha() and len(word) > 3 for word in words)
        and not any(_CARD.fullmatch(one) and _CARD.fullmatch(two) for one, two in pairwise(words))
        and not (len(words) == 2 and words[1].isdecimal())
        and not _DEAL_NUMBER.search(text)
    )
