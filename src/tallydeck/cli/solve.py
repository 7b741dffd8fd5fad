"""`tallydeck solve`."""

import sys
from dataclasses import asdict
from typing import Annotated

import typer

from tallydeck.catalogue import SOLITAIRES, solver_for
from tallydeck.cli import options
from tallydeck.cli.deal_files import File, Jobs, deals_in, with_progress
from tallydeck.games.solitaire import OptionValue
from tallydeck.language import gettext

_SOLVED = {name: entry for name, entry in SOLITAIRES.items() if entry.solver}


@options.with_rule_flags(_SOLVED.values())
def solve(
    game: Annotated[str, typer.Argument(help=", ".join(_SOLVED))],
    file: File,
    jobs: Jobs = 1,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="Give up on a deal after this long.")
    ] = None,
    as_json: options.Json = False,
    **flags: OptionValue,
) -> None:
    """Find a win for each deal, with every card known, or prove that there is none."""
    rules = options.solitaire_from(game, **flags)
    solver = solver_for(rules)
    options.require_timeout(timeout)
    deals = deals_in(file, rules)
    solutions = with_progress(
        solver.solve_all(rules, deals, jobs, timeout), len(deals), gettext("Solving")
    )
    for deal, solution in zip(deals, solutions, strict=True):
        text = " ".join([solution.verdict, *solution.moves])
        options.report(as_json, {"deal": deal} | asdict(solution), text)
        sys.stdout.flush()
