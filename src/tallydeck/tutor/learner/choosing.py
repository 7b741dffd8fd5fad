"""Which facts to ask next."""

from collections.abc import Iterable, Mapping, Sequence

from tallydeck.cards import Shuffler
from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner.facts import Fact, difficulty, must_be_proved
from tallydeck.tutor.learner.memory import MINUTE, NIGHT
from tallydeck.tutor.learner.model import Learner

AIM = 0.8
"""The share of answers that should be right."""
_SLACK = 0.08
"""A deal may fall this far short of it, since many deals have too few hard facts to reach it."""
_FIRST_REACH, _STEP = 0.2, 0.4
"""A new fact may be only this difficult, or one step beyond the hardest that has been right."""
_MOST_RISKY, _SAFE = 3, 0.75
"""No more new facts in a deal of ten may have a chance below this."""
_UNPROVED, _DUE, _HARD, _MISSED = 1.2, 0.1, 0.6, 1.6
"""What adds to a fact's need: little proof so far, being due, being hard, and a miss."""
_REST, _TIRING = 150, 5.0
"""Within a day the need is halved after so few seconds, and shrinks with each quick answer."""


def choose_facts(
    learner: Learner,
    pool: Iterable[Fact],
    count: int,
    now: float,
    shuffler: Shuffler,
    aim: float = AIM,
) -> list[Fact]:
    """The next questions, in order: the most needed that leave about four in five right.

    A fact comes twice only when the pool has too few that suit the learner.
    """
    facts = shuffler.shuffled(dict.fromkeys(pool))
    chances = {fact: learner.chance(fact, now) for fact in facts}
    ready = _within_reach(learner, chances, count)
    ready.sort(key=lambda fact: _need(learner, fact, now), reverse=True)
    misses = (1 - aim + _SLACK) * count / learner.misses_per_expected_miss
    chosen = _affordable(ready, chances, count, misses)
    by_chance = sorted(ready, key=chances.__getitem__, reverse=True)
    spare = [fact for fact in by_chance if fact not in chosen]
    later = sorted((fact for fact in facts if fact not in ready), key=difficulty)
    # A few hard facts that cannot be avoided are better than easy ones asked three times.
    fillers = [*spare, *later[: max(0, (count + 1) // 2 - len(ready))]]
    fillers += [*chosen, *fillers] * count
    return _in_order(learner, [*chosen, *fillers][:count], now, shuffler)


def _within_reach(learner: Learner, chances: Mapping[Fact, float], count: int) -> list[Fact]:
    """Those that have been met, and new ones that are a small step on."""
    met = [fact for fact in chances if learner.tries(fact)]
    new = sorted((fact for fact in chances if not learner.tries(fact)), key=difficulty)
    passed = [difficulty(fact) for fact in met if learner.stage(fact) != "new"]
    reach = max(_FIRST_REACH, max(passed, default=-_STEP) + _STEP, *map(difficulty, new[:2]))
    near = [fact for fact in new if difficulty(fact) <= reach]
    risky = [fact for fact in near if chances[fact] < _SAFE][: -(-_MOST_RISKY * count // 10)]
    return [*met, *risky, *(fact for fact in near if chances[fact] >= _SAFE)]


def _need(learner: Learner, fact: Fact, now: float) -> float:
    """How likely it is not to be known tomorrow, discounted if it has just been asked."""
    memory, need = learner.memory(fact), 1 - learner.fluency(fact, now + DAY)
    if not memory.tries:
        return need + _UNPROVED * (0.7 + max(memory.difficulty, must_be_proved(fact)))
    need += _UNPROVED / (1 + memory.quick_days)
    gap = memory.since_asked(now)
    if gap < NIGHT:
        need *= gap / (gap + _REST) / (1 + _TIRING * memory.run)
    due = learner.is_due(fact, now)
    hard = due and memory.right_days < 2 and must_be_proved(fact)
    return need + _DUE * due + _HARD * hard + _MISSED * memory.missed


def _affordable(
    by_need: Sequence[Fact], chances: Mapping[Fact, float], count: int, misses: float
) -> list[Fact]:
    """Each must leave room for the misses that even the safest facts would bring."""
    safest = sorted(1 - chances[fact] for fact in by_need)
    chosen: list[Fact] = []
    for fact in by_need:
        if len(chosen) == count:
            break
        # Somebody who misses much still gets the one fact that they need most.
        if not chosen or 1 - chances[fact] + sum(safest[: count - len(chosen) - 1]) <= misses:
            chosen.append(fact)
            misses -= 1 - chances[fact]
    return chosen


def _in_order(
    learner: Learner, facts: Sequence[Fact], now: float, shuffler: Shuffler
) -> list[Fact]:
    """Shuffled, with those that were asked within the minute last, and then any repeats."""

    def is_fresh(fact: Fact) -> bool:
        return learner.tries(fact) > 0 and learner.memory(fact).since_asked(now) < MINUTE

    order = sorted(shuffler.shuffled(dict.fromkeys(facts)), key=is_fresh)
    return [fact for turn in range(len(facts)) for fact in order if facts.count(fact) > turn]
