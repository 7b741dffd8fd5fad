"""Who plays with whom: pairs, and one trio if need be. Nobody sits out."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

Group = tuple[str, ...]
_APART, _REPEAT = 1000.0, 10.0
"""Costs. A difference in level costs less than either."""
_PASSES = 6


@dataclass(frozen=True, slots=True)
class Constraints:
    apart: Mapping[str, Collection[str]] = field(default_factory=dict)
    earlier: Sequence[Group] = ()  # this lesson's tables so far
    levels: Mapping[str, float] = field(default_factory=dict)  # from 0 to 2; none for chance


def make_tables(devices: Sequence[Group], constraints: Constraints, dice: Random) -> list[Group]:
    """Pupils on one device stay together. A table of one is against the computer."""
    cost = _Cost(constraints)
    shared = [device for device in devices if len(device) > 1]
    singles = [device[0] for device in devices if len(device) == 1]
    dice.shuffle(singles)
    singles.sort(key=lambda pupil: constraints.levels.get(pupil, 0))
    tables = [list(singles[n : n + 2]) for n in range(0, len(singles), 2)]
    if len(singles) == 1 and shared:
        joined = min(shared, key=lambda pair: cost([*pair, *singles]))
        if cost([*joined, *singles]) < _APART:
            return [(*pair, *singles) if pair is joined else pair for pair in shared]
    elif len(singles) % 2 and len(tables) > 1:
        last = tables.pop()
        tables[-1] += last
    for _ in range(_PASSES):
        for one, other in combinations(tables, 2):
            _trade(one, other, cost)
    return shared + [part for table in tables for part in _parted(table, cost)]


class _Cost:
    def __init__(self, constraints: Constraints) -> None:
        self._constraints = constraints
        self._met = Counter(frozenset(p) for t in constraints.earlier for p in combinations(t, 2))
        self._in_trios = Counter(
            p for table in constraints.earlier if len(table) > 2 for p in table
        )

    def __call__(self, table: Sequence[str]) -> float:
        trios = sum(self._in_trios[pupil] for pupil in table) if len(table) > 2 else 0
        return _REPEAT * trios + sum(self._of_pair(*pair) for pair in combinations(table, 2))

    def _of_pair(self, one: str, other: str) -> float:
        apart, levels = self._constraints.apart, self._constraints.levels
        barred = other in apart.get(one, ()) or one in apart.get(other, ())
        gap = abs(levels.get(one, 0) - levels.get(other, 0))
        return _APART * barred + _REPEAT * self._met[frozenset((one, other))] + gap


def _trade(one: list[str], other: list[str], cost: _Cost) -> None:
    """Exchange pupils between two tables wherever that costs less."""
    least = cost(one) + cost(other)
    for here in range(len(one) if least else 0):
        for there in range(len(other)):
            one[here], other[there] = other[there], one[here]
            if (now := cost(one) + cost(other)) < least - 1e-9:
                least = now
            else:
                one[here], other[there] = other[there], one[here]


def _parted(table: list[str], cost: _Cost) -> list[Group]:
    """Pupils who must be kept apart play the computer sooner than each other."""
    if cost(table) < _APART:
        return [tuple(table)]
    pair = min(combinations(table, 2), key=cost)
    kept = [pair] if cost(pair) < _APART else []
    return [*kept, *((pupil,) for pupil in table if not kept or pupil not in pair)]
