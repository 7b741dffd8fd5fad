"""How many games each of two players must play before a measure puts them in their true order."""

from collections.abc import Sequence
from itertools import combinations
from math import inf, sqrt
from random import Random
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.skill.games import Game
from benchmarks.skill.players import PLAYERS
from tallydeck.analysis.skill.decisions import Weighed
from tallydeck.analysis.skill.measure import measure
from tallydeck.coaches.expert.versions import NOISE
from tallydeck.records.skill import skill_from
from tallydeck.store.documents import Rating

SURE, TRIALS, MOST_GAMES = 0.95, 4000, 500
_GAMES_IN_AN_INTERVAL = 10
Sample = NDArray[np.float64]
"""A row for each game: its figure, and its weight."""


class Record(NamedTuple):
    name: str
    wins: Sample
    ratings: list[Rating]

    @property
    def win_rate(self) -> float:
        return float(self.wins[:, 0].mean())

    @property
    def variance(self) -> float:
        return self.win_rate * (1 - self.win_rate) / len(self.wins)

    @property
    def skills(self) -> Sample:
        return np.array([(each.skill, each.weight) for each in self.ratings])


def _record(name: str, games: Sequence[Game]) -> Record:
    own = [game for game in games if game.player == name]
    measures = [
        measure(map(Weighed._make, game.weighed), game.won, NOISE[game.kind])
        for game in own
        if game.weighed is not None
    ]
    ratings = [Rating(0, "left", 0, 0, skill, weight, True) for skill, weight in measures]
    return Record(name, np.array([(game.won, 1.0) for game in own]), ratings)


def games_needed(stronger: Sample, weaker: Sample) -> float:
    """Each draws games of their own, so they meet different deals. A tie is half right."""
    chance = np.random.default_rng(0)

    def running_figures(sample: Sample) -> Sample:
        figures, weights = sample[chance.integers(len(sample), size=(MOST_GAMES, TRIALS))].T
        running: Sample = (figures * weights).cumsum(1) / np.maximum(weights.cumsum(1), 1e-9)
        return running

    right = (1 + np.sign(running_figures(stronger) - running_figures(weaker))).mean(0) / 2
    return int(np.argmax(right >= SURE)) + 1 if right[-1] >= SURE else inf


def _coverage(record: Record, truth: float) -> float:
    """How often the interval that a player is shown holds their figure over all their games."""
    chance = Random(0)
    drawn = (chance.choices(record.ratings, k=_GAMES_IN_AN_INTERVAL) for _ in range(TRIALS))
    intervals = (skill.interval for skill in map(skill_from, drawn) if skill)
    return fmean(low <= truth <= high for low, high in intervals)


def report(kind: str, games: Sequence[Game]) -> None:
    """Only of pairs whose true order is known: their win rates differ by two standard errors."""
    records = sorted((_record(name, games) for name in PLAYERS[kind]), key=lambda r: -r.win_rate)
    print(f"\n{kind}: player, games, won, games rated, skill, intervals that hold it")
    for each in records:
        skill = skill_from(each.ratings)
        assert skill
        won = f"{each.win_rate:.1%} ± {196 * sqrt(each.variance):.1f}"
        rated = f"{len(each.ratings)}\t{skill.figure:.0f}\t{_coverage(each, skill.figure):.0%}"
        print(f"{each.name:14}{len(each.wins)}\t{won}\t{rated}")
    print("pair, games needed by the win rate, and by skill")
    needed = []
    for first, second in combinations(records, 2):
        if first.win_rate - second.win_rate > 2 * sqrt(first.variance + second.variance):
            both = games_needed(first.wins, second.wins), games_needed(first.skills, second.skills)
            needed.append(both)
            print(f"{first.name} over {second.name}".ljust(30), *both, sep="\t")
    by_wins, by_skill = zip(*needed, strict=True)
    print("median".ljust(30), median(by_wins), median(by_skill), sep="\t")
    sooner, later = sum(s < w for w, s in needed), sum(s > w for w, s in needed)
    print(f"of {len(needed)} pairs, skill is sooner in {sooner} and later in {later}")
