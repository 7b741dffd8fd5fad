"""The forms of War: what a hand is worth, and what its player is asked to do with it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal

from tallydeck.arithmetic.legality import OPERATIONS
from tallydeck.arithmetic.tree import Binary, Expression, Number, Ops, chain
from tallydeck.errors import IllegalMove, Reason
from tallydeck.games.war.position import Phase

FormName = Literal["card", "sum", "difference", "product", "fraction", "improper", "wild"]


@dataclass(frozen=True)
class Form:
    """Each player gives the value of their hand, and then one points at the best."""

    expression: Callable[[list[int]], Expression | None]
    pointing_phase: ClassVar[Phase] = "compare"
    trumps_offered: ClassVar[tuple[bool, ...]] = (False, True)

    def operations(self, ops: Ops) -> tuple[str, ...]:
        """Those from which a player may build an expression."""
        return ()

    def allow_building(self) -> None:
        raise IllegalMove(Reason.NOT_WILD)


class Compared(Form):
    """Comparing is the whole skill: everybody answers by pointing, and nobody gives a value."""

    pointing_phase = "answer"


class Wild(Form):
    """The cards give no expression: each player builds one before giving its value."""

    trumps_offered = (False,)

    def operations(self, ops: Ops) -> tuple[str, ...]:
        return OPERATIONS[ops]

    def allow_building(self) -> None:
        return


FORMS: dict[FormName, Form] = {
    "card": Compared(lambda hand: Number(hand[0])),
    "sum": Form(lambda hand: chain("+", [*map(Number, hand)])),
    "difference": Form(lambda hand: Binary("-", Number(max(hand)), Number(min(hand)))),
    "product": Form(lambda hand: chain("*", [*map(Number, hand)])),
    "fraction": Compared(lambda hand: Binary("/", Number(min(hand)), Number(max(hand)))),
    "improper": Compared(lambda hand: Binary("/", Number(max(hand)), Number(min(hand)))),
    "wild": Wild(lambda _: None),
}
