"""What every game offers. A game object holds the rule options; a position is a frozen value."""

from typing import Literal, Protocol, TypeVar

Outcome = Literal["playing", "won", "lost"]
"""A War that has ended is `won`, and its view names the winners."""

Position = TypeVar("Position")
View = TypeVar("View", covariant=True)


class Game(Protocol[Position, View]):
    """Seats are numbered from 1. Deals and moves are text, as in `docs/developers/notation.md`."""

    def deal(self, number: int) -> str:
        """The deal with this number, the same in every release."""

    def start(self, deal: str) -> Position:
        """The first position of a deal, or `BadInput`."""

    def apply(self, position: Position, move: str, seat: int = 1) -> Position:
        """The position after a move; `BadInput` if it is unreadable, `IllegalMove` if refused."""

    def view(self, position: Position, seat: int = 1) -> View:
        """What that seat may see."""

    def to_act(self, position: Position) -> tuple[int, ...]:
        """The seats that play is waiting for."""

    def outcome(self, position: Position) -> Outcome:
        """Whether play has ended, and how."""
