"""Betsy Ross: Calculation's foundations, one waste pile, and three passes through the stock."""

import re
from dataclasses import dataclass, replace
from typing import Self

from tallydeck.cards import Card, Shuffler, read_faces, write_cards
from tallydeck.errors import IllegalMove, Reason, bad_input, quoted, require_one_of
from tallydeck.games import counting
from tallydeck.games.calculation import STEPS
from tallydeck.games.counting import FOUNDATION_NAMES, STARTERS, CountingView
from tallydeck.games.diagram import Parts, require_parts, turnovers_in
from tallydeck.games.solitaire import (
    Pile,
    Solitaire,
    SolitairePosition,
    Transfer,
    pile_index,
    replaced,
    shown,
)
from tallydeck.language import N_

_LAID_OUT = (*STARTERS, Card(2, "S"), Card(4, "H"), Card(6, "C"), Card(8, "D"))


@dataclass(frozen=True, slots=True)
class BetsyRossPosition(SolitairePosition):
    stock: Pile  # the first card is turned first
    foundations: tuple[Pile, ...]  # each with its marker at the bottom
    waste: Pile = ()
    turnovers: int = 0

    def cards_home(self) -> int:
        return sum(map(len, self.foundations))

    def as_seen(self) -> Self:
        """All that a player with a perfect memory knows. In the first pass the stock is sorted."""
        return self if self.turnovers else replace(self, stock=tuple(sorted(self.stock)))

    def parts(self) -> Parts:
        piles = {"stock": self.stock, "waste": self.waste}
        piles |= zip(FOUNDATION_NAMES, self.foundations, strict=True)
        parts = {name: write_cards(cards) for name, cards in piles.items()}
        return parts | {"pass": str(self.turnovers + 1)}


@dataclass(frozen=True, slots=True)
class BetsyRossView(CountingView):
    turnovers_left: int


@dataclass(frozen=True, slots=True, kw_only=True)
class BetsyRoss(Solitaire[BetsyRossPosition]):
    """The rules of Betsy Ross."""

    name, title = "betsy-ross", N_("Betsy Ross")
    passes: int = 3

    def __post_init__(self) -> None:
        require_one_of("passes", self.passes, range(1, 6))

    def deal(self, number: int) -> str:
        stock = counting.stock_without(_LAID_OUT)
        return write_cards(Shuffler.for_deal(self.name, number).shuffled(stock))

    def start(self, deal: str) -> BetsyRossPosition:
        stock, left = counting.read_stock(read_faces(deal), _LAID_OUT)
        spare, laid = sorted(left, key=STARTERS.__contains__, reverse=True), []
        for rank in (card.rank for card in _LAID_OUT):
            spare.remove(card := next(card for card in spare if card.rank == rank))
            laid.append(card)
        return BetsyRossPosition(stock, tuple(zip(laid[:4], laid[4:], strict=True)))

    def set_up(self, parts: Parts) -> BetsyRossPosition:
        require_parts(parts, FOUNDATION_NAMES, ("stock", "waste", "pass"))
        piles = counting.read_piles(parts, ["stock", "waste", *FOUNDATION_NAMES])
        foundations = counting.checked_foundations(piles, STEPS, len(_LAID_OUT) // len(STEPS))
        turnovers = turnovers_in(parts, self.passes)
        return BetsyRossPosition(piles["stock"], foundations, piles["waste"], turnovers)

    def view(self, position: BetsyRossPosition, seat: int = 1) -> BetsyRossView:
        piles = {"stock": (None,) * len(position.stock), "w": shown(position.waste)}
        piles |= {f"f{n}": shown(pile) for n, pile in enumerate(position.foundations, 1)}
        moves, left = tuple(self.transfers(position)), self.passes - 1 - position.turnovers
        return BetsyRossView(piles, moves, counting.sequences(STEPS), left)

    def transfers(self, position: BetsyRossPosition) -> list[Transfer]:
        found = [
            Transfer(f"w-f{step}", "w", f"f{step}")
            for step, pile in zip(STEPS, position.foundations, strict=True)
            if position.waste and counting.next_rank(pile, step) == position.waste[-1].rank
        ]
        if position.stock:
            found.append(Transfer("d", "stock", "w"))
        elif position.waste and position.turnovers < self.passes - 1:
            found.append(Transfer("d", "w", "stock", len(position.waste)))
        return found

    def move_for(self, position: BetsyRossPosition, card: Card, target: str) -> str:
        if any(pile[-1] == card for pile in position.foundations):
            raise IllegalMove(Reason.FOUNDATION_KEEPS_CARDS)
        if position.waste[-1:] != (card,):
            raise IllegalMove(Reason.CARD_COVERED)
        if not re.fullmatch("f[0-9]", target):
            raise IllegalMove(Reason.NOT_A_DESTINATION)
        self.apply(position, move := f"w-{target}")
        return move

    def _won(self, position: BetsyRossPosition) -> bool:
        return not position.stock and not position.waste

    def _after(self, position: BetsyRossPosition, move: str) -> BetsyRossPosition:
        if move == "d":
            return self._turn(position)
        if not re.fullmatch("w-f[0-9]", move):
            raise bad_input("{move} is not a move: write d, or one like w-f3", move=quoted(move))
        index = pile_index(move[2:], len(STEPS))
        if not position.waste:
            raise IllegalMove(Reason.NO_CARD)
        pile = counting.built(position.foundations[index], STEPS[index], position.waste[-1])
        foundations = replaced(position.foundations, index, pile)
        return BetsyRossPosition(
            position.stock, foundations, position.waste[:-1], position.turnovers
        )

    def _turn(self, position: BetsyRossPosition) -> BetsyRossPosition:
        stock, waste = position.stock, position.waste
        if stock:
            return BetsyRossPosition(
                stock[1:], position.foundations, waste + stock[:1], position.turnovers
            )
        if position.turnovers == self.passes - 1:
            raise IllegalMove(Reason.NO_PASSES_LEFT)
        return replace(position, stock=waste, waste=(), turnovers=position.turnovers + 1)
