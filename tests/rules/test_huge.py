"""Values too long to write out, and the best wild expression, against plain `Fraction`s."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, permutations, product
from math import factorial, isqrt

import pytest

from tallydeck import IllegalMove, War
from tallydeck.arithmetic import evaluation, huge, powers
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import merit
from tallydeck.arithmetic.legality import legal_value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.sizes import compare
from tallydeck.arithmetic.tree import Binary, Number, Unary, write
from tallydeck.arithmetic.values import write_value
from tallydeck.arithmetic.wild_best import best_expression

RISING = [
    "-9^9^9^9",
    "(-9)^9^9",
    "-1",
    "-1/9^9^9",
    "9^9!-9^9!",
    "9^-9^9^9",
    "1/9^9^9",
    "1/9^9!",
    "1-9^-9!",
    "1",
    "1+9^-9!",
    "10^10^4-1",
    "10^10^4",
    "9^9!",
    "8^9^9",
    "9^9^9-1",
    "9^9^9",
    "9^9^9+1",
    "9^9^9+9^9!",
    "2*9^9^9",
    "(9^9^9+1)^2",
    "2^9^9^9",
    "9^9^9^9",
    "9^9^9^9+1",
    "9^(9^9^9+1)",
    "2^10^9^9",
    "2^2^9^9^9",
    "9^2^9^9^9",
    "2^3^9^9^9",
    "9^9^9^9^9",
    "9!^9!^9!^9!^9!",
]


def value(text):
    return evaluate(parse(text))


def test_towers_are_ranked():
    for lower, higher in combinations(map(value, RISING), 2):
        assert (compare(lower, higher), compare(higher, lower)) == (-1, 1)


@pytest.mark.parametrize(
    "forms",
    [
        "9^9^9 3^(2*9^9) sqrt(9^(2*9^9)) (9^9^8)^9 9*9^(9^9-1) abs((-9)^9^9)",
        "4^2^9^9 2^2^(9^9+1) (2^2^9^9)^2 (-4)^2^9^9",
        "2^9^9+2^9^9 2^(9^9+1) 3*2^9^9-2^9^9",
        "3^9!/3^8!^1 3^(8*8!)",
        "3^(3*8!) 9^(8!*3/2) 3^8!*9^8!",
        "6^9! 2^9!*3^9! 1/6^-9!",
        "1 9^9^9/9^9^9 1^9^9^9 (9^9^9)^(9-9) (-1)^2^9^9",
    ],
)
def test_equal_towers_tie(forms):
    assert {compare(*pair) for pair in pairwise(map(value, forms.split()))} == {0}


def test_a_sense_of_size():
    assert write_value(value("9^9^9")) == "~4.28e369693099"
    assert write_value(value("9^9^9^9")) == "~10^(4.08e369693099)"
    assert write_value(value("-1/2^9!")) == "~-1.71e-109238"


def test_the_later_of_two_hands_beyond_ranking_is_refused_and_tries_again():
    game = War("advanced-wild")
    position = game.apply(game.start("9S 9C 9S AS\n9S 9C 9S AS"), "build (9^9!+1)^9", 1)
    with pytest.raises(IllegalMove, match="cannot_order"):
        game.apply(position, "build (9^9!*1)^9", 2)
    assert game.view(game.apply(position, "build 9^9^9+1", 2)).phase == "compare"


class TooLong(Exception):
    pass


def plainly(operation, a, b):
    """The value, or None if there is none."""
    if operation == "^":
        if b.denominator != 1 or (a == 0 and b <= 0):
            return None
        if abs(b) * (max(abs(a.numerator), a.denominator).bit_length() - 1) > 3000:
            raise TooLong
        return a**b
    return {"+": a + b, "-": a - b, "*": a * b, "/": a / b if b else None}[operation]


def root(a):
    found = Fraction(isqrt(abs(a.numerator)), isqrt(a.denominator))
    return found if found**2 == a else None


def random_tree(chance, cards):
    """A tree, and its plain value."""
    if cards == 1:
        tree = Number(card := chance.choice([-1, 1, 1]) * chance.randint(1, 10))
        return tree, Fraction(card)
    part = chance.randint(1, cards - 1)
    (left, a), (right, b) = random_tree(chance, part), random_tree(chance, cards - part)
    operation = chance.choice("+-*/^^^")
    tree, plain = (
        Binary(operation, left, right),
        None if None in (a, b) else plainly(operation, a, b),
    )
    if plain is not None and chance.random() < 0.15:
        return Unary("sqrt", tree), root(plain)
    return tree, plain


def test_short_values_kept_as_towers_agree_with_plain_arithmetic(monkeypatch):
    """With nothing multiplied out, every branch meant for towers can be checked."""
    for module in (huge, powers):
        monkeypatch.setattr(module, "SHORT_BITS", 3)
    monkeypatch.setattr(evaluation, "expanded", lambda kept: kept)
    chance, pairs, unsure = random.Random(1), [], 0
    while len(pairs) < 1500:
        try:
            tree, plain = random_tree(chance, chance.randint(2, 5))
            kept = evaluation.evaluate(tree)
        except TooLong:
            continue
        except IllegalMove as refusal:
            assert plain is None or refusal.reason in ("too_large", "cannot_order"), write(tree)
            continue
        if plain is not None:
            pairs.append((plain, kept))
    pairs.sort(key=lambda pair: pair[0])
    assert sum(isinstance(kept, huge.Huge) for _, kept in pairs) > 400
    for (a, one), (b, other) in pairwise(pairs):
        try:
            assert compare(one, other) == (a > b) - (a < b)
        except IllegalMove:
            unsure += 1
    assert unsure < 300


@cache
def every_value(hand, wild):
    """By trying everything, with values that may be towers."""
    made = set()
    if len(hand) == 1:
        made = {
            Fraction(hand[0]),
            *([Fraction(factorial(hand[0]))] if wild and hand[0] > 0 else []),
        }
    elif wild and all(0 < card < 10 for card in hand):
        made = {Fraction(int("".join(map(str, order)))) for order in permutations(hand)}
    for order, cut in product(set(permutations(hand)), range(1, len(hand))):
        sides = (every_value(tuple(sorted(side)), wild) for side in (order[:cut], order[cut:]))
        for a, b, operation in product(*sides, "+-*/^"):
            try:
                made.add(evaluation.combine(operation, a, b))
            except IllegalMove:
                continue
    for found in list(made) if wild and len(hand) < 3 else ():
        made |= {huge.negate(found)}
        try:
            while (found := powers.square_root(evaluation.size_of(found))) not in made:
                made |= {found, huge.negate(found)}
        except IllegalMove:
            continue
    return made | {huge.negate(found) for found in made if wild}


@pytest.mark.parametrize("goal", ["greatest", "nearest-zero"])
@pytest.mark.parametrize(
    ("ops", "hands"),
    [
        ("powers", [(1, 1, 1), (1, 2, 7), (2, 3, 10), (5, 7, 9), (-3, -2, 2), (-9, -1, 6)]),
        ("anything", [(1, 1, 1), (1, 1, 3), (-7, -2, 1), (-10, -7, -4), (-5, 1, 10)]),
    ],
)
def test_the_best_of_three_cards_is_the_best_of_all_expressions(goal, ops, hands):
    for hand in hands:
        best = best_expression(hand, goal, ops)
        assert best.proved
        for other in every_value(hand, ops == "anything"):
            assert merit(best.value, goal) >= merit(other, goal), (hand, write_value(other))


@pytest.mark.parametrize("goal", ["greatest", "nearest-zero"])
@pytest.mark.parametrize("ops", ["powers", "anything"])
def test_a_best_expression_is_legal_and_no_worse_than_a_basic_one(goal, ops):
    chance = random.Random(2)
    for size in (3, 4, 5) * 4:
        hand = [chance.choice([-1, 1, 1]) * chance.randint(1, 10) for _ in range(size)]
        best = best_expression(hand, goal, ops)
        assert compare(legal_value(parse(write(best.expression)), hand, ops), best.value) == 0
        assert merit(best.value, goal) >= merit(best_expression(hand, goal, "basic").value, goal)
        assert best.proved == (size == 3 or (goal == "nearest-zero" and best.value == 0))
