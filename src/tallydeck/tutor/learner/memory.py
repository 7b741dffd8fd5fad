"""One person's memory of one fact: its stage, and when to ask it again."""

from dataclasses import dataclass, field
from typing import Literal

from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner.ratings import Rating

Stage = Literal["new", "worked-out", "by-heart"]
STAGES: tuple[Stage, ...] = ("new", "worked-out", "by-heart")
MINUTE, NIGHT = 60, DAY // 4
OVERNIGHT = DAY / 2


@dataclass(slots=True)
class Memory:
    ratings: list[Rating]  # of its topics, its own last
    difficulty: float
    tries: int = 0
    timed: bool = False
    missed: bool = False  # at the last try
    shaky: bool = False  # missed, and not yet right on a later day
    asked_at: float = 0
    wait: float = 0  # from then until it is due
    right_days: int = 0  # on which its first try was right, since the last miss
    quick_days: int = 0  # those of them on which it was also quick
    stage: Stage = "new"
    stages: list[tuple[float, Stage]] = field(default_factory=list)  # each change, and its time

    def since_asked(self, now: float) -> float:
        """After a clock has been put back, nobody can tell, so the fact is due."""
        gap = now - self.asked_at
        return max(gap, 0) if gap > -NIGHT else self.wait

    def reach(self, stage: Stage, at: float) -> None:
        if stage != self.stage:
            self.stage = stage
            self.stages.append((at, stage))

    def has_risen_since(self, moment: float) -> bool:
        then = next((stage for at, stage in reversed(self.stages) if at < moment), "new")
        return STAGES.index(self.stage) > STAGES.index(then)
