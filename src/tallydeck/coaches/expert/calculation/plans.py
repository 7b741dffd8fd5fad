"""A plan: the table, with every waste card labelled by the slot that it is meant for.

Slot `13 * foundation + height` is one place on one foundation, and a set of slots is the bits of a
word. A slot is *built*, *parked* (a waste card has its label) or *open* (an unseen card must fill
it). `under[slot]` is `BUILT`, `OPEN`, or the slot of the card beneath, which at the bottom of a
pile is `TABLE`. `under[TOPS + pile]` is the slot of that pile's top card.
"""

from typing import Any

import numpy as np

from tallydeck.cards import KING
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, scramble
from tallydeck.kernels.intrinsics.memory import word_at

FOUNDATIONS, MOST_PILES = 4, 6
SLOTS = TOPS = FOUNDATIONS * KING
TABLE, OPEN, BUILT = 61, 62, 63
EVERY_SLOT = (1 << SLOTS) - 1
ONE_FOUNDATION = (1 << KING) - 1
UP = MOST_PILES
"""Where a turned card goes when it goes to no waste pile."""

FOUNDATION_OF = np.arange(SLOTS) // KING
EARLIER = np.array([(1 << s) - (1 << s - s % KING) for s in range(SLOTS)])
LATER = np.array([(1 << s - s % KING + KING) - (2 << s) for s in range(SLOTS)])

Plan = Any
PLAN = np.dtype(
    [
        ("under", "u1", 64),
        ("open", "i8"),
        ("built", "i8"),
        ("play", "i8"),
        ("value", "f4"),
        ("parent", "i2"),
        ("varied", "?"),
    ],
    align=True,
)
"""`value` is the log-odds of winning.

`play` names what the last turn did on the table, so plans that share it differ only in labels: six
bits a pile count the cards lifted, and `signed` adds the rest. The turn began from plan number
`parent` of the beam before. `varied` says that the search has tried this plan's swaps.
"""
LIFT_BITS = 6
HEIGHTS_SHIFT = LIFT_BITS * MOST_PILES
TARGET_SHIFT = HEIGHTS_SHIFT + 4 * FOUNDATIONS


@kernel
def clear(plan: Plan, built: int) -> None:
    """Make it the plan of a table with these slots built and no waste cards."""
    for slot in range(SLOTS):
        plan.under[slot] = BUILT if built >> slot & 1 else OPEN
    for top in range(TOPS, 64):
        plan.under[top] = TABLE
    plan.open, plan.built = EVERY_SLOT & ~built, built
    plan.play, plan.value, plan.parent, plan.varied = 0, 0.0, 0, False


@kernel
def is_next(plan: Plan, slot: int) -> bool:
    """Whether every earlier slot of the same foundation is built."""
    return bool(EARLIER[slot] & ~plan.built == 0)


@kernel
def build(plan: Plan, slot: int) -> None:
    plan.under[slot] = BUILT
    plan.built |= 1 << slot
    plan.open &= ~(1 << slot)


@kernel
def park(plan: Plan, slot: int, pile: int) -> None:
    plan.under[slot] = plan.under[TOPS + pile]
    plan.under[TOPS + pile] = slot
    plan.open &= ~(1 << slot)


@kernel
def lift_ready(plan: Plan, piles: int) -> None:
    """Build every waste card whose slot comes next, and count them in `play`."""
    built = -1
    while built != plan.built:
        built = plan.built
        for pile in range(piles):
            top = plan.under[TOPS + pile]
            if top != TABLE and is_next(plan, top):
                plan.under[TOPS + pile] = plan.under[top]
                build(plan, top)
                plan.play += 1 << LIFT_BITS * pile


@kernel
def signed(plan: Plan, target: int) -> int:
    """The plan's `play`, completed by the foundations' heights and where the turned card went."""
    play: int = plan.play | target << TARGET_SHIFT
    for foundation in range(FOUNDATIONS):
        height = count(plan.built >> KING * foundation & ONE_FOUNDATION)
        play |= height << HEIGHTS_SHIFT + 4 * foundation
    return play


@kernel
def swap(plan: Plan, one: int, other: int) -> None:
    """Exchange two slots of one rank, parked or open. No card moves."""
    this, that = np.uint8(one), np.uint8(other)
    for index in range(64):
        slot = plan.under[index]
        plan.under[index] = that if slot == this else this if slot == that else slot
    plan.under[one], plan.under[other] = plan.under[other], plan.under[one]
    if (plan.open >> one ^ plan.open >> other) & 1:
        plan.open ^= 1 << one | 1 << other


@kernel
def fingerprint(plan: Plan, salt: int) -> int:
    for word in range(8):
        salt = scramble(salt + word_at(plan.under, word))
    return salt
