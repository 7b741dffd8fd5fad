"""The thirteen variants, as rows of a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tallydeck.arithmetic.goals import Goal
from tallydeck.arithmetic.tree import Binary, Expression, Number, chain
from tallydeck.cards import Card
from tallydeck.language import N_

Form = Literal["card", "sum", "difference", "product", "fraction", "improper", "wild"]


@dataclass(frozen=True, slots=True)
class Variant:
    id: str
    name: str
    hands: tuple[int, ...]  # the sizes that a hand may have, the usual one first
    form: Form
    signed: bool = False
    goal: Goal = "greatest"

    @property
    def wild(self) -> bool:
        return self.form == "wild"

    @property
    def compare_only(self) -> bool:
        """Comparing is the whole skill: everybody points, and nobody gives a value."""
        return self.form in ("card", "fraction", "improper")

    @property
    def battle_cards(self) -> int | None:
        """Cards laid face down after a tie, or `None` where a tie goes to the centre pile."""
        return {1: 3, 2: 2}.get(self.hands[0])

    def numbers(self, hand: Sequence[Card]) -> list[int]:
        return [-card.rank if self.signed and card.red else card.rank for card in hand]

    def expression(self, hand: Sequence[Card]) -> Expression | None:
        """What a hand is worth, or `None` where the player decides."""
        numbers = self.numbers(hand)
        smaller, larger = Number(min(numbers)), Number(max(numbers))
        match self.form:
            case "card" | "sum":
                return chain("+", [Number(number) for number in numbers])
            case "product":
                return chain("*", [Number(number) for number in numbers])
            case "difference":
                return Binary("-", larger, smaller)
            case "fraction":
                return Binary("/", smaller, larger)
            case "improper":
                return Binary("/", larger, smaller)
            case "wild":
                return None


VARIANTS = {
    variant.id: variant
    for variant in (
        Variant("basic", N_("Basic War"), (1,), "card"),
        Variant("addition", N_("Addition War"), (2,), "sum"),
        Variant("advanced-addition", N_("Advanced Addition War"), (3, 4), "sum"),
        Variant("subtraction", N_("Subtraction War"), (2,), "difference"),
        Variant("product", N_("Product War"), (2,), "product"),
        Variant("advanced-product", N_("Advanced Product War"), (3, 4), "product"),
        Variant("fraction", N_("Fraction War"), (2,), "fraction"),
        Variant("improper-fraction", N_("Improper Fraction War"), (2,), "improper"),
        Variant("integer-addition", N_("Integer Addition War"), (2,), "sum", signed=True),
        Variant("integer-product", N_("Integer Product War"), (2,), "product", signed=True),
        Variant("wild", N_("Wild War"), (3,), "wild"),
        Variant("advanced-wild", N_("Advanced Wild War"), (4, 5), "wild", signed=True),
        Variant("reverse-wild", N_("Reverse Wild War"), (3, 4, 5), "wild", goal="nearest-zero"),
    )
}
