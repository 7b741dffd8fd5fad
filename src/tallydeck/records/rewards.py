"""A profile's collection. It is worked out from their answers, and whatever was once theirs stays.

`Settings.rewards` holds the id of each prize handed over, and marks such as `day-12`.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tallydeck.language import gettext
from tallydeck.store.documents import Settings
from tallydeck.store.records import Answer
from tallydeck.tutor.days import day_of, days_practised
from tallydeck.tutor.rewards.maps import LAST_DAY, MAPS
from tallydeck.tutor.rewards.prizes import PRIZES, Kind
from tallydeck.tutor.rewards.stars import MOST_A_DAY, starred

_DAY_MARKS = {f"day-{number}": number for number in range(1, LAST_DAY + 1)}


@dataclass(frozen=True, slots=True)
class PrizeView:
    id: str
    kind: Kind
    title: str
    stars: int  # that earn it
    earned: bool
    is_new: bool
    in_use: bool


@dataclass(frozen=True, slots=True)
class Landmark:
    id: str
    title: str


@dataclass(frozen=True, slots=True)
class MapView:
    id: str
    title: str
    landmarks: list[Landmark]


@dataclass(frozen=True, slots=True)
class Collection:
    stars: int
    stars_today: int
    most_a_day: int
    days: int  # practised
    practised_today: bool
    prizes: list[PrizeView]
    maps: list[MapView]


def collection(
    answers: Sequence[Answer], settings: Settings, now: float, handed_at: float = 0
) -> Collection:
    """`answers` are all of a profile's, the oldest first.

    A prize is new until it is handed over. Today's stay new until the first answer after the last
    handing over, at `handed_at`, so that a reload or a second tab shows the same.
    """
    offset, kept = settings.utc_offset, set(settings.rewards)
    today, days = day_of(now, offset), days_practised(answers, offset)
    stars = starred(answers, offset)
    of_today = [answer for answer in stars if day_of(answer.at, offset) == today]
    has_played_on = not answers or answers[-1].at > handed_at
    still_new = range(0) if has_played_on else range(len(stars) - len(of_today) + 1, len(stars) + 1)
    # In another time zone the same answers fall on other days, and may earn a little less.
    total = max([len(stars), *(prize.stars for prize in PRIZES if prize.id in kept)])
    prizes = [
        PrizeView(
            prize.id,
            prize.kind,
            gettext(prize.title),
            prize.stars,
            earned=(earned := prize.stars <= total),
            is_new=earned and (prize.id not in kept or prize.stars in still_new),
            in_use=earned and getattr(settings, prize.kind) == prize.id,
        )
        for prize in PRIZES
    ]
    day_count = max([len(days), *(_DAY_MARKS.get(name, 0) for name in kept)])
    return Collection(total, len(of_today), MOST_A_DAY, day_count, today in days, prizes, _maps())


def due(found: Collection, settings: Settings) -> list[str]:
    """What `Settings.rewards` lacks."""
    earned = [prize.id for prize in found.prizes if prize.earned]
    marks = [name for name, day in _DAY_MARKS.items() if day == min(found.days, LAST_DAY)]
    return [name for name in earned + marks if name not in settings.rewards]


def _maps() -> list[MapView]:
    return [
        MapView(name, gettext(title), [Landmark(k, gettext(v)) for k, v in landmarks.items()])
        for name, title, landmarks in MAPS
    ]
