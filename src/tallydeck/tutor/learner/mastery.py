"""When to move on from a variant."""

from collections.abc import Collection

from tallydeck.tutor.learner.facts import FACT_VARIANTS, facts_of, hard_facts
from tallydeck.tutor.learner.model import Learner

_BY_HEART, _STILL_MISSED = 0.8, 0.05


def is_mastered(
    learner: Learner, variant: str, highest: int = 10, tables: Collection[int] = ()
) -> bool:
    """Each hard fact has been right on two days, most are known by heart, and few others fail."""
    if variant not in FACT_VARIANTS:
        return learner.is_skilled(variant)
    hard = [learner.memory(fact) for fact in hard_facts(variant, highest, tables)]
    if not all(memory.right_days >= 2 for memory in hard):
        return False
    if sum(memory.stage == "by-heart" for memory in hard) < _BY_HEART * len(hard):
        return False
    pool = facts_of(variant, highest, tables)
    return sum(learner.memory(fact).missed for fact in pool) <= _STILL_MISSED * len(pool)
