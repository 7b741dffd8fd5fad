"""Comparing the chances that the coach gives with how its games then end."""

import random
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.calculation import Coach
from tallydeck.coaches.expert.calculation.plans import SLOTS
from tallydeck.games.calculation import Calculation

_SLIPS = 0.12  # the share of random moves before the coach takes over
_LATEST_HANDOVER = 30  # cards into the game
_SPACING = 9  # cards between forecasts
_PRIOR = 10.0  # the pull towards leaving the network's odds alone


class Forecast(NamedTuple):
    chance: float
    unseen: int
    won: bool


def forecasts(game: Calculation, numbers: Iterable[int]) -> Iterator[Forecast]:
    """Chances given in games that begin carelessly, as a person's may, and that the coach ends.

    Positions that are already settled, with a chance of 0 or 1, are left out.
    """
    for number in numbers:
        slips = random.Random(number)
        position, coach = game.start(game.deal(number)), Coach(game)
        handover = due = len(position.stock) - slips.randint(0, _LATEST_HANDOVER)
        given = []
        while move := coach.move(seen := game.view(position)):
            if len(position.stock) > handover and slips.random() < _SLIPS:
                move = slips.choice(seen.moves).move
            elif len(position.stock) == due:
                given.append((max(coach.advise(seen).chances.values()), due - 1))
                due -= _SPACING
            position = game.apply(position, move)
        won = not position.stock and not any(position.wastes)
        yield from (Forecast(chance, unseen, won) for chance, unseen in given if 0 < chance < 1)


def fit(uncalibrated: Iterable[Forecast]) -> NDArray[np.float32]:
    """The slope and bonus that best explain the outcomes, by logistic regression."""
    chances, unseen, won = np.array(list(uncalibrated)).T
    facts = np.column_stack([np.log(chances / (1 - chances)), unseen / SLOTS])
    fitted = plain = np.array([1.0, 0.0])
    for _ in range(20):
        expected = 1 / (1 + np.exp(-facts @ fitted))
        slope = facts.T @ (expected - won) + _PRIOR * (fitted - plain)
        curvature = (facts.T * expected * (1 - expected)) @ facts + _PRIOR * np.eye(2)
        fitted = fitted - np.linalg.solve(curvature, slope)
    return fitted.astype(np.float32)
