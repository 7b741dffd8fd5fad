"""What a form's tutor says, unless it knows better."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.tree import Expression, display
from tallydeck.arithmetic.values import write_value
from tallydeck.language import N_
from tallydeck.tutor.mistakes import Guesses, Held, Mistake


class Tutor:
    """In every form, hands are compared."""

    comparing = N_("Which is the most? Equal best hands tie.")
    headings: tuple[str, ...]  # on a record sheet; the last is for the other player

    def false_tie(self, best: Held, second: Held) -> Mistake | None:
        return None

    def misjudged(self, chosen: Held, best: Held) -> Mistake | None:
        """Why a lesser hand was taken for the greatest."""
        return None

    def worth(self, tree: Expression, value: Value) -> str:
        """A hand, as an example shows it."""
        return display(tree).replace(" ÷ ", "/")

    def extra_factor(self, number: int) -> int:
        """What the first card counts as in an extra question."""
        return number


class WorkingTutor(Tutor, ABC):
    """For a form in which each hand is worked out first."""

    headings = N_("My cards"), N_("My value"), N_("Their value")

    @abstractmethod
    def nudge(self, numbers: Sequence[int]) -> str:
        """For a wrong value that no known mistake explains."""

    @abstractmethod
    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        """The usual mistakes, the likeliest first."""

    def way(self, small: int, large: int) -> list[Expression]:
        """The steps that the picture of two cards shows, if it shows any."""
        return []

    def worth(self, tree: Expression, value: Value) -> str:
        return f"{display(tree)} = {write_value(value).replace('-', '−')}"
