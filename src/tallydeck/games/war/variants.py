"""The thirteen traditional variants and two with a hidden card, as rows of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallydeck.arithmetic.goals import Goal
from tallydeck.arithmetic.tree import Expression
from tallydeck.cards import Card
from tallydeck.games.war.forms import FORMS, Form, FormName
from tallydeck.games.war.position import Cards, Phase
from tallydeck.language import N_


@dataclass(frozen=True, slots=True)
class Variant:
    id: str
    name: str
    hands: tuple[int, ...]  # the sizes that a hand may have, the usual one first
    form: FormName
    signed: bool = False
    goal: Goal = "greatest"

    @property
    def form_rules(self) -> Form:
        return FORMS[self.form]

    @property
    def battle_cards(self) -> int | None:
        """Cards laid face down after a tie, or `None` where a tie goes to the centre pile."""
        return {1: 3, 2: 2}.get(self.hands[0])

    @property
    def has_facts(self) -> bool:
        """Whether each hand is a question about two cards, with a whole number for its answer."""
        return self.hands == (2,) and self.form_rules.asks_facts

    def numbers(self, hand: Sequence[Card]) -> list[int]:
        return [-card.rank if self.signed and card.red else card.rank for card in hand]

    def face_up(self, hand: Cards) -> Cards:
        """The cards that show while a hand is being worked out."""
        return hand[: len(hand) - self.form_rules.face_down]

    def expression(self, hand: Sequence[Card]) -> Expression | None:
        """What a hand is worth, or `None` where the player decides."""
        return self.form_rules.expression(self.numbers(hand))

    def points_in(self, phase: Phase) -> bool:
        """Whether a player who is to act in this phase points at a hand."""
        return phase == self.form_rules.pointing_phase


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
        Variant("division", N_("Division War"), (2,), "quotient"),
        Variant("missing-addend", N_("Missing Addend War"), (2,), "missing"),
    )
}
