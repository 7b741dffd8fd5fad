import re
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallydeck import IllegalMove, War
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import Binary, Number, Unary
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.games.war import VARIANTS
from tallydeck.games.war.mixed import MIXABLE
from tallydeck.tutor.help import help_for, in_answer
from tallydeck.tutor.mistakes import NAMES, SLIP, name_of

ANSWERS = [
    ("addition", "8+5", "12", "counted-start"),
    ("addition", "8+5", "14", "one-off"),
    ("addition", "8+5", "31", "swapped-digits"),
    ("addition", "8+6", "4", "dropped-ten"),
    ("addition", "8+5", "77", None),
    ("addition", "5+4", "5", "one-card"),
    ("addition", "4+4", "5", "next-number"),
    ("addition", "7+8", "5", "dropped-ten"),
    ("addition", "7+8", "1", "wrong-operation"),
    ("addition", "9+6", "1", "slip"),
    ("addition", "3+4", "77", "slip"),
    ("subtraction", "10-6", "6", "taken-away"),
    ("subtraction", "10-6", "44", "slip"),
    ("product", "9*7", "42", "same-table"),
    ("product", "9*7", "84", None),
    ("product", "12*7", "63", "same-table"),
    ("product", "9*1", "4", None),
    ("product", "4*6", "2", "slip"),
    ("product", "4*6", "4", "one-card"),
    ("product", "4*7", "8", "same-table"),
    ("product", "4*5", "0", None),
    ("product", "4*5", "200", None),
    ("integer-addition", "-9+-4", "-3", None),
    ("integer-product", "-9*7", "-42", "same-table"),
    ("integer-product", "-9*7", "42", None),
    ("advanced-addition", "8+5+4", "13", "missed-card"),
    ("subtraction", "9-4", "13", "wrong-operation"),
    ("subtraction", "9-4", "6", "counted-marks"),
    ("product", "7*8", "48", "neighbour"),
    ("product", "7*8", "49", "neighbour"),
    ("product", "7*8", "63", "neighbour"),
    ("product", "7*8", "15", "wrong-operation"),
    ("product", "7*1", "8", "times-one"),
    ("integer-addition", "-9+2", "7", "wrong-sign"),
    ("integer-addition", "-9+2", "-11", "ignored-signs"),
    ("integer-addition", "-3+-4", "7", "wrong-sign"),
    ("integer-product", "-3*-4", "-12", "wrong-sign"),
    ("integer-product", "-7*8", "-49", "neighbour"),
    ("integer-product", "-3*4", "-7", None),
    ("integer-product", "-1*8", "-9", "neighbour"),
    ("division", "56/7", "9", "neighbour-quotient"),
    ("division", "56/7", "49", "wrong-operation"),
    ("division", "24/3", "6", "other-factors"),
    ("division", "24/3", "3", "shown-card"),
    ("division", "8/1", "1", "divided-by-one"),
    ("division", "56/7", "88", "slip"),
    ("division", "56/7", "3", None),
    ("missing-addend", "15-7", "15", "whole-total"),
    ("missing-addend", "15-7", "3", "stopped-at-ten"),
    ("missing-addend", "15-7", "5", "started-at-ten"),
    ("fraction", "6/8", "4/3", "upside-down"),
    ("fraction", "6/8", "3/8", "one-part-divided"),
    ("wild", "-(2+3*4)", "-20", "left-to-right"),
    ("wild", "2+3*4", "20", "left-to-right"),
    ("wild", "8/2*4", "1", "times-first"),
    ("wild", "10-3+2", "5", "plus-first"),
    ("wild", "2^3+4", "10", "power-as-times"),
    ("wild", "2+(3*4)", "99", None),
    ("advanced-wild", "(1+2*3)*4", "36", "left-to-right"),
    ("advanced-wild", "8/(2*4)+1", "17", None),
]
POINTINGS = [
    ("basic", "AS / 5S", "1", "ace-high"),
    ("fraction", "AS 4S / AS 3S", "1", "bigger-denominator"),
    ("fraction", "AS 2S / 7S 8S", "1", "smaller-denominator"),
    ("fraction", "5S 6S / 7S 8S", "tie", "equal-gaps"),
    ("fraction", "2S 4S / 3S 6S", "2", "missed-tie"),
    ("improper-fraction", "9S 8S / 3S 2S", "1", "bigger-numerator"),
    ("integer-addition", "3H 4H / AH AD", "1", "bigger-negative"),
    ("subtraction", "9S 8S / 4S AS", "1", "bigger-cards"),
    ("product", "TS 2S / 5S 5C", "1", "bigger-cards"),
    ("addition", "2S 2C / 5S 5C", "tie", None),
]


def help_after(game, decks, *moves):
    position = game.start(decks.replace("/", "\n"))
    for seat, move in moves:
        position = game.apply(position, move, seat)
    return help_for(game.variant_rules, game.view(position, 1), 1, None)


@pytest.mark.parametrize(("variant", "question", "answer", "expected"), ANSWERS)
def test_the_usual_wrong_answers(variant, question, answer, expected):
    mistake = in_answer((VARIANTS | MIXABLE)[variant], parse(question), Fraction(answer))
    assert (mistake and mistake.id) == expected


@pytest.mark.parametrize(("variant", "decks", "choice", "expected"), POINTINGS)
def test_the_usual_wrong_comparisons(variant, decks, choice, expected):
    game = War(variant)
    hands = [player.hand for player in game.start(decks.replace("/", "\n")).players]
    answers = (
        []
        if game.variant_rules.points_in("answer")
        else [(n, f"answer {h.value}") for n, h in enumerate(hands, 1)]
    )
    assert help_after(game, decks, *answers, (1, f"point {choice}")).mistake == expected


def test_the_lowest_is_not_the_nearest_to_zero():
    moves = [(1, "build 1-2-4"), (1, "answer -5"), (2, "build 1*1*2"), (2, "answer 2")]
    found = help_after(War("reverse-wild"), "AS 2S 4S / AS AC 2S", *moves, (1, "point 1"))
    assert found.mistake == "lowest-for-nearest"


def test_every_named_mistake_is_tested():
    tested = {row[-1] for row in ANSWERS + POINTINGS} | {"lowest-for-nearest"}
    assert tested - {None, SLIP} == set(NAMES)


def test_a_slip_is_no_pattern():
    assert name_of(SLIP) is None


def test_a_right_answer_is_no_mistake_and_a_neighbouring_product_is_named_truly():
    for a, b in product(range(1, 11), repeat=2):
        tree = parse(f"{a}*{b}")
        assert in_answer(VARIANTS["product"], tree, Fraction(a * b)) is None
        for answer in range(120):
            mistake = in_answer(VARIANTS["product"], tree, Fraction(answer))
            if mistake and mistake.id == "neighbour":
                groups, size, change = map(int, re.findall(r"\d+", mistake.sentence))
                assert groups * size == answer
                assert answer + (change if "more" in mistake.sentence else -change) == a * b


@pytest.mark.parametrize(
    ("variant", "decks", "steps"),
    [
        ("addition", "5S 8S / AS AC", ("5+8", "8+2+3", "10+3")),
        ("product", "7S 8S / AS AC", ("7*8", "7*5+7*3", "35+21")),
        ("advanced-product", "2S 3S 4S / AS AC AD", ("2*3*4", "6*4")),
    ],
)
def test_the_worked_answer_goes_the_way_of_the_picture(variant, decks, steps):
    assert help_after(War(variant), decks, *[(1, "answer 99")] * 3).steps == steps


TREES = st.recursive(
    st.builds(Number, st.integers(-10, 10).filter(bool)),
    lambda inner: (
        st.builds(Binary, st.sampled_from("+-*/^"), inner, inner)
        | st.builds(Unary, st.sampled_from(["neg", "abs", "sqrt"]), inner)
    ),
    max_leaves=5,
)


@given(TREES)
def test_each_line_of_an_unfolding_is_new_and_has_the_same_value(tree):
    try:
        value = evaluate(tree)
    except IllegalMove:
        return
    lines = unfold(tree)
    assert all(evaluate(line) == value for line in lines)
    assert all(before != after for before, after in pairwise(lines))
