"""The solvers of Calculation and its kin: `python -m benchmarks.calculation_solver`."""

from argparse import ArgumentParser
from collections import defaultdict
from typing import Any

from benchmarks.solver_runs import (
    Journal,
    add_journal_option,
    fresh,
    recorded,
    report,
    require_agreement,
)
from tallydeck import BetsyRoss, Calculation, SirTommy
from tallydeck.catalogue import solver_for
from tallydeck.games.solitaire import Solitaire

TIMEOUT, BETSY_ROSS_TIMEOUT = 10, 1
FRESH: dict[Solitaire[Any], int] = {
    Calculation(): 10_000,
    Calculation(piles=3): 2000,
    Calculation(must_play=True): 1000,
    Calculation(starters=False): 1000,
    Calculation(piles=3, must_play=True): 100,
    Calculation(piles=2): 300,
    Calculation(piles=1): 100,
    SirTommy(): 1000,
    BetsyRoss(): 2000,
}


def measure_recorded(journal: Journal) -> None:
    groups: dict[tuple[Calculation, str], list[str]] = defaultdict(list)
    for row in recorded("calculation"):
        game = Calculation(piles=int(row["piles"]), must_play=row["must_play"] == "1")
        groups[game, row["verdict"]].append(row["deal"])
    for (game, verdict), deals in groups.items():
        runs = journal.runs(game, deals, TIMEOUT)
        report(f"{game}, recorded as {verdict}", runs)
        require_agreement(deals, runs, [verdict] * len(deals))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--recorded-only", action="store_true")
    add_journal_option(parser)
    given = parser.parse_args()
    journal = Journal(given.journal)
    for game in FRESH:
        solver_for(game).warm_up()
    measure_recorded(journal)
    for game, count in {} if given.recorded_only else FRESH.items():
        timeout = BETSY_ROSS_TIMEOUT if isinstance(game, BetsyRoss) else TIMEOUT
        report(f"{game}, fresh", journal.runs(game, fresh(game, count), timeout))


if __name__ == "__main__":
    main()
