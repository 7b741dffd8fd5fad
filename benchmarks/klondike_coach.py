"""The Klondike coach's wins, scores, speed and chances: `python -m benchmarks.klondike_coach`."""

import csv
import random
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import process_time
from typing import TypedDict

import numpy as np

from tallydeck import Klondike
from tallydeck.coaches.expert.klondike import Coach, warm_up
from tallydeck.coaches.expert.klondike.planning import EFFORT
from tallydeck.coaches.expert.klondike.shipped import WEIGHTS
from tallydeck.games.klondike import KlondikePosition
from tallydeck.lab.estimates import wilson
from training.ledger import results

FIRST_FRESH_DEAL = 5_000_000
TABLE = Path(__file__).parent / "data" / "klondike-calibration.tsv"
ASKED_SHARE = 0.01
"""Of positions, chosen at random, in which a fresh coach is asked for its chance."""


@dataclass(frozen=True, slots=True)
class Trial:
    game: Klondike
    deals: int
    by_hints: bool = False  # a fresh coach advises each move
    random_moves: int = 0  # the most that are made before the coach takes over


TRIALS = {
    "draw 3": Trial(Klondike(), 10_000),
    "draw 1": Trial(Klondike(draw=1), 2000),
    "draw 3, 3 passes": Trial(Klondike(passes=3), 2000),
    "draw 3, 1 pass": Trial(Klondike(passes=1), 300),
    "draw 1, 3 passes": Trial(Klondike(draw=1, passes=3), 300),
    "draw 1, 1 pass": Trial(Klondike(draw=1, passes=1), 300),
    "draw 3, after random moves": Trial(Klondike(), 300, random_moves=80),
    "draw 3, by hints": Trial(Klondike(), 200, by_hints=True),
    "draw 3, Vegas": Trial(Klondike(scoring="vegas"), 1000),
    "draw 1, Vegas": Trial(Klondike(draw=1, scoring="vegas"), 1000),
    "draw 3, standard": Trial(Klondike(scoring="standard"), 300),
    "draw 1, standard": Trial(Klondike(draw=1, scoring="standard"), 300),
}


class Played(TypedDict):
    won: bool
    seconds: float
    hints: list[tuple[float, float]]  # the seconds that each took, and the chance that it gave
    points: int
    baseline: int  # the points of a coach that plays only to win


def opening(trial: Trial, number: int, dice: random.Random) -> KlondikePosition:
    game = trial.game
    position = game.start(game.deal(number))
    for _ in range(dice.randint(0, trial.random_moves)):
        if moves := game.legal_moves(position):
            position = game.apply(position, dice.choice(moves))
    return position


def line_of_play(trial: Trial, rules: Klondike, start: KlondikePosition) -> list[KlondikePosition]:
    """Each position of a game in which the coach is told these rules."""
    coach, positions = Coach(rules), [start]
    while True:
        seen = positions[-1].as_seen()
        if not (move := Coach(rules).advise(seen).move if trial.by_hints else coach.move(seen)):
            return positions
        positions.append(trial.game.apply(positions[-1], move))


def timed_hint(game: Klondike, position: KlondikePosition) -> tuple[float, float]:
    began, advice = process_time(), Coach(game).advise(position.as_seen())
    return process_time() - began, advice.chances.get(advice.move or "", 0)


def play(trial: Trial, number: int) -> Played:
    game, dice = trial.game, random.Random(number)
    start, began = opening(trial, number, dice), process_time()
    *positions, end = line_of_play(trial, game, start)
    seconds, unscored = (
        process_time() - began,
        replace(game, scoring="none", passes=game.pass_limit),
    )
    return Played(
        won=game.outcome(end) == "won",
        seconds=seconds,
        hints=[timed_hint(game, each) for each in positions if dice.random() < ASKED_SHARE],
        points=end.points,
        baseline=0 if game.scoring == "none" else line_of_play(trial, unscored, start)[-1].points,
    )


def report(name: str, trial: Trial, games: Sequence[Played]) -> None:
    wins, hints = sum(game["won"] for game in games), [h[0] for g in games for h in g["hints"]]
    low, high = wilson(wins, len(games))
    median, slow, most = 1000 * np.percentile(hints or [0], [50, 95, 100])
    print(
        f"{name}: {wins} of {len(games)}, {wins / len(games):.1%} ({low:.1%} to {high:.1%}), "
        f"{np.mean([game['seconds'] for game in games]):.2f} s a game; {len(hints)} hints: "
        f"p50 {median:.0f}, p95 {slow:.0f}, max {most:.0f} ms",
        flush=True,
    )
    if trial.game.scoring != "none":
        points, baseline = np.array([(game["points"], game["baseline"]) for game in games]).T
        error = 1.96 * np.std(points - baseline) / len(games) ** 0.5
        print(
            f"  {points.mean():.1f} points, against {baseline.mean():.1f} when playing only to win:"
            f" {(points - baseline).mean():+.1f} ± {error:.1f}"
        )


def calibration(name: str, games: Sequence[Played]) -> list[list[str]]:
    rows, forecasts = [], [(chance, game["won"]) for game in games for _, chance in game["hints"]]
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
    parser.add_argument("--keep", type=Path, help="a folder for each deal's result, to resume from")
    parser.add_argument(
        "--table", type=Path, help=f"write the calibration here, as in {TABLE.name}"
    )
    given = parser.parse_args()
    if unknown := set(given.trials) - set(TRIALS):
        parser.error(f"no such trial: {', '.join(unknown)}")
    warm_up()
    rows = [["rules", "low", "high", "positions", "mean_chance", "won_share"]]
    for name in given.trials or TRIALS:
        trial = TRIALS[name]
        numbers = range(given.first, given.first + (given.deals or trial.deals))
        conditions = f"{name} {EFFORT}".encode() + WEIGHTS.read_bytes()
        games = results(partial(play, trial), numbers, given.keep, conditions)
        report(name, trial, games)
        if trial.game.scoring == "none":  # Elsewhere the chances are not those of the game played.
            rows += calibration(name, games)
    if given.table:
        with given.table.open("w", newline="") as file:
            csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    main()
