"""How hard a deal is, by how far a simple player gets who cannot see the hidden cards.

All deals of one set of rules fall into five equally common grades. On grade 1 that player gets the
most cards to the foundations, on average over `TRIES` games, and on grade 5 the fewest.
"""

from bisect import bisect
from functools import lru_cache
from statistics import quantiles
from typing import Any
from zlib import crc32

import numpy as np

from tallydeck.cards import SUITS, Card
from tallydeck.games.calculation import Calculation
from tallydeck.games.klondike import Klondike
from tallydeck.games.solitaire import Solitaire
from tallydeck.solvers.grades.simple_calculation import play_calculation
from tallydeck.solvers.grades.simple_klondike import LONGEST_COLUMN, play_klondike

GRADES = 5
TRIES = 32
_SAMPLE = 100
"""Deals 1 to this set the bounds between the grades."""


def grade(game: Solitaire[Any], deal: str) -> int:
    return GRADES - bisect(_bounds(game), ease(game, deal))


def ease(game: Solitaire[Any], deal: str) -> float:
    """The simple player's average count of cards on the foundations."""
    position, seed = game.start(deal), crc32(deal.encode())
    if isinstance(game, Klondike):
        columns = np.zeros((len(position.columns), LONGEST_COLUMN), np.int64)
        for row, (down, up) in zip(columns, position.columns, strict=True):
            row[: len(down + up)] = [_code(card) for card in down + up]
        stock = np.array([_code(card) for card in position.stock], np.int64)
        passes = min(game.pass_limit or 99, 99)
        total = play_klondike(columns, stock, game.draw, passes, TRIES, seed)
    else:
        assert isinstance(game, Calculation)
        ranks = np.array([card.rank for card in position.stock], np.int64)
        total = play_calculation(ranks, game.piles, int(game.starters), TRIES, seed)
    # A sliver of the seed parts deals that tie, so that no grade is empty.
    return (total + seed / 2**32) / TRIES


def warm_up() -> None:
    for game in (Calculation(), Klondike()):
        _bounds(game)


@lru_cache(maxsize=64)
def _bounds(game: Solitaire[Any]) -> list[float]:
    return quantiles((ease(game, game.deal(n)) for n in range(1, _SAMPLE + 1)), n=GRADES)


def _code(card: Card) -> int:
    return 4 * card.rank + SUITS.index(card.suit)
