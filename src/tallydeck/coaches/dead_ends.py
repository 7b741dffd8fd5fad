"""Whether a Klondike position allows any progress, decided exactly and quickly.

*Twins* share rank and colour. When one is covered and the other bare, the covering run can hop
across, so it does not matter which twin a run lies on. That leaves few layouts to search: the
foundations' heights, and the *roots*, which are the first face-up card of each column.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from tallydeck.cards import KING, SUITS, Card
from tallydeck.games.klondike.layout import COLUMNS, KlondikePosition
from tallydeck.games.solitaire import replaced


class _Layout(NamedTuple):
    heights: tuple[int, ...]
    roots: frozenset[Card]
    face_up: frozenset[Card]

    def bare(self, rank: int, red: bool) -> bool:
        """Whether a card of this rank and colour has nothing on it."""
        suits, others = ("DH", "CS") if red else ("CS", "DH")
        twins = sum((rank, suit) in self.face_up for suit in suits)
        children = [(rank - 1, suit) for suit in others]
        return twins > sum(card in self.face_up and card not in self.roots for card in children)

    def can_land(self, card: Card) -> bool:
        if card.rank == KING:
            return len(self.roots) < COLUMNS
        return self.bare(card.rank + 1, not card.red)

    def is_next_up(self, card: Card) -> bool:
        return self.heights[SUITS.index(card.suit)] == card.rank - 1

    def neighbours(self) -> Iterator["_Layout"]:
        for root in filter(self.can_land, self.roots):
            if root.rank != KING:
                yield self._replace(roots=self.roots - {root})
        for n, (height, suit) in enumerate(zip(self.heights, SUITS, strict=True)):
            rising, top = Card(height + 1, suit), Card(height, suit)
            if rising in self.face_up and self.bare(rising.rank, rising.red):
                heights = replaced(self.heights, n, height + 1)
                yield _Layout(heights, self.roots - {rising}, self.face_up - {rising})
            if height and self.can_land(top):
                roots = self.roots | {top} if height == KING else self.roots
                yield _Layout(replaced(self.heights, n, height - 1), roots, self.face_up | {top})


def is_dead_end(seen: KlondikePosition, from_waste: Sequence[Card], most_home: int) -> bool:
    """`from_waste` lists the cards that turning the stock can bring into play."""
    roots = frozenset(column.up[0] for column in seen.columns if column.up)
    hiding = frozenset(column.up[0] for column in seen.columns if column.down)
    start = _Layout(seen.heights, roots, frozenset(c for col in seen.columns for c in col.up))
    return _is_dead_end(start, hiding, frozenset(from_waste), most_home)


@lru_cache(maxsize=256)  # Turning the stock asks the same question again and again.
def _is_dead_end(
    start: _Layout, hiding: frozenset[Card], from_waste: frozenset[Card], most_home: int
) -> bool:
    to_play = from_waste | {card for card in hiding if card.rank == KING}
    todo, met = [(0, 0, start)], {start}
    while todo:
        _, _, layout = heappop(todo)
        if (
            sum(layout.heights) > most_home
            or not hiding <= layout.roots
            or any(map(layout.can_land, to_play))
            or any(map(layout.is_next_up, from_waste))
        ):
            return False
        for other in layout.neighbours():
            if other not in met:
                met.add(other)
                heappush(todo, (-sum(other.heights), len(met), other))  # fullest foundations first
    return True
