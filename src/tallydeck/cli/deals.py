"""`tallydeck deal` and `tallydeck replay`."""

from typing import Annotated

import typer

from tallydeck.catalogue import SOLITAIRES
from tallydeck.cli import options
from tallydeck.cli.given_games import DEAL_HELP, Moves, given_game
from tallydeck.errors import require_one_of
from tallydeck.games.solitaire import OptionValue
from tallydeck.games.war import War
from tallydeck.language import gettext

_GAMES = [*SOLITAIRES, "war"]


@options.with_rule_flags()
def deal(
    game: Annotated[str, typer.Argument(help=", ".join(_GAMES))],
    seed: Annotated[int, typer.Option(help="The deal's number.")],
    count: Annotated[int, typer.Option(min=1, help="How many deals, numbered onwards.")] = 1,
    players: options.Players = None,
    deck: options.Deck = None,
    as_json: options.Json = False,
    **flags: OptionValue,
) -> None:
    """Print numbered deals."""
    require_one_of(gettext("the game"), game.lower(), _GAMES)
    war = game.lower() == "war"
    flags |= {"players": players, "deck": deck}
    rules = options.rules_from(War, **flags) if war else options.solitaire_from(game, **flags)
    with options.at("--seed"):
        for number in (seed, seed + count - 1):  # Refuse a bad range before printing any of it.
            rules.deal(number)
    for number in range(seed, seed + count):
        text = rules.deal(number)
        result = {"number": number, "deal": text.splitlines() if war else text}
        options.report(as_json, result, f"\n{text}" if war and number > seed else text)


@options.with_rule_flags()
def replay(
    game: Annotated[str, typer.Argument(help=", ".join(SOLITAIRES))],
    deal: Annotated[str, typer.Option(help=DEAL_HELP)],
    moves: Moves = "",
    as_json: options.Json = False,
    **flags: OptionValue,
) -> None:
    """Play moves on a solitaire deal, and print the outcome."""
    rules = options.solitaire_from(game, **flags)
    position = given_game(rules, "--deal", deal, moves).end()
    outcome, score = rules.outcome(position), SOLITAIRES[rules.name].score(rules, position, None)
    if score is None:
        options.report(as_json, {"outcome": outcome}, outcome)
    else:
        options.report(as_json, {"outcome": outcome, "score": score}, f"{outcome}, {score} points")
