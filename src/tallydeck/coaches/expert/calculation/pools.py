"""A pool of judged plans, and the two ways to add to it: placing a card, and swapping labels."""

from typing import Any

import numpy as np

from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.network import LOST, evaluate
from tallydeck.coaches.expert.calculation.order import is_sound
from tallydeck.coaches.expert.calculation.plans import (
    EVERY_SLOT,
    PLAN,
    TABLE,
    TOPS,
    UP,
    Plan,
    build,
    fingerprint,
    is_next,
    lift_ready,
    park,
    signed,
    swap,
)
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import lowest
from tallydeck.kernels.intrinsics.memory import copy

CAPACITY, _MEMORY = 2048, 1 << 13
DRAFT, _BASE = CAPACITY, CAPACITY + 1
ANY_PLAY = -1

Pool = Any
POOL = np.dtype(
    [
        ("plans", PLAN, CAPACITY + 2),
        ("tried", "i8", _MEMORY),
        ("size", "i8"),
        ("best", "i8"),
        ("salt", "i8"),
    ]
)
"""The first `size` plans are sound, and `best` numbers the best. Two more are for drafting.

`tried` remembers fingerprints. Changing their `salt` forgets them all.
"""


@kernel
def empty(pool: Pool) -> None:
    pool.size = pool.best = 0
    pool.salt += 0x1E3779B97F4A7C15


@kernel
def best_value(pool: Pool) -> float:
    value: float = pool.plans[pool.best].value if pool.size else LOST
    return value


@kernel
def _is_new(pool: Pool, plan: Plan) -> bool:
    key = fingerprint(plan, pool.salt)
    place = key >> 40 & _MEMORY - 1
    new: bool = pool.tried[place] != key
    pool.tried[place] = key
    return new


@kernel
def offer(judge: Judge, pool: Pool, plan: Plan) -> None:
    """Judge a plan and keep it, if it is new and sound and there is room."""
    if pool.size < CAPACITY and _is_new(pool, plan) and is_sound(judge, plan):
        plan.value, plan.varied = evaluate(judge, plan), False
        if plan.value > best_value(pool):
            pool.best = pool.size
        copy(pool.plans[pool.size], plan)
        pool.size += 1


@kernel
def narrow(pool: Pool, play: int, beam: Pool, width: int) -> None:
    """Make `beam` the pool's best plans with this `play`, the best first."""
    empty(beam)
    for index in range(pool.size):
        plan, place = pool.plans[index], beam.size
        if plan.play != play or (place == width and plan.value <= beam.plans[place - 1].value):
            continue
        while place and beam.plans[place - 1].value < plan.value:
            copy(beam.plans[place], beam.plans[place - 1])
            place -= 1
        copy(beam.plans[place], plan)
        beam.size = min(beam.size + 1, width)
    for index in range(beam.size):
        _is_new(beam, beam.plans[index])


@kernel
def vary(judge: Judge, pool: Pool, index: int) -> None:
    """Offer every plan that is one swap of labels away from this one."""
    plan, draft = pool.plans[index], pool.plans[DRAFT]
    plan.varied = True
    parked = EVERY_SLOT & ~plan.open & ~plan.built
    while parked:
        slot = lowest(parked)
        parked &= parked - 1
        others = judge.of_rank[judge.rank_of[slot]] & (parked | plan.open)
        while others:
            copy(draft, plan)
            swap(draft, slot, lowest(others))
            offer(judge, pool, draft)
            others &= others - 1


@kernel
def improve(judge: Judge, pool: Pool, play: int, rounds: int, slack: float) -> None:
    """Vary the best unvaried plan with this play, so many times or until it trails by `slack`."""
    for _ in range(rounds):
        chosen, value = -1, best_value(pool) - slack
        for index in range(pool.size):
            plan = pool.plans[index]
            if plan.value > value and not plan.varied and play in (ANY_PLAY, plan.play):
                chosen, value = index, plan.value
        if chosen < 0:
            return
        vary(judge, pool, chosen)


@kernel
def place(judge: Judge, pool: Pool, plan: Plan, parent: int, rank: int) -> None:
    """Offer every way to go on from a plan with a turned card, its ready cards going up first."""
    base = pool.plans[_BASE]
    copy(base, plan)
    base.play, base.parent = 0, parent
    lift_ready(base, judge.piles)
    _offer_builds(judge, pool, base, rank)
    if judge.must_play and _fits(judge, base, rank):
        # The card may still be parked if it is only the lifting that makes it fit.
        copy(base, plan)
        base.play, base.parent = 0, parent
    if not (judge.must_play and _fits(judge, base, rank)):
        _offer_parkings(judge, pool, base, rank)


@kernel
def _fits(judge: Judge, plan: Plan, rank: int) -> bool:
    slots = judge.of_rank[rank] & ~plan.built
    while slots and not is_next(plan, lowest(slots)):
        slots &= slots - 1
    return bool(slots != 0)


@kernel
def _offer_builds(judge: Judge, pool: Pool, base: Plan, rank: int) -> None:
    draft, slots = pool.plans[DRAFT], judge.of_rank[rank] & base.open
    while slots:
        if is_next(base, lowest(slots)):
            copy(draft, base)
            build(draft, lowest(slots))
            draft.play = signed(draft, UP)
            offer(judge, pool, draft)
        slots &= slots - 1


@kernel
def _offer_parkings(judge: Judge, pool: Pool, base: Plan, rank: int) -> None:
    draft, seen_empty = pool.plans[DRAFT], False
    for pile in range(judge.piles):
        is_empty = base.under[TOPS + pile] == TABLE
        slots = 0 if is_empty and seen_empty else judge.of_rank[rank] & base.open
        seen_empty |= is_empty
        while slots:
            if not is_next(base, lowest(slots)):
                copy(draft, base)
                park(draft, lowest(slots), pile)
                draft.play = signed(draft, pile)
                offer(judge, pool, draft)
            slots &= slots - 1
