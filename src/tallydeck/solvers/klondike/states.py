"""A position as the kernels see it: a `Deal` that never changes, and a `State` that does.

A tableau card is *anchored* while it lies where it lay when the search began: face down, or first
among its column's face-up cards. The others are *loose*. Which twin a loose card lies on is not
recorded, since its run can hop from one to the other.
"""

from itertools import accumulate
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING, SUITS, Card
from tallydeck.errors import BadInput
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.klondike.masks import NUMBERS, Cards, suit_of

Array = NDArray[np.int64]

COLUMNS = 7
STOCK_SIZE = 24
UNLIMITED = 31

Deal = Any
DEAL = np.dtype(
    [
        ("beneath", "i8", 52),  # of an anchored card: the card under it, as a set
        ("earlier", "i8", 52),  # of a stock card: the stock cards turned before it
        ("weight", "i8", 52),  # what the key loses when the card is unanchored or leaves the stock
        ("draw", "i8"),
        ("stock_cards", "i8"),  # the stock and waste when the search began
        ("at_hand", "i8"),  # those of them that can be had at any time, with no turning
    ]
)

# A key is exact. From its low end: the anchored count of each column in mixed radix (16 bits),
# the stock cards left (24), the foundation heights (16) and the turnovers left (5).
ANCHORS_MASK = 0xFFFF
STOCK_SHIFT = 16
HEIGHTS_SHIFT = 40
TURNOVER = 1 << 56

_HOME = {
    suit: [0, *accumulate(1 << NUMBERS[Card(rank, suit)] for rank in range(1, KING + 1))]
    for suit in SUITS
}


class State(NamedTuple):
    home: Cards
    anchored: Cards
    tops: Cards  # anchored and face up
    stock: Cards  # the waste too
    waste: int  # how many of the stock's cards are in the waste
    turnovers: int  # left, or UNLIMITED
    key: int


@kernel
def load(rows: Array, row: int) -> State:
    """The state in the first seven columns of a row."""
    home, anchored, tops, stock = rows[row, 0], rows[row, 1], rows[row, 2], rows[row, 3]
    return State(home, anchored, tops, stock, rows[row, 4], rows[row, 5], rows[row, 6])


@kernel
def store(rows: Array, row: int, state: State) -> None:
    for column in range(7):
        rows[row, column] = state[column]


def anchorings(position: KlondikePosition) -> int:
    """How many values the anchored counts can take together."""
    return prod(len(down) + 1 + bool(up) for down, up in position.columns)


def encode(game: Klondike, position: KlondikePosition) -> tuple[Deal, State]:
    talon = position.waste + position.stock
    if len(talon) > STOCK_SIZE or anchorings(position) > ANCHORS_MASK + 1:
        raise BadInput("no deal of Klondike leads to this position")
    deal = np.zeros(1, DEAL)[0]
    anchored, tops, key = _encode_columns(position, deal)
    earlier, weight, stock = deal["earlier"], deal["weight"], 0
    for place, card in enumerate(talon):
        number = NUMBERS[card]
        earlier[number], weight[number] = stock, 1 << STOCK_SHIFT + place
        stock |= 1 << number
    deal["draw"], deal["stock_cards"] = game.draw, stock
    turnovers = turnovers_left(game, position)
    key += ((1 << len(talon)) - 1 << STOCK_SHIFT) + turnovers * TURNOVER + _heights(position)
    state = State(home_cards(position), anchored, tops, stock, len(position.waste), turnovers, key)
    return deal, state


def home_cards(position: KlondikePosition) -> Cards:
    return sum(_HOME[suit][height] for suit, height in zip(SUITS, position.heights, strict=True))


def _heights(position: KlondikePosition) -> int:
    clubs, diamonds, hearts, spades = position.heights
    return (clubs | spades << 4 | diamonds << 8 | hearts << 12) << HEIGHTS_SHIFT


@kernel
def height_weight(card: int) -> int:
    """What the key gains when the card goes up."""
    return 1 << HEIGHTS_SHIFT + 4 * suit_of(card)


def _encode_columns(position: KlondikePosition, deal: Deal) -> tuple[Cards, Cards, int]:
    beneath, weight = deal["beneath"], deal["weight"]
    anchored = tops = 0
    radix = 1
    for down, up in position.columns:
        pile = down + up[:1]
        last = 0
        for card in pile:
            number = NUMBERS[card]
            beneath[number], weight[number] = last, radix
            last = 1 << number
            anchored |= last
        tops |= last
        radix *= len(pile) + 1
    return anchored, tops, radix - 1


def turnovers_left(game: Klondike, position: KlondikePosition) -> int:
    """Each stock card is at most one turnover away, so one for each is as good as no limit."""
    if game.pass_limit is None:
        return UNLIMITED
    left = max(0, game.pass_limit - 1 - position.turnovers)
    return UNLIMITED if left >= len(position.waste) + len(position.stock) else left
