"""The learner model. docs/developers/learner-model.md explains it, and gives the evidence."""

from collections.abc import Hashable, Iterable
from math import exp, log
from typing import Self

from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner.facts import EASY, FACT_VARIANTS, HARD, Fact, difficulty, topics
from tallydeck.tutor.learner.memory import MINUTE, NIGHT, OVERNIGHT, Memory, Stage
from tallydeck.tutor.learner.pace import PAUSE, Pace
from tallydeck.tutor.learner.ratings import (
    Rating,
    Tuning,
    chance_of,
    learn_skill,
    learn_slowness,
    new_rating,
    slowness_of,
)
from tallydeck.tutor.learner.skills import Skill, is_telling

_TUNING = Tuning()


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

    @classmethod
    def of(cls, answers: Iterable[Answer], use_pace: bool = True, utc_offset: int = 0) -> Self:
        learner = cls(use_pace, utc_offset)
        for answer in sorted(answers, key=lambda answer: answer.at):
            learner.observe(answer)
        return learner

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

    def stage(self, fact: Fact) -> Stage:
        return self._memories[fact].stage if fact in self._memories else "new"

    def tries(self, fact: Fact) -> int:
        return self._memories[fact].tries if fact in self._memories else 0

    def chance(self, fact: Fact, now: float) -> float:
        """That the fact would be answered rightly."""
        return self._chance(self.memory(fact), now)

    def seconds(self, fact: Fact) -> float:
        """How long a right answer would usually take."""
        return exp(self._slowness(self.memory(fact)))

    def is_due(self, fact: Fact, now: float) -> bool:
        """Whether a fact that has been met should be asked again."""
        memory = self._memories.get(fact)
        return memory is not None and memory.since_asked(now) >= memory.wait

    def risen_since(self, moment: float) -> list[Fact]:
        return [fact for fact, memory in self._memories.items() if memory.has_risen_since(moment)]

    def weak_facts(self) -> list[Fact]:
        """Those that were missed and have not been right on a later day, the worst first."""
        weak = sorted(
            (not memory.missed, self._chance(memory, memory.asked_at), fact)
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
        known, tuning = self._ratings, self._tuning
        ratings = [known.get(topic) or new_rating(topic[0], tuning) for topic in topics(fact)]
        return Memory(ratings, difficulty(fact))

    def _is_another_day(self, before: float, now: float) -> bool:
        offset = self._utc_offset * MINUTE
        return abs(now - before) >= NIGHT and (before + offset) // DAY != (now + offset) // DAY

    def _chance(self, memory: Memory, now: float) -> float:
        tuning = self._tuning
        skill = tuning.skill + tuning.skill_per_difficulty * memory.difficulty
        skill += tuning.skill_per_slowness * slowness_of(memory.ratings, 0)
        if memory.tries:
            skill -= 0.3 * log(1 + memory.since_asked(now) / max(memory.wait, DAY))
        return chance_of(memory.ratings, skill)

    def _slowness(self, memory: Memory) -> float:
        tuning = self._tuning
        usual = tuning.slowness + tuning.slowness_per_difficulty * memory.difficulty
        return slowness_of(memory.ratings, usual)

    def _observe_fact(self, fact: Fact, answer: Answer) -> None:
        memory = self._memories.get(fact)
        if memory is None:
            memory = self._memories[fact] = self.memory(fact)
            self._ratings.update(zip(topics(fact), memory.ratings, strict=True))
        at, right = answer.at, answer.is_right
        gap = memory.since_asked(at) if memory.tries else DAY
        another_day = not memory.tries or self._is_another_day(memory.asked_at, at)
        chance = self._chance(memory, at)
        weight = gap / (gap + 3 * MINUTE) if right else 1
        learn_skill(memory.ratings, chance, right, weight)
        quick = True
        if self.use_pace and right and answer.first_key_ms is not None:
            seconds = max(answer.first_key_ms / 1000, 0.3)
            quick = seconds <= self._pace.limit
            if seconds <= PAUSE and weight:
                surprise = log(seconds) - self._slowness(memory)
                learn_slowness(memory.ratings, surprise, self._tuning.noise / weight)
                self._pace.note(seconds, memory.difficulty <= EASY)
                memory.timed = True
        if not right:
            memory.right_days = memory.quick_days = 0
            memory.shaky, memory.wait = True, MINUTE / 2
            memory.reach("new", at)
        else:
            if another_day:
                memory.right_days += 1
                memory.quick_days += quick
                memory.shaky = False
            needed = 1 if chance > 0.9 and memory.difficulty < HARD else 2
            if memory.timed:
                fluent = self._slowness(memory) <= log(self._pace.limit)
            else:
                fluent, needed = True, needed + 1
            if fluent and memory.quick_days >= needed:
                memory.reach("by-heart", at)
                memory.wait = max(memory.wait, 2.5 * gap, 2 * DAY)
            else:
                if gap >= MINUTE:
                    memory.reach("worked-out", at)
                memory.wait = 2 * MINUTE if memory.missed or not quick else OVERNIGHT
        memory.tries, memory.asked_at, memory.missed = memory.tries + 1, at, not right
