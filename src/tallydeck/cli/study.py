"""`tallydeck study`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from tallydeck.cli import options
from tallydeck.games.solitaire import OptionValue
from tallydeck.lab import Estimate
from tallydeck.language import tell_console

_SECONDS_BETWEEN_LINES = 30


@options.with_rule_flags()
def study(
    name: Annotated[str | None, typer.Argument(help="Leave it out to list the studies.")] = None,
    deals: Annotated[int | None, typer.Option(help="Deals for each arm.")] = None,
    seed: Annotated[int, typer.Option(help="Each seed has deals of its own.")] = 1,
    jobs: Annotated[int | None, typer.Option(help="Processes (one for each core).")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask scheduler.")] = None,
    out: Annotated[Path | None, typer.Option(help="A folder for CSV, JSON and a plot.")] = None,
    arms: Annotated[str | None, typer.Option(help="Only arms with this in their name.")] = None,
    game: Annotated[str | None, typer.Option(help="For luck-and-skill (calculation).")] = None,
    effort: Annotated[int | None, typer.Option(help="States to search in each deal.")] = None,
    cards: Annotated[int | None, typer.Option(help="For patience sorting (52).")] = None,
    players: options.Players = None,
    deck: options.Deck = None,
    hand: options.Hand = None,
    ops: Annotated[str | None, typer.Option(help="For war-ties: how wild (basic).")] = None,
    as_json: options.Json = False,
    **flags: OptionValue,
) -> None:
    """Answer a question over many deals. Stopped and run again, it goes on where it was."""
    from tallydeck.lab.running import run
    from tallydeck.lab.studies import STUDIES, Request
    from tallydeck.lab.workers import cores

    if name is None:
        for each, about in STUDIES.items():
            options.report(as_json, {"study": each}, f"{each:<22}{about.question}")
        return
    chosen = {"arms": arms, "game": game, "effort": effort, "cards": cards} | options.given(**flags)
    chosen |= {"players": players, "deck": deck, "hand": hand, "ops": ops}
    request = Request(name, chosen, deals, seed)
    with _progress() as tell:
        found = run(request, cores() if jobs is None else jobs, scheduler, out, tell)
    for estimate in found:
        options.report(as_json, asdict(estimate), _in_words(estimate))


def _in_words(found: Estimate) -> str:
    form = ".4g"
    if found.counts.keys() <= {"yes", "no", "unknown"}:
        form = f".{3 if found.exact else max(1, len(str(found.deals)) - 3)}%"
    if found.exact:
        return f"{found.arm}: {found.estimate:{form}}, exactly"
    unknown = f", {found.counts['unknown']:,} unknown" if "unknown" in found.counts else ""
    interval = f"{found.low:{form}} to {found.high:{form}}"
    return f"{found.arm}: {found.estimate:{form}} ({interval}; {found.deals:,} deals{unknown})"


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and elsewhere a line now and then."""
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task, told_at = bar.add_task("Studying"), None

    def tell(done: int, total: int) -> None:
        nonlocal told_at
        bar.update(task, completed=done, total=total)
        if told_at is None and done:
            tell_console("Going on from {done:.0%}.", done=done / total)
        if told_at is None:
            told_at = monotonic()
        elif bar.disable and monotonic() - told_at > _SECONDS_BETWEEN_LINES:
            tell_console("{done:.0%} done.", done=done / total)
            told_at = monotonic()

    try:
        with nullcontext() if bar.disable else bar:
            yield tell
    except KeyboardInterrupt:
        tell_console("Stopped. Run the same command to go on from here.")
        raise
