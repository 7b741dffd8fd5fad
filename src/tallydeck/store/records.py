"""What a store takes and gives. Times are seconds since 1970."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]
SUMMARY_VERSION = 2
"""Raise it when a summary must hold more, and stored ones are derived again."""


@dataclass(frozen=True, slots=True)
class ProfileRecord:
    """A profile, as one browser holds it."""

    id: str
    name: str
    picture: str
    settings: dict[str, Any]
    created_at: float
    browser: str
    chosen_at: float


@dataclass(frozen=True, slots=True)
class GameRecord:
    id: str
    kind: str
    rules_version: int
    options: Json
    deal: str
    number: int | None
    setup: Json
    summary: Json
    created_at: float
    opened_at: float
    length: int = 0
    profile_id: str | None = None
    class_id: str | None = None
    pupil_id: str | None = None
    challenge: str | None = None
    summary_version: int = SUMMARY_VERSION


@dataclass(frozen=True, slots=True)
class Event:
    action: str
    seat: int = 1
    spent_ms: int = 0  # time at the table since the event before
    command_id: str | None = None
    at: float = 0  # when it came; left at 0, when it is stored


@dataclass(frozen=True, slots=True)
class Addition:
    game_id: str
    length: int  # of the log, with these events
    events: Sequence[Event]
    summary: Json


@dataclass(frozen=True, slots=True)
class Played:
    game: GameRecord
    seen_length: int  # how much of its log the player is known to have seen


class Answer(NamedTuple):
    """A first try, with `None` for what was never stored. A tuple, since reports read so many."""

    game_id: str
    place: int  # in the game's log
    at: float
    variant: str
    skill: str
    fact: str
    is_right: bool
    mistake: str | None
    question: str | None = None  # an expression; when pointing, each seat's, parted by `;`
    given: str | None = None  # as typed; when pointing, a seat's number or `tie`
    first_key_ms: int | None = None
    profile_id: str | None = None
    pupil_id: str | None = None
    signed_in_at: float | None = None


class Alike(NamedTuple):
    """How many answers had all of this in common."""

    variant: str
    skill: str
    fact: str
    is_right: bool
    mistake: str | None
    times: int


@dataclass(frozen=True, slots=True)
class PupilAtGame:
    game_id: str
    pupil_id: str
    label: str
    browser: str | None
    signed_in_at: float | None
    paused: bool


@dataclass(frozen=True, slots=True)
class Code:
    code: str
    kind: str
    target: str
    expires_at: float | None
