"""Deals given by a program's name and a number."""

import re
from functools import cache
from typing import NamedTuple

from tallydeck.errors import bad_input, quoted
from tallydeck.formats.labels import require_named
from tallydeck.formats.notation import require_klondike
from tallydeck.formats.peer_shuffles import MICROSOFT_DIGITS, green_felt_deal, microsoft_deal
from tallydeck.formats.pysolfc import pysolfc_deal
from tallydeck.games.solitaire import AnySolitaire, Solitaire
from tallydeck.language import gettext

_WORDS = (
    r"pysol[ -]?fc|pysol|tallydeck|green[ -]?felt|microsoft|solitaire|collection"
    r"|war|deal|game|seed|number|no\."
)
_PROGRAMS = frozenset(("pysolfc", "pysol", "tallydeck", "greenfelt", "microsoft"))
_KLONDIKE_SHUFFLES = {"greenfelt": green_felt_deal, "microsoft": microsoft_deal}
_GREEN_FELT_LINK = re.compile(
    r"\A(?:https?://)?(?:www\.)?greenfelt\.net/klondike3?/?\?(?:\S*&)?game=([0-9]+)(?:&\S*)?\Z",
    re.I,
)
_NUMBER = r"(ms)?([0-9]{1,3}(?:,[0-9]{3}){1,22}|[0-9]+)"
_MOST_DIGITS = MICROSOFT_DIGITS


class _Patterns(NamedTuple):
    word: str
    numbered: re.Pattern[str]
    number_sign: re.Pattern[str]


@cache
def _patterns(names: tuple[str, ...]) -> _Patterns:
    """The label before a number may name any of these games."""
    longest_first = sorted(names, key=len, reverse=True)
    word = "|".join([*longest_first, ""]).replace("-", "[ -]") + _WORDS
    label = rf"(?:(?:{word})[\s:,;]*+){{0,6}}"
    return _Patterns(
        word,
        re.compile(f"({label}){_NUMBER}", re.I | re.A),
        re.compile(rf"\A(\s*+(?=[a-z]){label})#\s*(?=(?:ms)?[0-9])", re.I | re.A),
    )


def without_number_sign(line: str) -> str:
    """A line less a `#` that stands before a deal's number, and so starts no comment.

    >>> without_number_sign("PySolFC #12 # hard")
    'PySolFC  12 # hard'
    """
    return _patterns(Solitaire.names).number_sign.sub(r"\1 ", line) if "#" in line else line


def is_numbered(text: str) -> bool:
    return _match(text) is not None


def names_a_program(text: str) -> bool:
    letters = re.sub("[ -]", "", text.lower())
    return any(program in letters for program in _PROGRAMS)


def read_numbered(game: AnySolitaire, text: str) -> str:
    """The deal of a line such as `PySolFC 100000` or `Tallydeck 141`."""
    if not (match := _match(text)):
        raise bad_input("{text} is not a deal number", text=quoted(text))
    label, prefix, digits = match[1].lower(), (match[2] or "").lower(), match[3].replace(",", "")
    for word in (written := re.findall(_patterns(Solitaire.names).word, label)):
        require_named(game, word)
    words = [re.sub("[ -]", "", word) for word in written]
    if len(digits) > _MOST_DIGITS:
        raise bad_input("{digits} is too long for a deal number", digits=quoted(digits))
    programs = _PROGRAMS.intersection(words)
    if not prefix and (shuffle := _KLONDIKE_SHUFFLES.get(" ".join(programs))):
        require_klondike(game)
        return shuffle(int(digits))
    if programs == {"pysolfc"}:
        return pysolfc_deal(game, int(digits), microsoft=bool(prefix))
    if not prefix and (programs == {"tallydeck"} or (not programs and "deal" in words)):
        return game.deal(int(digits))
    if label.startswith("game:"):
        raise bad_input(
            "{text} is a number for Klondike-Solver's own shuffle, which Tallydeck does"
            " not have: give the deal's digits or its board",
            text=quoted(text),
        )
    ours = "" if prefix else gettext('"Tallydeck {digits}" or ', digits=digits)
    raise bad_input(
        "{text} is ambiguous, since each program numbers its deals differently: write"
        ' {ours}"PySolFC {prefix}{digits}", or name Green Felt or Microsoft, or give the cards',
        text=quoted(text),
        ours=ours,
        prefix=prefix,
        digits=digits,
    )


def _match(text: str) -> re.Match[str] | None:
    text = _GREEN_FELT_LINK.sub(r"Green Felt \1", " ".join(text.split()))
    return _patterns(Solitaire.names).numbered.fullmatch(text)
