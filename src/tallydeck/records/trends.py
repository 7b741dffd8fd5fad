"""How a figure has moved over a player's games, and whether that is more than luck."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from typing import Literal, NamedTuple, TypeVar

Game = TypeVar("Game")
MOST_POINTS = 8


class Figure(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


class Point(NamedTuple):
    first: int  # the games that it stands for, counted from 1
    last: int
    figure: Figure


@dataclass(frozen=True, slots=True)
class Trend:
    points: list[Point]  # the earliest first; none until there are games enough for two
    games_needed: int  # at least, until then
    change: Literal["up", "down"] | None  # from the earlier half of the games to the later


def trend(
    games: Sequence[Game], measure: Callable[[Sequence[Game]], Figure | None], fewest: int
) -> Trend:
    """The games are shared evenly among the points, with at least `fewest` in each."""
    count = max(1, min(MOST_POINTS, len(games) // fewest))
    ends = [len(games) * n // count for n in range(count + 1)]
    points = [
        Point(start + 1, end, figure)
        for start, end in pairwise(ends)
        if (figure := measure(games[start:end]))
    ]
    if len(points) < 2:
        return Trend([], max(1, 2 * fewest - len(games)), None)
    half = len(games) // 2
    earlier, later = measure(games[:half]), measure(games[half:])
    if earlier and later and _is_clearly_above(later, earlier):
        return Trend(points, 0, "up")
    if earlier and later and _is_clearly_above(earlier, later):
        return Trend(points, 0, "down")
    return Trend(points, 0, None)


def _is_clearly_above(upper: Figure, lower: Figure) -> bool:
    """Whether the interval of their difference, by Newcombe's method, lies above zero."""
    return upper.value - lower.value > hypot(upper.value - upper.low, lower.high - lower.value)
