"""How the Calculation coach does on numbered deals, played through the plain rules.

python -m benchmarks.calculation_coach wins --piles 3 --no-starters --deals 10000 --keep FOLDER
python -m benchmarks.calculation_coach hints --deals 100
python -m benchmarks.calculation_coach calibration --deals 2000
"""

import argparse
from pathlib import Path
from time import process_time

import numpy as np

from tallydeck.coaches.expert.calculation import Coach, warm_up
from tallydeck.coaches.expert.calculation.learned import calibration_for
from tallydeck.games.calculation import Calculation
from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.lab.estimates import wilson
from training.calculation.forecasts import coach_wins, forecasts
from training.calculation.ledger import results

FIRST_DEAL = 5_000_000
CALIBRATION = Path(__file__).parent / "data" / "calculation-calibration.tsv"
CALIBRATED = {
    "4 piles": Calculation(),
    "3 piles": Calculation(piles=3),
    "4 piles, must_play": Calculation(must_play=True),
}
BINS = 10
DOUBTFUL = 0.9
"""A position is in doubt if its stated chance is lower."""


def autoplayed(game: CalculationFamily, number: int) -> tuple[bool, float]:
    """Whether the coach wins a deal, and the seconds that it takes."""
    start = process_time()
    return coach_wins(game, game.start(game.deal(number))), process_time() - start


def hinted(game: CalculationFamily, number: int) -> tuple[bool, list[float]]:
    """Follow the hints of a fresh coach, to the end of a lost game too, and time each."""
    position, seconds = game.start(game.deal(number)), []
    while True:
        seen, start = game.view(position), process_time()
        move = Coach(game).advise(seen).move
        seconds.append(process_time() - start)
        if move is None:
            return game.outcome(position) == "won", seconds
        position = game.apply(position, move)


def share_won(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"won {wins} of {games}, {wins / games:.2%} ({low:.2%} to {high:.2%})"


def report_wins(game: Calculation, numbers: range, folder: Path | None) -> None:
    won, seconds = zip(*results(autoplayed, game, numbers, folder), strict=True)
    print(f"{game}: {share_won(sum(won), len(won))}, {np.mean(seconds):.3f} s a game")


def report_hints(game: Calculation, numbers: range, folder: Path | None) -> None:
    won, seconds = zip(*results(hinted, game, numbers, folder), strict=True)
    times = 1000 * np.concatenate(seconds)
    median, p95, worst = np.percentile(times, [50, 95, 100])
    print(f"{game}: {share_won(sum(won), len(won))}")
    print(f"{len(times)} hints: p50 {median:.0f} ms, p95 {p95:.0f} ms, max {worst:.0f} ms")


def write_calibration(numbers: range, folder: Path | None) -> None:
    lines = ["rules\tlow\thigh\tpositions\tmean_chance\twon_share"]
    for rules, game in CALIBRATED.items():
        given = forecasts(game, numbers, folder)
        chances = np.array([calibration_for(game).chance(forecast.odds) for forecast in given])
        won = np.array([forecast.won for forecast in given])
        for n in range(BINS):
            inside = np.minimum(chances * BINS, BINS - 1).astype(int) == n
            means = [f"{row[inside].mean():.4f}" if inside.any() else "" for row in (chances, won)]
            edges = f"{n / BINS:.1f}\t{(n + 1) / BINS:.1f}"
            lines.append("\t".join([rules, edges, str(inside.sum()), *means]))
        for name, inside in ("in doubt", chances < DOUBTFUL), ("the rest", chances >= DOUBTFUL):
            if inside.any():
                outcome = share_won(int(won[inside].sum()), int(inside.sum()))
                print(f"{rules}, {name}: stated {chances[inside].mean():.2%}, {outcome}")
    CALIBRATION.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["wins", "hints", "calibration"])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--piles", type=int, default=4, choices=range(1, 7))
    parser.add_argument("--no-starters", dest="starters", action="store_false")
    parser.add_argument("--must-play", action="store_true")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep each deal's result, and go on from there"
    )
    asked = parser.parse_args()
    game = Calculation(piles=asked.piles, starters=asked.starters, must_play=asked.must_play)
    numbers = range(asked.first, asked.first + asked.deals)
    warm_up()
    if asked.measure == "wins":
        report_wins(game, numbers, asked.keep)
    elif asked.measure == "hints":
        report_hints(game, numbers, asked.keep)
    else:
        write_calibration(numbers, asked.keep)


if __name__ == "__main__":
    main()
