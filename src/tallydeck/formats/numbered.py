"""Deals given by a program's name and a number."""

import re

from tallydeck.errors import BadInput, quoted
from tallydeck.formats.notation import Game, require_named
from tallydeck.formats.pysolfc import pysolfc_deal
from tallydeck.language import gettext

_WORD = (
    r"pysol[ -]?fc|pysol|tallydeck|klondike|calculation|sir[ -]tommy|betsy[ -]ross|war"
    r"|deal|game|number|no\."
)
_LABEL = rf"(?:(?:{_WORD})[\s:,;]*+){{0,5}}"
_NUMBERED = re.compile(rf"({_LABEL})(ms)?([0-9]{{1,3}}(?:,[0-9]{{3}}){{1,7}}|[0-9]+)", re.I | re.A)
_NUMBER_SIGN = re.compile(rf"\A(\s*+(?=[a-z]){_LABEL})#\s*(?=(?:ms)?[0-9])", re.I | re.A)
_MOST_DIGITS = 30


def without_number_sign(line: str) -> str:
    """A line less a `#` that stands before a deal's number, and so starts no comment.

    >>> without_number_sign("PySolFC #12 # hard")
    'PySolFC  12 # hard'
    """
    return _NUMBER_SIGN.sub(r"\1 ", line) if "#" in line else line


def is_numbered(text: str) -> bool:
    return _match(text) is not None


def names_a_program(text: str) -> bool:
    return "pysol" in text.lower() or "tallydeck" in text.lower()


def read_numbered(game: Game, text: str) -> str:
    """The deal of a line such as `PySolFC 100000` or `Tallydeck 141`."""
    if not (match := _match(text)):
        raise BadInput(gettext("{text} is not a deal number", text=quoted(text)))
    label, prefix, digits = match[1].lower(), (match[2] or "").lower(), match[3].replace(",", "")
    for word in (written := re.findall(_WORD, label)):
        require_named(game, word)
    words = [re.sub("[ -]", "", word) for word in written]
    if len(digits) > _MOST_DIGITS:
        raise BadInput(gettext("{digits} is too long for a deal number", digits=quoted(digits)))
    programs = {"pysolfc", "pysol", "tallydeck"}.intersection(words)
    if programs == {"pysolfc"}:
        return pysolfc_deal(game, int(digits), microsoft=bool(prefix))
    if not prefix and (programs == {"tallydeck"} or (not programs and "deal" in words)):
        return game.deal(int(digits))
    if label.startswith("game:"):
        raise BadInput(
            gettext(
                "{text} is a number for Klondike-Solver's own shuffle, which Tallydeck does"
                " not have: give the deal's digits or its board",
                text=quoted(text),
            )
        )
    ours = "" if prefix else gettext('"Tallydeck {digits}" or ', digits=digits)
    raise BadInput(
        gettext(
            "{text} is ambiguous, since each program numbers its deals differently: write"
            ' {ours}"PySolFC {prefix}{digits}", or give the cards',
            text=quoted(text),
            ours=ours,
            prefix=prefix,
            digits=digits,
        )
    )


def _match(text: str) -> re.Match[str] | None:
    return _NUMBERED.fullmatch(" ".join(text.split()))
