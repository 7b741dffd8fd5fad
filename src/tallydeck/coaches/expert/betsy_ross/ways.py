"""Roughly how many ways there are to finish, while some of the stock is unseen.

It is the count of `solvers/betsy_ross/promise.py`, with each unseen card standing for a share of
every rank that it may be. The waste and then the stock are numbered as *places*, and a *moment* is
a place in one of the passes.
"""

from math import log

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.games.calculation import SEQUENCES, STEPS
from tallydeck.kernels.compiling import borrowing, kernel

Reals = NDArray[np.float64]
Ints = NDArray[np.int64]

_RANKS = np.array([SEQUENCES[step] for step in STEPS], np.int64)
_TINY = 1e-200


@borrowing
def log_ways(
    shares: Reals,
    heights: Ints,
    turned: int,
    digging: float,
    rounds: int,
    weights: Reals,
    room: Reals,
) -> float:
    """The count's logarithm. `shares[rank, place]` is the chance that the card has that rank.

    A way may go back for a buried card, at a factor of `digging` for each card on it. Each round
    adjusts the places' `weights`, so that the foundations together use each about once. `room` has
    `KING + 2` rows, with a column for each moment.
    """
    places, total, uses = len(weights), 0.0, room[KING + 1]
    for _ in range(rounds):
        total = 0.0
        for place in range(places):
            total -= log(weights[place])
            uses[place] = 0.001
        for foundation in range(4):
            if heights[foundation] < KING:
                ranks = _RANKS[foundation, heights[foundation] :]
                _count_backwards(shares, ranks, digging, weights, room)
                total += log(_follow(shares, ranks, turned, digging, weights, room))
        for place in range(places):
            weights[place] /= uses[place]
    return total


@kernel
def _count_backwards(
    shares: Reals, ranks: Ints, digging: float, weights: Reals, room: Reals
) -> None:
    """Write in `room[n, moment]` the ways to finish a foundation once its nth card goes up then."""
    places, moments = len(weights), room.shape[1]
    for moment in range(moments):
        room[len(ranks) - 1, moment] = 1.0
    for n in range(len(ranks) - 1, 0, -1):
        rank, later = ranks[n], 0.0
        for start in range(moments - places, -1, -places):
            buried = 0.0
            for place in range(places):
                room[n - 1, start + place] = buried
                fit = shares[rank, place] * weights[place]
                buried = digging * buried + fit * room[n, start + place]
            for place in range(places - 1, -1, -1):
                room[n - 1, start + place] += later
                later += shares[rank, place] * weights[place] * room[n, start + place]


@kernel
def _follow(
    shares: Reals, ranks: Ints, turned: int, digging: float, weights: Reals, room: Reals
) -> float:
    """A foundation's ways from now. It adds to the last row of `room` how they use each place."""
    places, moments, ways = len(weights), room.shape[1], _TINY
    reach, uses = room[KING], room[KING + 1]
    for moment in range(moments):
        reach[moment] = 1.0
    for moment in range(turned - 1, -1, -1):
        reach[moment] = digging * reach[moment + 1]
    for start in range(0, moments, places):
        for place in range(places):
            fit = shares[ranks[0], place] * weights[place]
            ways += reach[start + place] * fit * room[0, start + place]
    for n in range(len(ranks)):
        earlier = 0.0
        for start in range(0, moments, places):
            above = 0.0
            for place in range(places - 1, -1, -1):
                played = reach[start + place] * shares[ranks[n], place] * weights[place]
                uses[place] += played * room[n, start + place] / ways
                room[n, start + place], reach[start + place] = played, above
                above = digging * above + played
            for place in range(places):
                reach[start + place] += earlier
                earlier += room[n, start + place]
    return ways
