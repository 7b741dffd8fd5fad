"""A playing card, and the deck of 52."""

from collections.abc import Iterable
from typing import NamedTuple

Rank = int
"""1 for the Ace to 13 for the King."""

ACE, KING = 1, 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
_SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Card(NamedTuple):
    """A rank from 1 to 13, and a suit `C`, `D`, `H` or `S`.

    >>> print(Card(10, "H"), Card(10, "H").label)
    TH 10♥
    """

    rank: Rank
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in "DH"

    @property
    def label(self) -> str:
        """The card as a sentence shows it to a player."""
        return ("10" if self.rank == 10 else RANKS[self.rank - 1]) + _SUIT_SIGNS[self.suit]

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


# Deal numbers shuffle this order, so it can never change.
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
