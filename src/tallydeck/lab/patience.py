"""Patience sorting: each card goes on the leftmost pile with a higher top, or starts a new one."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from tallydeck.cards import Shuffler
from tallydeck.lab.estimates import NO, YES
from tallydeck.lab.measures import Measure


def piles(cards: Sequence[int]) -> int:
    """
    >>> piles([7, 2, 8, 1, 3, 4, 10, 6, 9, 5])
    5
    """
    tops: list[int] = []
    for card in cards:
        place = bisect_left(tops, card)
        tops[place : place + 1] = [card]
    return len(tops)


def longest_rise(cards: Sequence[int]) -> int:
    """Found without any piles: the longest rise that ends on each card, from those before it."""
    lengths: list[int] = []
    for card in cards:
        lower = (length for length, other in zip(lengths, cards, strict=False) if other < card)
        lengths.append(1 + max(lower, default=0))
    return max(lengths)


@dataclass(frozen=True)
class Piles(Measure):
    batch, is_share = 500, False
    cards: int

    def outcome(self, number: int) -> str:
        return str(piles(self._shuffled(number)))

    def _shuffled(self, number: int) -> tuple[int, ...]:
        return Shuffler.for_deal("patience", number).shuffled(range(self.cards))


@dataclass(frozen=True)
class PilesOverRoot(Piles):
    batch = 20

    def figure(self, counts: Mapping[str, int]) -> tuple[float, float, float]:
        mean, low, high = (value / sqrt(self.cards) for value in super().figure(counts))
        return mean, low, high


@dataclass(frozen=True)
class PilesMatchRise(Piles):
    batch, is_share = 100, True

    def outcome(self, number: int) -> str:
        cards = self._shuffled(number)
        return YES if piles(cards) == longest_rise(cards) else NO
