"""`tallydeck solve`."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Annotated, TypeVar

import typer

from tallydeck.cli import options
from tallydeck.errors import BadInput

T = TypeVar("T")
LARGEST_FILE = 256 << 20


def solve(
    game: Annotated[str, typer.Argument(help="calculation or klondike")],
    file: Annotated[str, typer.Argument(help="The deals, or - for standard input.")],
    jobs: Annotated[int, typer.Option(min=1, max=256, help="Deals to solve at a time.")] = 1,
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
    from tallydeck.formats.deals import read_deals
    from tallydeck.formats.text import read_text
    from tallydeck.solvers.batch import solve_all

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
        raise BadInput("--timeout must be more than 0 seconds")
    with options.at_file(file):
        deals = read_deals(rules, read_text(file, LARGEST_FILE))
    solutions = _with_progress(solve_all(rules, deals, jobs, timeout), len(deals))
    for deal, solution in zip(deals, solutions, strict=True):
        text = " ".join([solution.verdict, *solution.moves])
        options.report(as_json, {"deal": deal} | asdict(solution), text)
        sys.stdout.flush()


def _with_progress(results: Iterable[T], total: int) -> Iterator[T]:
    """A bar on standard error, where that is a terminal."""
    if not sys.stderr.isatty():
        yield from results
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True, soft_wrap=True),
        redirect_stdout=sys.stdout.isatty(),  # so that results scroll above the bar
        transient=True,
    ) as progress:
        task = progress.add_task("Warming up", total=total)
        for result in results:
            progress.update(task, advance=1, description="Solving")
            yield result
