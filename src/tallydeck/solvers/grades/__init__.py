"""How hard a deal is, by how far a simple player gets who cannot see the hidden cards.

All deals of one set of rules fall into five equally common grades. On grade 1 that player gets the
most cards to the foundations, on average over `TRIES` games, and on grade 5 the fewest.
"""

from bisect import bisect
from functools import lru_cache
from importlib import import_module
from statistics import quantiles
from zlib import crc32

from tallydeck.games.solitaire import Position, Solitaire

GRADES = 5
TRIES = 32
_SAMPLE = 100
"""Deals 1 to this set the bounds between the grades."""


def grade(player: str, game: Solitaire[Position], deal: str) -> int:
    """`player` names a module of this package, which exports `total_home`."""
    return GRADES - bisect(_bounds(player, game), ease(player, game, deal))


def ease(player: str, game: Solitaire[Position], deal: str) -> float:
    """The simple player's average count of cards on the foundations."""
    seed = crc32(deal.encode())
    total: int = import_module(f"{__name__}.{player}").total_home(game, deal, TRIES, seed)
    # A sliver of the seed parts deals that tie, so that no grade is empty.
    return (total + seed / 2**32) / TRIES


@lru_cache(maxsize=64)
def _bounds(player: str, game: Solitaire[Position]) -> list[float]:
    return quantiles((ease(player, game, game.deal(n)) for n in range(1, _SAMPLE + 1)), n=GRADES)
