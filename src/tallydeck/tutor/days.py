"""A player's own days, which begin at midnight where they live."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from tallydeck.store.records import Answer

DAY = 86_400
ENOUGH_FOR_A_DAY = 10
"""A day counts as practised once this many questions have been tried in it, in any War."""
_FIRST_DAY = date(1970, 1, 1)
_FURTHEST_EAST, _FURTHEST_WEST = 14 * 60, -12 * 60


def day_of(moment: float, utc_offset: int) -> date:
    """
    >>> str(day_of(1798675200, utc_offset=0)), str(day_of(1798675200, utc_offset=-300))
    ('2026-12-31', '2026-12-30')
    """
    return _FIRST_DAY + timedelta(days=(moment + 60 * utc_offset) // DAY)


def start_of(day: date, utc_offset: int) -> float:
    """
    >>> start_of(date(2026, 12, 31), utc_offset=60)
    1798671600
    """
    return (day - _FIRST_DAY).days * DAY - 60 * utc_offset


def last_moment_of(day: date) -> float:
    """When this date has ended everywhere on Earth, which is noon on the next day in Greenwich.

    >>> (last_moment_of(date(2026, 12, 31)) - start_of(date(2027, 1, 1), utc_offset=0)) / 3600
    12.0
    """
    return start_of(day, _FURTHEST_WEST) + DAY


def is_today_somewhere(day: date, moment: float) -> bool:
    return start_of(day, _FURTHEST_EAST) <= moment < last_moment_of(day)


def days_practised(answers: Iterable[Answer], utc_offset: int) -> list[date]:
    """The earliest first. Gaps cost nothing."""
    tried = Counter(day_of(answer.at, utc_offset) for answer in answers)
    return sorted(day for day, count in tried.items() if count >= ENOUGH_FOR_A_DAY)
