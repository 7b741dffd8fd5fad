"""How likely a right answer is, and how long it will take, as sums over a fact's topics.

Each topic has an estimate and a doubt (a variance) for both. A surprise is shared among a fact's
topics in proportion to their doubts, as in a Kalman filter. So related facts inform each other.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp, sqrt
from typing import NamedTuple


class Doubts(NamedTuple):
    skill: float
    slowness: float


class Tuning(NamedTuple):
    """Skill is in log odds of a right answer, and slowness in log seconds."""

    skill: float = 3.0  # of a stranger, at a fact with no difficulty
    skill_per_difficulty: float = -2.5
    skill_per_slowness: float = -1.0  # beyond what is usual for the fact
    slowness: float = 0.6
    slowness_per_difficulty: float = 0.5
    noise: float = 0.08  # the variance of one answer's slowness
    doubts: Mapping[str, Doubts] = {
        "person": Doubts(0.8, 0.1),
        "variant": Doubts(0.8, 0.03),
        "band": Doubts(0.4, 0.02),
        "table": Doubts(0.2, 0.005),
        "family": Doubts(0.6, 0.02),
        "fact": Doubts(0.6, 0.02),
    }


_DRIFT = {
    "person": 0.002,
    "variant": 0.005,
    "band": 0.01,
    "table": 0.02,
    "family": 0.2,
    "fact": 0.6,
}
"""The share of its first doubt that a topic regains with each answer, since people learn."""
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


def new_rating(kind: str, tuning: Tuning) -> Rating:
    skill, slowness = tuning.doubts[kind]
    return Rating(skill, slowness, skill * _DRIFT[kind], slowness * _DRIFT[kind])


def chance_of(ratings: Sequence[Rating], skill: float) -> float:
    """Doubt draws the chance towards a half."""
    doubt = 0.0
    for rating in ratings:
        skill += rating.skill
        doubt += rating.skill_doubt
    return 1 / (1 + exp(-skill / sqrt(1 + 0.39 * doubt)))


def slowness_of(ratings: Sequence[Rating], slowness: float) -> float:
    for rating in ratings:
        slowness += rating.slowness
    return slowness


def learn_skill(ratings: Sequence[Rating], chance: float, right: bool, weight: float) -> None:
    information = weight * chance * (1 - chance)
    share = 1 / (1 + information * sum([rating.skill_doubt for rating in ratings]))
    step, gain = weight * (right - chance) * share, information * share
    for rating in ratings:
        doubt = rating.skill_doubt
        rating.skill += doubt * step
        rating.skill_doubt = min(doubt - doubt * doubt * gain + rating.skill_drift, 2.0)


def learn_slowness(ratings: Sequence[Rating], surprise: float, noise: float) -> None:
    spread = noise + sum([rating.slowness_doubt for rating in ratings])
    step = min(surprise, _FURTHEST * sqrt(spread)) / spread
    for rating in ratings:
        doubt = rating.slowness_doubt
        rating.slowness += doubt * step
        rating.slowness_doubt = doubt - doubt * doubt / spread + rating.slowness_drift
