"""Timing a solver over many deals, and printing the result."""

import csv
import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import numpy as np

from tallydeck import Calculation, Klondike
from tallydeck.catalogue import solve
from tallydeck.games.solitaire import Solitaire
from tallydeck.kernels.budget import Budget

FIRST_FRESH = 7_000_000
"""Deals numbered from here are kept for reports. Tune on others."""


class Run(NamedTuple):
    verdict: str
    seconds: float  # of the processor, in all: with spelling out, shortening and replaying a win
    searching: float  # the part of them that went on the search


def recorded(name: str) -> list[dict[str, str]]:
    with (Path(__file__).parent / "data" / f"{name}.tsv").open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def recorded_deals() -> list[tuple[Solitaire[Any], str, str]]:
    """Every recorded deal, between its rules and its verdict."""
    rows: list[tuple[Solitaire[Any], dict[str, str]]] = [
        (Calculation(piles=int(row["piles"]), must_play=row["must_play"] == "1"), row)
        for row in recorded("calculation")
    ]
    for draw in (3, 1):
        rows += [(Klondike(draw=draw), row) for row in recorded(f"klondike-draw{draw}")]
    return [(game, row["deal"], row["verdict"]) for game, row in rows]


def fresh(game: Solitaire[Any], count: int) -> list[str]:
    return [game.deal(FIRST_FRESH + n) for n in range(count)]


def run(game: Solitaire[Any], deal: str, timeout: float | None = None) -> Run:
    position = game.start(deal)
    started = process_time()
    solution = solve(game, position, Budget(seconds=timeout))
    seconds = process_time() - started
    return Run(solution.verdict, seconds, seconds * solution.search_seconds / solution.seconds)


def add_journal_option(parser: ArgumentParser) -> None:
    parser.add_argument("--journal", type=Path, help="keep each result here, to stop and go on")


class Journal:
    """The runs made so far, a line of JSON for each deal. With no path, it keeps none."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._known: dict[tuple[str, str], list[Run]] = {}
        if path and path.exists():
            *lines, cut_short = path.read_bytes().split(b"\n")
            with path.open("r+b") as file:
                file.truncate(path.stat().st_size - len(cut_short))
            for title, deal, runs in map(json.loads, lines):
                self._known[title, deal] = [Run(*fields) for fields in runs]

    def each(
        self, title: str, deals: Sequence[str], measure: Callable[[str], list[Run]]
    ) -> list[list[Run]]:
        """Each deal's runs, which are measured only if they are not yet here under this title."""
        for deal in deals:
            if (title, deal) not in self._known:
                runs = self._known[title, deal] = measure(deal)
                if self._path:
                    with self._path.open("a") as file:
                        print(json.dumps([title, deal, runs]), file=file)
        return [self._known[title, deal] for deal in deals]

    def runs(
        self, game: Solitaire[Any], deals: Sequence[str], timeout: float | None = None
    ) -> list[Run]:
        found = self.each(f"{game} for {timeout}", deals, lambda deal: [run(game, deal, timeout)])
        return [only for (only,) in found]


def require_agreement(deals: Sequence[str], ours: Sequence[Run], theirs: Sequence[str]) -> None:
    for deal, our, verdict in zip(deals, ours, theirs, strict=True):
        if verdict not in ("unknown", our.verdict):
            raise SystemExit(f"expected {verdict}, and found {our.verdict}: {deal}")


def milliseconds(runs: Sequence[Run]) -> dict[str, float]:
    times = 1000 * np.array([run.seconds for run in runs])
    median, p99, worst = np.percentile(times, [50, 99, 100])
    return {"mean": times.mean(), "median": median, "p99": p99, "worst": worst}


def report(title: str, runs: Sequence[Run]) -> None:
    times = ", ".join(f"{name} {value:.3f}" for name, value in milliseconds(runs).items())
    verdicts = ", ".join(f"{n} {name}" for name, n in Counter(r.verdict for r in runs).items())
    searching = 1000 * np.mean([run.searching for run in runs])
    print(f"{title}: {times} ms; searching, mean {searching:.3f}; {verdicts}", flush=True)
