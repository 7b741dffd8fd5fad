"""The deals of the day that a player has played: a calendar of them, and a streak.

Only `today` depends on where the player is. Whether a win was on time is judged by a clock that is
the same everywhere, so neither travel nor daylight saving can rewrite a streak.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, groupby, takewhile

from tallydeck.catalogue import SOLITAIRES
from tallydeck.errors import bad_input
from tallydeck.store.records import StoredSolitaire
from tallydeck.tutor.days import is_today_somewhere, last_moment_of

FIRST_MONTH = date(2026, 1, 1)
"""The tables of deals begin here, so the calendar leads no further back, unless to a game."""


@dataclass(frozen=True, slots=True)
class DailyDeal:
    game: str
    started: bool
    win: str | None  # the id of the game that first won it, under any rules


@dataclass(frozen=True, slots=True)
class Day:
    day: str
    deals: list[DailyDeal]  # each featured game's, and any other that was started
    won: bool  # any of them
    complete: bool  # every featured one is won
    on_time: bool  # it counts in a streak
    counts_until: float | None  # if a win could still make it count: the last moment for one


@dataclass(frozen=True, slots=True)
class Calendar:
    player: str
    streak: int
    best_streak: int
    days: list[Day]  # of one month, from its first day, and none after today
    earlier: str | None  # a day in the month before, if that can be shown
    later: str | None


class Dailies:
    def __init__(self, games: Iterable[StoredSolitaire]) -> None:
        self._started = defaultdict[date, list[StoredSolitaire]](list)
        for game in sorted(games, key=_moved_at):
            if game.setup.daily and game.summary.started:
                self._started[date.fromisoformat(game.setup.daily)].append(game)
        self._on_time = {
            day
            for day, played in self._started.items()
            if any(game.summary.won and is_today_somewhere(day, _moved_at(game)) for game in played)
        }

    def streak(self, today: date) -> int:
        """Today has not been missed until it is over."""
        now = today.toordinal()
        return next((len(run) for run in self._runs() if run[0] <= now <= run[-1] + 1), 0)

    def day(self, day: date, now: float) -> Day:
        played = self._started.get(day, [])
        started = {game.kind for game in played}
        wins = {game.kind: game.id for game in reversed(played) if game.summary.won}
        featured = {name for name, entry in SOLITAIRES.items() if entry.featured}
        shown = [name for name in SOLITAIRES if name in featured | started]
        on_time = day in self._on_time
        return Day(
            day.isoformat(),
            [DailyDeal(name, name in started, wins.get(name)) for name in shown],
            won=bool(wins),
            complete=featured <= wins.keys(),
            on_time=on_time,
            counts_until=None if on_time or now >= last_moment_of(day) else last_moment_of(day),
        )

    def calendar(self, player: str, within: date, today: date, now: float) -> Calendar:
        """Of the month that holds the day `within`."""
        if within > today:
            raise bad_input("{day} has not come yet", day=within.isoformat())
        first = within.replace(day=1)
        onward = map(date.fromordinal, range(first.toordinal(), today.toordinal() + 1))
        days = list(takewhile(lambda day: day.month == first.month, onward))
        has_earlier = first > min([FIRST_MONTH, *self._started])
        return Calendar(
            player,
            self.streak(today),
            max(map(len, self._runs()), default=0),
            [self.day(day, now) for day in days],
            earlier=(first - timedelta(days=1)).isoformat() if has_earlier else None,
            later=(days[-1] + timedelta(days=1)).isoformat() if days[-1] < today else None,
        )

    def _runs(self) -> list[list[int]]:
        """Of days in a row that were won on time, as ordinals, the earliest first."""
        places = count()
        ordinals = sorted(day.toordinal() for day in self._on_time)
        return [list(run) for _, run in groupby(ordinals, lambda ordinal: ordinal - next(places))]


def _moved_at(game: StoredSolitaire) -> float:
    """For a game that was won, the time of its first win."""
    return game.summary.moved_at or game.created_at
