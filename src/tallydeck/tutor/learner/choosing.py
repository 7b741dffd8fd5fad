"""Which facts to ask next."""

from collections.abc import Iterable

from tallydeck.cards import Shuffler
from tallydeck.tutor.learner.facts import Fact, difficulty
from tallydeck.tutor.learner.model import Learner

_AIM = 0.8


def choose_facts(
    learner: Learner, pool: Iterable[Fact], count: int, now: float, shuffler: Shuffler
) -> list[Fact]:
    """The next questions, in order: as many needed facts as leave about four in five right."""
    facts = shuffler.shuffled(dict.fromkeys(pool))
    chances = {fact: learner.chance(fact, now) for fact in facts}
    due = sorted((f for f in facts if learner.is_due(f, now)), key=lambda f: -chances[f])
    new = sorted((f for f in facts if not learner.tries(f)), key=difficulty)
    needed = [*due, *new]
    rest = sorted(set(facts) - set(needed), key=lambda fact: (learner.memory(fact).asked_at, fact))
    chosen: list[Fact] = []
    spare = (1 - _AIM) * count
    for fact in needed[:count]:
        if spare > 0:
            chosen.append(fact)
            spare -= 1 - chances[fact]
    order = [*chosen, *rest, *needed[len(chosen) :]]
    return list(shuffler.shuffled((order * count)[:count]))
