"""Which War variant to play next."""

from collections.abc import Sequence
from typing import NamedTuple

from tallydeck.games.war import VARIANTS
from tallydeck.store.records import Answer
from tallydeck.tutor.curriculum import PATH
from tallydeck.tutor.facts import WORKING
from tallydeck.tutor.learner import Learner, is_mastered

QUOTED = 20
"""So many of the last first tries are quoted with a suggestion."""


class Suggestion(NamedTuple):
    variant: str
    after: str | None  # the variant that has been mastered, if this is a step on
    right: int  # of the last first tries
    asked: int


def suggestion(learner: Learner, recent: Sequence[Answer]) -> Suggestion:
    """Stay with a variant until it is mastered, and then take the next that is not.

    `recent` holds the last answers at the variant that was played last.
    """
    last = recent[-1].variant
    later = list(PATH)[list(PATH).index(last) :]
    chosen = next((name for name in later if not is_mastered(learner, name)), last)
    only_compared = VARIANTS[last].points_in("answer")
    tries = [each.is_right for each in recent if only_compared or each.skill == WORKING]
    tries = tries[-QUOTED:] or [each.is_right for each in recent[-QUOTED:]]
    return Suggestion(chosen, None if chosen == last else last, sum(tries), len(tries))
