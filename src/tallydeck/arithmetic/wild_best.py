"""The best expression for a hand at any level of wildness.

With one operand fixed, each operation is monotonic in the other among values of one *kind*: the
same sign, and alike in being even, odd or no integer. So in the last operation of a best
expression, each operand is the least or greatest of its kind. The one exception is a sum or
difference meant to come near zero, for which every pair is tried.

All values of one or two cards are listed, so for three cards that is a proof. Larger hands keep
only a few extreme values of each part, and are proved best only when they make 0.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
from math import factorial
from typing import NamedTuple

from tallydeck.arithmetic.best import Hand, best_basic, splits
from tallydeck.arithmetic.evaluation import combine, evaluate, size_of
from tallydeck.arithmetic.goals import Goal, in_order, merit
from tallydeck.arithmetic.heights import ERROR, height
from tallydeck.arithmetic.huge import ZERO, Value, negate
from tallydeck.arithmetic.powers import is_even, is_whole, square_root
from tallydeck.arithmetic.sizes import compare, sign
from tallydeck.arithmetic.tree import Binary, Expression, Number, Ops, Unary, chain
from tallydeck.errors import IllegalMove, Reason

Made = dict[Value, Expression]
"""Values, each with the first way found to make it. Where negation is free, none is negative."""


class Best(NamedTuple):
    expression: Expression
    value: Value
    proved: bool


def best_expression(cards: Sequence[int], goal: Goal, ops: Ops) -> Best:
    """For three to five cards. Of expressions as good, one with only + - * and / is preferred."""
    return _best(tuple(sorted(cards)), goal, ops)


@lru_cache(maxsize=256)
def _best(hand: Hand, goal: Goal, ops: Ops) -> Best:
    plain = best_basic(hand, goal)
    value = evaluate(plain)
    if ops == "basic" or (goal == "nearest-zero" and value == 0):
        return Best(plain, value, True)
    search = _Search(goal, signs_are_free=ops == "anything")
    tree, sure = plain, len(hand) == 3
    for other, way in search.candidates(hand).items():
        try:
            if merit(other, goal) > merit(value, goal):
                value, tree = other, way
        except IllegalMove:
            sure = False
    zero = goal == "nearest-zero" and value == 0
    return Best(tree, evaluate(tree), zero or (sure and not search.doubts))


class _Search:
    def __init__(self, goal: Goal, signs_are_free: bool) -> None:
        self.doubts = 0  # results that could not be judged
        self._nearest, self._free = goal == "nearest-zero", signs_are_free
        self._every, self._few = cache(self._list_every), cache(self._list_few)

    def candidates(self, hand: Hand) -> Made:
        if self._nearest and (zero := self._zero(hand)):
            return {ZERO: zero}
        if len(hand) > 3:
            return self._few(hand)
        made = self._joined(hand)
        for one, two in splits(hand):
            card, pair = self._every(one), self._every(two)
            self._join(made, card, _extremes(pair), "+-*/^")
            self._join(made, card, pair if self._nearest else {}, "+-")
        return made

    def _list_every(self, hand: Hand) -> Made:
        """Of one card or two."""
        if len(hand) == 2:
            made = self._joined(hand)
            self._join(made, self._every(hand[:1]), self._every(hand[1:]), "+-*/^")
        elif self._free and hand[0] < 0:
            made = {Fraction(-hand[0]): Unary("abs", Number(hand[0]))}
        else:
            made = {Fraction(hand[0]): Number(hand[0])}
            if self._free:
                made.setdefault(Fraction(factorial(hand[0])), Unary("!", Number(hand[0])))
        for value, tree in list(made.items()) if self._free else ():
            with suppress(IllegalMove):
                while (value := square_root(value)) not in made:
                    made[value] = tree = Unary("sqrt", tree)
        return made

    def _list_few(self, hand: Hand) -> Made:
        """The largest integer of each sign, and when aiming at zero the value nearest to it."""
        made = self._every(hand) if len(hand) < 3 else self._joined(hand)
        for left, right in splits(hand) if len(hand) > 2 else ():
            self._join(made, self._few(left), self._few(right), "*/^" if self._nearest else "+-*^")
        wholes = [value for value in made if _is_surely_whole(value)]
        signs = [[value for value in wholes if (sign(value) < 0) == minus] for minus in (0, 1)]
        kept = [_furthest(values, 1) for values in signs if values]
        if self._nearest:
            kept.append(_furthest(list(made), -1))
        return {value: made[value] for value in kept}

    def _zero(self, hand: Hand) -> Expression | None:
        """One card or two that cancel one or two others, times the rest."""
        parts = [(part, rest) for pair in splits(hand) for part, rest in (pair, pair[::-1])]
        for left, others in (pair for pair in parts if len(pair[0]) < 3):
            choices = [(others, ()), *splits(others), *(pair[::-1] for pair in splits(others))]
            for right, rest in (choice for choice in choices if len(choice[0]) < 3):
                for value, tree in self._every(left).items():
                    for operation, wanted in (("-", value), ("+", negate(value))):
                        if match := self._every(right).get(wanted):
                            return chain("*", [Binary(operation, tree, match), *map(Number, rest)])
        return None

    def _joined(self, hand: Hand) -> Made:
        """The cards side by side as digits. Past two, only the greatest such number can matter."""
        if not self._free or not all(1 <= card <= 9 for card in hand):
            return {}
        numbers = [int("".join(map(str, order))) for order in (hand[::-1], hand)]
        return {Fraction(number): Number(number) for number in numbers}

    def _join(self, made: Made, left: Made, right: Made, operations: str) -> None:
        for one in left.items():
            for other in right.items():
                for operation, (a, first), (b, second) in self._ways(one, other, operations):
                    try:
                        value = combine(operation, a, b)
                        if not (self._free and sign(value) < 0):
                            made.setdefault(value, Binary(operation, first, second))
                    except IllegalMove as refusal:
                        self.doubts += refusal.reason in (Reason.TOO_LARGE, Reason.CANNOT_ORDER)

    def _ways(
        self, one: tuple[Value, Expression], other: tuple[Value, Expression], operations: str
    ) -> Iterator[tuple[str, tuple[Value, Expression], tuple[Value, Expression]]]:
        for operation in operations:
            for left, right in [(one, other), (other, one)][: 1 if operation in "+*" else 2]:
                yield operation, left, right
                if operation == "^" and self._free:
                    yield operation, left, (negate(right[0]), Unary("neg", right[1]))


def _kind(value: Value) -> tuple[int, bool | None]:
    """The sign, and for an integer whether it is even."""
    try:
        return sign(value), is_even(value) if is_whole(value) else None
    except IllegalMove:
        return 0, None


def _extremes(made: Made) -> Made:
    kinds: dict[tuple[int, bool | None], list[Value]] = {}
    for value in made:
        kinds.setdefault(_kind(value), []).append(value)
    ends = [end(values, key=in_order) for values in kinds.values() for end in (max, min)]
    return {value: made[value] for value in ends}


def _is_surely_whole(value: Value) -> bool:
    try:
        return is_whole(value)
    except IllegalMove:
        return False


def _furthest(values: Sequence[Value], direction: int) -> Value:
    """From zero, or with `direction=-1` the nearest. Of two beyond ordering, the earlier stays."""
    heights = [direction * height(value) for value in values]
    least = max(heights) - ERROR
    best, *others = (value for value, at in zip(values, heights, strict=True) if at >= least)
    for value in others:
        with suppress(IllegalMove):
            if direction * compare(size_of(value), size_of(best)) > 0:
                best = value
    return best
