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
from typing import Any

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

Puzzle = Any
PUZZLE = np.dtype(
    [
        # These parts are the same for every position:
        ("rank_at", "i8", 64),  # by slot
        ("rivals", "i8", 64),  # by slot: the deeper slots of its rank, which tend to fill sooner
        ("slots_of", "i8", KING + 1),  # by rank
        ("heights_needing", "i8", KING + 1),  # by rank: bit `16 * foundation + height`
        # These parts describe the position:
        ("cards_of", "i8", KING + 1),  # by rank
        ("rank_of", "i8", 52),  # by card
        ("piles", "i8"),  # how many
        ("stock", "i8"),  # its cards
        ("open", "i8"),  # the slots to fill
        ("twins", "i8"),  # the open slots of each foundation that is just like the one before it
        ("must_play", "i8"),
        ("whole", "i8"),  # whether every card has to be used
        ("roomy", "i8"),  # whether stock cards wait without a pile
        ("start", "i8", PILE + 6),  # the won state
        ("weights", "i8", 19),  # of the features in `cost`
        # These parts are scratch, in which `cost` keeps its rough plan:
        ("chained", "i8", 4),  # the waiting cards that end a rising chain of at least 1, 2, 3, 4
        ("queues", "i8"),  # how many
        ("waiting", "i8", 53),  # by queue: the cards that wait together
        ("until", "i8", 53),  # by queue: all the cards up to the awaited one
    ]
)


@dataclass(frozen=True, slots=True)
class Form:
    """The game itself, or an easier one whose loss proves the game lost."""

    foundations: tuple[int, ...] = FOUNDATIONS  # cards that these do not use vanish
    must_play: bool = False  # only with all four foundations
    roomy: bool = False  # only the cards that are parked already can be in the way


@cache
def _fixed_parts(steps: tuple[int, ...]) -> Words:
    """A puzzle as plain words, which NumPy copies many times faster than a record."""
    words = np.zeros(PUZZLE.itemsize // 8, np.int64)
    puzzle = words.view(PUZZLE)[0]
    for height in range(KING):
        for foundation, step in enumerate(steps):
            rank, slot = SEQUENCES[step][height], LANE * foundation + KING - 1 - height
            puzzle["rank_at"][slot] = rank
            puzzle["rivals"][slot] = puzzle["slots_of"][rank]
            puzzle["slots_of"][rank] |= 1 << slot
            puzzle["heights_needing"][rank] |= 1 << (LANE * foundation + height)
    return words


def ranks_by_arrival(position: CalculationPosition) -> list[int]:
    return [card.rank for pile in (*position.wastes, position.stock) for card in pile]


def lay_out(position: CalculationPosition, form: Form, weights: tuple[int, ...]) -> Puzzle:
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
    lanes = [(step, slots >> LANE * n & LANE_MASK) for n, step in enumerate(position.steps)]
    puzzle = _fixed_parts(position.steps).copy().view(PUZZLE)[0]
    puzzle["cards_of"], puzzle["rank_of"][: len(ranks)] = cards_of, ranks
    puzzle["piles"], puzzle["stock"], puzzle["open"] = len(piles), cards >> parked << parked, slots
    puzzle["twins"] = sum(lanes[n][1] << LANE * n for n in (1, 2, 3) if lanes[n] == lanes[n - 1])
    puzzle["must_play"], puzzle["roomy"] = form.must_play, form.roomy
    puzzle["whole"] = form.foundations == FOUNDATIONS
    puzzle["start"][: PILE + len(piles)] = cards, KINGS, *piles
    puzzle["weights"][: len(weights)] = weights
    return puzzle
