"""How promising a state looks. This orders the beam, and no verdict depends on it.

Each foundation is taken alone, and the ways to finish it are counted. A way may go back for a card
that was turned past, and counts half for each card that lies on that one. Each card also has a
*weight* that multiplies the ways that use it. The weights are adjusted until the four foundations
together use every card about once, so a card that few ways want is worth playing when it can be.

A state's promise is the product of the foundations' ways, and of the weights of the cards played.
Only adding, multiplying and dividing go into it, which every machine rounds alike.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.kernels.intrinsics.bits import lowest
from tallydeck.solvers.betsy_ross.walk import END, Words, cards_for

Reals = NDArray[np.float64]

_ADJUSTMENTS = 5
_TINY = 1e-200


def promise_of(puzzle: Words, heights: int, now: int) -> tuple[Words, Words]:
    """Logarithms: of the ways, by foundation, height and time, and of the weights, by card."""
    ways = np.ones((4, KING + 1, puzzle[END] + 1), np.float64)
    weights = np.ones(64, np.float64)
    for _ in range(_ADJUSTMENTS):
        uses = np.full(64, 0.001, np.float64)
        _count(puzzle, heights, now, weights, ways, np.zeros(ways.shape, np.float64), uses)
        counted, weights = weights, weights / uses
    return _logarithms(ways), _logarithms(counted)


def _logarithms(numbers: Reals) -> Words:
    """Roughly, in 256ths of a doubling, and plus a constant: a float's leading bits are that."""
    return numbers.view(np.int64) >> 44


@borrowing
def _count(
    puzzle: Words, heights: int, now: int, weights: Reals, ways: Reals, flow: Reals, uses: Reals
) -> None:
    """Write the ways. `flow` gets the share of them through each state, and `uses` each card's."""
    end = puzzle[END]
    for foundation in range(4):
        first = heights >> 4 * foundation & 15
        for height in range(KING - 1, first - 1, -1):
            for time in range(end + 1):
                total, cards = _TINY, cards_for(puzzle, foundation, height)
                while cards:
                    card = lowest(cards)
                    cards &= cards - 1
                    for moment in range((time & ~63) + card, end, 64):
                        onward = ways[foundation, height + 1, moment + 1]
                        total += _access(time, moment) * weights[card] * onward
                ways[foundation, height, time] = total
        flow[foundation, first, now] = 1
        for height in range(first, KING):
            for time in range(end + 1):
                share = flow[foundation, height, time] / ways[foundation, height, time]
                cards = cards_for(puzzle, foundation, height) if share else 0
                while cards:
                    card = lowest(cards)
                    cards &= cards - 1
                    for moment in range((time & ~63) + card, end, 64):
                        onward = ways[foundation, height + 1, moment + 1]
                        part = share * _access(time, moment) * weights[card] * onward
                        flow[foundation, height + 1, moment + 1] += part
                        uses[card] += part


@kernel
def _access(time: int, moment: int) -> float:
    """What a way counts for taking the card of that moment, if the last was taken at this time."""
    return 1.0 if moment >= time else 0.0 if moment == time - 1 else 1 / (1 << time - 1 - moment)
