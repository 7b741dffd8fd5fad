"""What a class keeps beside its pupils: its plan, the lesson in progress, and each pupil's aids."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from tallydeck.catalogue import FOR_LESSONS
from tallydeck.store.classes import ClassRecord

Stage = Literal["closed", "gathering", "playing", "ending"]
if TYPE_CHECKING:
    Game = str
else:
    Game = Literal[("war", *FOR_LESSONS)]
Pairing = Literal["chance", "level"]
SECONDS_UNTIL_OFFLINE = 20


@dataclass(frozen=True, slots=True)
class Plan:
    game: Game = "war"
    options: dict[str, Any] = field(default_factory=lambda: {"variant": "addition"})
    highest: int = 10
    practice: bool = False
    pictures: bool = False  # for everybody
    pairing: Pairing = "chance"


@dataclass(frozen=True, slots=True)
class Lesson:
    stage: Stage = "closed"
    started_at: float = 0  # of this lesson, or of the last
    paused: bool = False
    resumed_at: float = 0
    locked: bool = False
    games: int = 0  # times that the teacher has dealt
    number: int | None = None  # the solitaire deal that everybody gets
    plan: dict[str, Any] | None = None  # as it was last dealt, whatever has been saved since
    made_up_names: bool = False  # it began with no account, and has been kept


@dataclass(frozen=True, slots=True)
class Aids:
    pictures: bool = False
    extra: bool = False
    highest: int = 10
    apart: list[str] = field(default_factory=list)  # pupils never to share a table with


def plan_in_play(record: ClassRecord) -> Plan:
    """The game that was dealt last in this lesson; or before any, the one that is saved."""
    return Plan(**record.lesson.get("plan") or record.plan)


def makes_names(record: ClassRecord) -> bool:
    return bool(record.host or record.lesson.get("made_up_names"))
