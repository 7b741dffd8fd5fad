"""What the network is told about a sound plan, as numbers of rows in its table of weights."""

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation import judge as rows
from tallydeck.coaches.expert.calculation.judge import SIZES, SLOT_FACTS, STAGES, Judge
from tallydeck.coaches.expert.calculation.order import complete_order
from tallydeck.coaches.expert.calculation.plans import (
    EARLIER,
    FOUNDATIONS,
    LATER,
    MOST_PILES,
    ONE_FOUNDATION,
    SLOTS,
    TABLE,
    TOPS,
    Plan,
)
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest

_SIZE = np.searchsorted([0, 1, 2, 3, 4, 5, 7, 9, 12, 16, 22], np.arange(SLOTS + 1))
_DELAY = np.searchsorted([0, 1, 2, 3, 5, 8], np.arange(SLOTS + 1))
_EMPTY_PILE = 7  # in place of a delay


@kernel
def describe(judge: Judge, plan: Plan) -> None:
    """Fill in the judge's rows. `is_sound` must have just passed this plan."""
    complete_order(judge, plan, SLOTS - count(plan.open | plan.built))
    rules = judge.piles - 1 + MOST_PILES * judge.must_play
    judge.stage = rules * STAGES + (count(plan.open) + 3) // 4
    _find_scarce(judge, plan)
    judge.swappable = waiting = 0
    for pile in range(judge.piles):
        _survey_pile(judge, plan, pile)
        _describe_pile(judge, plan, pile)
        waiting |= judge.members[pile]
    _describe_groups(judge, plan, waiting)
    slots = plan.open
    while slots:
        _describe_slot(judge, plan, lowest(slots), waiting)
        slots &= slots - 1


@kernel
def _find_scarce(judge: Judge, plan: Plan) -> None:
    last_copies = last_pairs = 0
    for rank in range(1, KING + 1):
        slots = plan.open & judge.of_rank[rank]
        last_copies |= slots * (count(slots) == 1)
        last_pairs |= slots * (count(slots) == 2)
    judge.last_copies, judge.last_pairs = last_copies, last_pairs


@kernel
def _wait(judge: Judge, awaited: int) -> int:
    """How long these open slots take to fill: longer, where few copies of a rank are left."""
    scarcity = 2 * count(awaited & judge.last_copies) + count(awaited & judge.last_pairs)
    wait: int = _SIZE[count(awaited)] * 6 + min(_DELAY[min(scarcity, SLOTS)], 5)
    return wait


@kernel
def _survey_pile(judge: Judge, plan: Plan, pile: int) -> None:
    """Note what each card waits for, and the open slots that it might take instead of its own."""
    slot = np.int64(plan.under[TOPS + pile])
    while slot != TABLE and judge.up_to[slot] & plan.open == 0:
        slot = np.int64(plan.under[slot])
    judge.tops[pile] = slot
    members, depth, above = np.int64(0), 0, 0
    while slot != TABLE:
        depth += 1
        members |= 1 << slot
        awaited, below = judge.up_to[slot] & plan.open, np.int64(plan.under[slot])
        judge.awaited[pile, depth], judge.waits[pile, depth] = awaited, _wait(judge, awaited)
        twins = plan.open & judge.of_rank[judge.rank_of[slot]]
        judge.swappable |= twins & ~above & ~judge.onward[below]
        slot, above = below, awaited
    judge.members[pile] = members


@kernel
def _describe_pile(judge: Judge, plan: Plan, pile: int) -> None:
    takes, depth = plan.open & ~judge.onward[judge.tops[pile]], count(judge.members[pile])
    for foundation in range(FOUNDATIONS):
        slots = ONE_FOUNDATION << KING * foundation
        share = count(takes & slots) * (KING + 1) + count(plan.open & slots)
        judge.pile_rows[pile, foundation] = rows.PILE_TAKES + share
    size = _SIZE[depth] * SIZES + _SIZE[count(plan.open & ~takes)]
    judge.pile_rows[pile, FOUNDATIONS] = rows.PILE_TOP + judge.waits[pile, min(depth, 1)]
    judge.pile_rows[pile, FOUNDATIONS + 1] = rows.PILE_BOTTOM + judge.waits[pile, depth]
    judge.pile_rows[pile, FOUNDATIONS + 2] = rows.PILE_SIZE + size


@kernel
def _describe_groups(judge: Judge, plan: Plan, waiting: int) -> None:
    for rank in range(1, KING + 1):
        slots = judge.of_rank[rank]
        unseen, parked = count(plan.open & slots), count(waiting & slots)
        row = rows.RANK_COPIES + (unseen * 4 + parked) * 2 + (judge.swappable & slots != 0)
        judge.group_rows[rank - 1] = row if unseen else -1
    for foundation in range(FOUNDATIONS):
        unseen = count(plan.open >> KING * foundation & ONE_FOUNDATION)
        row = rows.FOUNDATION_OPEN + foundation * (KING + 1) + unseen
        judge.group_rows[KING + foundation] = row if unseen else -1


@kernel
def _describe_slot(judge: Judge, plan: Plan, slot: int, waiting: int) -> None:
    """An open slot: what it waits for, what it holds up, and how each pile would take its card.

    A pile that shuts the card out is described by the wait until it no longer does. One that lets
    it in, by the slots that it would then shut out and by the delay to the card beneath.
    """
    twins = plan.open & judge.of_rank[judge.rank_of[slot]] & ~(1 << slot)
    follows, leads = judge.up_to[slot], judge.onward[slot]
    awaited, held_up = follows & plan.open & ~(1 << slot), leads & plan.open & ~(1 << slot)
    neighbour = 2 if LATER[slot] == 0 else plan.open >> slot + 1 & 1
    setting = ((judge.swappable >> slot & 1) * 3 + neighbour) * 2 + (held_up & twins != 0)
    holds_up = _SIZE[count(held_up)] * SIZES + _SIZE[count(leads & waiting)]
    judge.slot_rows[slot, 0] = rows.SLOT_NAME + slot * 4 + count(twins)
    judge.slot_rows[slot, 1] = rows.SLOT_WAIT + _wait(judge, awaited) * 2 + (awaited & twins != 0)
    judge.slot_rows[slot, 2] = rows.SLOT_HOLDS_UP + holds_up
    judge.slot_rows[slot, 3] = rows.SLOT_SETTING + setting * KING + count(EARLIER[slot] & plan.open)
    for pile in range(judge.piles):
        top, depth = judge.tops[pile], count(follows & judge.members[pile])
        shut_out = judge.waits[pile, depth] * 2 + (judge.awaited[pile, depth] & twins != 0)
        delay = _DELAY[count(follows & plan.open & ~judge.up_to[top])]
        let_in = _SIZE[count(held_up & ~judge.onward[top])] * 8
        let_in += _EMPTY_PILE if top == TABLE else delay
        row = rows.SLOT_SHUT_OUT + shut_out if depth else rows.SLOT_LET_IN + let_in
        judge.slot_rows[slot, SLOT_FACTS + pile] = row
