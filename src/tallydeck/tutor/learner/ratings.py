"""How likely a right answer is, and how long it will take, as sums over a fact's topics.

Each topic has an estimate and a doubt (a variance) for both. A surprise is shared among a fact's
topics in proportion to their doubts, as in a Kalman filter. So related facts inform each other.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erf, exp, sqrt
from typing import NamedTuple


class Tuning(NamedTuple):
    """Skill is in log odds of a right answer, and slowness in log seconds."""

    skill: float = 7.85  # of a stranger, at a fact with no difficulty
    skill_per_difficulty: float = -5.6
    skill_per_slowness: float = -3.8  # beyond what is usual for the fact
    slowness: float = 0.51
    slowness_per_difficulty: float = 0.75
    slowness_unsettled: float = 0.27  # at the first question of a sitting, and after a miss


_DOUBTS = {
    "person": (0.5, 0.04, 0.003),
    "variant": (0.5, 0.015, 0.01),
    "band": (0.4, 0.012, 0.02),
    "table": (0.35, 0.006, 0.02),
    "family": (0.8, 0.02, 0.2),
    "fact": (0.8, 0.02, 0.6),
}
"""At first, of skill and of slowness; and the share that each answer restores, as people change."""
_NOISE = 0.07
"""The variance of one answer's slowness."""
_LAPSE = 0.01
"""Anybody misses this share of anything, so one miss at 2 × 3 says little."""
_MOST_DOUBT = 2.0
_FURTHEST = 2.5
"""A time counts as at most this many standard deviations slower than was expected."""


@dataclass(slots=True)
class Rating:
    skill_doubt: float
    slowness_doubt: float
    skill_drift: float
    slowness_drift: float
    skill: float = 0
    slowness: float = 0

    def copy(self) -> "Rating":
        doubts = self.skill_doubt, self.slowness_doubt, self.skill_drift, self.slowness_drift
        return Rating(*doubts, self.skill, self.slowness)


def new_rating(kind: str) -> Rating:
    skill, slowness, drift = _DOUBTS[kind]
    return Rating(skill, slowness, skill * drift, slowness * drift)


class Total(NamedTuple):
    """Of a fact's ratings."""

    skill: float
    skill_doubt: float
    slowness: float
    slowness_doubt: float


def total_of(ratings: Sequence[Rating]) -> Total:
    skill = skill_doubt = slowness = slowness_doubt = 0.0
    for rating in ratings:
        skill += rating.skill
        skill_doubt += rating.skill_doubt
        slowness += rating.slowness
        slowness_doubt += rating.slowness_doubt
    return Total(skill, skill_doubt, slowness, slowness_doubt)


def chance_of(skill: float, total: Total) -> float:
    """Doubt draws the chance towards a half."""
    odds = exp(max(-20, min(20, skill / sqrt(1 + 0.39 * total.skill_doubt))))
    return (1 - _LAPSE) * odds / (1 + odds)


def chance_within(margin: float, total: Total) -> float:
    """That an answer is slower than expected by no more than this."""
    return (1 + erf(margin / sqrt(2 * (_NOISE + total.slowness_doubt)))) / 2


def learn_skill(
    ratings: Sequence[Rating], total: Total, chance: float, right: bool, weight: float
) -> None:
    unable = 1 - chance / (1 - _LAPSE)
    surprise = unable if right else -unable * chance / (1 - chance)
    # A miss that was not expected is far from the estimate, where the curve is steeper.
    information = weight * max(chance * unable, 0 if right else -surprise / 6)
    share = 1 / (1 + information * total.skill_doubt)
    step, gain = weight * surprise * share, information * share
    for rating in ratings:
        doubt = rating.skill_doubt
        rating.skill += doubt * step
        if doubt < _MOST_DOUBT:
            rating.skill_doubt += weight * rating.skill_drift
        rating.skill_doubt -= doubt * doubt * gain


def learn_slowness(ratings: Sequence[Rating], total: Total, surprise: float, weight: float) -> None:
    spread = _NOISE / weight + total.slowness_doubt
    step = min(surprise, _FURTHEST * sqrt(spread)) / spread
    for rating in ratings:
        doubt = rating.slowness_doubt
        rating.slowness += doubt * step
        rating.slowness_doubt += rating.slowness_drift - doubt * doubt / spread
