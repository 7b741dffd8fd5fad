"""What makes one value better than another."""

from collections.abc import Mapping
from functools import cmp_to_key
from typing import Any, Literal

from tallydeck.arithmetic.evaluation import size_of
from tallydeck.arithmetic.huge import Value, negate
from tallydeck.arithmetic.sizes import compare

Goal = Literal["greatest", "nearest-zero"]
Call = Goal | Literal["least"]
"""What a player may call in Trumps."""

in_order = cmp_to_key(compare)
"""A key for sorting values. Comparing two keys may raise `CANNOT_ORDER`."""


def merit(value: Value, goal: Call) -> Any:
    """A key by which the greater wins, and equals tie."""
    if goal == "greatest":
        return in_order(value)
    return in_order(negate(value if goal == "least" else size_of(value)))


def best_of(values: Mapping[int, Value], goal: Call) -> tuple[int, ...]:
    """The seats whose value is best. There are several in a tie."""
    merits = {seat: merit(value, goal) for seat, value in values.items()}
    best = max(merits.values(), default=None)
    return tuple(seat for seat, found in merits.items() if found == best)
