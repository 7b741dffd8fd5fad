"""`tallydeck autoplay`."""

import sys
from dataclasses import asdict
from typing import Annotated

import typer

from tallydeck.cli import options
from tallydeck.cli.deal_files import File, Game, Jobs, deals_in, with_progress
from tallydeck.errors import require_one_of
from tallydeck.games.solitaire import OptionValue
from tallydeck.lab.autoplay import PLAYERS, play_all
from tallydeck.lab.estimates import wilson
from tallydeck.language import N_, gettext, tell_console


@options.with_rule_flags()
def autoplay(
    game: Game,
    file: File,
    player: Annotated[str, typer.Option(help="coach, folk or random")] = "coach",
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="For the player's luck.")] = 0,
    jobs: Jobs = 1,
    as_json: options.Json = False,
    **flags: OptionValue,
) -> None:
    """Play each deal without seeing its hidden cards."""
    rules = options.solitaire_from(game, **flags)
    require_one_of("--player", player, PLAYERS)
    deals, wins = deals_in(file, rules), 0
    games = with_progress(
        play_all(rules, player, seed, deals, jobs), len(deals), gettext("Playing")
    )
    for deal, played in zip(deals, games, strict=True):
        text = " ".join(["won" if played.won else "lost", *played.moves])
        options.report(as_json, {"deal": deal} | asdict(played), text)
        sys.stdout.flush()
        wins += played.won
    low, high = wilson(wins, len(deals))
    message = N_("Won {wins:,} of {games:,}: {share:.2%}, 95% interval {low:.2%} to {high:.2%}.")
    tell_console(message, wins=wins, games=len(deals), share=wins / len(deals), low=low, high=high)
