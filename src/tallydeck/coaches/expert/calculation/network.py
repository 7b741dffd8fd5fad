"""The network that gives a plan's log-odds of winning.

Each open slot sums its rows of weights. The slots are pooled by rank and by foundation, each pool
goes through a layer, and those and the piles are pooled again for two last layers. Every layer is
rectified. Pooling lets one set of weights serve any number of cards and piles.
"""

from typing import Any

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation import judge as rows
from tallydeck.coaches.expert.calculation.features import describe
from tallydeck.coaches.expert.calculation.judge import GROUPS, KINDS, PILE_FACTS, SLOT_FACTS, Judge
from tallydeck.coaches.expert.calculation.plans import FOUNDATION_OF, Plan
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.kernels.intrinsics.vectors import (
    LANES,
    Vector,
    four_products,
    load,
    rectified,
    spread,
    store,
    total,
)

WON, LOST = 30.0, -30.0


@kernel
def evaluate(judge: Judge, plan: Plan) -> float:
    """The log-odds of winning, before the next card is seen. `is_sound` must have just passed."""
    if plan.open == 0:
        return WON
    describe(judge, plan)
    _pool_slots(judge, plan)
    _pool_groups(judge)
    _pool_piles(judge)
    head = load(judge.weights, rows.HEAD_RULES + judge.stage)
    head = head + load(judge.weights, rows.HEAD_UNSEEN + count(plan.open))
    for kind in range(KINDS):
        matrix = rows.HEAD_MATRICES + kind * LANES
        head = head + product(judge.summaries, kind, judge.weights, matrix)
    store(judge.head_layers, 0, rectified(head))
    last = product(judge.head_layers, 0, judge.weights, rows.LAST_MATRIX)
    last = last + load(judge.weights, rows.LAST_BIAS)
    store(judge.head_layers, 1, rectified(last))
    odds: float = total(load(judge.head_layers, 1) * load(judge.weights, rows.OUTPUT))
    return min(max(odds, LOST + 1), WON - 1)


@kernel
def product(layer: Any, row: int, table: Any, matrix: int) -> Vector:
    """A row of a layer times the matrix at that row of a table, as two sums that run abreast."""
    even = odd = spread(0.0)
    for lane in range(0, LANES, 2):
        even = even + spread(layer[row, lane]) * load(table, matrix + lane)
        odd = odd + spread(layer[row, lane + 1]) * load(table, matrix + lane + 1)
    return even + odd


@kernel
def _map_four_groups(judge: Judge, first: int, matrix: int) -> None:
    products = four_products(judge.group_sums, first, judge.weights, matrix)
    for offset in range(4):
        store(judge.group_layer, first + offset, products[offset])


@kernel
def _pool_slots(judge: Judge, plan: Plan) -> None:
    for group in range(GROUPS):
        store(judge.group_sums, group, spread(0.0))
    stage, slots = load(judge.weights, rows.SLOT_STAGE + judge.stage), plan.open
    while slots:
        slot, sums = lowest(slots), stage
        slots &= slots - 1
        for fact in range(SLOT_FACTS + judge.piles):
            sums = sums + load(judge.weights, judge.slot_rows[slot, fact])
        sums = rectified(sums)
        rank, foundation = judge.rank_of[slot] - 1, KING + FOUNDATION_OF[slot]
        store(judge.group_sums, rank, load(judge.group_sums, rank) + sums)
        store(judge.group_sums, foundation, load(judge.group_sums, foundation) + sums)


@kernel
def _pool_groups(judge: Judge) -> None:
    for group in range(0, KING - 1, 4):
        _map_four_groups(judge, group, rows.RANK_MATRIX)
    kings = product(judge.group_sums, KING - 1, judge.weights, rows.RANK_MATRIX)
    store(judge.group_layer, KING - 1, kings)
    _map_four_groups(judge, KING, rows.FOUNDATION_MATRIX)
    store(judge.summaries, 0, _summary(judge, 0, KING))
    store(judge.summaries, 1, _summary(judge, KING, GROUPS))


@kernel
def _summary(judge: Judge, start: int, stop: int) -> Vector:
    summary = spread(0.0)
    for group in range(start, stop):
        if judge.group_rows[group] >= 0:
            sums = load(judge.group_layer, group) + load(judge.weights, judge.group_rows[group])
            summary = summary + rectified(sums)
    return summary


@kernel
def _pool_piles(judge: Judge) -> None:
    summary = spread(0.0)
    for pile in range(judge.piles):
        sums = spread(0.0)
        for fact in range(PILE_FACTS):
            sums = sums + load(judge.weights, judge.pile_rows[pile, fact])
        summary = summary + rectified(sums)
    store(judge.summaries, 2, summary)
