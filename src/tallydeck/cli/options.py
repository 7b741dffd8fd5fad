"""The flags that several commands share, and the rules that they select."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import fields
from typing import Annotated, Any, TypeVar, cast

import typer

from tallydeck.errors import BadInput, TallydeckError, require_one_of
from tallydeck.games.catalogue import SOLITAIRES
from tallydeck.games.solitaire import Solitaire
from tallydeck.games.war import War
from tallydeck.language import gettext
from tallydeck.wording import explain

Rules = TypeVar("Rules", bound=Solitaire[Any] | War)

Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Draw = Annotated[int | None, typer.Option(help="Klondike: cards turned at a time, 1 or 3 (3).")]
Passes = Annotated[
    str | None,
    typer.Option(
        metavar="N", help="Times through the stock: Klondike (unlimited), Betsy Ross (3)."
    ),
]
Scoring = Annotated[str | None, typer.Option(help="Klondike: none, standard or vegas (none).")]
Piles = Annotated[
    int | None, typer.Option(help="Calculation and Sir Tommy: waste piles, 1 to 6 (4).")
]
MustPlay = Annotated[
    bool | None, typer.Option("--must-play", help="Calculation: a card that fits must be played.")
]
Starters = Annotated[
    bool | None,
    typer.Option("--starters/--no-starters", help="Calculation: lay out an A, 2, 3 and 4 (yes)."),
]
Players = Annotated[int | None, typer.Option(help="War: players, 2 to 8.")]
Deck = Annotated[str | None, typer.Option(help="War: standard or challenge (standard).")]
Hand = Annotated[int | None, typer.Option(help="War: cards in a hand, where there is a choice.")]
Ops = Annotated[str | None, typer.Option(help="Wild War: basic, powers or anything (anything).")]


def rules_from(game: type[Rules], **flags: Any) -> Rules:
    """The rules for the flags that were given. A flag of another game is bad input."""
    given = {name: value for name, value in flags.items() if value is not None}
    if "passes" in given:
        given["passes"] = read_passes(given["passes"])
    for name in sorted(given.keys() - {field.name for field in fields(cast(Any, game))}):
        flag = ("no-" if given[name] is False else "") + name.replace("_", "-")
        raise BadInput(
            gettext(
                "--{flag} is not an option of {game}", flag=flag, game=getattr(game, "name", "war")
            )
        )
    return game(**given)


def read_passes(text: str | None) -> int | str | None:
    return int(text) if text and text.isdecimal() and len(text) < 10 else text


def solitaire_from(name: str, **flags: Any) -> Any:
    require_one_of(gettext("the game"), name.lower(), SOLITAIRES)
    return rules_from(SOLITAIRES[name.lower()], **flags)


def at_file(name: str) -> AbstractContextManager[None]:
    return at(gettext("standard input") if name == "-" else name)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Name the place in any complaint about input."""
    try:
        yield
    except TallydeckError as error:
        cause = error if isinstance(error, BadInput) else explain(error)
        raise BadInput(f"{place}: {cause}") from None


def report(as_json: bool, result: dict[str, Any], text: str) -> None:
    print(json.dumps(result) if as_json else text)
