"""A beam search for a win, with a layer for each card played. It proves no losses.

A state is a row that starts as in `walk`, and ends with the `WEIGHTS` of the cards played. An
*offer* is a play into the next layer: `-promise << 32 | parent << 8 | card << 2 | foundation`.
"""

import numpy as np

from tallydeck.kernels.budget import Budget
from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.kernels.intrinsics.bits import lowest
from tallydeck.solvers.betsy_ross.walk import (
    END,
    HEIGHTS,
    LEFT,
    TIME,
    Play,
    Words,
    cards_for,
    first_moment,
    is_sooner,
)

WEIGHTS = TIME + 1
MOST_OFFERS = 16  # from one state
BYTES_A_STATE = 600
_CONSIDERED = 3  # offers for each place in a layer, as many lead to the same state


def sweep(
    puzzle: Words,
    first: Words,
    promise: tuple[Words, Words],
    width: int,
    budget: Budget,
    spent: int,
) -> tuple[list[Play] | None, int]:
    """A win if it finds one, and the states spent so far. The width is a power of two."""
    layer, following = np.zeros((2, width, WEIGHTS + 1), np.int64)
    layer[0, :WEIGHTS], kept = first[:WEIGHTS], 1
    offers, table = np.empty(MOST_OFFERS * width, np.int64), np.zeros((4 * width, 2), np.int64)
    trail = []
    while layer[0, LEFT]:
        if not kept or budget.is_spent(spent):
            return None, spent
        best = offers[: _offer(puzzle, *promise, layer[:kept], offers)]
        spent += len(best)
        if len(best) > _CONSIDERED * width:
            best.partition(_CONSIDERED * width)
            best = best[: _CONSIDERED * width]
        best.sort()
        kept = _keep(promise[1], layer, best, following, table)
        trail.append((best[:kept] & 0x7FFF_FFFF).astype(np.int32))
        if kept:
            layer, following = following, layer
    plays, state = [], 0
    for steps in reversed(trail):
        state, play = divmod(int(steps[state]), 256)
        plays.append((play >> 2, play & 3))
    return plays[::-1], spent


@borrowing
def _offer(puzzle: Words, ways: Words, weights: Words, layer: Words, offers: Words) -> int:
    """Write every play from a layer's states, and give their number."""
    count = 0
    for parent in range(len(layer)):
        heights = layer[parent, HEIGHTS]
        for foundation in range(4):
            height, raised = heights >> 4 * foundation & 15, heights + (1 << 4 * foundation)
            cards = cards_for(puzzle, foundation, height) & layer[parent, LEFT]
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                time = _time_after(layer, parent, card)
                if time <= puzzle[END]:
                    promise = layer[parent, WEIGHTS] + weights[card]
                    for other in range(4):
                        promise += ways[other, raised >> 4 * other & 15, time]
                    offers[count] = -promise << 32 | parent << 8 | card << 2 | foundation
                    count += 1
    return count


@borrowing
def _keep(weights: Words, layer: Words, offers: Words, following: Words, table: Words) -> int:
    """Fill the next layer from the first offers that are new. Move those up, and count them."""
    kept = 0
    for offer in offers:
        parent, card, foundation = offer >> 8 & 0x7F_FFFF, offer >> 2 & 63, offer & 3
        following[kept, LEFT] = layer[parent, LEFT] ^ 1 << card
        following[kept, HEIGHTS] = layer[parent, HEIGHTS] + (1 << 4 * foundation)
        following[kept, TIME] = _time_after(layer, parent, card)
        following[kept, WEIGHTS] = layer[parent, WEIGHTS] + weights[card]
        if is_sooner(table, following, kept):
            offers[kept] = offer
            kept += 1
            if kept == len(following):
                break
    return kept


@kernel
def _time_after(layer: Words, row: int, card: int) -> int:
    """The time once the card has next come up."""
    first = first_moment(layer[row, LEFT], layer[row, TIME])
    return first + (card - first & 63) + 1
