"""Choosing between plays by looking one card ahead."""

from typing import Any, NamedTuple

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.network import LOST, WON
from tallydeck.coaches.expert.calculation.pools import Pool, best_value, improve, narrow
from tallydeck.coaches.expert.calculation.turns import Effort, chance_of, take_turn
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count


class Care(NamedTuple):
    """How much work a decision gets."""

    width: int  # of a beam
    now: Effort  # on the turned card
    ahead: Effort  # on each card that may follow it
    polish: int  # rounds of swapping labels for each play that is weighed
    rivals: int  # the most plays that are weighed
    doubt: float  # log-odds by which a rival may trail, for each factor e of risk above `trifle`
    trifle: float  # a risk too small to be worth looking ahead


@kernel
def outlook(judge: Judge, pool: Pool, play: int, spare: Any, care: Care) -> float:
    """The log-odds of winning after a play, averaged over the cards that may come next.

    `spare` is two pools to work in.
    """
    beam, replies = spare[0], spare[1]
    improve(judge, pool, play, care.polish, 2 * WON)
    narrow(pool, play, beam, care.width)
    if beam.size == 0 or beam.plans[0].open == 0:
        return best_value(beam)
    wins = losses = 0.0
    for rank in range(1, KING + 1):
        copies = count(beam.plans[0].open & judge.of_rank[rank])
        if copies:
            take_turn(judge, beam, rank, replies, care.ahead)
            wins += copies * chance_of(best_value(replies))
            losses += copies * chance_of(-best_value(replies))
    odds: float = np.log(wins / losses)
    return min(max(odds, LOST + 1), WON)


@kernel
def _runner_up(pool: Pool, floor: float, weighed: Any) -> int:
    """The best plan whose play is not among those weighed, if it is above `floor`; else -1."""
    chosen = -1
    for index in range(pool.size):
        plan = pool.plans[index]
        if plan.value > floor and plan.play not in weighed:
            chosen, floor = index, plan.value
    return chosen


@kernel
def choose(judge: Judge, pool: Pool, spare: Any, care: Care) -> int:
    """The best play in a pool that is not empty. Only a close decision is looked into."""
    play: int = pool.plans[pool.best].play
    value = best_value(pool)
    risk = chance_of(value) * chance_of(-value)
    floor = value - care.doubt * np.log(risk / care.trifle)
    plays, rivals = np.full(care.rivals, play), 1
    while rivals < care.rivals:
        index = _runner_up(pool, floor, plays)
        if index < 0:
            break
        plays[rivals] = pool.plans[index].play
        rivals += 1
    if rivals == 1:
        improve(judge, pool, play, care.polish, 2 * WON)
        return play
    highest = LOST
    for rival in plays[:rivals]:
        odds = outlook(judge, pool, rival, spare, care)
        if odds > highest:
            play, highest = rival, odds
    return play
