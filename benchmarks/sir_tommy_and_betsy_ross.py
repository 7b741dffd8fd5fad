"""These two coaches' wins, speed and chances: `python -m benchmarks.sir_tommy_and_betsy_ross`."""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from time import process_time
from typing import TypedDict, cast

import numpy as np

from benchmarks.calculation_coach import FIRST_DEAL, share_won
from tallydeck import BetsyRoss, SirTommy
from tallydeck.catalogue import SOLITAIRES, coach_for, coach_package
from tallydeck.coaches import expert
from tallydeck.games.solitaire import AnySolitaire
from training.ledger import results

TRIALS = {
    "sir-tommy": (SirTommy(), 2000),
    **{f"sir-tommy-{piles}": (SirTommy(piles=piles), 200) for piles in (2, 3, 5, 6)},
    "betsy-ross": (BetsyRoss(), 1000),
    **{f"betsy-ross-{passes}": (BetsyRoss(passes=passes), 200) for passes in (1, 2, 4, 5)},
}
ASKED_SHARE = 0.03
"""Of positions, chosen at random, in which a fresh coach is asked for a hint."""
BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.95, 1)


class Played(TypedDict):
    won: bool
    won_by_thumb: bool
    seconds: float
    hints: list[tuple[float, float]]  # the seconds that each took, and the chance that it gave


def play(game: AnySolitaire, number: int) -> Played:
    entry, coach, dice = SOLITAIRES[game.name], coach_for(game), Random(number)
    began, positions, hints = process_time(), [game.start(game.deal(number))], []
    while move := coach.move(entry.seen(game, positions[-1])):
        positions.append(game.apply(positions[-1], move))
    seconds, by_thumb = process_time() - began, positions[0]
    for position in (each for each in positions[:-1] if dice.random() < ASKED_SHARE):
        began, advice = process_time(), coach_for(game).advise(entry.seen(game, position))
        hints.append((process_time() - began, advice.chances[advice.move or ""]))
    while move := entry.advise(game, by_thumb, 0).move:
        by_thumb = game.apply(by_thumb, move)
    won, won_by_thumb = (game.outcome(end) == "won" for end in (positions[-1], by_thumb))
    return Played(won=won, won_by_thumb=won_by_thumb, seconds=seconds, hints=hints)


def report(name: str, games: Sequence[Played]) -> None:
    hints = [(*hint, game["won"]) for game in games for hint in game["hints"]]
    seconds, chances, won = np.array(hints).T
    median, slow, most = 1000 * np.percentile(seconds, [50, 95, 100])
    print(
        f"{name}: {share_won(sum(game['won'] for game in games), len(games))}, "
        f"{np.mean([game['seconds'] for game in games]):.2f} s a game; by rule of thumb "
        f"{np.mean([game['won_by_thumb'] for game in games]):.1%}; "
        f"{len(hints)} hints: p50 {median:.0f}, p95 {slow:.0f}, max {most:.0f} ms"
    )
    bands = np.digitize(chances, BANDS[1:-1])
    for band in np.unique(bands):
        inside = bands == band
        print(
            f"  {inside.sum()} positions: stated {chances[inside].mean():.1%}, "
            f"won {won[inside].mean():.1%}",
            flush=True,
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=f"any of {list(TRIALS)}; all by default")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal")
    parser.add_argument("--deals", type=int, help="how many for each trial")
    parser.add_argument("--keep", type=Path, help="a folder for each deal's result, to resume from")
    given = parser.parse_args()
    if unknown := set(given.trials) - set(TRIALS):
        parser.error(f"no such trial: {', '.join(unknown)}")
    for name in given.trials or TRIALS:
        game, deals = cast(tuple[AnySolitaire, int], TRIALS[name])
        coach_package(game).warm_up()
        weights = Path(expert.__file__).parent / str(SOLITAIRES[game.name].coach) / "weights.npz"
        numbers = range(given.first, given.first + (given.deals or deals))
        conditions = name.encode() + weights.read_bytes()
        report(name, results(partial(play, game), numbers, given.keep, conditions))


if __name__ == "__main__":
    main()
