"""Klondike's points."""

from typing import Literal, NamedTuple

Scoring = Literal["none", "standard", "vegas"]


class Tariff(NamedTuple):
    start: int = 0
    waste_to_column: int = 0
    to_foundation: int = 0
    turn_up: int = 0
    from_foundation: int = 0


TARIFFS: dict[Scoring, Tariff] = {
    "none": Tariff(),
    "standard": Tariff(waste_to_column=5, to_foundation=10, turn_up=5, from_foundation=-15),
    "vegas": Tariff(start=-52, to_foundation=5, from_foundation=-5),
}


def add_points(scoring: Scoring, points: int, change: int) -> int:
    return max(0, points + change) if scoring == "standard" else points + change


def turnover_points(scoring: Scoring, draw: int, earlier_turnovers: int) -> int:
    if scoring != "standard":
        return 0
    if draw == 1:
        return -100
    return -20 if earlier_turnovers >= 3 else 0


def against_the_clock(points: int, seconds: int, won: bool) -> int:
    """A standard score in a timed game.

    >>> against_the_clock(600, seconds=100, won=True)
    7580
    """
    bonus = 700_000 // seconds if won and seconds > 30 else 0
    return max(0, points - 2 * (seconds // 10)) + bonus
