"""What each leg of a day asks. A *leg* is a short War of about a minute, in one variant."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mean

from tallydeck.games.war import VARIANTS
from tallydeck.store.records import Alike, Answer
from tallydeck.tutor.daily.ladder import STEPS
from tallydeck.tutor.facts import COMPARING
from tallydeck.tutor.learner import FACT_VARIANTS, Fact, Learner, facts_of

LEGS, LEGS_AFTER_PLACEMENT = 5, 3
_SECONDS_IN_A_LEG = 60
_LONGEST_THOUGHT = 45
"""A longer gap between two answers, in seconds, was a break."""
_FEWEST, _USUAL, _MOST, _WILD = 5, 8, 12, 2
_REVIEWS = {0: 3, 3: 6}
"""The legs that go back to an earlier step, if it has this many facts due."""
_SURE_OF_COMPARING = 6


@dataclass(frozen=True, slots=True)
class Leg:
    variant: str
    questions: int
    facts: Sequence[Fact]  # to choose from; none, in a variant that has no facts
    compare: bool = False  # the players also point at the winner


def leg_on(
    variant: str, tables: Sequence[int], recent: Sequence[Answer], given: Sequence[Alike]
) -> Leg:
    """The `recent` answers at this variant set its length. `given` counts all the child's."""
    facts = facts_of(variant, max([10, *tables]), tables) if variant in FACT_VARIANTS else []
    if VARIANTS[variant].signed:  # Two black cards would only repeat an earlier step.
        facts = [fact for fact in facts if min(fact.numbers) < 0]
    compare = bool(facts) and not _has_mastered_comparing(variant, given)
    return Leg(variant, _questions(variant, recent), facts, compare)


def review(number: int, step: str, learner: Learner, now: float) -> Leg | None:
    """The earlier step with the most facts due, if this leg of the day is for going back."""
    if number not in _REVIEWS:
        return None
    earlier = [each for each in STEPS[: STEPS.index(step)] if each in FACT_VARIANTS]
    due = max((_due(variant, learner, now) for variant in earlier), key=len, default=[])
    if len(due) < _REVIEWS[number]:
        return None
    return Leg(due[0].variant, min(len(due), _USUAL), due)


def _due(variant: str, learner: Learner, now: float) -> list[Fact]:
    return [fact for fact in facts_of(variant) if learner.tries(fact) and learner.is_due(fact, now)]


def _questions(variant: str, recent: Sequence[Answer]) -> int:
    """As many as this child has lately got through in a minute."""
    if VARIANTS[variant].form == "wild":
        return _WILD
    gaps = [b.at - a.at for a, b in pairwise(recent) if a.game_id == b.game_id]
    gaps = [gap for gap in gaps if 0 < gap <= _LONGEST_THOUGHT][-60:]
    if len(gaps) < _USUAL:
        return _USUAL
    return max(_FEWEST, min(_MOST, round(_SECONDS_IN_A_LEG / mean(gaps))))


def _has_mastered_comparing(variant: str, given: Sequence[Alike]) -> bool:
    """Each miss takes two right choices to make up for, which guessing never does.

    Whole numbers and signed numbers are two skills. Fractions count towards neither.
    """
    lead = sum(
        each.times * (1 if each.is_right else -2)
        for each in given
        if each.skill == COMPARING
        and each.variant in ("basic", *FACT_VARIANTS)
        and VARIANTS[each.variant].signed == VARIANTS[variant].signed
    )
    return lead >= _SURE_OF_COMPARING
