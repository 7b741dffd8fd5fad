"""What the commands that work through a file of deals have in common."""

import sys
from collections.abc import Iterable, Iterator
from typing import Annotated, TypeVar

import typer

from tallydeck.catalogue import SOLITAIRES
from tallydeck.cli import options
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import gettext

T = TypeVar("T")
LARGEST_FILE = 256 << 20

Game = Annotated[str, typer.Argument(help=", ".join(SOLITAIRES))]
File = Annotated[str, typer.Argument(help="The deals, or - for standard input.")]
Jobs = Annotated[int, typer.Option(min=1, max=256, help="Deals to work on at a time.")]


def deals_in(file: str, rules: AnySolitaire) -> list[str]:
    from tallydeck.formats.deals import read_deals
    from tallydeck.formats.text import read_text

    with options.at_file(file):
        return read_deals(rules, read_text(file, LARGEST_FILE))


def with_progress(results: Iterable[T], total: int, doing: str) -> Iterator[T]:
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
        task = progress.add_task(gettext("Warming up"), total=total)
        for result in results:
            progress.update(task, advance=1, description=doing)
            yield result
