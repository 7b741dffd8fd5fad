"""What a coach says."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Advice:
    move: str | None  # None when there is no move worth making
    reason: str
    topic: str  # the kind of move, by which a guided game picks its lesson
    chances: dict[str, float] = field(default_factory=dict)
    """The coach's chance of winning after a move, before any card that it turns is seen."""
    plan: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """For each Calculation waste pile, the foundation that each card is meant for, buried first."""
