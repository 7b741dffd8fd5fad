"""The facts of each variant, how hard each is for most people, and what they have in common."""

from collections.abc import Collection, Hashable
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

FACT_VARIANTS = (
    "addition",
    "subtraction",
    "missing-addend",
    "product",
    "division",
    "integer-addition",
    "integer-product",
)
_HIDDEN = ("missing-addend", "division")
_SIGNED = ("integer-addition", "integer-product")
_TIMES = ("product", "division", "integer-product")

EASY, HARD = 0.2, 0.65
"""A fact is easy up to the first of these difficulties, and hard from the second."""
_FEWEST_HARD = 10
_FACTORS = (0, 0, 0.35, 0.55, 0.65, 0.5, 0.8, 0.9, 0.95, 1.1, 0.1, 0.45, 1.1)
"""How hard each times table is. A product is as hard as its two tables, multiplied."""
_ADDENDS = (0, 0.1, 0.4, 0.6, 0.7, 0.7, 0.9, 1, 1, 0.9, 0.15, 0.7, 0.8)
_DOUBLE = 0.6


class Fact(NamedTuple):
    variant: str
    numbers: tuple[int, int]  # the smaller first, or the shown card and then the hidden one


def facts_of(variant: str, highest: int = 10, tables: Collection[int] = ()) -> list[Fact]:
    """Those with a card from one of the tables, if any are given. A hidden card names no table.

    >>> [fact.numbers for fact in facts_of("product", highest=3, tables=[2])]
    [(1, 2), (2, 2), (2, 3)]
    """
    if variant not in FACT_VARIANTS:
        return []
    ranks = {*range(1, highest + 1), *tables}
    numbers = sorted(ranks | {-rank for rank in ranks} if variant in _SIGNED else ranks)
    if variant in _HIDDEN:
        pairs = list(product(sorted(tables) or numbers, range(1, highest + 1)))
    else:
        pairs = [
            (a, b)
            for a, b in combinations_with_replacement(numbers, 2)
            if not tables
            or (abs(a) in tables and abs(b) <= highest)
            or (abs(b) in tables and abs(a) <= highest)
        ]
    return [Fact(variant, pair) for pair in pairs]


def hard_facts(variant: str, highest: int = 10, tables: Collection[int] = ()) -> list[Fact]:
    """Those that decide whether to move on. Among easy ones, the hardest few must do.

    >>> [fact.numbers for fact in hard_facts("product", tables=[7])]
    [(4, 7), (6, 7), (7, 7), (7, 8), (7, 9)]
    """
    pool = facts_of(variant, highest, tables)
    if variant in _SIGNED:
        pool = [fact for fact in pool if fact.numbers[0] < 0]
    pool.sort(key=lambda fact: (_is_hard(fact), _size(fact)), reverse=True)
    fewest = min(_FEWEST_HARD, (len(pool) + 1) // 2)
    return sorted(pool[: max(fewest, sum(map(_is_hard, pool)))])


@cache
def must_be_proved(fact: Fact) -> bool:
    """However able a person seems, it is not taken as known after one answer."""
    is_past_ten = max(map(abs, fact.numbers)) > 10 and difficulty(fact) > EASY
    return difficulty(fact) >= HARD or is_past_ten or fact in _usually_hard(fact.variant)


@cache
def _usually_hard(variant: str) -> frozenset[Fact]:
    return frozenset(hard_facts(variant))


def _is_hard(fact: Fact) -> bool:
    numbers = fact.numbers if fact.variant in _SIGNED else family(fact)[1:]
    return all(abs(number) in (6, 7, 8, 9, 12) for number in numbers)


def family(fact: Fact) -> tuple[str, int, int]:
    """The sum or product that a fact rests on.

    >>> family(Fact("division", (8, 7))), family(Fact("integer-addition", (-9, 2)))
    (('*', 7, 8), ('+', 2, 7))
    """
    a, b = fact.numbers
    low, high = sorted((abs(a), abs(b)))
    if fact.variant in _TIMES:
        return "*", low, high
    if fact.variant == "subtraction" or a * b < 0:
        low, high = sorted((low, high - low))
    return "+", low, high


def _size(fact: Fact) -> float:
    operation, a, b = family(fact)
    weights = _FACTORS if operation == "*" else _ADDENDS
    return weights[min(a, len(weights) - 1)] * weights[min(b, len(weights) - 1)]


@cache
def difficulty(fact: Fact) -> float:
    """From 0, for 1 × 1, to about 1, for 7 × 8."""
    _, a, b = family(fact)
    size = _size(fact) * (_DOUBLE if a == b else 1)
    return size + 0.25 * (fact.numbers[0] < 0)


@cache
def topics(fact: Fact) -> tuple[tuple[str, Hashable], ...]:
    """What a fact shares with others, from the widest topic to the fact itself."""
    operation, a, b = family(fact)
    signs = sum(number < 0 for number in fact.numbers)
    band = (difficulty(fact) > EASY) + (difficulty(fact) > HARD)
    return (
        ("person", ()),
        ("variant", (fact.variant, signs)),
        ("band", (fact.variant, band)),
        # Times one is a rule, and says nothing of the other card's table.
        *(("table", (operation, table)) for table in ([a] if a <= 1 else {a, b})),
        ("family", (operation, a, b)),
        ("fact", fact),
    )
