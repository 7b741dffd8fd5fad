"""The game that `--deal` or `--position` gives, with the moves of `--moves`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tallydeck.cli import options
from tallydeck.errors import bad_input
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import gettext

if TYPE_CHECKING:
    from tallydeck.formats.recorded import RecordedGame

DEAL_HELP = "A number, the cards, a link or a board; or - for standard input."
Moves = Annotated[str, typer.Option(help='The moves, like "d w-f t3-t5".')]

_LARGEST_INPUT = 1 << 20


def given_game(rules: AnySolitaire, flag: str, text: str, moves: str) -> "RecordedGame":
    from tallydeck.formats.recorded import read_game
    from tallydeck.formats.text import read_text

    with options.at(flag):
        recorded = read_game(rules, read_text(text, _LARGEST_INPUT) if text == "-" else text)
        _require_same(rules, recorded.rules)
    return recorded.followed_by(moves, most=None)


def _require_same(given: AnySolitaire, written: AnySolitaire) -> None:
    if written.name != given.name:
        raise bad_input(
            "this game is {named}, not {game}",
            named=gettext(written.title),
            game=gettext(given.title),
        )
    if written != given:
        raise bad_input("this game has other rules: give {flags}", flags=_flags_for(written))


def _flags_for(rules: AnySolitaire) -> str:
    usual, flags = type(rules)().options(), []
    for name, value in rules.options().items():
        flag = name.replace("_", "-")
        if value != usual[name]:
            switch = f"--{flag}" if value else f"--no-{flag}"
            flags.append(switch if isinstance(value, bool) else f"--{flag} {value}")
    return " ".join(flags) or gettext("no rule options")
