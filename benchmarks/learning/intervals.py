"""Intervals by the bootstrap."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

Person = TypeVar("Person")
_SAMPLES = 1000


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def __format__(self, style: str) -> str:
        return f"{self.value:{style}} ({self.low:{style}} to {self.high:{style}})"


def interval(people: Sequence[Person], measure: Callable[[Sequence[Person]], float]) -> Interval:
    """Of 95%, from drawing whole people again."""
    dice = Random(0)
    values = sorted(measure(dice.choices(people, k=len(people))) for _ in range(_SAMPLES))
    return Interval(measure(people), values[_SAMPLES // 40], values[-1 - _SAMPLES // 40])
