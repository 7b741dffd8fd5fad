"""The Klondike deals behind Green Felt's and Microsoft Solitaire Collection's numbers."""

from math import factorial

from tallydeck.cards import ACE, DECK, KING, Card, Shuffler, write_cards
from tallydeck.errors import bad_input

_GREEN_FELT_NUMBERS = 1 << 32
_GREEN_FELT_ROUNDS = 7
_MULTIPLIER, _MODULUS = 16807, (1 << 31) - 1  # Park and Miller's generator
_MICROSOFT_DECK = tuple(Card(rank, suit) for suit in "SHCD" for rank in range(ACE, KING + 1))

MICROSOFT_DIGITS = len(str(factorial(len(DECK))))


def green_felt_deal(number: int) -> str:
    """Seven times over, each place swaps with any place. The last card is dealt first."""
    if number >= _GREEN_FELT_NUMBERS:
        raise bad_input("a Green Felt number is at most {most}", most=_GREEN_FELT_NUMBERS - 1)
    cards, state = list(DECK), number
    for place in [*range(len(cards))] * _GREEN_FELT_ROUNDS:
        state = state * _MULTIPLIER % _MODULUS
        other = state % len(cards)
        cards[place], cards[other] = cards[other], cards[place]
    return write_cards(reversed(cards))


def microsoft_deal(number: int) -> str:
    """Each order of the deck has a number of its own. The last card is dealt first."""
    if number >= factorial(len(DECK)):
        raise bad_input("a Microsoft number is below 52!, which is about 8.07 × 10^67")
    return write_cards(reversed(_MixedRadix(number).shuffled(_MICROSOFT_DECK)))


class _MixedRadix(Shuffler):
    """The number's digits, in bases 52, 51 and so on, are the shuffle's draws."""

    def below(self, bound: int) -> int:
        self._state, digit = divmod(self._state, bound)
        return digit
