"""A position as the kernels see it: a `deal` array that never changes, and a `State` that does.

A tableau card is *anchored* while it lies where it lay when the search began: face down, or first
among its column's face-up cards. The others are *loose*. Which twin a loose card lies on is not
recorded, since its run can hop from one to the other.
"""

from itertools import accumulate
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING, SUITS, Card
from tallydeck.errors import BadInput
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.klondike.masks import NUMBERS, Cards

Array = NDArray[np.int64]

COLUMNS = 7
STOCK_SIZE = 24
UNLIMITED = 31

# A deal has three rows indexed by card, and then single values.
BENEATH = 0  # of an anchored card: the card under it, as a set
EARLIER = 52  # of a stock card: the stock cards turned before it
WEIGHT = 104  # what the key loses when the card is unanchored or leaves the stock
DRAW = 156
STOCK_CARDS = 157  # the stock and waste when the search began
DEAL_SIZE = 158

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


def encode(game: Klondike, position: KlondikePosition) -> tuple[Array, State]:
    talon = position.waste + position.stock
    if len(talon) > STOCK_SIZE or anchorings(position) > ANCHORS_MASK + 1:
        raise BadInput("no deal of Klondike leads to this position")
    deal = [0] * DEAL_SIZE
    anchored, tops, key = _encode_columns(position, deal)
    stock = 0
    for place, card in enumerate(talon):
        number = NUMBERS[card]
        deal[EARLIER + number] = stock
        deal[WEIGHT + number] = 1 << STOCK_SHIFT + place
        stock |= 1 << number
    deal[DRAW], deal[STOCK_CARDS] = game.draw, stock
    turnovers = turnovers_left(game, position)
    key += ((1 << len(talon)) - 1 << STOCK_SHIFT) + turnovers * TURNOVER + _heights(position)
    state = State(home_cards(position), anchored, tops, stock, len(position.waste), turnovers, key)
    return np.array(deal, np.int64), state


def home_cards(position: KlondikePosition) -> Cards:
    return sum(_HOME[suit][height] for suit, height in zip(SUITS, position.heights, strict=True))


def _heights(position: KlondikePosition) -> int:
    clubs, diamonds, hearts, spades = position.heights
    return (clubs | spades << 4 | diamonds << 8 | hearts << 12) << HEIGHTS_SHIFT


@kernel
def height_weight(card: int) -> int:
    """What the key gains when the card goes up."""
    return 1 << HEIGHTS_SHIFT + 4 * ((card ^ card >> 1 & 2) & 3)


def _encode_columns(position: KlondikePosition, deal: list[int]) -> tuple[Cards, Cards, int]:
    anchored = tops = 0
    radix = 1
    for down, up in position.columns:
        pile = down + up[:1]
        last = 0
        for card in pile:
            number = NUMBERS[card]
            deal[BENEATH + number], deal[WEIGHT + number] = last, radix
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
