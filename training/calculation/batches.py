"""Plans as JAX takes them: arrays of the rows of weights that the coach's kernel would add up."""

from typing import Any, NamedTuple

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation import judge as rows
from tallydeck.coaches.expert.calculation.features import describe
from tallydeck.coaches.expert.calculation.judge import GROUPS, PILE_FACTS, ROWS, SLOT_FACTS, Judge
from tallydeck.coaches.expert.calculation.order import is_sound
from tallydeck.coaches.expert.calculation.plans import FOUNDATION_OF, PLAN
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest

BLANK = ROWS
"""Stands for a row of zeros, wherever a batch has room to spare."""

EXAMPLE = np.dtype(
    [("plan", PLAN), ("target", "f4"), ("piles", "u1"), ("must_play", "?")], align=True
)
"""A sound plan with an open slot, its rules, and the chance that it should be given."""


class Batch(NamedTuple):
    """The open slots of all its plans lie end to end, as half of a plan's slots are filled."""

    slot_rows: Any  # [slot, fact]
    slot_groups: Any  # [2, slot]: its rank's group and its foundation's, counted through the batch
    group_rows: Any  # [plan, group]
    pile_rows: Any  # [plan, pile, fact]
    head_rows: Any  # [plan, 2]
    targets: Any  # [plan]
    is_filled: Any  # [plan]


def blank_batch(plans: int, slots: int, piles: int) -> Batch:
    """Room for so many plans, with so many open slots in all, and up to so many piles."""
    return Batch(
        np.full((slots, 1 + SLOT_FACTS + piles), BLANK, np.int32),
        np.zeros((2, slots), np.int32),
        np.full((plans, GROUPS), BLANK, np.int32),
        np.full((plans, piles, PILE_FACTS), BLANK, np.int32),
        np.full((plans, 2), BLANK, np.int32),
        np.zeros(plans, np.float32),
        np.zeros(plans, np.bool_),
    )


@kernel
def fill(batch: Batch, judge: Judge, examples: Any) -> None:
    """Describe examples in a blank batch, in their order, for as long as it has room."""
    line = 0
    for index in range(min(len(examples), len(batch.targets))):
        example = examples[index]
        slots = example.plan.open
        if line + count(slots) > len(batch.slot_rows):
            return
        judge.piles, judge.must_play = example.piles, example.must_play
        is_sound(judge, example.plan)
        describe(judge, example.plan)
        batch.targets[index], batch.is_filled[index] = example.target, True
        batch.head_rows[index, 0] = rows.HEAD_RULES + judge.stage
        batch.head_rows[index, 1] = rows.HEAD_UNSEEN + count(slots)
        for group in range(GROUPS):
            if judge.group_rows[group] >= 0:
                batch.group_rows[index, group] = judge.group_rows[group]
        for pile in range(judge.piles):
            for fact in range(PILE_FACTS):
                batch.pile_rows[index, pile, fact] = judge.pile_rows[pile, fact]
        while slots:
            slot = lowest(slots)
            slots &= slots - 1
            batch.slot_groups[0, line] = index * GROUPS + judge.rank_of[slot] - 1
            batch.slot_groups[1, line] = index * GROUPS + KING + FOUNDATION_OF[slot]
            batch.slot_rows[line, 0] = rows.SLOT_STAGE + judge.stage
            for fact in range(SLOT_FACTS + judge.piles):
                batch.slot_rows[line, 1 + fact] = judge.slot_rows[slot, fact]
            line += 1
