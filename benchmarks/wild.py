"""Wild arithmetic: `python -m benchmarks.wild`."""

import random
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product
from statistics import mean
from time import perf_counter
from typing import get_args

from tallydeck import IllegalMove
from tallydeck.arithmetic.best import splits
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import Goal
from tallydeck.arithmetic.sizes import compare
from tallydeck.arithmetic.tree import Binary, Expression, Number, Ops, Unary
from tallydeck.arithmetic.values import write_value
from tallydeck.arithmetic.wild_best import best_expression

HANDS, TOWERS = 50, 10_000
chance = random.Random(2027)


def report(title: str, jobs: Iterable[Callable[[], object]]) -> None:
    times = []
    for job in jobs:
        started = perf_counter()
        job()
        times.append(1000 * (perf_counter() - started))
    print(f"{title}: mean {mean(times):.1f} ms, worst {max(times):.1f} ms", flush=True)


def hands(size: int, signed: bool) -> set[tuple[int, ...]]:
    """All different, as a hand met again is remembered."""
    cards = [card for card in range(-10 if signed else 1, 11) if card]
    return {tuple(sorted(chance.choices(cards, k=size))) for _ in range(HANDS)}


def plain_values(hand: tuple[int, ...]) -> set[Fraction]:
    values = {Fraction(hand[0])} if len(hand) == 1 else set()
    for left, right in splits(hand):
        for a, b in product(plain_values(left), plain_values(right)):
            values |= {a + b, a * b, a - b, b - a, *(x / y for x, y in ((a, b), (b, a)) if y)}
    return values


def tower(cards: int) -> Expression:
    if cards == 1:
        card = Number(chance.randint(2, 10))
        return Unary("!", card) if chance.random() < 0.4 else card
    part = chance.randint(1, cards - 1)
    return Binary(chance.choice("+-*/^^^^^^"), tower(part), tower(cards - part))


def rank(tree: Expression, rival: Expression) -> None:
    with suppress(IllegalMove):
        write_value(value := evaluate(tree))
        compare(value, evaluate(rival))


def main() -> None:
    report("baseline: a plain search", (partial(plain_values, hand) for hand in hands(5, True)))
    for ops, goal, size in product(get_args(Ops), get_args(Goal), (3, 5)):
        dealt = hands(size, signed=goal == "greatest" and size > 3)
        jobs = (partial(best_expression, hand, goal, ops) for hand in dealt)
        report(f"{ops}, {goal}, {size} cards", jobs)
    report("ranking two towers", (partial(rank, tower(5), tower(5)) for _ in range(TOWERS)))


if __name__ == "__main__":
    main()
