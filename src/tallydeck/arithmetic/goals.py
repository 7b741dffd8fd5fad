"""What makes one value better than another."""

from functools import cmp_to_key
from typing import Any, Literal

from tallydeck.arithmetic.evaluation import size_of
from tallydeck.arithmetic.huge import Value, negate
from tallydeck.arithmetic.sizes import compare

Goal = Literal["greatest", "nearest-zero"]

in_order = cmp_to_key(compare)
"""A key for sorting values. Comparing two keys may raise `CANNOT_ORDER`."""


def merit(value: Value, goal: Goal) -> Any:
    """A key by which the greater wins, and equals tie."""
    return in_order(value if goal == "greatest" else negate(size_of(value)))
