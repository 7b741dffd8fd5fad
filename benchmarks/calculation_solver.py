"""The Calculation solver: `python -m benchmarks.calculation_solver`."""

from argparse import ArgumentParser
from collections import defaultdict

from benchmarks.solver_runs import fresh, recorded, report, require_agreement, run
from tallydeck import Calculation
from tallydeck.catalogue import solver_for

TIMEOUT = 10
FRESH = {
    Calculation(): 10_000,
    Calculation(piles=3): 2000,
    Calculation(must_play=True): 1000,
    Calculation(starters=False): 1000,
    Calculation(piles=3, must_play=True): 100,
    Calculation(piles=2): 20,
    Calculation(piles=1): 100,
}


def measure_recorded() -> None:
    groups: dict[tuple[Calculation, str], list[str]] = defaultdict(list)
    for row in recorded("calculation"):
        game = Calculation(piles=int(row["piles"]), must_play=row["must_play"] == "1")
        groups[game, row["verdict"]].append(row["deal"])
    for (game, verdict), deals in groups.items():
        runs = [run(game, deal, TIMEOUT) for deal in deals]
        report(f"{game}, recorded as {verdict}", runs)
        require_agreement(deals, runs, [verdict] * len(deals))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--recorded-only", action="store_true")
    given = parser.parse_args()
    solver_for(Calculation()).warm_up()
    measure_recorded()
    for game, count in {} if given.recorded_only else FRESH.items():
        report(f"{game}, fresh", [run(game, deal, TIMEOUT) for deal in fresh(game, count)])


if __name__ == "__main__":
    main()
