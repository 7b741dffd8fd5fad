"""The order in which a plan's cards must go up.

A slot follows the earlier slots of its foundation, and a parked card follows the cards on it. A
plan is *sound* when that order has no cycle. A sound plan with no open slot plays itself out.
"""

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.plans import (
    EARLIER,
    EVERY_SLOT,
    FOUNDATION_OF,
    FOUNDATIONS,
    LATER,
    SLOTS,
    TABLE,
    TOPS,
    Plan,
)
from tallydeck.kernels.compiling import kernel


@kernel
def is_sound(judge: Judge, plan: Plan) -> bool:
    """Take the waste cards off in a possible `sequence`, noting in `up_to` what each follows."""
    left = EVERY_SLOT & ~plan.open & ~plan.built
    for slot in range(SLOTS):
        judge.up_to[slot] = 0
    for pile in range(judge.piles):
        judge.cursors[pile], judge.covers[pile] = plan.under[TOPS + pile], 0
    for foundation in range(FOUNDATIONS):
        judge.chains[foundation] = 0
    taken, before = 0, 0
    while left != before:
        before = left
        for pile in range(judge.piles):
            slot, follows = judge.cursors[pile], judge.covers[pile]
            while slot != TABLE and EARLIER[slot] & left == 0:
                follows |= judge.chains[FOUNDATION_OF[slot]] | EARLIER[slot] | 1 << slot
                judge.up_to[slot] = judge.chains[FOUNDATION_OF[slot]] = follows
                judge.sequence[taken] = slot
                taken += 1
                left ^= 1 << slot
                slot = plan.under[slot]
            judge.cursors[pile], judge.covers[pile] = slot, follows
    return bool(left == 0)


@kernel
def complete_order(judge: Judge, plan: Plan, parked: int) -> None:
    """After `is_sound`, fill in `up_to` and `onward` for every slot. `parked` counts the waste."""
    for slot in range(SLOTS):
        judge.onward[slot] = 0
    for foundation in range(FOUNDATIONS):
        judge.chains[foundation] = 0
    for turn in range(parked - 1, -1, -1):
        slot = judge.sequence[turn]
        leads = judge.chains[FOUNDATION_OF[slot]] | judge.onward[plan.under[slot]]
        judge.onward[slot] = judge.chains[FOUNDATION_OF[slot]] = leads | LATER[slot] | 1 << slot
    for foundation in range(FOUNDATIONS):
        follows = leads = 0
        for height in range(KING):
            rising, falling = KING * foundation + height, KING * foundation + KING - 1 - height
            follows |= judge.up_to[rising] | 1 << rising
            leads |= judge.onward[falling] | 1 << falling
            judge.up_to[rising], judge.onward[falling] = follows, leads
