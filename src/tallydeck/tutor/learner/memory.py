"""One person's memory of one fact: its stage, and when to ask it again."""

from dataclasses import dataclass
from typing import Literal

from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner.ratings import Rating

Stage = Literal["new", "worked-out", "by-heart"]
STAGES: tuple[Stage, ...] = ("new", "worked-out", "by-heart")
MINUTE, NIGHT = 60, DAY // 4
_AFTER_A_MISS, _WHILE_SHAKY = MINUTE / 2, 2 * MINUTE
_FIRST_REST, _EASY_REST, _LONGEST_REST, _GROWTH = 3 * DAY, 7 * DAY, 120 * DAY, 2.5


@dataclass(slots=True)
class Memory:
    ratings: list[Rating]  # of its topics, its own last
    difficulty: float
    tries: int = 0
    run: int = 0  # quick right answers in a row, on the day of the last try
    timed: bool = False
    slow_run: int = 0  # slow answers in a row
    missed: bool = False  # at the last try
    shaky: bool = False  # missed, and not yet right on a later day
    asked_at: float = 0
    wait: float = 0  # from then until it is due
    right_days: int = 0  # on which its first try was right, since it was last "new"
    quick_days: int = 0  # those of them on which that try was not slow
    stage: Stage = "new"
    stages: tuple[tuple[float, Stage], ...] = ()  # each change, with its time

    def since_asked(self, now: float) -> float:
        """After a clock has been put far back nobody can tell, so the fact is due."""
        gap = now - self.asked_at
        return max(gap, 0) if gap > -NIGHT else self.wait

    def note_miss(self, at: float) -> None:
        """One miss costs one stage, and one good day wins back a fact that was known by heart."""
        was_known = self.stage == "by-heart"
        self.right_days = self.right_days - 1 if was_known else 0
        self.quick_days = self.quick_days - 1 if was_known else 0
        self.shaky, self.wait, self.run = True, _AFTER_A_MISS, 0
        self._note(at, "worked-out" if was_known else "new", missed=True)

    def note_right(
        self, at: float, another_day: bool, quick: bool, fluent: bool, days_needed: int
    ) -> None:
        """`quick` is of this answer, and `fluent` of those that are now expected."""
        gap = self.since_asked(at) if self.tries else DAY
        if another_day:
            self.right_days += 1
            self.quick_days += quick
            self.shaky, self.run = False, 0
        self.run = self.run + 1 if quick else 0
        stage = self.stage
        if gap < MINUTE:
            pass  # An answer that has just been shown is not worked out by saying it again.
        elif not fluent and self.slow_run > 1:
            stage, self.quick_days = "worked-out", 0
        elif fluent and quick and not self.shaky and self.quick_days >= days_needed:
            stage = "by-heart"
        elif stage == "new":
            stage = "worked-out"
        if stage == "by-heart":
            first = _EASY_REST if self.tries == 0 else _FIRST_REST
            self.wait = min(max(self.wait, first, _GROWTH * gap * quick), _LONGEST_REST)
        else:
            self.wait = _WHILE_SHAKY if self.missed else 2 * NIGHT
        self._note(at, stage, missed=False)

    def _note(self, at: float, stage: Stage, missed: bool) -> None:
        self.tries, self.asked_at, self.missed = self.tries + 1, at, missed
        if stage != self.stage:
            self.stage, self.stages = stage, (*self.stages, (at, stage))

    def has_risen_since(self, moment: float) -> bool:
        then = next((stage for at, stage in reversed(self.stages) if at < moment), "new")
        return STAGES.index(self.stage) > STAGES.index(then)
