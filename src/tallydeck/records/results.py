"""How a solitaire came out, read from its summary."""

from dataclasses import dataclass
from typing import Self

from tallydeck.store.records import StoredSolitaire


@dataclass(frozen=True, slots=True)
class Result:
    won: bool
    home: int  # cards on the foundations
    moves: int
    helped: bool  # by the guide, a hint or the solver
    lost: bool  # and not yet won

    @classmethod
    def of(cls, game: StoredSolitaire) -> Self:
        end = game.summary
        helped = bool(game.setup.guided or end.hints or end.peeked)
        return cls(end.won, end.home, end.moves, helped, end.lost)
