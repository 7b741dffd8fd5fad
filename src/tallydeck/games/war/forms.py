"""The forms of War: what a hand is worth, and what its player is asked to do with it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import gcd
from typing import ClassVar, Literal

from tallydeck.arithmetic.legality import OPERATIONS
from tallydeck.arithmetic.tree import Binary, Expression, Number, Ops, chain
from tallydeck.errors import IllegalMove, Reason
from tallydeck.games.war.position import Phase

FormName = Literal[
    "card",
    "sum",
    "difference",
    "product",
    "fraction",
    "improper",
    "wild",
    "quotient",
    "missing",
    "lowest",
    "lowest-improper",
]


@dataclass(frozen=True)
class Form:
    """Each player gives the value of their hand, and then one points at the best."""

    expression: Callable[[list[int]], Expression | None]
    pointing_phase: ClassVar[Phase] = "compare"
    trumps_offered: ClassVar[tuple[bool, ...]] = (False, True)
    face_down: ClassVar[int] = 0  # of the hand's last cards, until they are named
    asks_facts: ClassVar[bool] = True

    def operations(self, ops: Ops) -> tuple[str, ...]:
        """Those from which a player may build an expression."""
        return ()

    def allow_building(self) -> None:
        raise IllegalMove(Reason.NOT_WILD)

    def allow_writing(self, right_answer: str) -> None:
        """Any way of writing a value will do."""
        return


class Compared(Form):
    """Comparing is the whole skill: everybody answers by pointing, and nobody gives a value."""

    pointing_phase = "answer"
    asks_facts = False


class Hidden(Form):
    """The table shows what two cards make, and the player names the one that lies face down."""

    trumps_offered = (False,)
    face_down = 1


class LowestTerms(Form):
    """A fraction at a mixed table, where there is no comparing to do: its player simplifies it."""

    asks_facts = False

    def allow_writing(self, right_answer: str) -> None:
        written = re.search(r"([0-9]+) ?[/⁄∕] ?-?([0-9]+)", right_answer)
        if written and (factor := gcd(*map(int, written.groups()))) > 1:
            raise IllegalMove(Reason.LOWEST_TERMS, factor=factor)


class Wild(Form):
    """The cards give no expression: each player builds one before giving its value."""

    trumps_offered = (False,)
    asks_facts = False

    def operations(self, ops: Ops) -> tuple[str, ...]:
        return OPERATIONS[ops]

    def allow_building(self) -> None:
        return


def _proper(hand: list[int]) -> Expression:
    return Binary("/", Number(min(hand)), Number(max(hand)))


def _improper(hand: list[int]) -> Expression:
    return Binary("/", Number(max(hand)), Number(min(hand)))


FORMS: dict[FormName, Form] = {
    "card": Compared(lambda hand: Number(hand[0])),
    "sum": Form(lambda hand: chain("+", [*map(Number, hand)])),
    "difference": Form(lambda hand: Binary("-", Number(max(hand)), Number(min(hand)))),
    "product": Form(lambda hand: chain("*", [*map(Number, hand)])),
    "fraction": Compared(_proper),
    "improper": Compared(_improper),
    "wild": Wild(lambda _: None),
    "quotient": Hidden(lambda hand: Binary("/", Number(hand[0] * hand[1]), Number(hand[0]))),
    "missing": Hidden(lambda hand: Binary("-", Number(hand[0] + hand[1]), Number(hand[0]))),
    "lowest": LowestTerms(_proper),
    "lowest-improper": LowestTerms(_improper),
}
