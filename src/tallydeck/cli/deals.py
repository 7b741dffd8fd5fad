"""`tallydeck deal` and `tallydeck replay`."""

from typing import Annotated, Any

import typer

from tallydeck.cli import options
from tallydeck.errors import quoted, require_one_of
from tallydeck.games.catalogue import SOLITAIRES
from tallydeck.games.solitaire import split_moves
from tallydeck.games.war import War
from tallydeck.language import gettext

_GAMES: dict[str, Any] = {**SOLITAIRES, "war": War}


def deal(
    game: Annotated[str, typer.Argument(help=", ".join(_GAMES))],
    seed: Annotated[int, typer.Option(help="The deal's number.")],
    count: Annotated[int, typer.Option(min=1, help="How many deals, numbered onwards.")] = 1,
    draw: options.Draw = None,
    passes: options.Passes = None,
    piles: options.Piles = None,
    must_play: options.MustPlay = None,
    starters: options.Starters = None,
    players: options.Players = None,
    deck: options.Deck = None,
    as_json: options.Json = False,
) -> None:
    """Print numbered deals."""
    require_one_of(gettext("the game"), game.lower(), _GAMES)
    rules = options.rules_from(
        _GAMES[game.lower()],
        draw=draw,
        passes=passes,
        piles=piles,
        must_play=must_play,
        starters=starters,
        players=players,
        deck=deck,
    )
    with options.at("--seed"):
        for number in (seed, seed + count - 1):  # Refuse a bad range before printing any of it.
            rules.deal(number)
    war = isinstance(rules, War)
    for number in range(seed, seed + count):
        text = rules.deal(number)
        result = {"number": number, "deal": text.splitlines() if war else text}
        options.report(as_json, result, f"\n{text}" if war and number > seed else text)


def replay(
    game: Annotated[str, typer.Argument(help=", ".join(SOLITAIRES))],
    deal: Annotated[str, typer.Option(help="The cards, in dealing order.")],
    moves: Annotated[str, typer.Option(help='The moves, like "d w-f t3-t5".')] = "",
    draw: options.Draw = None,
    passes: options.Passes = None,
    scoring: options.Scoring = None,
    piles: options.Piles = None,
    must_play: options.MustPlay = None,
    starters: options.Starters = None,
    as_json: options.Json = False,
) -> None:
    """Play moves on a solitaire deal, and print the outcome."""
    rules = options.solitaire_from(
        game,
        draw=draw,
        passes=passes,
        scoring=scoring,
        piles=piles,
        must_play=must_play,
        starters=starters,
    )
    with options.at("--deal"):
        position = rules.start(deal)
    for place, move in enumerate(split_moves(moves), 1):
        with options.at(gettext("move {place}, {move}", place=place, move=quoted(move))):
            position = rules.apply(position, move)
    outcome, score = rules.outcome(position), getattr(rules.view(position), "score", None)
    if score is None:
        options.report(as_json, {"outcome": outcome}, outcome)
    else:
        options.report(as_json, {"outcome": outcome, "score": score}, f"{outcome}, {score} points")
