"""The Klondike coach's wins, speed and calibration: `python -m benchmarks.klondike_coach`."""

import csv
import random
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from time import process_time

import numpy as np

from tallydeck import Klondike
from tallydeck.coaches.expert.klondike import Coach, warm_up
from tallydeck.games.klondike import KlondikePosition
from tallydeck.lab.estimates import wilson

FIRST_FRESH_DEAL = 5_000_000
TABLE = Path(__file__).parent / "data" / "klondike-calibration.tsv"
ASKED_SHARE = 0.02
"""Of positions, chosen at random, in which a fresh coach is asked for its chance."""


@dataclass(frozen=True, slots=True)
class Trial:
    game: Klondike
    deals: int
    by_hints: bool = False  # a fresh coach advises each move
    random_moves: int = 0  # the most that are made before the coach takes over


TRIALS = {
    "draw 3": Trial(Klondike(), 4000),
    "draw 1": Trial(Klondike(draw=1), 300),
    "draw 3, 3 passes": Trial(Klondike(passes=3), 300),
    "draw 3, 1 pass": Trial(Klondike(passes=1), 300),
    "draw 1, 3 passes": Trial(Klondike(draw=1, passes=3), 200),
    "draw 1, 1 pass": Trial(Klondike(draw=1, passes=1), 200),
    "draw 3, after random moves": Trial(Klondike(), 300, random_moves=80),
    "draw 3, by hints": Trial(Klondike(), 200, by_hints=True),
}


@dataclass(slots=True)
class Results:
    wins: list[bool] = field(default_factory=list)
    seconds: float = 0
    hint_seconds: list[float] = field(default_factory=list)
    forecasts: list[tuple[float, bool]] = field(default_factory=list)


def opening(trial: Trial, number: int, dice: random.Random) -> KlondikePosition:
    game = trial.game
    position = game.start(game.deal(number))
    for _ in range(dice.randint(0, trial.random_moves)):
        if moves := game.legal_moves(position):
            position = game.apply(position, dice.choice(moves))
    return position


def play(trial: Trial, number: int, results: Results) -> None:
    game, dice = trial.game, random.Random(number)
    position, asked = opening(trial, number, dice), []
    began, coach = process_time(), Coach(game)
    while True:
        seen = position.as_seen()
        move = Coach(game).advise(seen).move if trial.by_hints else coach.move(seen)
        if move is None:
            break
        if dice.random() < ASKED_SHARE:
            asked.append(seen)
        position = game.apply(position, move)
    results.seconds += process_time() - began
    results.wins.append(won := game.outcome(position) == "won")
    for seen in asked:
        began = process_time()
        advice = Coach(game).advise(seen)
        results.hint_seconds.append(process_time() - began)
        results.forecasts.append((advice.chances[advice.move] if advice.move else 0, won))


def report(name: str, results: Results) -> None:
    wins, games = sum(results.wins), len(results.wins)
    low, high = wilson(wins, games)
    median, slow, most = 1000 * np.percentile(results.hint_seconds or [0], [50, 99, 100])
    print(
        f"{name}: {wins} of {games}, {wins / games:.1%} ({low:.1%} to {high:.1%}), "
        f"{results.seconds / games:.2f} s a game; {len(results.hint_seconds)} hints: "
        f"p50 {median:.0f}, p99 {slow:.0f}, max {most:.0f} ms",
        flush=True,
    )


def calibration(name: str, forecasts: Sequence[tuple[float, bool]]) -> list[list[str]]:
    rows = []
    for tenth in range(10):
        inside = [pair for pair in forecasts if min(int(10 * pair[0]), 9) == tenth]
        if inside:
            means = [f"{mean:.4f}" for mean in np.mean(inside, axis=0)]
            rows.append([name, f"{tenth / 10}", f"{(tenth + 1) / 10}", f"{len(inside)}", *means])
    return rows


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=f"any of {list(TRIALS)}; all by default")
    parser.add_argument("--first", type=int, default=FIRST_FRESH_DEAL, help="the first deal")
    parser.add_argument("--deals", type=int, help="how many for each trial")
    parser.add_argument(
        "--table", type=Path, help=f"write the calibration here, as in {TABLE.name}"
    )
    given = parser.parse_args()
    if unknown := set(given.trials) - set(TRIALS):
        parser.error(f"no such trial: {', '.join(unknown)}")
    warm_up()
    rows = [["rules", "low", "high", "positions", "mean_chance", "won_share"]]
    for name in given.trials or TRIALS:
        trial, results = TRIALS[name], Results()
        for number in range(given.first, given.first + (given.deals or trial.deals)):
            play(trial, number, results)
        report(name, results)
        rows += calibration(name, results.forecasts)
    if given.table:
        with given.table.open("w", newline="") as file:
            csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
