"""A person's first tries at War, counted by skill, by fact and by mistake."""

from collections import Counter
from collections.abc import Iterable

from tallydeck.store.records import Alike
from tallydeck.tutor.facts import FirstTry, Learning, learning


def learned_from(alike: Iterable[Alike]) -> Learning:
    times = Counter[FirstTry]()
    for each in alike:
        times[FirstTry(each.skill, each.fact, each.is_right, each.mistake)] += each.times
    return learning(times)
