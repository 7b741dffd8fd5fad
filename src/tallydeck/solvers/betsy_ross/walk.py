"""A depth-first search in which a move is to turn the stock up to a card, and build that card.

Turning never changes the cards' order. So a state is the cards that are left, the foundations'
heights, and a *time*: 64 × the turnovers + the number of places that have been turned past. Of two
states that differ only in time, the earlier can do all that the later can.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.games.calculation import SEQUENCES, STEPS
from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.kernels.intrinsics.bits import highest, scatter

Words = NDArray[np.int64]
Play = tuple[int, int]  # a card's place, and a foundation from 0

RUNNING, WON, LOST = range(3)
END = 64  # in the puzzle, after the cards that fit, by 16 × foundation + height
LEFT, HEIGHTS, TIME, TRIED, PLAYED = range(5)  # in a row of the path
DEPTH = 45  # the row whose first word says which row is being worked on


def lay_out(ranks: list[int], passes: int) -> Words:
    cards_of = [0] * (KING + 1)
    for card, rank in enumerate(ranks):
        cards_of[rank] |= 1 << card
    puzzle = np.zeros(END + 1, np.int64)
    for foundation, step in enumerate(STEPS):
        puzzle[16 * foundation :][:KING] = [cards_of[rank] for rank in SEQUENCES[step]]
    puzzle[END] = 64 * passes
    return puzzle


def begin(cards: int, heights: list[int], turnovers: int, turned: int) -> Words:
    path = np.zeros((DEPTH + 1, 5), np.int64)
    packed = sum(height << 4 * foundation for foundation, height in enumerate(heights))
    path[0, :TRIED] = (1 << cards) - 1, packed, 64 * turnovers + turned
    return path


def plays(path: Words) -> list[Play]:
    return [(int(word) >> 2, int(word) & 3) for word in path[: path[DEPTH, 0], PLAYED]]


@kernel
def cards_for(puzzle: Words, foundation: int, height: int) -> int:
    """The cards, played or not, that fit a foundation of this height."""
    return int(puzzle[16 * foundation + height])


@kernel
def first_moment(left: int, time: int) -> int:
    """When the top card of the waste was turned, or else the start of the pass."""
    return (time & ~63) + max(0, highest(left & (1 << (time & 63)) - 1))


@borrowing
def run(puzzle: Words, path: Words, table: Words, allowance: int) -> tuple[int, int]:
    """How it ended, and the states that it visited. It goes on from where it last stopped."""
    visited = 0
    while visited < allowance:
        depth = path[DEPTH, 0]
        if path[depth, LEFT] == 0:
            return WON, visited
        if _next_play(puzzle, path, depth):
            visited += 1
            if is_sooner(table, path, depth + 1):
                path[DEPTH, 0] += 1
        elif depth == 0:
            return LOST, visited
        else:
            path[DEPTH, 0] -= 1
    return RUNNING, visited


@kernel
def _next_play(puzzle: Words, path: Words, depth: int) -> bool:
    """Write the next untried play's state below this one. The nearest card comes first."""
    left, heights, now = path[depth, LEFT], path[depth, HEIGHTS], path[depth, TIME]
    first = first_moment(left, now)
    tried, span = path[depth, TRIED], min(64, puzzle[END] - first)
    while tried < 4 * span:
        moment = first + (tried >> 2)
        card, foundation = moment & 63, tried & 3
        tried += 1 if left >> card & 1 else 4
        if (left & cards_for(puzzle, foundation, heights >> 4 * foundation & 15)) >> card & 1:
            path[depth, TRIED], path[depth, PLAYED] = tried, card << 2 | foundation
            path[depth + 1, LEFT] = left ^ 1 << card
            path[depth + 1, HEIGHTS] = heights + (1 << 4 * foundation)
            path[depth + 1, TIME], path[depth + 1, TRIED] = moment + 1, 0
            return True
    return False


@kernel
def is_sooner(table: Words, path: Words, depth: int) -> bool:
    """Than this state has been met before. A row holds the last state that hashed to it."""
    key = path[depth, LEFT] << 16 | path[depth, HEIGHTS]
    row = scatter(key) >> 32 & (len(table) - 1)
    if table[row, 0] == key and table[row, 1] <= path[depth, TIME]:
        return False
    table[row, 0], table[row, 1] = key, path[depth, TIME]
    return True
