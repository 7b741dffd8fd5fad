"""Back-propagation through the coach's network, and Adam."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation import judge as rows
from tallydeck.coaches.expert.calculation.judge import (
    GROUPS,
    KINDS,
    PILE_FACTS,
    ROWS,
    SLOT_FACTS,
    Judge,
)
from tallydeck.coaches.expert.calculation.network import product
from tallydeck.coaches.expert.calculation.plans import FOUNDATION_OF, RANK_OF, Plan
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.kernels.intrinsics.vectors import LANES, Vector, load, spread, store, where_positive

Learner = Any
LEARNER = np.dtype(
    [
        ("gradient", "f4", (ROWS, LANES)),
        ("momentum", "f4", (ROWS, LANES)),
        ("variance", "f4", (ROWS, LANES)),
        ("transposed", "f4", (ROWS, LANES)),
        # The loss's slope with respect to the judge's layers of the same names.
        ("group_sums", "f4", (GROUPS, LANES)),
        ("summaries", "f4", (KINDS, LANES)),
        ("slope", "f4", (1, LANES)),
        ("steps", "i8"),
    ]
)
_MOMENTUM, _MEMORY, _FLOOR = 0.9, 0.998, 1e-4


def first_weights(random: np.random.Generator) -> NDArray[np.float32]:
    weights = random.normal(0, 0.04, (ROWS, LANES))
    weights[rows.OUTPUT :] = random.normal(0, 0.12, (ROWS - rows.OUTPUT, LANES))
    return weights.astype(np.float32)


@kernel
def _credit(learner: Learner, row: int, slope: Vector) -> None:
    store(learner.gradient, row, load(learner.gradient, row) + slope)


@kernel
def transpose(judge: Judge, learner: Learner) -> None:
    """Bring the learner's transposed matrices up to date, before a batch."""
    for matrix in range(rows.RANK_MATRIX, ROWS, LANES):
        for row in range(LANES):
            for lane in range(LANES):
                learner.transposed[matrix + lane, row] = judge.weights[matrix + row, lane]


@kernel
def _through_matrix(learner: Learner, matrix: int, slope: Vector, layer: Any, row: int) -> Vector:
    """Credit a matrix that was given this row of a layer, and return that row's slope."""
    store(learner.slope, 0, slope)
    for lane in range(LANES):
        _credit(learner, matrix + lane, spread(layer[row, lane]) * slope)
    return product(learner.slope, 0, learner.transposed, matrix)


@kernel
def propagate(judge: Judge, learner: Learner, plan: Plan, error: float) -> None:
    """Add `error` times the gradient of the plan's log-odds. It must have just been evaluated."""
    last = load(judge.head_layers, 1)
    _credit(learner, rows.OUTPUT, spread(error) * last)
    slope = where_positive(last, spread(error) * load(judge.weights, rows.OUTPUT))
    _credit(learner, rows.LAST_BIAS, slope)
    slope = _through_matrix(learner, rows.LAST_MATRIX, slope, judge.head_layers, 0)
    slope = where_positive(load(judge.head_layers, 0), slope)
    _credit(learner, rows.HEAD_RULES + judge.stage, slope)
    _credit(learner, rows.HEAD_UNSEEN + count(plan.open), slope)
    for kind in range(KINDS):
        matrix = rows.HEAD_MATRICES + kind * LANES
        store(
            learner.summaries, kind, _through_matrix(learner, matrix, slope, judge.summaries, kind)
        )
    _through_piles(judge, learner)
    _through_groups(judge, learner)
    _through_slots(judge, learner, plan)


@kernel
def _through_piles(judge: Judge, learner: Learner) -> None:
    for pile in range(judge.piles):
        slope = where_positive(load(judge.pile_layer, pile), load(learner.summaries, 2))
        for fact in range(PILE_FACTS):
            _credit(learner, judge.pile_rows[pile, fact], slope)


@kernel
def _through_groups(judge: Judge, learner: Learner) -> None:
    for group in range(GROUPS):
        if judge.group_rows[group] >= 0:
            kind = group // KING
            slope = where_positive(load(judge.group_layer, group), load(learner.summaries, kind))
            _credit(learner, judge.group_rows[group], slope)
            matrix = rows.RANK_MATRIX + kind * LANES
            slope = _through_matrix(learner, matrix, slope, judge.group_sums, group)
            store(learner.group_sums, group, slope)


@kernel
def _through_slots(judge: Judge, learner: Learner, plan: Plan) -> None:
    slots = plan.open
    while slots:
        slot = lowest(slots)
        slots &= slots - 1
        slope = load(learner.group_sums, RANK_OF[slot] - 1)
        slope = slope + load(learner.group_sums, KING + FOUNDATION_OF[slot])
        slope = where_positive(load(judge.slot_layer, slot), slope)
        _credit(learner, rows.SLOT_STAGE + judge.stage, slope)
        for fact in range(SLOT_FACTS + judge.piles):
            _credit(learner, judge.slot_rows[slot, fact], slope)


@kernel
def descend(judge: Judge, learner: Learner, rate: float) -> None:
    """One step of Adam, which uses up the gradient."""
    learner.steps += 1
    step = np.float32(rate * np.sqrt(1 - _MEMORY**learner.steps) / (1 - _MOMENTUM**learner.steps))
    fading, forgetting = np.float32(1 - _MOMENTUM), np.float32(1 - _MEMORY)
    for row in range(ROWS):
        for lane in range(LANES):
            # The speck keeps unused rows out of the subnormal numbers, which are slow.
            slope = learner.gradient[row, lane] + np.float32(1e-15)
            momentum, variance = learner.momentum[row, lane], learner.variance[row, lane]
            momentum += fading * (slope - momentum)
            variance += forgetting * (slope * slope - variance)
            judge.weights[row, lane] -= step * momentum / (np.sqrt(variance) + np.float32(_FLOOR))
            learner.momentum[row, lane], learner.variance[row, lane] = momentum, variance
            learner.gradient[row, lane] = 0
