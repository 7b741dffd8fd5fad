"""One turn of search: from a beam of plans for one table, to a pool with the card placed."""

from typing import NamedTuple

import numpy as np

from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.network import WON
from tallydeck.coaches.expert.calculation.pools import (
    ANY_PLAY,
    Pool,
    best_value,
    empty,
    improve,
    place,
)
from tallydeck.kernels.compiling import kernel


class Effort(NamedTuple):
    """How hard to search. Margins are in log-odds."""

    least: int  # plans of the beam that the card is always placed in
    most: int  # and at most, once it has a place
    hope: float  # between those, a plan is tried if gaining this much would make it the best
    rounds: int  # of swapping labels afterwards
    slack: float  # by which a plan may trail the best and still have its labels swapped
    rescues: int  # rounds of swapping labels in the beam, when the card has no place


@kernel
def take_turn(judge: Judge, beam: Pool, rank: int, pool: Pool, effort: Effort) -> None:
    """Fill the pool, which stays empty if no sound plan is found. The beam may grow."""
    empty(pool)
    tried = 0
    while tried < beam.size:
        plan = beam.plans[tried]
        hopeful = tried < effort.most and plan.value + effort.hope > best_value(pool)
        if pool.size and tried >= effort.least and not hopeful:
            break
        place(judge, pool, plan, tried, rank)
        tried += 1
    if pool.size == 0:
        improve(judge, beam, ANY_PLAY, effort.rescues, 2 * WON)
        for index in range(tried, beam.size):
            place(judge, pool, beam.plans[index], index, rank)
    improve(judge, pool, ANY_PLAY, effort.rounds, effort.slack)


@kernel
def chance_of(odds: float) -> float:
    chance: float = 1 / (1 + np.exp(-odds))
    return chance
