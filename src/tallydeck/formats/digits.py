"""Klondike-Solver's string: three digits a card, in our own dealing order."""

import re

from tallydeck.cards import DECK, SUITS
from tallydeck.errors import bad_input, quoted
from tallydeck.formats.notation import checked_deal, require_klondike
from tallydeck.formats.peer_shuffles import MICROSOFT_DIGITS
from tallydeck.games.solitaire import AnySolitaire

_CARD_OF = {f"{card.rank:02}{SUITS.index(card.suit) + 1}": str(card) for card in DECK}
# Too long for a deal number, or else parted into many threes.
_DIGITS = re.compile(
    r"(?:deal\s*:\s*)?(?:[0-9]{26,}|(?:[0-9]{3}[\s,;]++){6,}[0-9]{3})", re.IGNORECASE
)

LENGTH = 3 * len(DECK)


def find_digits(text: str) -> str | None:
    """The digits of a line that is such a string, or the start of one."""
    return "".join(re.findall("[0-9]+", text)) if _DIGITS.fullmatch(text) else None


def read_digits(game: AnySolitaire, digits: str) -> str:
    require_klondike(game)
    if len(digits) <= MICROSOFT_DIGITS:
        raise bad_input(
            "{count} digits are too few for a Klondike-Solver string, which has {length}. If this"
            ' is a number from Microsoft Solitaire Collection, write "Microsoft" before it',
            length=LENGTH,
            count=len(digits),
        )
    if len(digits) % 3:
        raise bad_input(
            "a Klondike-Solver string has {length} digits, three for each card, and this"
            " has {count}",
            length=LENGTH,
            count=len(digits),
        )
    codes = [digits[start : start + 3] for start in range(0, len(digits), 3)]
    for place, code in enumerate(codes, 1):
        if code not in _CARD_OF:
            raise bad_input(
                "card {place}, {code}, cannot be read: Klondike-Solver writes a rank from 01"
                " to 13 and a suit from 1 to 4",
                place=place,
                code=quoted(code),
            )
    return checked_deal(game, [_CARD_OF[code] for code in codes])
