"""Sets of cards as the low 52 bits of an integer.

Twins share rank and colour, and a pair of twins is a *class*. Each rank takes four bits, aces
lowest. Twins are neighbours, and the colours change places from rank to rank, so the class that a
card may lie on is always four bits higher.
"""

from tallydeck.cards import DECK, Card
from tallydeck.kernels.compiling import kernel

Cards = int

EVERY_CARD = (1 << 52) - 1
ACES = 0xF
KINGS = 0xF << 48
FIRST_TWINS = 0x5555555555555
LOW_CLASSES = 0x3333333333333


def _number(card: Card) -> int:
    below = card.rank - 1
    return 4 * below + 2 * (card.red ^ below & 1) + (card.suit in "HS")


NUMBERS = {card: _number(card) for card in DECK}
CARDS = sorted(DECK, key=_number)


@kernel
def other_colour(cards: Cards) -> Cards:
    return (cards & LOW_CLASSES) << 2 | (cards >> 2) & LOW_CLASSES


@kernel
def next_in_suit(cards: Cards) -> Cards:
    return other_colour(cards) << 4 & EVERY_CARD


@kernel
def and_higher(cards: Cards) -> Cards:
    """The cards, and all the higher cards of their suits."""
    cards |= next_in_suit(cards)
    cards |= cards << 8
    cards |= cards << 16
    return (cards | cards << 32) & EVERY_CARD


@kernel
def suit_of(card: int) -> int:
    """The number of its suit's ace."""
    return (card ^ card >> 1 & 2) & 3


@kernel
def lower_in_suit(card: int) -> Cards:
    return and_higher(1 << suit_of(card)) & (1 << card) - 1


@kernel
def outnumbering(these: Cards, those: Cards) -> Cards:
    """The whole classes in which there are more of these cards than of those."""
    some = (these | these >> 1) & ~(those | those >> 1)
    both = these & these >> 1 & ~(those & those >> 1)
    return ((some | both) & FIRST_TWINS) * 3


@kernel
def next_up(home: Cards) -> Cards:
    """The cards that the foundations need next."""
    return (next_in_suit(home) | ACES) & ~home


@kernel
def safe_cards(home: Cards) -> Cards:
    """Cards that the tableau never needs: whatever could lie on them can go up instead.

    The other colour is home to two ranks below, and their own colour to three below.
    """
    whole = (home & home >> 1 & FIRST_TWINS) * 3
    return other_colour((whole << 8 | 0xFF) & (whole << 12 | 0xFFF))
