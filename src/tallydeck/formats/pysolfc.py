"""The deals behind PySolFC's game numbers."""

from random import Random

from tallydeck.cards import ACE, KING, SUITS, Card, Shuffler, write_cards
from tallydeck.errors import bad_input
from tallydeck.formats.notation import deal_size
from tallydeck.games.calculation import STEPS
from tallydeck.games.klondike.layout import COLUMNS
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import gettext

_LARGEST = 10**20
_FIRST_TWISTED = 32_000
_MICROSOFT_STATES = 1 << 31
_BY_RANK = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
_BY_SUIT = tuple(Card(rank, suit) for suit in "CSHD" for rank in range(ACE, KING + 1))


def pysolfc_deal(game: AnySolitaire, number: int, microsoft: bool = False) -> str:
    """What PySolFC deals for a number. `microsoft` stands for its prefix `ms`.

    >>> from tallydeck import Calculation
    >>> pysolfc_deal(Calculation(), 1)[:11]
    'JD 2D 9H JC'
    """
    largest = _MICROSOFT_STATES - 1 if microsoft else _LARGEST
    if not 1 <= number <= largest:
        kind = gettext("PySolFC ms number") if microsoft else gettext("PySolFC number")
        raise bad_input("Tallydeck reads a {kind} from 1 to {largest}", kind=kind, largest=largest)
    if microsoft or number < _FIRST_TWISTED:
        cards = _Microsoft(number).shuffled(_BY_RANK)
    else:
        cards = _Twister(number).shuffled(_BY_SUIT)
    if game.name not in _GAMES:
        raise bad_input(
            "a PySolFC number is read for Klondike and Calculation, not for {game}", game=game.title
        )
    if len(deal := _GAMES[game.name](cards[::-1])) != deal_size(game):
        raise bad_input("PySolFC's Calculation lays out an A, 2, 3 and 4: turn starters on")
    return write_cards(deal)


class _Microsoft(Shuffler):
    def below(self, bound: int) -> int:
        self._state = (214013 * self._state + 2531011) % _MICROSOFT_STATES
        return (self._state >> 16) % bound


class _Twister(Shuffler):
    def __init__(self, number: int) -> None:
        self._twister = Random(number)

    def below(self, bound: int) -> int:
        # Of all Python's draws, only `random()` is promised to stay the same between versions.
        return int(self._twister.random() * bound)


def _klondike_order(cards: tuple[Card, ...]) -> list[Card]:
    """PySolFC deals right to left, and leaves all the face-up cards for a last row."""
    order = iter(cards)
    hidden = [[next(order) for _ in range(size)] for size in range(COLUMNS - 1, -1, -1)]
    shown = [next(order) for _ in range(COLUMNS)]
    rows = [card for row in hidden for card in (shown.pop(), *reversed(row))]
    return [*rows, *order]


def _without_starters(cards: tuple[Card, ...]) -> list[Card]:
    last_of_rank = {card.rank: card for card in cards}
    starters = {last_of_rank[step] for step in STEPS}
    return [card for card in cards if card not in starters]


_GAMES = {"klondike": _klondike_order, "calculation": _without_starters}
"""Those that are read, and how each one's deal follows from PySolFC's shuffled deck."""
