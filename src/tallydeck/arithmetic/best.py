"""The best expression for a hand with + - * and /, by exhaustive search.

Every expression splits the hand in two at its last operation, so the values that a hand can make
follow from those of its parts. Values are pairs of integers: `Fraction` is many times slower.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from math import gcd

from tallydeck.arithmetic.goals import Goal
from tallydeck.arithmetic.tree import Binary, Expression, Number

Hand = tuple[int, ...]  # sorted
Ratio = tuple[int, int]  # in lowest terms, the denominator positive
Step = tuple[str, Hand, Ratio, Hand, Ratio]  # an operation, and what it joins


def best_basic(cards: Sequence[int], goal: Goal) -> Expression:
    """An expression that no other beats, using each of two or more cards once.

    >>> from tallydeck.arithmetic.tree import write
    >>> write(best_basic([1, 4, 9], "greatest"))
    '9*(1+4)'
    """
    hand = tuple(sorted(cards))
    return _expression_of(_greatest(hand) if goal == "greatest" else _nearest_zero(hand))


def _greatest(hand: Hand) -> Step:
    # While the other operand stays put, each operation is monotonic in an operand of one sign.
    # So a best operand is the least or greatest of its sign, or zero.
    return max(_results(splits(hand), _extremes), key=lambda result: Fraction(*result[0]))[1]


def _nearest_zero(hand: Hand) -> Step:
    best, best_above, best_below = None, 1, 0  # infinitely far
    for (above, below), step in _results(reversed(splits(hand)), _values):
        if above == 0:
            return step
        # Of two values equally near, the positive one is easier on the eye.
        if (abs(above) * best_below, above < 0) < (abs(best_above) * below, best_above < 0):
            best, best_above, best_below = step, above, below
    assert best is not None
    return best


def splits(hand: Hand) -> list[tuple[Hand, Hand]]:
    """Each way to part the hand in two, the smaller part first."""
    places = range(len(hand))
    splits = (
        (tuple(hand[i] for i in chosen), tuple(hand[i] for i in places if i not in chosen))
        for size in range(1, len(hand) // 2 + 1)
        for chosen in combinations(places, size)
    )
    return [(a, b) for a, b in dict.fromkeys(splits) if len(a) < len(b) or a <= b]


def _results(
    pairs: Iterable[tuple[Hand, Hand]], values_of: Callable[[Hand], Iterable[Ratio]]
) -> Iterator[tuple[Ratio, Step]]:
    """Every result of one operation on a value from each side, not yet in lowest terms."""
    for left, right in pairs:
        for x, y in product(values_of(left), values_of(right)):
            (a, b), (c, d) = x, y
            ad, cb, bd = a * d, c * b, b * d
            yield (ad + cb, bd), ("+", left, x, right, y)
            yield (a * c, bd), ("*", left, x, right, y)
            yield (ad - cb, bd), ("-", left, x, right, y)
            yield (cb - ad, bd), ("-", right, y, left, x)
            if c:
                yield (ad, cb) if c > 0 else (-ad, -cb), ("/", left, x, right, y)
            if a:
                yield (cb, ad) if a > 0 else (-cb, -ad), ("/", right, y, left, x)


@lru_cache(maxsize=64)
def _values(hand: Hand) -> dict[Ratio, Step | None]:
    """Each value that the hand can make, with one last step that makes it."""
    if len(hand) == 1:
        return {(hand[0], 1): None}
    made: dict[Ratio, Step | None] = {}
    for (above, below), step in _results(splits(hand), _values):
        common = gcd(above, below)
        made.setdefault((above // common, below // common), step)
    return made


def _extremes(hand: Hand) -> list[Ratio]:
    """The least and the greatest value of each sign, and zero if the hand can make it."""
    if len(hand) == 1:
        return [(hand[0], 1)]
    # Four cards make no term above 10^4, so different values never round to the same float.
    values = {
        above / below: (above, below) for (above, below), _ in _results(splits(hand), _values)
    }
    ordered = sorted(values)
    negative, positive = ordered[: bisect_left(ordered, 0)], ordered[bisect_right(ordered, 0) :]
    ends = positive[-1:] + positive[:1] + negative[:1] + negative[-1:] + [0.0] * (0 in values)
    return [Fraction(*values[end]).as_integer_ratio() for end in ends]


def _expression_of(step: Step) -> Expression:
    operation, left, x, right, y = step
    return Binary(operation, _expression_for(left, x), _expression_for(right, y))


def _expression_for(hand: Hand, value: Ratio) -> Expression:
    step = _values(hand)[value]
    return Number(hand[0]) if step is None else _expression_of(step)
