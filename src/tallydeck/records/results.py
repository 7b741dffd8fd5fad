"""How a solitaire came out, read from its summary."""

from dataclasses import dataclass
from typing import Self

from tallydeck.store.records import GameRecord


@dataclass(frozen=True, slots=True)
class Result:
    won: bool
    home: int  # cards on the foundations
    moves: int
    helped: bool  # by the guide, a hint or the solver
    lost: bool  # and not yet won

    @classmethod
    def of(cls, game: GameRecord) -> Self:
        end = game.summary
        helped = bool(game.setup["guided"] or end.get("hints") or end.get("peeked"))
        won, lost = end.get("won", False), end.get("lost", False)
        return cls(won, end.get("home", 0), end.get("moves", 0), helped, lost)
