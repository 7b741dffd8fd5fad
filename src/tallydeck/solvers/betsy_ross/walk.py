"""A depth-first search in which a move is to turn the stock up to a card, and build that card.

Turning never changes the cards' order. So a state is the cards that are left, the foundations'
heights, and a *time*: 64 × the turnovers + the number of places that have been turned past. Of two
states that differ only in time, the earlier can do all that the later can.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import KING
from tallydeck.games.calculation import SEQUENCES, STEPS
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import scatter

Words = NDArray[np.int64]
Play = tuple[int, int]  # a card's place, and a foundation from 0

RUNNING, WON, LOST = range(3)
RANK_OF, NEEDS, END = 0, 64, 128  # in the puzzle; NEEDS is by 16 × foundation + height
FEWEST = 129  # plays before the last pass may begin
LEFT, HEIGHTS, TIME, TRIED, PLAYED = range(5)  # in a row of the path
DEPTH = 45  # the row whose first word says which row is being worked on


def lay_out(ranks: list[int], passes: int, fewest: int) -> Words:
    puzzle = np.zeros(FEWEST + 1, np.int64)
    puzzle[: len(ranks)], puzzle[END], puzzle[FEWEST] = ranks, 64 * passes, fewest
    for foundation, step in enumerate(STEPS):
        puzzle[NEEDS + 16 * foundation :][:KING] = SEQUENCES[step]
    return puzzle


def begin(cards: int, heights: list[int], turnovers: int, turned: int) -> Words:
    path = np.zeros((DEPTH + 1, 5), np.int64)
    packed = sum(height << 4 * foundation for foundation, height in enumerate(heights))
    path[0, :TRIED] = (1 << cards) - 1, packed, 64 * turnovers + turned
    return path


def plays(path: Words) -> list[Play]:
    return [(int(word) >> 2, int(word) & 3) for word in path[: path[DEPTH, 0], PLAYED]]


@kernel
def run(puzzle: Words, path: Words, table: Words, allowance: int) -> tuple[int, int]:
    """How it ended, and the states that it visited. It goes on from where it last stopped."""
    visited = 0
    while visited < allowance:
        depth = path[DEPTH, 0]
        if path[depth, LEFT] == 0:
            return WON, visited
        if _next_play(puzzle, path, depth):
            visited += 1
            if _is_sooner(table, path, depth + 1):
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
    top = (now & 63) - 1
    while top >= 0 and not left >> top & 1:
        top -= 1
    first = (now & ~63) + max(top, 0)
    end = puzzle[END] - (64 if depth < puzzle[FEWEST] else 0)
    tried, span = path[depth, TRIED], min(64, end - first)
    while tried < 4 * span:
        moment = first + (tried >> 2)
        card, foundation = moment & 63, tried & 3
        tried += 1 if left >> card & 1 else 4
        needed = puzzle[NEEDS + 16 * foundation + (heights >> 4 * foundation & 15)]
        if left >> card & 1 and puzzle[RANK_OF + card] == needed:
            path[depth, TRIED], path[depth, PLAYED] = tried, card << 2 | foundation
            below = path[depth + 1]
            below[LEFT], below[HEIGHTS] = left ^ 1 << card, heights + (1 << 4 * foundation)
            below[TIME], below[TRIED] = moment + 1, 0
            return True
    return False


@kernel
def _is_sooner(table: Words, path: Words, depth: int) -> bool:
    """Than this state has been met before. A row holds the last state that hashed to it."""
    key = path[depth, LEFT] << 16 | path[depth, HEIGHTS]
    row = scatter(key) >> 32 & (len(table) - 1)
    if table[row, 0] == key and table[row, 1] <= path[depth, TIME]:
        return False
    table[row, 0], table[row, 1] = key, path[depth, TIME]
    return True
