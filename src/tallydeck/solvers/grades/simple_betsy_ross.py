"""A simple Betsy Ross player: build what fits, and now and then overlook it."""

import numpy as np

from tallydeck.games.betsy_ross import BetsyRoss
from tallydeck.games.calculation import STEPS
from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.grades.simple_calculation import Ints, places_of, send_up

_NOTICES = 0.95
_LAID_OUT = 2  # on each foundation


def total_home(game: BetsyRoss, deal: str, tries: int, seed: int) -> int:
    stock = np.array([card.rank for card in game.start(deal).stock], np.int64)
    return play_betsy_ross(places_of(STEPS), stock, game.passes, tries, seed)


@kernel
def play_betsy_ross(places: Ints, stock: Ints, passes: int, tries: int, seed: int) -> int:
    """The cards that reach the foundations, summed over several tries."""
    np.random.seed(seed)
    total = 0
    for _ in range(tries):
        ranks, left, heights = stock.copy(), len(stock), np.full(4, _LAID_OUT, np.int64)
        for _ in range(passes):
            turned = 0
            for place in range(left):
                ranks[turned] = ranks[place]
                turned += 1
                while turned and np.random.random() < _NOTICES:
                    if not send_up(places, heights, ranks[turned - 1]):
                        break
                    turned -= 1
            left = turned
        total += int(heights.sum())
    return total
