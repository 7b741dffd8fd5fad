import random
from fractions import Fraction
from itertools import combinations, combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tallydeck import BadInput, IllegalMove, TallydeckError, War, explain
from tallydeck.arithmetic.best import best_basic
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import merit
from tallydeck.arithmetic.legality import OPERATIONS, legal_value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.repair import nearest_legal
from tallydeck.arithmetic.tree import Binary, Number, Unary, display, write
from tallydeck.arithmetic.values import read_value, write_value

CARDS = st.integers(-10, 10).filter(bool)
TREES = st.recursive(
    (CARDS | st.integers(11, 999)).map(Number),
    lambda part: (
        st.builds(Binary, st.sampled_from("+-*/^"), part, part)
        | st.builds(Unary, st.sampled_from(["neg", "abs", "sqrt", "!"]), part)
    ),
    max_leaves=6,
)


def value_of(text, hand, ops="anything"):
    return write_value(legal_value(parse(text), hand, ops))


@pytest.mark.parametrize(
    ("text", "hand", "ops", "value"),
    [
        ("2+3*4", [2, 3, 4], "basic", "14"),
        ("8/2*4", [8, 2, 4], "basic", "16"),
        ("10-3+2", [10, 3, 2], "basic", "9"),
        ("[A − 8] ÷ 2", [1, 8, 2], "basic", "-7/2"),
        ("3 x {4+9}", [3, 4, 9], "basic", "39"),
        ("5+-3", [5, -3], "basic", "2"),
        ("5--3", [5, -3], "basic", "8"),
        ("-3*-3", [-3, -3], "basic", "9"),
        ("(-3)^2", [-3, 2], "powers", "9"),
        ("2^3^2", [2, 3, 2], "powers", "512"),
        ("2**-3", [2, -3], "powers", "1/8"),
        ("3²+1", [3, 2, 1], "powers", "10"),
        ("2^(8/4)", [2, 8, 4], "powers", "4"),
        ("-3^2", [3, 2], "anything", "-9"),
        ("(-3)^2", [3, 2], "anything", "9"),
        ("-3+3", [3, -3], "anything", "0"),
        ("-3*-3", [3, -3], "anything", "9"),
        ("--3", [-3], "anything", "3"),
        ("|2-|3-9||", [2, 3, 9], "anything", "4"),
        ("abs(2-9)*√4", [2, 9, 4], "anything", "14"),
        ("sqrt(8/2)/sqrt(9)", [8, 2, 9], "anything", "2/3"),
        ("3!+4!", [3, 4], "anything", "30"),
        ("-3!", [3], "anything", "-6"),
        ("37*10", [3, 7, 10], "anything", "370"),
        ("-731", [1, 3, 7], "anything", "-731"),
        ("1^(9^9)", [1, 9, 9], "powers", "1"),
        ("(5-5)^(9^9)", [5, 5, 9, 9], "powers", "0"),
    ],
)
def test_legal_expressions(text, hand, ops, value):
    assert value_of(text, hand, ops) == value


@pytest.mark.parametrize(
    ("text", "hand", "ops", "reason"),
    [
        ("2^3", [2, 3], "basic", "operation_not_allowed"),
        ("23", [2, 3], "powers", "operation_not_allowed"),
        ("-(2+3)", [2, 3], "powers", "operation_not_allowed"),
        ("3!+2", [2, 3], "powers", "operation_not_allowed"),
        ("-3+5", [3, 5], "powers", "card_has_other_sign"),
        ("5-3", [5, -3], "anything", "card_has_other_sign"),
        ("-3^2", [-3, 2], "anything", "card_has_other_sign"),
        ("-(3)+2", [-3, 2], "anything", "card_has_other_sign"),
        ("-37", [-3, 7], "anything", "card_has_other_sign"),
        ("3!", [-3], "anything", "card_has_other_sign"),
        ("3!!", [3], "anything", "factorial_needs_card"),
        ("(1+2)!", [1, 2], "anything", "factorial_needs_card"),
        ("(-3)!", [-3], "anything", "factorial_needs_card"),
        ("12!", [1, 2], "anything", "factorial_needs_card"),
        ("103", [10, 3], "anything", "card_not_in_hand"),
        ("2+5", [2, 3], "basic", "card_not_in_hand"),
        ("2+2+3", [2, 3], "basic", "card_used_twice"),
        ("2+3", [2, 3, 4], "basic", "cards_unused"),
        ("4/(3-3)", [4, 3, 3], "basic", "division_by_zero"),
        ("(3-3)^-1", [3, 3, -1], "powers", "division_by_zero"),
        ("(3-3)^(2-2)", [3, 3, 2, 2], "powers", "zero_to_the_zero"),
        ("4^(1/2)", [4, 1, 2], "anything", "exponent_not_whole"),
        ("sqrt(2)*sqrt(2)", [2, 2], "anything", "root_not_rational"),
        ("sqrt(-4)", [-4], "anything", "root_not_rational"),
        ("sqrt(2^9^9)", [2, 9, 9], "anything", "root_not_rational"),
        ("2^(9^9!/2)", [2, 9, 9, 2], "anything", "exponent_not_whole"),
        ("sqrt(9^9!+1)", [9, 9, 1], "anything", "too_large"),
        ("(1+9^-9!)^9^9!", [1, 9, 9, 9, 9], "anything", "cannot_order"),
    ],
)
def test_refused_expressions(text, hand, ops, reason):
    with pytest.raises(IllegalMove, match=reason):
        value_of(text, hand, ops)


def test_exact_to_ten_thousand_digits():
    assert len(value_of("9^9^4", [9, 9, 4])) == 6261
    assert value_of("10^10^4-1", [10, 10, 4, 1]) == "9" * 10_000
    assert value_of("sqrt(10^10^4)", [10, 10, 4]) == "1" + "0" * 5000
    assert value_of("10^10^4*1", [10, 10, 4, 1]) == "~1.00e10000"
    assert value_of("1/10^10^4", [10, 10, 4, 1]) == "~1.00e-10000"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "empty"),
        ("3+", "stops before"),
        ("3*(4+9", "character 3 is never closed"),
        ("3+4)", "character 4 was never opened"),
        ("3(4+9)", "missing before .+ character 2"),
        ("3 4", "missing before .+ character 3"),
        ("3.5+4", "character 2 does not belong"),
        ("__import__('os')", "character 1 does not belong"),
        ("03+4", "no card makes"),
        ("(" * 101 + "3" + ")" * 101, "longer than 200"),
    ],
)
def test_unreadable_expressions(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        parse(text)


def test_the_deepest_expression_is_handled():
    assert War("wild").check("2 3 4", "-" * 194 + "2+3+4") == 9
    with pytest.raises(IllegalMove) as refusal:
        War("wild").check("2 3 4", "√" * 199 + "2")
    assert "You could try" in explain(refusal.value)


@pytest.mark.parametrize(
    ("cards", "ops", "text", "ending"),
    [
        ("5S 3H 2C 2S", "basic", "(5-3)*2*2", "worth −3, not 3. You could try (5 + (−3)) × 2 × 2."),
        ("3H 2S 4C 5C", "powers", "-3^2+4+5", "You could try (−3)^2 + 4 + 5."),
        ("3S 2S 4C 5C", "basic", "3^2+4+5", "not allow powers. You could try 3 × 2 + 4 + 5."),
        ("3S 2S 4C 5H", "basic", "3*2*4", "Still to use: −5. You could try 3 × 2 × 4 + (−5)."),
        ("3S 3C 4C 5C", "basic", "4+5/(3-3)", "You could try 4 + 5 × (3 − 3)."),
    ],
)
def test_a_refusal_suggests_the_nearest_legal_form(cards, ops, text, ending):
    with pytest.raises(IllegalMove) as refusal:
        War("advanced-wild", ops=ops).check(cards, text)
    assert explain(refusal.value).endswith(ending)


@given(TREES)
def test_writing_and_reading_give_the_same_tree(tree):
    assert parse(write(tree)) == tree
    assert parse(display(tree)) == tree


@settings(deadline=None, max_examples=300)
@given(TREES, st.lists(CARDS, min_size=3, max_size=5), st.sampled_from(list(OPERATIONS)))
def test_every_suggestion_is_legal(tree, hand, ops):
    suggestion = nearest_legal(tree, hand, ops)
    assert legal_value(parse(write(suggestion)), hand, ops) == evaluate(suggestion)


@settings(deadline=None, max_examples=300)
@given(st.text("0123456789+-*/^()!|√ .absqrt²", max_size=20) | st.text(max_size=20))
def test_any_text_has_a_value_or_a_sentence(text):
    try:
        assert isinstance(War("wild").check("2 3 9", text), Fraction)
    except TallydeckError as refusal:
        assert explain(refusal).endswith(".")


def all_values(hand):
    """The obvious search, as a check on the quick one."""
    if len(hand) == 1:
        return {Fraction(hand[0])}
    values = set()
    for size in range(1, len(hand)):
        for chosen in combinations(range(len(hand)), size):
            rest = all_values([card for n, card in enumerate(hand) if n not in chosen])
            for a in all_values([hand[n] for n in chosen]):
                values |= {v for b in rest for v in (a + b, a - b, a * b, *([a / b] if b else []))}
    return values


def test_the_best_expression_matches_a_plain_search():
    dice, signed = random.Random(1), [n for n in range(-10, 11) if n]
    hands = list(combinations_with_replacement(range(1, 11), 3))
    hands += [dice.choices(signed, k=4) for _ in range(60)]
    hands += [dice.choices(signed, k=5) for _ in range(5)] + [[-1, -1, -1, -1, -1], [1, 1, 1, 1, 1]]
    for hand in hands:
        values = all_values(hand)
        for goal in ("greatest", "nearest-zero"):
            found = legal_value(parse(write(best_basic(hand, goal))), hand, "basic")
            assert merit(found, goal) == max(merit(value, goal) for value in values)


@pytest.mark.parametrize(
    ("forms", "value"),
    [
        (["4/8", "1/2", "0.5", ".5", "0,5", "1 / 2"], Fraction(1, 2)),
        (
            ["3/2", "1 1/2", "1.5", "1-1/2", "1+1/2", "1and1/2", "1 y 1/2", "1 AND 1/2"],
            Fraction(3, 2),
        ),
        (["-5", "−5", "–5", "- 5", "-10/2", "10/-2"], -5),
        (["-1 1/2", "-1-1/2"], Fraction(-3, 2)),
        (["10,000", "010000", "+10000", "10 000", "10'000"], 10_000),
    ],
)
def test_a_right_value_in_another_form_is_right(forms, value):
    assert [read_value(form) for form in forms] == [value] * len(forms)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "-",
        "3/",
        "1/0",
        "1e3",
        "3+4",
        "10-6/2",
        "-1+1/2",
        "1½",
        "1,00,0",
        "1 2",
        "--1",
        "9" * 100,
    ],
)
def test_an_unreadable_value(text):
    with pytest.raises(BadInput, match="not a number"):
        read_value(text)


@given(st.fractions(-(10**9), 10**9, max_denominator=10**9))
def test_values_round_trip(value):
    assert read_value(write_value(value)) == value
