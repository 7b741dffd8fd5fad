"""What one person knows, worked out from their first tries, and what to ask them next."""

from tallydeck.tutor.learner.choosing import choose_facts
from tallydeck.tutor.learner.facts import FACT_VARIANTS, Fact, facts_of, hard_facts
from tallydeck.tutor.learner.mastery import is_mastered
from tallydeck.tutor.learner.memory import Stage
from tallydeck.tutor.learner.model import Learner

__all__ = [
    "FACT_VARIANTS",
    "Fact",
    "Learner",
    "Stage",
    "choose_facts",
    "facts_of",
    "hard_facts",
    "is_mastered",
]
