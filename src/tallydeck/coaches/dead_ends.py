"""A quick proof that a Klondike position allows no progress.

It plays an easier game, in which a card once bared stays bare and takes any number of cards.
Whatever the real game can do, the easier one can too, so a dead end there is a real one.
"""

from collections.abc import Sequence

from tallydeck.cards import KING, SUITS, Card
from tallydeck.games.klondike import KlondikePosition


def is_dead_end(seen: KlondikePosition, from_waste: Sequence[Card], most_home: int) -> bool:
    """`from_waste` lists the cards that turning the stock can bring into play."""
    reach = _Reach(seen)
    while reach.grow():
        pass
    return not (
        sum(reach.highest.values()) > most_home
        or any(column.down and reach.can_leave(column.up[0]) for column in seen.columns)
        or any(reach.can_land(card) or reach.is_next_up(card) for card in from_waste)
    )


class _Reach:
    """The cards that might be bared, and how low and high each foundation might go."""

    def __init__(self, seen: KlondikePosition) -> None:
        self._columns = seen.columns
        self._bare = {column.up[-1] for column in seen.columns if column.up}
        self._gap = any(not column.up for column in seen.columns)
        self._lowest = dict(zip(SUITS, seen.heights, strict=True))
        self.highest = dict(self._lowest)

    def can_land(self, card: Card) -> bool:
        if card.rank == KING:
            return self._gap
        return any(Card(card.rank + 1, suit) in self._bare for suit in ("CS" if card.red else "DH"))

    def is_next_up(self, card: Card) -> bool:
        return card.rank <= self.highest[card.suit] + 1

    def can_leave(self, card: Card) -> bool:
        return self.can_land(card) or (card in self._bare and self.is_next_up(card))

    def grow(self) -> bool:
        """Take every step that is open now, and say whether there was a new one."""
        before = self._extent()
        for down, up in self._columns:
            self._bare.update(up[n - 1] for n in range(1, len(up)) if self.can_leave(up[n]))
            self._gap |= bool(up) and not down and self.can_leave(up[0])
        for suit in SUITS:
            if Card(self.highest[suit] + 1, suit) in self._bare:
                self.highest[suit] += 1
            if self._lowest[suit] and self.can_land(top := Card(self._lowest[suit], suit)):
                self._bare.add(top)
                self._lowest[suit] -= 1
        return self._extent() != before

    def _extent(self) -> tuple[int, ...]:
        return len(self._bare), self._gap, *self._lowest.values(), *self.highest.values()
