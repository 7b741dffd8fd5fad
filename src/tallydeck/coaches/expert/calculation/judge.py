"""The record in which a plan is judged: the rules, the network's weights and its working."""

from typing import Any

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.plans import FOUNDATIONS, MOST_PILES, SLOTS
from tallydeck.games.calculation import STEPS
from tallydeck.games.counting import sequence
from tallydeck.kernels.intrinsics.memory import Blocks, records
from tallydeck.kernels.intrinsics.vectors import LANES

SIZES = 12  # a count is known to the network as one of so many sizes
WAITS = SIZES * 6  # a set of awaited cards, by its size and by how scarce they are
STAGES = 14  # unseen cards, in fours
RULES = 2 * MOST_PILES

# The weights are one table. Each name is the first row of a block.
_blocks = Blocks()
SLOT_NAME = _blocks.add(SLOTS * 4)
SLOT_WAIT = _blocks.add(WAITS * 2)
SLOT_HOLDS_UP = _blocks.add(SIZES * SIZES)
SLOT_SETTING = _blocks.add(2 * 3 * 2 * KING)
SLOT_SHUT_OUT = _blocks.add(WAITS * 2)
SLOT_LET_IN = _blocks.add(SIZES * 8)
SLOT_STAGE = _blocks.add(RULES * STAGES)
RANK_COPIES = _blocks.add(5 * 4 * 2)
FOUNDATION_OPEN = _blocks.add(FOUNDATIONS * (KING + 1))
PILE_TAKES = _blocks.add((KING + 1) * (KING + 1))
PILE_TOP = _blocks.add(WAITS)
PILE_BOTTOM = _blocks.add(WAITS)
PILE_SIZE = _blocks.add(SIZES * SIZES)
HEAD_RULES = _blocks.add(RULES * STAGES)
HEAD_UNSEEN = _blocks.add(SLOTS + 1)
LAST_BIAS = _blocks.add(1)
OUTPUT = _blocks.add(1)
RANK_MATRIX = _blocks.add(LANES)
FOUNDATION_MATRIX = _blocks.add(LANES)
HEAD_MATRICES = _blocks.add(3 * LANES)
LAST_MATRIX = _blocks.add(LANES)
ROWS = _blocks.rows

SLOT_FACTS, PILE_FACTS = 4, FOUNDATIONS + 3
GROUPS = KING + FOUNDATIONS  # the ranks, then the foundations
KINDS = 3  # of summary: over ranks, over foundations and over piles

Judge = Any
JUDGE = np.dtype(
    [
        ("weights", "f4", (ROWS, LANES)),
        # The network's layers.
        ("group_sums", "f4", (GROUPS, LANES)),
        ("group_layer", "f4", (GROUPS, LANES)),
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
        ("rank_of", "i8", SLOTS),
        ("of_rank", "i8", KING + 1),  # the set of slots that take each
        ("must_play", "?"),
    ],
    align=True,
)


def new_judge(weights: Any, piles: int, must_play: bool, steps: tuple[int, ...] = STEPS) -> Judge:
    judge = records(JUDGE, 1)[0]
    judge["weights"], judge["piles"], judge["must_play"] = weights, piles, must_play
    judge["rank_of"] = ranks = ranks_of_slots(steps)
    np.add.at(judge["of_rank"], ranks, 1 << np.arange(SLOTS, dtype=np.int64))
    return judge


def ranks_of_slots(steps: tuple[int, ...]) -> Any:
    return np.array([rank for step in steps for rank in sequence(step)], np.int64)
