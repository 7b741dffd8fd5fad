"""Version 1 of the file, which every later release must open. Fields' names are the file's keys.

A function in an annotation says which values are allowed. It must allow all that can be stored.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, NamedTuple
from zlib import crc32

from tallydeck.play.journal import LONGEST_LOG
from tallydeck.store.documents import Ending, Picture, Settings
from tallydeck.store.records import Event

FORMAT, VERSION = "tallydeck-copy", 1


def _between(least: float, most: float) -> Callable[[float], bool]:
    return lambda number: least <= number <= most


def _like(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern, re.ASCII).fullmatch


def _has_short_names(settings: Settings) -> bool:
    chosen = settings.practice_step, settings.focus_variant, settings.companion, settings.card_back
    looks = settings.felt, settings.deck
    names = *settings.lessons, *settings.puzzles, *settings.rewards, *chosen, *looks
    return all(len(name) <= 32 for name in names)


def _has_numbers_in_range(settings: Settings) -> bool:
    tables = len(settings.focus_tables) <= 12 and all(1 <= n <= 12 for n in settings.focus_tables)
    return tables and -720 <= settings.utc_offset <= 840 and 0 <= (settings.school_year or 0) <= 7


Origin = Annotated[str, _like(r"[0-9a-f]{16}")]
Time = Annotated[float, _between(0, 1e11)]
Word = Annotated[str, _like(r"[^\0]{1,32}")]
Text = Annotated[str, _like(r"[^\0]{0,20000}")]
Count = Annotated[int, _between(0, 2**31 - 1)]
Highest = Annotated[int, _between(2, 12)]
Tables = Annotated[Sequence[Annotated[int, _between(1, 12)]], lambda tables: len(tables) <= 12]
Share = Annotated[float, _between(0, 1)]
Grade = Annotated[int, _between(1, 5)]
Line = Annotated[str, _like(r"[1-9]\d{0,10}\.\d{1,20} [1-8] \d{1,9} [^\0]{1,20000}")]
# A full game can still be ended, and the computer's moves come several at a time.
Log = Annotated[Sequence[Line], lambda log: len(log) <= 2 * LONGEST_LOG]


class SavedAnswer(NamedTuple):
    place: Count
    at: Time
    skill: Word
    fact: Annotated[str, _like(r"(-?(1[0-2]|[1-9]) -?(1[0-2]|[1-9]))?")]
    is_right: bool
    mistake: Word | None
    question: Text | None
    given: Text | None
    first_key_ms: Count | None


@dataclass(frozen=True, slots=True)
class SavedAnswers:
    """One player's, in one game. The game itself need not be in the file."""

    game: Origin
    variant: Word
    rows: Sequence[SavedAnswer]


@dataclass(frozen=True, slots=True)
class SavedPlayer:
    origin: Origin
    name: Text
    picture: Picture
    settings: Annotated[Settings, _has_short_names, _has_numbers_in_range]
    created_at: Time
    changed_at: Mapping[Word, Time]
    answers: Sequence[SavedAnswers]


@dataclass(frozen=True, slots=True)
class SavedPreference:
    winnable: bool
    grade: Grade | None
    own: bool  # and not that of a friend who set the deal


@dataclass(frozen=True, slots=True)
class SavedMistake:
    place: Count
    cost: Share
    solved: bool
    missed_at: Time


@dataclass(frozen=True, slots=True)
class SavedRating:
    coach: Count
    ending: Ending
    length: Count
    checked: Count
    skill: Annotated[float, _between(0, 100)]
    weight: Share
    is_fair: bool
    mistakes: Annotated[Sequence[SavedMistake], lambda mistakes: len(mistakes) <= 20]

    def fits(self, log: Sequence[str]) -> bool:
        places = {mistake.place for mistake in self.mistakes if mistake.place < self.length}
        return len(places) == len(self.mistakes) and self.length <= self.checked <= len(log)


@dataclass(frozen=True, slots=True)
class SavedSolitaire:
    daily: Annotated[str, _like(r"\d{4}-\d\d-\d\d"), date.fromisoformat] | None
    guided: bool
    timed: bool
    winnable: bool
    grade: Grade | None
    preference: SavedPreference | None = None
    rating: SavedRating | None = None


@dataclass(frozen=True, slots=True)
class SavedSeat:
    picture: Picture
    player: Origin | None
    computer: Literal["easy", "medium", "top"] | None
    pictures: bool
    extra: bool
    variant: Word | None = None
    highest: Highest | None = None
    tables: Tables | None = None


@dataclass(frozen=True, slots=True)
class SavedWar:
    seats: Annotated[Sequence[SavedSeat], lambda seats: 2 <= len(seats) <= 8]
    highest: Highest
    practice: bool


@dataclass(frozen=True, slots=True)
class SavedGame:
    """Several may have one origin: a game that went on differently in two places."""

    origin: Origin
    owner: Origin
    kind: Word
    rules_version: Count
    options: Mapping[Word, bool | int | Text | None]
    deal: Text
    number: Annotated[int, _between(0, 2**53 - 1)] | None
    solitaire: SavedSolitaire | None
    war: SavedWar | None
    created_at: Time
    opened_at: Time
    log: Log
    checksum: int

    @property
    def players(self) -> set[str]:
        seats = self.war.seats if self.war else ()
        return {self.owner, *(seat.player for seat in seats if seat.player)}


@dataclass(frozen=True, slots=True)
class Copy:
    format: str
    version: Annotated[int, _between(1, VERSION)]
    present: Origin
    left_out: Count  # games that could not be put in it
    players: Sequence[SavedPlayer]
    games: Sequence[SavedGame]


def checksum(kind: str, options: Mapping[str, object], deal: str, log: Sequence[str]) -> int:
    """It tells damage to the file from a game that was already unplayable when it was saved."""
    rules = json.dumps(options, sort_keys=True, separators=(",", ":"))
    return crc32("\n".join([kind, rules, deal, *log]).encode())


def write_event(event: Event) -> str:
    """
    >>> write_event(Event("answer 12", seat=2, spent_ms=850, command_id="private", at=1798275694.5))
    '1798275694.5 2 850 answer 12'
    """
    return f"{float(event.at)!r} {event.seat} {event.spent_ms} {event.action}"


def read_event(line: str) -> Event:
    at, seat, spent_ms, action = line.split(" ", 3)
    return Event(action, int(seat), int(spent_ms), None, float(at))
