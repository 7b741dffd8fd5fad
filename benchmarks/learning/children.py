"""Simulated children, who learn and forget in ways that the learner model does not assume.

Every rate is our own guess.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import exp, log
from random import Random
from typing import NamedTuple

from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner import Fact


class Reply(NamedTuple):
    right: bool
    seconds: float | None  # to the first key


def size_of(fact: Fact) -> float:
    """From about 0 to 1. It is not the model's difficulty: fives and doubles get no discount."""
    a, b = fact.numbers
    return 0.05 if a == 1 else 0.25 if b == 10 else min(a * b / 64, 1)


class Child(ABC):
    """Each has a pace of their own, and is sometimes distracted or hits the wrong key."""

    def __init__(self, dice: Random) -> None:
        self.dice = dice
        self._fingers = dice.lognormvariate(log(1.8), 0.3)

    def reply(self, fact: Fact, now: float) -> Reply:
        """A wrong answer is corrected, so every question is also a chance to learn."""
        right, thinking = self._think(fact, now)
        seconds = (self._fingers + thinking) * self.dice.lognormvariate(0, 0.25)
        if self.dice.random() < 0.03:
            seconds += self.dice.expovariate(1 / 20)
        right = right and self.dice.random() > 0.03
        return Reply(right, None if self.dice.random() < 0.02 else seconds)

    @abstractmethod
    def recall(self, fact: Fact, now: float) -> float:
        """The truth: the chance of recalling the right answer, with no counting or guessing."""

    @abstractmethod
    def _think(self, fact: Fact, now: float) -> tuple[bool, float]:
        """Whether the answer is right, and the seconds that it took."""


class AllOrNone(Child):
    """Knows a fact or only guesses. Each day of recalling it makes it slower to be forgotten."""

    def __init__(self, facts: Sequence[Fact], start: float, dice: Random) -> None:
        super().__init__(dice)
        self._learning, self._forgetting = dice.uniform(0.15, 0.35), dice.uniform(0.1, 0.2)
        reach = dice.uniform(0.3, 0.9)
        known = [fact for fact in facts if dice.random() > size_of(fact) / reach]
        self._days = {fact: 6 if fact in known else 0 for fact in facts}
        self._asked = dict.fromkeys(facts, start - DAY)
        self._lost_at = dict.fromkeys(facts, 0.0)
        for fact in known:
            self._keep(fact, start)

    def recall(self, fact: Fact, now: float) -> float:
        return float(now < self._lost_at[fact])

    def _think(self, fact: Fact, now: float) -> tuple[bool, float]:
        gap, self._asked[fact] = now - self._asked[fact], now
        if self.recall(fact, now):
            self._days[fact] += gap > DAY / 2
            self._keep(fact, now)
            return True, 0.3 + 0.6 * size_of(fact)
        if self.dice.random() < self._learning * (0.5 if gap < 30 else 1):
            self._keep(fact, now)
        return self._without_recall(fact)

    def _without_recall(self, fact: Fact) -> tuple[bool, float]:
        return self.dice.random() < 0.15, self.dice.uniform(1, 5)

    def _keep(self, fact: Fact, now: float) -> None:
        a_day = self._forgetting / 2 ** min(self._days[fact], 7)
        self._lost_at[fact] = now + DAY * self.dice.expovariate(a_day)


class AllOrWorkedOut(AllOrNone):
    """The same memory, in a child who works out what is not known, and does not guess."""

    def _without_recall(self, fact: Fact) -> tuple[bool, float]:
        return self.dice.random() < 0.9 - 0.4 * size_of(fact), self.dice.uniform(2, 8)


class HalfLives(Child):
    """Recall of a fact halves in a time of its own, which grows most when it was nearly forgotten.

    This follows the form of flash-card schedulers. What is not recalled is worked out.
    """

    def __init__(self, facts: Sequence[Fact], start: float, dice: Random) -> None:
        super().__init__(dice)
        self._first, self._growth = dice.uniform(0.3, 0.8) * DAY, dice.uniform(3, 6)
        reach = dice.uniform(0.3, 0.9)
        self._half_lives = {
            fact: 200 * DAY if dice.random() > size_of(fact) / reach else 1.0 for fact in facts
        }
        self._asked = dict.fromkeys(facts, start - DAY)

    def recall(self, fact: Fact, now: float) -> float:
        return float(0.5 ** ((now - self._asked[fact]) / self._half_lives[fact]))

    def _think(self, fact: Fact, now: float) -> tuple[bool, float]:
        recall, half_life = self.recall(fact, now), self._half_lives[fact]
        self._asked[fact] = now
        if self.dice.random() < recall:
            self._half_lives[fact] = half_life * (1.2 + self._growth * (1 - recall))
            return True, 0.3 + 0.6 * size_of(fact)
        self._half_lives[fact] = max(half_life * 0.8, self._first / (0.5 + size_of(fact)))
        return self.dice.random() < 0.9 - 0.4 * size_of(fact), self.dice.uniform(2, 8)


class Traces(Child):
    """Each meeting leaves a trace that fades by a power law, and faster if it was crammed.

    This follows the form of ACT-R's declarative memory. A stronger neighbour in the table may be
    recalled by mistake. When nothing is recalled the child counts, slowly and fallibly.
    """

    _NIGHT = 0.025
    """Time away from practice ages a trace only this much."""

    def __init__(self, facts: Sequence[Fact], start: float, dice: Random) -> None:
        super().__init__(dice)
        self._threshold, self._care = dice.gauss(-1, 0.12), dice.uniform(0.9, 0.97)
        reach = dice.uniform(0.3, 0.9)
        self._schooling = {
            fact: exp(self._threshold + 1.2 - 2 * size_of(fact) / reach + dice.gauss(0, 0.4))
            for fact in facts
        }
        self._traces: dict[Fact, list[tuple[float, float]]] = {fact: [] for fact in facts}
        self._neighbours = {fact: [f for f in facts if _are_neighbours(fact, f)] for fact in facts}
        self._last, self._age = start, 0.0

    def recall(self, fact: Fact, now: float) -> float:
        retrieved, confused = self._chances(fact, self._aged(now))
        return retrieved * (1 - confused)

    def _think(self, fact: Fact, now: float) -> tuple[bool, float]:
        self._age, self._last = self._aged(now), now
        strength = self._strength(fact, self._age)
        retrieved, confused = self._chances(fact, self._age)
        self._traces[fact].append((self._age, 0.18 + 0.25 * strength))
        if self.dice.random() < retrieved:
            return self.dice.random() >= confused, min(0.4 / strength, 2)
        steps = min(fact.numbers) * (2 if fact.variant == "product" else 1)
        return self.dice.random() < self._care**steps, 1 + 0.5 * steps

    def _aged(self, now: float) -> float:
        gap = now - self._last
        return self._age + min(gap, 60) + self._NIGHT * max(gap - 60, 0)

    def _strength(self, fact: Fact, age: float) -> float:
        fading = ((age - born + 1) ** -decay for born, decay in self._traces[fact])
        return self._schooling[fact] + sum(fading)

    def _chances(self, fact: Fact, age: float) -> tuple[float, float]:
        strength = self._strength(fact, age)
        rival = max(self._strength(other, age) for other in self._neighbours[fact])
        retrieved = 1 / (1 + exp((self._threshold - log(strength)) / 0.25))
        return retrieved, 0.1 * size_of(fact) * rival**2 / (rival**2 + strength**2)


def _are_neighbours(one: Fact, other: Fact) -> bool:
    return sum(abs(a - b) for a, b in zip(one.numbers, other.numbers, strict=True)) == 1
