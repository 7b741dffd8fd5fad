"""`tallydeck solve`."""

import sys
from dataclasses import asdict
from typing import Annotated

import typer

from tallydeck.cli import options
from tallydeck.cli.deal_files import File, Game, Jobs, deals_in, with_progress
from tallydeck.errors import BadInput
from tallydeck.language import gettext


def solve(
    game: Game,
    file: File,
    jobs: Jobs = 1,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Give up on a deal after this long.")
    ] = None,
    draw: options.Draw = None,
    passes: options.Passes = None,
    scoring: options.Scoring = None,
    piles: options.Piles = None,
    must_play: options.MustPlay = None,
    starters: options.Starters = None,
    as_json: options.Json = False,
) -> None:
    """Find a win for each deal, with every card known, or prove that there is none."""
    from tallydeck.solvers.solving import solve_all

    rules = options.solitaire_from(
        game,
        draw=draw,
        passes=passes,
        scoring=scoring,
        piles=piles,
        must_play=must_play,
        starters=starters,
    )
    if timeout is not None and not timeout > 0:
        raise BadInput(gettext("--timeout must be more than 0 seconds"))
    deals = deals_in(file, rules)
    solutions = with_progress(
        solve_all(rules, deals, jobs, timeout), len(deals), gettext("Solving")
    )
    for deal, solution in zip(deals, solutions, strict=True):
        text = " ".join([solution.verdict, *solution.moves])
        options.report(as_json, {"deal": deal} | asdict(solution), text)
        sys.stdout.flush()
