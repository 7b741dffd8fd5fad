"""What the coach reads from a view: ranks, and nothing of the stock but its turned card."""

from typing import NamedTuple, Self

from tallydeck.cards import DECK, KING, Rank
from tallydeck.games.counting import FOUNDATION_NAMES, FOUNDATIONS, CountingView, sequence
from tallydeck.games.solitaire import replaced

Labels = tuple[tuple[int, ...], ...]
"""For each waste pile, the foundation, from 1, that each card is meant for, buried first."""

_RANKS: dict[str | None, Rank] = {str(card): card.rank for card in DECK}


class Table(NamedTuple):
    heights: tuple[int, ...]
    wastes: tuple[tuple[Rank, ...], ...]
    turned: Rank | None
    steps: tuple[int, ...]

    @classmethod
    def read(cls, seen: CountingView, piles: int) -> Self:
        wastes = [seen.piles[f"w{n}"] for n in range(1, piles + 1)]
        return cls(
            tuple(len(seen.piles[name]) for name in FOUNDATION_NAMES),
            tuple(tuple(map(_RANKS.__getitem__, waste)) for waste in wastes),
            _RANKS[seen.piles["s"][0]] if seen.piles["s"] else None,
            tuple(seen.sequences[name][0] for name in FOUNDATION_NAMES),
        )

    def rank_moved(self, move: str) -> Rank:
        source = source_of(move)
        rank = self.turned if source is None else self.wastes[source][-1]
        assert rank is not None
        return rank

    def after(self, move: str) -> "Table":
        """The table after a legal move, before any next card is turned."""
        heights, wastes, turned, steps = self
        source, target = source_of(move), target_of(move)
        if source is None:
            turned = None
        else:
            wastes = replaced(wastes, source, wastes[source][:-1])
        if goes_up(move):
            return Table(replaced(heights, target, heights[target] + 1), wastes, turned, steps)
        parked = (*wastes[target], self.rank_moved(move))
        return Table(heights, replaced(wastes, target, parked), turned, steps)

    def wait(self, rank: Rank, foundation: int) -> int:
        """How many cards a foundation takes before this rank. Negative, if it is past it."""
        return sequence(self.steps[foundation - 1]).index(rank) - self.heights[foundation - 1]

    def lifts(self) -> list[str]:
        """The legal moves from the waste piles."""
        return [
            f"w{n}-f{foundation}"
            for n, waste in enumerate(self.wastes, 1)
            for foundation in FOUNDATIONS
            if waste and self.wait(waste[-1], foundation) == 0
        ]

    def unplaced(self) -> list[Rank]:
        """The ranks of the stock, with the turned card, in rising order."""
        placed = [rank for waste in self.wastes for rank in waste]
        for step, height in zip(self.steps, self.heights, strict=True):
            placed += sequence(step)[:height]
        return [rank for rank in range(1, KING + 1) for _ in range(4 - placed.count(rank))]


def source_of(move: str) -> int | None:
    """The waste pile, from 0, that a move takes from; or `None` for the turned card."""
    return None if move[0] == "s" else int(move[1]) - 1


def target_of(move: str) -> int:
    """The waste pile or foundation, from 0, that a move goes to."""
    return int(move[-1]) - 1


def goes_up(move: str) -> bool:
    return move[-2] == "f"
