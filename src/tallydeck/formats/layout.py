"""A Klondike deal given pile by pile, put back into dealing order."""

from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.errors import BadInput
from tallydeck.formats.notation import Token, checked_deal
from tallydeck.games.klondike.layout import COLUMNS
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import N_, gettext

PILE_SIZES = tuple(range(1, COLUMNS + 1))
_START_ONLY = N_(
    "only the start of a game can be read, not a game in progress or another solitaire"
)


class Laid(NamedTuple):
    card: Token
    face_down: bool


def not_a_start(sign: str) -> BadInput:
    return BadInput(f"{sign}: {gettext(_START_ONLY)}")


def deal_of_layout(
    game: AnySolitaire, piles: Sequence[Sequence[Laid]], stock: Sequence[Token]
) -> str:
    """The deal that leaves these piles, buried card first, and this stock, first turned first."""
    sizes = tuple(map(len, piles))
    if sizes != PILE_SIZES:
        checked_deal(game, [*(laid.card for pile in piles for laid in pile), *stock])
        found = " ".join(map(str, sizes[:20])) or gettext("no")
        raise not_a_start(gettext("the piles hold {found} cards, not 1 2 3 4 5 6 7", found=found))
    _require_tops_up(piles)
    rows = [pile[row].card for row in range(COLUMNS) for pile in piles[row:]]
    return checked_deal(game, [*rows, *stock])


def _require_tops_up(piles: Sequence[Sequence[Laid]]) -> None:
    # Marks that are the same on every card say nothing: solvers are often given open boards.
    if len({laid.face_down for pile in piles for laid in pile}) == 1:
        return
    for number, pile in enumerate(piles, 1):
        for depth, (card, face_down) in enumerate(pile, 1):
            if face_down == (depth == len(pile)):
                side = gettext("face down") if face_down else gettext("face up")
                raise not_a_start(
                    gettext(
                        "{card} is {side} in pile {number}, but a deal shows the last card of"
                        " each pile and no other",
                        card=card,
                        side=side,
                        number=number,
                    )
                )
