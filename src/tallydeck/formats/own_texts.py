"""Telling a position or a written game of our own from a deal."""

import re

_FLAGS = re.IGNORECASE | re.MULTILINE
_START = re.compile(r"^[ \t]*+(?:position[ \t]*+:|deal[ \t]*+:(?![ \t]*+[0-9]{100}))", _FLAGS)
"""MinimalKlondike prints `Deal:` and `Moves:` too, but its deal is a long run of digits."""
_MORE = re.compile(r"^[ \t]*+(?:rules|moves)[ \t]*+:", _FLAGS)
_GAME = re.compile(r"^[ \t]*+game[ \t]*+:[ \t]*+[a-z]", _FLAGS)
_PILE = re.compile(
    r"(?:^|\|)[ \t]*+(?:[tf][1-7][ \t]*+:|t1[ \t]++t2\b)|\|[ \t]*+[tf]1[ \t]++[^\s|]", _FLAGS
)


def is_written_game(text: str) -> bool:
    return bool(_MORE.search(text) and (_START.search(text) or _GAME.search(text)))


def names_its_game(text: str) -> bool:
    """Whether it is the least of written games: a game and its start, with no rules or moves."""
    return bool(_GAME.search(text) and _START.search(text))


def is_position(text: str) -> bool:
    return bool(_PILE.search(text))
