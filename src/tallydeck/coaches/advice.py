"""What a coach says."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Advice:
    move: str | None  # None when there is no move worth making
    reason: str
    topic: str  # the kind of move, by which a guided game picks its lesson
