"""The record in which a plan is judged: the rules, the network's weights and its working."""

from itertools import accumulate
from typing import Any

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.plans import FOUNDATIONS, MOST_PILES, SLOTS
from tallydeck.kernels.intrinsics.memory import records
from tallydeck.kernels.intrinsics.vectors import LANES

SIZES = 12  # a count is known to the network as one of so many sizes
WAITS = SIZES * 6  # a set of awaited cards, by its size and by how scarce they are
STAGES = 14  # unseen cards, in fours
RULES = 2 * MOST_PILES

# The weights are one table. Each name is the first row of a block.
(
    SLOT_NAME,
    SLOT_WAIT,
    SLOT_HOLDS_UP,
    SLOT_SETTING,
    SLOT_SHUT_OUT,
    SLOT_LET_IN,
    SLOT_STAGE,
    RANK_COPIES,
    FOUNDATION_OPEN,
    PILE_TAKES,
    PILE_TOP,
    PILE_BOTTOM,
    PILE_SIZE,
    HEAD_RULES,
    HEAD_UNSEEN,
    LAST_BIAS,
    OUTPUT,
    RANK_MATRIX,
    FOUNDATION_MATRIX,
    HEAD_MATRICES,
    LAST_MATRIX,
    ROWS,
) = accumulate(
    (
        SLOTS * 4,
        WAITS * 2,
        SIZES * SIZES,
        2 * 3 * 2 * KING,
        WAITS * 2,
        SIZES * 8,
        RULES * STAGES,
        5 * 4 * 2,
        FOUNDATIONS * (KING + 1),
        (KING + 1) * (KING + 1),
        WAITS,
        WAITS,
        SIZES * SIZES,
        RULES * STAGES,
        SLOTS + 1,
        1,
        1,
        LANES,
        LANES,
        3 * LANES,
        LANES,
    ),
    initial=0,
)

SLOT_FACTS, PILE_FACTS = 4, FOUNDATIONS + 3
GROUPS = KING + FOUNDATIONS  # the ranks, then the foundations
KINDS = 3  # of summary: over ranks, over foundations and over piles

Judge = Any
JUDGE = np.dtype(
    [
        ("weights", "f4", (ROWS, LANES)),
        # The network's layers, which training reads back.
        ("slot_layer", "f4", (SLOTS, LANES)),
        ("group_sums", "f4", (GROUPS, LANES)),
        ("group_layer", "f4", (GROUPS, LANES)),
        ("pile_layer", "f4", (MOST_PILES, LANES)),
        ("summaries", "f4", (KINDS, LANES)),
        ("head_layers", "f4", (2, LANES)),
        # The order that a plan imposes. Each set includes the slot itself.
        ("up_to", "i8", 64),
        ("onward", "i8", 64),
        ("sequence", "i8", SLOTS),
        ("cursors", "i8", MOST_PILES),
        ("covers", "i8", MOST_PILES),
        ("chains", "i8", FOUNDATIONS),
        # Each pile, without the cards that could go up now. Depth 1 is the top card.
        ("members", "i8", MOST_PILES),
        ("tops", "i8", MOST_PILES),
        ("awaited", "i8", (MOST_PILES, SLOTS + 1)),
        ("waits", "i8", (MOST_PILES, SLOTS + 1)),
        ("last_copies", "i8"),
        ("last_pairs", "i8"),
        ("swappable", "i8"),
        # The rows of weights that describe the plan. A group with no open slot has row -1.
        ("slot_rows", "i4", (SLOTS, SLOT_FACTS + MOST_PILES)),
        ("pile_rows", "i4", (MOST_PILES, PILE_FACTS)),
        ("group_rows", "i4", GROUPS),
        ("stage", "i8"),
        ("piles", "i8"),
        ("must_play", "?"),
    ],
    align=True,
)


def new_judge(weights: Any, piles: int, must_play: bool) -> Judge:
    judge = records(JUDGE, 1)[0]
    judge["weights"], judge["piles"], judge["must_play"] = weights, piles, must_play
    return judge
