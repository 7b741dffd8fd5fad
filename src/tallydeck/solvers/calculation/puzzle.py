"""A position laid out for the kernels, which play it backwards from the win.

Cards are numbered as they arrived: each waste pile from the bottom up, then the stock. A *slot* is
a place on a foundation. Slot `16 * foundation + depth` lies `depth` cards below the King.

A *state* is a row of words:

- `HOME`: the cards still on the foundations.
- `TOPS`: the top slot of each foundation.
- `PILE + p`: those cards that pile `p` began with which are still home, and a *mark* for each stock
  card that lies on it. The pile takes no card earlier than a mark. Under `must_play` the mark is
  the card itself. Otherwise it is the next later card that is home, so that layouts which shut out
  the same cards for the same time are one state.

A *move* takes a card off a foundation: `card << 5 | source << 2 | foundation`, where the source is
the pile that it came from, or `STRAIGHT` from the stock.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.games.calculation import SEQUENCES
from tallydeck.games.calculation_family import CalculationPosition
from tallydeck.games.counting import FOUNDATIONS

Words = NDArray[np.int64]

HOME, TOPS, PILE = range(3)
STRAIGHT = 7
MOVE_BITS = 11
LANE = 16
LANE_MASK = (1 << LANE) - 1
KINGS = 0x0001_0001_0001_0001

# The puzzle is one array of words. These parts are the same for every position:
RANK_AT = 0  # by slot
RIVALS = 64  # by slot: the slots of its rank that lie deeper, and so tend to be filled sooner
SLOTS_OF = 128  # by rank
HEIGHTS_NEEDING = 144  # by rank: bit `16 * foundation + height`
# These parts describe the position:
CARDS_OF = 160  # by rank
RANK_OF = 176  # by card
PILES = 228  # how many
STOCK = 229  # its cards
OPEN = 230  # the slots to fill
MUST_PLAY = 231
WHOLE = 232  # whether every card has to be used
ROOMY = 233  # whether stock cards wait without a pile
START = 234  # the won state, 8 words
WEIGHTS = 242  # of the features in `cost`
TWINS = 269  # the open slots of each foundation that is just like the one before it
# These parts are scratch, in which `cost` keeps its rough plan:
CHAINED = 270  # four sets: the waiting cards that end a rising chain of at least 1, 2, 3 and 4
QUEUES = 274  # how many pairs follow: cards that wait together, and all up to the awaited card
SIZE = QUEUES + 1 + 2 * 53


@dataclass(frozen=True, slots=True)
class Form:
    """The game itself, or an easier one whose loss proves the game lost."""

    foundations: tuple[int, ...] = FOUNDATIONS  # cards that these do not use vanish
    must_play: bool = False  # only with all four foundations
    roomy: bool = False  # only the cards that are parked already can be in the way


@cache
def _fixed_parts(steps: tuple[int, ...]) -> Words:
    puzzle = np.zeros(SIZE, np.int64)
    for height in range(KING):
        for foundation, step in enumerate(steps):
            rank, slot = SEQUENCES[step][height], LANE * foundation + KING - 1 - height
            puzzle[RANK_AT + slot] = rank
            puzzle[RIVALS + slot] = puzzle[SLOTS_OF + rank]
            puzzle[SLOTS_OF + rank] |= 1 << slot
            puzzle[HEIGHTS_NEEDING + rank] |= 1 << (LANE * foundation + height)
    return puzzle


def ranks_by_arrival(position: CalculationPosition) -> list[int]:
    return [card.rank for pile in (*position.wastes, position.stock) for card in pile]


def lay_out(position: CalculationPosition, form: Form, weights: tuple[int, ...]) -> Words:
    ranks = ranks_by_arrival(position)
    cards_of = [0] * (KING + 1)
    for card, rank in enumerate(ranks):
        cards_of[rank] |= 1 << card
    piles, parked = [], 0
    for waste in position.wastes:
        piles.append(((1 << len(waste)) - 1) << parked)
        parked += len(waste)
    cards = (1 << len(ranks)) - 1
    slots = sum(
        ((1 << (KING - len(position.foundations[number - 1]))) - 1) << (LANE * (number - 1))
        for number in form.foundations
    )
    rules = [form.must_play, form.foundations == FOUNDATIONS, form.roomy]
    words = [len(piles), cards >> parked << parked, slots, *rules, cards, KINGS, *piles]
    puzzle = _fixed_parts(position.steps).copy()
    lanes = [(step, slots >> LANE * n & LANE_MASK) for n, step in enumerate(position.steps)]
    puzzle[TWINS] = sum(lanes[n][1] << LANE * n for n in (1, 2, 3) if lanes[n] == lanes[n - 1])
    for start, part in (CARDS_OF, cards_of), (RANK_OF, ranks), (PILES, words), (WEIGHTS, weights):
        puzzle[start : start + len(part)] = part
    return puzzle
