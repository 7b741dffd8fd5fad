"""A simple Calculation player: play what fits, and park on a card that follows soon.

`wastes[pile, :lengths[pile]]` holds ranks, and `heights[step - 1]` counts a foundation's cards.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.games.calculation import Calculation
from tallydeck.kernels.compiling import inlined, kernel

Ints = NDArray[np.int64]

# _PLACE[step - 1, rank] is how many cards lie under that rank on that foundation.
_PLACE = np.array(
    [[(rank * pow(step, -1, 13) - 1) % 13 for rank in range(14)] for step in (1, 2, 3, 4)]
)


@inlined
def _send_up(heights: Ints, rank: int) -> bool:
    first = np.random.randint(4)
    for turn in range(4):
        foundation = (first + turn) % 4
        if heights[foundation] == _PLACE[foundation, rank]:
            heights[foundation] += 1
            return True
    return False


@inlined
def _parking_cost(heights: Ints, rank: int, covered: int) -> int:
    """How long after `rank` some foundation wants the card that it would cover (0 for none)."""
    if covered == 0:
        return 3
    if covered == 13:
        return 0 if rank == 13 else 9
    cost = 13
    for foundation in range(4):
        if heights[foundation] <= _PLACE[foundation, rank] < _PLACE[foundation, covered]:
            cost = min(cost, _PLACE[foundation, covered] - _PLACE[foundation, rank])
    return cost


def total_home(game: Calculation, deal: str, tries: int, seed: int) -> int:
    ranks = np.array([card.rank for card in game.start(deal).stock], np.int64)
    return play_calculation(ranks, game.piles, int(game.starters), tries, seed)


@kernel
def _park(wastes: Ints, lengths: Ints, heights: Ints, rank: int) -> None:
    best, least = 0, 99.0
    for pile in range(len(lengths)):
        covered = wastes[pile, lengths[pile] - 1] if lengths[pile] else 0
        cost = _parking_cost(heights, rank, covered) + 2 * np.random.random()
        if cost < least:
            best, least = pile, cost
    wastes[best, lengths[best]] = rank
    lengths[best] += 1


@kernel
def _clear_wastes(wastes: Ints, lengths: Ints, heights: Ints) -> None:
    moved = True
    while moved:
        moved = False
        for pile in range(len(lengths)):
            if lengths[pile] and _send_up(heights, wastes[pile, lengths[pile] - 1]):
                lengths[pile] -= 1
                moved = True


@kernel
def play_calculation(stock: Ints, piles: int, starters: int, tries: int, seed: int) -> int:
    """The cards that reach the foundations, summed over several tries."""
    np.random.seed(seed)
    wastes, total = np.zeros((piles, len(stock)), np.int64), 0
    for _ in range(tries):
        lengths, heights = np.zeros(piles, np.int64), np.full(4, starters, np.int64)
        for rank in stock:
            if _send_up(heights, rank):
                _clear_wastes(wastes, lengths, heights)
            else:
                _park(wastes, lengths, heights, rank)
        total += int(heights.sum())
    return total
