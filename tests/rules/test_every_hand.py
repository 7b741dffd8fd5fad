"""What is said of each wrong answer that has a name, for every hand of cards up to 12."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

from benchmarks.mistakes import RULES, Wrong, arbitrary, share
from tallydeck.arithmetic.tree import numbers_in, write
from tallydeck.games.war import VARIANTS
from tallydeck.tutor.forms import WORKING_TUTORS
from tallydeck.tutor.mistakes import SLIP
from tests.rules.nudge_claims import ABOUT_ANSWERS, Answer, kind_of, worked

CARDS = range(1, 13)
PAIRS = [*product(CARDS, repeat=2)]
SIGNED_PAIRS = [*product([*CARDS, *(-card for card in CARDS)], repeat=2)]
LARGER = [hand for size in (3, 4) for hand in combinations_with_replacement(CARDS, size)]
HANDS = {
    **dict.fromkeys(["addition", "subtraction", "product", "division", "missing-addend"], PAIRS),
    **dict.fromkeys(["advanced-addition", "advanced-product"], LARGER),
    **dict.fromkeys(["integer-addition", "integer-product"], SIGNED_PAIRS),
}


@cache
def claim_of(sentence):
    return kind_of(sentence, ABOUT_ANSWERS)


def named_answers(variant, cards):
    """Every wrong answer that has a likely mistake, with its id and its sentence."""
    rules = VARIANTS[variant]
    tree = rules.form_rules.expression(list(cards))
    seen = {worked(text := write(tree))}
    for given, kind, sentence in WORKING_TUTORS[rules.form].guesses(tree, numbers_in(tree)):
        if given not in seen:
            seen.add(given)
            yield Answer(rules.form, cards, text, Fraction(given)), kind, sentence


@pytest.mark.parametrize("variant", HANDS)
def test_each_sentence_is_true_and_keeps_the_answer_back(variant):
    for cards in HANDS[variant]:
        named = [*named_answers(variant, cards)]
        assert named, cards
        for answer, _, sentence in named:
            wording, fields = claim_of(sentence)
            assert ABOUT_ANSWERS[wording](answer, **fields), (answer, sentence)
            filled_in = Counter(re.findall(r"\d+", sentence)) - Counter(re.findall(r"\d+", wording))
            shown = set(map(int, filled_in)) - set(map(abs, cards))
            assert not shown or abs(answer.right) not in shown, (answer, sentence)


@pytest.mark.parametrize("variant", ["addition", "subtraction", "product"])
def test_few_answers_pass_for_slips(variant):
    for cards in HANDS[variant]:
        slips = [a.given for a, kind, _ in named_answers(variant, cards) if kind == SLIP]
        assert sum(given <= 100 for given in slips) <= 3, cards


def test_most_arbitrary_answers_to_a_product_get_no_name():
    for a, b in PAIRS:
        answers = arbitrary([Wrong(a, b, 0)], lambda _: range(1, 101))
        assert share(answers, RULES["all kinds"]) < 0.25, (a, b)
