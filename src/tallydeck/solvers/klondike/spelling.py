"""From the search's moves, which name only cards, to moves in our notation.

A *layout* says which twin each card really lies on. Its two rows give the card `UNDER` and the card
`OVER` each tableau card, or `NOTHING`. Column `n` begins with a false card, numbered `FLOOR + n`.
A spelt move is `source << 3 | target`, and `NOTATION` has its text.
"""

import numpy as np

from tallydeck.games.klondike import KlondikePosition
from tallydeck.games.klondike.layout import COLUMN_NAMES
from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.solvers.klondike.masks import CARDS, KINGS, NUMBERS, suit_of
from tallydeck.solvers.klondike.moves import LAY, RAISE, STOCK_UP, WORRY_BACK, after, turns_to
from tallydeck.solvers.klondike.shortening import shorten
from tallydeck.solvers.klondike.states import COLUMNS, STOCK_SIZE, Array, Deal, State

UNDER, OVER = 0, 1
FLOOR, NOTHING = 52, -1

WASTE, FIRST_SUIT = COLUMNS, COLUMNS + 1  # the sources after the columns
HOME = COLUMNS  # the target after the columns
_SOURCES = (*COLUMN_NAMES, "w", *(f"f{ace.suit}" for ace in CARDS[:4]))
NOTATION = (*(f"{source}-{target}" for source in _SOURCES for target in (*COLUMN_NAMES, "f")), "d")
TURN = len(NOTATION) - 1


def spell(
    position: KlondikePosition, deal: Deal, first: State, line: Array, short: bool = False
) -> list[str]:
    """A winning line in full. If `short`, no move of it can be left out."""
    layout = _lay_out(position)
    moves = _spelt(layout.copy(), deal, first, line)
    if short:
        line = line.copy()
        line = line[: shorten(deal, first, line)]
        moves = min(_spelt(layout, deal, first, line), moves, key=len)  # It may need more hops.
    return [NOTATION[move] for move in moves.tolist()]


def _lay_out(position: KlondikePosition) -> Array:
    under, over = [NOTHING] * (FLOOR + COLUMNS), [NOTHING] * (FLOOR + COLUMNS)
    for last, (down, up) in enumerate(position.columns, FLOOR):
        for card in down + up:
            number = NUMBERS[card]
            under[number], over[last], last = last, number, number
    return np.array((under, over), np.int64)


def _spelt(layout: Array, deal: Deal, first: State, line: Array) -> Array:
    moves = np.empty(2 * len(line) + STOCK_SIZE * (STOCK_SIZE + 1), np.int64)
    return moves[: play_out(layout, deal, first, line, moves)]


@borrowing
def play_out(layout: Array, deal: Deal, state: State, line: Array, moves: Array) -> int:
    """Write the moves, turning the stock and hopping runs only when need be. Give their number."""
    written = 0
    for step in range(len(line)):
        kind, card = line[step] >> 6, line[step] & 63
        if kind in (LAY, STOCK_UP):
            source = WASTE
            for _ in range(turns_to(deal, state, card)):
                moves[written] = TURN
                written += 1
        elif kind == WORRY_BACK:
            source = FIRST_SUIT + suit_of(card)
        else:
            source = column_of(layout, card)
        if kind == RAISE and layout[OVER, card] != NOTHING:
            moves[written] = source << 3 | column_of(layout, card ^ 1)
            written += 1
            carry(layout, layout[OVER, card], card ^ 1)
        parent = NOTHING if kind in (RAISE, STOCK_UP) else best_parent(layout, line[step:])
        moves[written] = source << 3 | (HOME if parent == NOTHING else column_of(layout, parent))
        written += 1
        carry(layout, card, parent)
        state = after(deal, state, line[step])
    return written


@kernel
def column_of(layout: Array, card: int) -> int:
    while card < FLOOR:
        card = layout[UNDER, card]
    return card - FLOOR


@kernel
def carry(layout: Array, card: int, parent: int) -> None:
    if layout[UNDER, card] != NOTHING:
        layout[OVER, layout[UNDER, card]] = NOTHING
    if parent != NOTHING:
        layout[OVER, parent] = card
    layout[UNDER, card] = parent


@kernel
def best_parent(layout: Array, line: Array) -> int:
    """Where the line's first card goes. Of two bare twins, it is the one that saves a hop later."""
    card: int = line[0] & 63
    if KINGS >> card & 1:
        floor = FLOOR
        while layout[OVER, floor] != NOTHING:
            floor += 1
        return floor
    twin = card + 4 & ~1
    for other in (twin, twin + 1):
        if layout[UNDER, other] == NOTHING or layout[OVER, other] != NOTHING:
            return other ^ 1
    has_left = False
    for step in range(1, len(line)):
        has_left |= line[step] == RAISE << 6 | card
        if line[step] & ~1 == RAISE << 6 | twin:
            return int(line[step] & 63) ^ (not has_left)
    return twin + 1
