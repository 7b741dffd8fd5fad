"""Where Klondike's cards lie, and which card may lie on which."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from tallydeck.cards import KING, SUITS, Card, write_cards
from tallydeck.games.diagram import Parts, face_down
from tallydeck.games.solitaire import Pile, SolitairePosition

COLUMNS = 7
COLUMN_NAMES = tuple(f"t{n}" for n in range(1, COLUMNS + 1))
UNSEEN = Card(0, "?")
"""Stands for a card that the player has not seen. It fits nowhere."""


class Column(NamedTuple):
    down: Pile
    up: Pile

    def accepts(self, card: Card) -> bool:
        if not self.up:
            return card.rank == KING
        return self.up[-1].rank == card.rank + 1 and self.up[-1].red != card.red

    def run_for(self, target: "Column") -> int:
        """How many of this column's cards would move to the target: 0 if none fits."""
        if not self.up:
            return 0
        wanted = target.up[-1].rank - 1 if target.up else KING
        count = wanted - self.up[-1].rank + 1
        return count if 0 < count <= len(self.up) and target.accepts(self.up[-count]) else 0

    def without(self, count: int) -> "Column":
        """The column less its last cards. An uncovered card turns up."""
        if count < len(self.up):
            return Column(self.down, self.up[:-count])
        return Column(self.down[:-1], self.down[-1:])


@dataclass(frozen=True, slots=True)
class KlondikePosition(SolitairePosition):
    columns: tuple[Column, ...]
    stock: Pile  # the first card is turned first
    waste: Pile = ()
    heights: tuple[int, ...] = (0, 0, 0, 0)  # of the foundations, in the order of SUITS
    turnovers: int = 0  # times that the waste has become the stock
    points: int = 0

    @classmethod
    def dealt(cls, cards: list[Card]) -> Self:
        order = iter(cards)
        piles: list[list[Card]] = [[] for _ in range(COLUMNS)]
        for row in range(COLUMNS):
            for pile in piles[row:]:
                pile.append(next(order))
        return cls(tuple(Column(tuple(pile[:-1]), (pile[-1],)) for pile in piles), tuple(order))

    def cards_home(self) -> int:
        return sum(self.heights)

    def parts(self) -> Parts:
        piles = {"stock": self.stock, "waste": self.waste, "foundations": self.foundation_tops()}
        parts = {name: write_cards(cards) for name, cards in piles.items()}
        for name, (down, up) in zip(COLUMN_NAMES, self.columns, strict=True):
            parts[name] = " ".join([*face_down(down), *map(str, up)])
        parts["pass"] = str(self.turnovers + 1)
        return parts | ({"points": str(self.points)} if self.points else {})

    def height(self, suit: str) -> int:
        return self.heights[SUITS.index(suit)]

    def goes_up(self, card: Card) -> bool:
        return card != UNSEEN and self.height(card.suit) == card.rank - 1

    def foundation_tops(self) -> list[Card]:
        return [Card(rank, suit) for rank, suit in zip(self.heights, SUITS, strict=True) if rank]

    def as_seen(self) -> Self:
        """All that a player with a perfect memory knows. Every other card is `UNSEEN`."""
        columns = tuple(Column((UNSEEN,) * len(down), up) for down, up in self.columns)
        stock = self.stock if self.turnovers else (UNSEEN,) * len(self.stock)
        return replace(self, columns=columns, stock=stock)
