"""The learner model. docs/developers/learner-model.md explains it, and gives the evidence."""

from collections.abc import Hashable, Iterable
from copy import copy
from dataclasses import replace
from math import exp, inf, log
from typing import Self

from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner.facts import (
    EASY,
    FACT_VARIANTS,
    Fact,
    difficulty,
    must_be_proved,
    topics,
)
from tallydeck.tutor.learner.memory import MINUTE, NIGHT, Memory, Stage
from tallydeck.tutor.learner.pace import PAUSE, Pace
from tallydeck.tutor.learner.ratings import (
    Rating,
    Total,
    Tuning,
    chance_of,
    chance_within,
    learn_skill,
    learn_slowness,
    new_rating,
    total_of,
)
from tallydeck.tutor.learner.skills import Skill, is_telling

_TUNING = Tuning()
_LEARNING = 0.3
"""The skill that a fact gains from being asked, since a miss is put right at once."""
_FORGETTING, _FADING = 0.5, 0.1
"""The skill that is lost and the slowness that is gained, by the log of the rests that pass."""
_FRESH = 3 * MINUTE
"""A right answer so soon after the last is half as good as evidence."""
_SURE = 0.85
"""An easy fact that was this likely to be right and quick needs one day less of proof."""
_LATELY, _FEW_MISSES = 30, 0.05
_SITTING = 5 * MINUTE


class Learner:
    """Asking it anything changes nothing, so threads may share one that is no longer fed."""

    def __init__(
        self, use_pace: bool = True, utc_offset: int = 0, tuning: Tuning = _TUNING
    ) -> None:
        self.use_pace, self._utc_offset, self._tuning = use_pace, utc_offset, tuning
        self.last_variant: str | None = None
        self._ratings: dict[tuple[str, Hashable], Rating] = {}
        self._memories: dict[Fact, Memory] = {}
        self._skills: dict[str, Skill] = {}
        self._pace = Pace()
        self._misses = self._expected_misses = 0.0  # shares of the latest answers
        self._settled_at = -inf  # the time of the last answer, if that was right

    @classmethod
    def of(cls, answers: Iterable[Answer], use_pace: bool = True, utc_offset: int = 0) -> Self:
        learner = cls(use_pace, utc_offset)
        for answer in sorted(answers, key=lambda answer: answer.at):
            learner.observe(answer)
        return learner

    def copy(self) -> Self:
        """One that can be fed without changing this one."""
        twin = copy(self)
        twin._ratings = {topic: rating.copy() for topic, rating in self._ratings.items()}
        twin._skills = {variant: copy(skill) for variant, skill in self._skills.items()}
        twin._pace = copy(self._pace)
        twin._memories = {
            fact: replace(memory, ratings=[twin._ratings[topic] for topic in topics(fact)])
            for fact, memory in self._memories.items()
        }
        return twin

    def observe(self, answer: Answer) -> None:
        self.last_variant = variant = answer.variant
        if answer.mistake == "slip":
            return
        if variant not in FACT_VARIANTS:
            if is_telling(answer):
                skill = self._skills.setdefault(variant, Skill())
                skill.note(answer.is_right, self._is_another_day(skill.asked_at, answer.at))
                skill.asked_at = answer.at
        elif answer.fact:
            first, second = answer.fact.split()
            self._observe_fact(Fact(variant, (int(first), int(second))), answer)
        self._settled_at = answer.at if answer.is_right else -inf

    def stage(self, fact: Fact) -> Stage:
        return self._memories[fact].stage if fact in self._memories else "new"

    def tries(self, fact: Fact) -> int:
        return self._memories[fact].tries if fact in self._memories else 0

    def chance(self, fact: Fact, now: float) -> float:
        """That the fact would be answered rightly."""
        memory = self.memory(fact)
        return self._expected(memory, total_of(memory.ratings), now)[0]

    def seconds(self, fact: Fact, now: float) -> float:
        """How long a right answer would usually take."""
        memory = self.memory(fact)
        return exp(self._expected(memory, total_of(memory.ratings), now)[1] + self._delay(now))

    def fluency(self, fact: Fact, now: float) -> float:
        """The chance that the answer would be right and, if time counts, quick."""
        memory = self.memory(fact)
        total = total_of(memory.ratings)
        return self._fluency(total, *self._expected(memory, total, now))

    def is_due(self, fact: Fact, now: float) -> bool:
        """Whether a fact that has been met should be asked again."""
        memory = self._memories.get(fact)
        return memory is not None and memory.since_asked(now) >= memory.wait

    def risen_since(self, moment: float) -> list[Fact]:
        return [fact for fact, memory in self._memories.items() if memory.has_risen_since(moment)]

    @property
    def misses_per_expected_miss(self) -> float:
        """Lately. It is below 1 for somebody who is slow but sure."""
        return (self._misses + _FEW_MISSES) / (self._expected_misses + _FEW_MISSES)

    def weak_facts(self) -> list[Fact]:
        """Those that were missed and have not been right on a later day, the worst first."""
        weak = sorted(
            (not memory.missed, self.chance(fact, memory.asked_at), fact)
            for fact, memory in self._memories.items()
            if memory.shaky
        )
        return [fact for _, _, fact in weak]

    def is_skilled(self, variant: str) -> bool:
        """At a variant that has no facts."""
        return variant in self._skills and self._skills[variant].is_sure

    def memory(self, fact: Fact) -> Memory:
        if fact in self._memories:
            return self._memories[fact]
        ratings = [self._ratings.get(topic) or new_rating(topic[0]) for topic in topics(fact)]
        return Memory(ratings, difficulty(fact))

    def _is_another_day(self, before: float, now: float) -> bool:
        offset = self._utc_offset * MINUTE
        return abs(now - before) >= NIGHT and (before + offset) // DAY != (now + offset) // DAY

    def _expected(self, memory: Memory, total: Total, now: float) -> tuple[float, float]:
        """The chance of a right answer, and its slowness."""
        tuning = self._tuning
        faded = log(1 + memory.since_asked(now) / max(memory.wait, DAY)) if memory.tries else 0
        skill = tuning.skill + tuning.skill_per_difficulty * memory.difficulty + total.skill
        skill += tuning.skill_per_slowness * total.slowness - _FORGETTING * faded
        usual = tuning.slowness + tuning.slowness_per_difficulty * memory.difficulty
        return chance_of(skill, total), usual + total.slowness + _FADING * faded

    def _delay(self, now: float) -> float:
        return self._tuning.slowness_unsettled * (now - self._settled_at > _SITTING)

    def _fluency(self, total: Total, chance: float, slowness: float) -> float:
        if not self._pace.is_known:
            return chance
        return chance * chance_within(log(self._pace.limit) - slowness, total)

    def _observe_fact(self, fact: Fact, answer: Answer) -> None:
        memory, at = self._memories.get(fact), answer.at
        if memory is None:
            memory = self._memories[fact] = self.memory(fact)
            self._ratings.update(zip(topics(fact), memory.ratings, strict=True))
        total = total_of(memory.ratings)
        chance, slowness = self._expected(memory, total, at)
        gap = memory.since_asked(at) + 1 if memory.tries else DAY
        weight = gap / (gap + _FRESH)
        learn_skill(
            memory.ratings, total, chance, answer.is_right, weight if answer.is_right else 1
        )
        memory.ratings[-1].skill += _LEARNING * weight * (1 - chance)
        self._misses += (1 - answer.is_right - self._misses) / _LATELY
        self._expected_misses += (1 - chance - self._expected_misses) / _LATELY
        if not answer.is_right:
            memory.note_miss(at)
            return
        foreseen = not must_be_proved(fact) and self._fluency(total, chance, slowness) >= _SURE
        quick = True
        if self.use_pace and answer.first_key_ms is not None:
            seconds = max(answer.first_key_ms, 300) / 1000
            quick = seconds <= self._pace.limit
            if seconds <= PAUSE:
                settled = log(seconds) - self._delay(at)
                learn_slowness(memory.ratings, total, settled - slowness, weight)
                self._pace.note(seconds, memory.difficulty <= EASY)
                slow = settled > log(self._pace.limit)
                memory.timed, memory.slow_run = True, memory.slow_run + 1 if slow else 0
        another_day = not memory.tries or self._is_another_day(memory.asked_at, at)
        fluent = not memory.timed or self._is_fluent(memory)
        memory.note_right(at, another_day, quick, fluent, 2 - foreseen + (not memory.timed))

    def _is_fluent(self, memory: Memory) -> bool:
        _, slowness = self._expected(memory, total_of(memory.ratings), memory.asked_at)
        return slowness <= log(self._pace.limit)
