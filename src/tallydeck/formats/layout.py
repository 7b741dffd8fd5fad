"""Klondike's cards given pile by pile: put back into dealing order, or set up as a position."""

from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.errors import BadInput, bad_input
from tallydeck.formats.notation import Token, checked_deal
from tallydeck.games.klondike.layout import COLUMN_NAMES, COLUMNS
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition
from tallydeck.language import N_, gettext

PILE_SIZES = tuple(range(1, COLUMNS + 1))
_START_ONLY = N_(
    "this is a game in progress or another solitaire, not a deal. A game in progress opens on the"
    " analysis board, or with tallydeck analyse"
)


class Laid(NamedTuple):
    card: Token
    face_down: bool


class Layout(NamedTuple):
    """Each pile is listed from its buried card, but the stock from the card that turns first."""

    piles: Sequence[Sequence[Laid]]
    stock: Sequence[Token]
    waste: Sequence[Token] = ()
    foundations: Sequence[Token] = ()  # of each suit, its top card or all of them

    def is_a_start(self) -> bool:
        played = self.waste or self.foundations or tuple(map(len, self.piles)) != PILE_SIZES
        return not played and _turned_wrongly(self.piles) is None


def position_of_layout(game: AnySolitaire, layout: Layout) -> SolitairePosition:
    """No other program writes the pass or the points, so these are the least that they can be."""
    if len(layout.piles) != COLUMNS:
        raise bad_input(
            "the board has {count} piles, not 7: write an empty pile as :, or in JSON as []",
            count=len(layout.piles),
        )
    piles = {"stock": layout.stock, "waste": layout.waste, "foundations": layout.foundations}
    for name, pile in zip(COLUMN_NAMES, layout.piles, strict=True):
        piles[name] = [f"<{card}>" if face_down else card for card, face_down in pile]
    return game.set_up({name: " ".join(cards) for name, cards in piles.items()})


def not_a_start(sign: str) -> BadInput:
    return BadInput(f"{sign}: {gettext(_START_ONLY)}")


def deal_of_layout(game: AnySolitaire, layout: Layout) -> str:
    piles, stock, waste, foundations = layout
    if waste:
        raise not_a_start(gettext('there are cards in the "waste"'))
    if foundations:
        raise not_a_start(gettext("there are cards on the foundations"))
    sizes = tuple(map(len, piles))
    if sizes != PILE_SIZES:
        checked_deal(game, [*(laid.card for pile in piles for laid in pile), *stock])
        found = " ".join(map(str, sizes[:20])) or gettext("no")
        raise not_a_start(gettext("the piles hold {found} cards, not 1 2 3 4 5 6 7", found=found))
    if sign := _turned_wrongly(piles):
        raise not_a_start(sign)
    rows = [pile[row].card for row in range(COLUMNS) for pile in piles[row:]]
    return checked_deal(game, [*rows, *stock])


def _turned_wrongly(piles: Sequence[Sequence[Laid]]) -> str | None:
    """The first card that lies otherwise than a deal leaves it, in words."""
    # Marks that are the same on every card say nothing: solvers are often given open boards.
    if len({laid.face_down for pile in piles for laid in pile}) == 1:
        return None
    for number, pile in enumerate(piles, 1):
        for depth, (card, face_down) in enumerate(pile, 1):
            if face_down == (depth == len(pile)):
                side = gettext("face down") if face_down else gettext("face up")
                return gettext(
                    "{card} is {side} in pile {number}, but a deal shows the last card of"
                    " each pile and no other",
                    card=card,
                    side=side,
                    number=number,
                )
    return None
