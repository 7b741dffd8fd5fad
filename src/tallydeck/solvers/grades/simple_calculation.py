"""A simple player of Calculation and Sir Tommy: play what fits, and park on what follows soon.

`wastes[pile, :lengths[pile]]` holds ranks, and `heights[foundation]` counts a foundation's cards.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.kernels.compiling import inlined, kernel

Ints = NDArray[np.int64]


def places_of(steps: tuple[int, ...]) -> Ints:
    """By foundation and rank: how many cards lie under that rank there."""
    rows = [[(rank * pow(step, -1, 13) - 1) % 13 for rank in range(14)] for step in steps]
    return np.array(rows, np.int64)


@inlined
def send_up(places: Ints, heights: Ints, rank: int) -> bool:
    first = np.random.randint(4)
    for turn in range(4):
        foundation = (first + turn) % 4
        if heights[foundation] == places[foundation, rank]:
            heights[foundation] += 1
            return True
    return False


@inlined
def _parking_cost(places: Ints, heights: Ints, rank: int, covered: int) -> int:
    """How long after `rank` some foundation wants the card that it would cover (0 for none)."""
    if covered == 0:
        return 3
    if covered == 13:
        return 0 if rank == 13 else 9
    cost = 13
    for foundation in range(4):
        if heights[foundation] <= places[foundation, rank] < places[foundation, covered]:
            cost = min(cost, places[foundation, covered] - places[foundation, rank])
    return cost


def total_home(game: CalculationFamily, deal: str, tries: int, seed: int) -> int:
    ranks = np.array([card.rank for card in game.start(deal).stock], np.int64)
    return play_calculation(
        places_of(game.steps), ranks, game.piles, int(game.starters), tries, seed
    )


@kernel
def _park(places: Ints, wastes: Ints, lengths: Ints, heights: Ints, rank: int) -> None:
    best, least = 0, 99.0
    for pile in range(len(lengths)):
        covered = wastes[pile, lengths[pile] - 1] if lengths[pile] else 0
        cost = _parking_cost(places, heights, rank, covered) + 2 * np.random.random()
        if cost < least:
            best, least = pile, cost
    wastes[best, lengths[best]] = rank
    lengths[best] += 1


@kernel
def _clear_wastes(places: Ints, wastes: Ints, lengths: Ints, heights: Ints) -> None:
    moved = True
    while moved:
        moved = False
        for pile in range(len(lengths)):
            if lengths[pile] and send_up(places, heights, wastes[pile, lengths[pile] - 1]):
                lengths[pile] -= 1
                moved = True


@kernel
def play_calculation(
    places: Ints, stock: Ints, piles: int, starters: int, tries: int, seed: int
) -> int:
    """The cards that reach the foundations, summed over several tries."""
    np.random.seed(seed)
    wastes, total = np.zeros((piles, len(stock)), np.int64), 0
    for _ in range(tries):
        lengths, heights = np.zeros(piles, np.int64), np.full(4, starters, np.int64)
        for rank in stock:
            if send_up(places, heights, rank):
                _clear_wastes(places, wastes, lengths, heights)
            else:
                _park(places, wastes, lengths, heights, rank)
        total += int(heights.sum())
    return total
