"""How the Calculation coach does on numbered deals, played through the plain rules.

python -m benchmarks.calculation_coach wins --piles 3 --no-starters --deals 10000
python -m benchmarks.calculation_coach hints --deals 100
python -m benchmarks.calculation_coach calibration --deals 1000
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from time import process_time

import numpy as np

from tallydeck.coaches.expert.calculation import Coach, warm_up
from tallydeck.games.calculation import Calculation
from tallydeck.games.counting import CountingView
from tallydeck.lab.estimates import wilson
from training.calculation.calibration import forecasts

FIRST_DEAL = 5_000_000
CALIBRATION = Path(__file__).parent / "data" / "calculation-calibration.tsv"
CALIBRATED = {
    "4 piles": Calculation(),
    "3 piles": Calculation(piles=3),
    "4 piles, must_play": Calculation(must_play=True),
}
BINS = 10

Player = Callable[[CountingView], str | None]


def is_won(game: Calculation, number: int, player: Player) -> bool:
    position = game.start(game.deal(number))
    while move := player(game.view(position)):
        position = game.apply(position, move)
    return not position.stock and not any(position.wastes)


def report_wins(game: Calculation, numbers: range, new_player: Callable[[], Player]) -> None:
    start = process_time()
    wins = sum(is_won(game, number, new_player()) for number in numbers)
    seconds, (low, high) = process_time() - start, wilson(wins, len(numbers))
    print(
        f"{game}: won {wins} of {len(numbers)}, {wins / len(numbers):.2%}"
        f" ({low:.2%} to {high:.2%}), {seconds / len(numbers):.3f} s a game"
    )


def report_hints(game: Calculation, numbers: range) -> None:
    """Follow the hints of a fresh coach at every move, to the end of lost games too."""
    times = []

    def hint(seen: CountingView) -> str | None:
        start = process_time()
        advice = Coach(game).advise(seen)
        times.append(1000 * (process_time() - start))
        return advice.move

    report_wins(game, numbers, lambda: hint)
    median, p99, worst = np.percentile(times, [50, 99, 100])
    print(f"{len(times)} hints: p50 {median:.0f} ms, p99 {p99:.0f} ms, max {worst:.0f} ms")


def write_calibration(numbers: range) -> None:
    lines = ["rules\tlow\thigh\tpositions\tmean_chance\twon_share"]
    for rules, game in CALIBRATED.items():
        chances, _, won = np.array(list(forecasts(game, numbers))).T
        for n in range(BINS):
            inside = (chances * BINS).astype(int) == n
            means = [f"{row[inside].mean():.4f}" if inside.any() else "" for row in (chances, won)]
            edges = f"{n / BINS:.1f}\t{(n + 1) / BINS:.1f}"
            lines.append("\t".join([rules, edges, str(inside.sum()), *means]))
    CALIBRATION.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(*lines, sep="\n")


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
    asked = parser.parse_args()
    game = Calculation(piles=asked.piles, starters=asked.starters, must_play=asked.must_play)
    numbers = range(asked.first, asked.first + asked.deals)
    warm_up()
    if asked.measure == "wins":
        report_wins(game, numbers, lambda: Coach(game).move)
    elif asked.measure == "hints":
        report_hints(game, numbers)
    else:
        write_calibration(numbers)


if __name__ == "__main__":
    main()
