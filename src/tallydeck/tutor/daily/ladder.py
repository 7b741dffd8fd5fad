"""The variants that Today's practice leads through, and the placement that finds a child's step."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from tallydeck.games.war import VARIANTS
from tallydeck.store.records import Answer
from tallydeck.tutor.learner import Learner, is_mastered

STEPS = (
    *("basic", "addition", "subtraction", "missing-addend", "product", "division"),
    *("fraction", "improper-fraction", "integer-addition", "integer-product"),
    *("wild", "reverse-wild", "advanced-wild"),
)
_YEARS = (
    ("basic", "addition"),
    ("basic", "subtraction"),
    ("addition", "product"),
    ("missing-addend", "division"),
    ("product", "fraction"),
    ("product", "integer-addition"),
    ("product", "integer-addition"),
    ("product", "wild"),
)
"""For each school year, the first step that is tried, and the highest at which a child can start.

Even the oldest are tried on the tables, since all that follows rests on them.
"""
_FLUENT_MS = 6_000
"""England's tables check allows this long for a fact."""


class Placing(NamedTuple):
    step: str
    is_settled: bool  # if not, this step is to be tried next


def trial_length(variant: str) -> int:
    """Pointing can be right by luck, so it is asked once more."""
    return 5 if VARIANTS[variant].points_in("answer") else 4


def is_hopeless(trial: Sequence[Answer]) -> bool:
    """A trial ends at its second miss, so that nobody begins with a run of failures."""
    return _misses(trial) >= 2


def place(year: int, trials: Mapping[str, Sequence[Answer]], use_pace: bool) -> Placing:
    """Climb while the trials are passed, and go down while they are far too hard.

    On the way down one miss is forgiven, or a child who is only weak at the tables would spend
    days on sums.
    """
    at, highest = map(STEPS.index, _YEARS[year])
    first = at
    while (trial := trials.get(STEPS[at])) and at < highest:
        if _is_passed(STEPS[at], trial, use_pace, forgiven=int(at < first)):
            if at < first:
                return Placing(STEPS[at + 1], True)
            at += 1
        elif 0 < at <= first and is_hopeless(trial) and len(trial) < trial_length(STEPS[at]):
            at -= 1
        else:
            return Placing(STEPS[at], True)
    return Placing(STEPS[at], at == highest)


def step_from(step: str, learner: Learner) -> str:
    """This step, or the first after it that is not mastered. The last is never left."""
    later = STEPS[STEPS.index(step) :]
    return next((each for each in later if not is_mastered(learner, each)), STEPS[-1])


def _misses(trial: Sequence[Answer]) -> int:
    return sum(not answer.is_right and answer.mistake != "slip" for answer in trial)


def _is_passed(variant: str, trial: Sequence[Answer], use_pace: bool, forgiven: int) -> bool:
    times = [answer.first_key_ms for answer in trial if answer.first_key_ms and answer.fact]
    is_counted_out = use_pace and len(times) > 2 and median(times) > _FLUENT_MS
    right = sum(answer.is_right for answer in trial)
    is_enough = _misses(trial) <= forgiven and right >= trial_length(variant) - 1
    return is_enough and not is_counted_out
