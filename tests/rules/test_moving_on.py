"""What a child is asked next, and when they are ready for another variant."""

from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from tallydeck.cards import Shuffler
from tallydeck.tutor.learner import FACT_VARIANTS, choose_facts, facts_of, hard_facts, is_mastered
from tallydeck.tutor.learner.facts import EASY, difficulty
from tallydeck.tutor.suggestion import suggestion
from tests.rules.children import Child

PRODUCTS, HARD = facts_of("product"), hard_facts("product")
OTHERS = [fact for fact in PRODUCTS if fact not in HARD]


def next_leg(child, pool=None, count=10):
    pool = pool or facts_of(child.variant)
    return choose_facts(child.learner, pool, count, child.now, Shuffler(len(child.answers)))


def suggested(child):
    return suggestion(child.learner, child.answers)


def test_a_run_of_easy_facts_does_not_move_on_a_child_who_misses_the_hard_ones():
    child = Child()
    for _ in range(3):
        child.sleep()
        child.answer(OTHERS)
    child.answer(HARD, right=False)
    child.answer(HARD[:3])
    child.answer(OTHERS[:20])
    assert not is_mastered(child.learner, "product")
    assert suggested(child) == ("product", None, 20, 20)


def test_the_hard_facts_must_be_known_on_two_days():
    child = Child()
    child.answer(PRODUCTS * 5)
    assert not is_mastered(child.learner, "product")
    child.sleep()
    child.answer(HARD)
    assert suggested(child)[:2] == ("division", "product")
    assert not is_mastered(child.learner, "product", highest=12)
    child.answer(OTHERS[-6:], right=False)
    assert not is_mastered(child.learner, "product")


def test_working_the_hard_facts_out_is_not_mastery_unless_time_is_off():
    for use_pace in (True, False):
        child = Child(use_pace=use_pace)
        for _ in range(5):
            child.sleep()
            child.answer(OTHERS)
            child.answer(HARD, seconds=8)
        assert is_mastered(child.learner, "product") != use_pace


def test_pointing_is_no_evidence_of_facts_and_pads_no_suggestion():
    child = Child()
    for _ in range(40):
        child.sleep()
        child.point("7*8;6*9")
    child.answer([(7, 8)], right=False)
    assert suggested(child) == ("product", None, 0, 1)


@pytest.mark.parametrize(
    ("variant", "trivial", "telling"),
    [
        ("basic", "2;9", "8;;7"),
        ("fraction", "1/9;3/4", "3/4;5/8"),
        ("improper-fraction", "9/2;9/4", "7/3;9/4"),
        ("advanced-addition", "1+2+3", "7+8+4"),
        ("advanced-product", "1*7*8", "3*4*7"),
        ("wild", "2+1+1", "(3+4)*8"),
    ],
)
def test_without_facts_it_takes_two_days_of_telling_questions(variant, trivial, telling):
    child = Child(variant)
    ask = child.point if ";" in telling else child.work_out

    def a_day_of(question, times=30, right=True):
        child.sleep()
        for _ in range(times):
            ask(question, right)
        return is_mastered(child.learner, variant)

    assert [a_day_of(each) for each in (trivial, trivial, None, telling)] == [False] * 4
    assert a_day_of(telling)
    assert not a_day_of(telling, times=3, right=False)


@pytest.mark.parametrize("variant", FACT_VARIANTS)
def test_a_new_operation_begins_with_easy_facts_and_an_able_child_is_through_in_a_week(variant):
    child = Child(variant)
    assert max(map(difficulty, next_leg(child))) <= EASY
    for _ in range(7):
        child.sleep()
        for _ in range(4):
            leg = next_leg(child)
            assert len(set(leg)) == 10
            child.answer(leg)
    assert is_mastered(child.learner, variant)


def test_a_struggling_child_meets_few_new_facts_at_a_time_and_stays_mostly_right():
    child, dice, misses = Child(), Random(3), dict.fromkeys(PRODUCTS, 0)
    for _ in range(15):
        child.sleep()
        for _ in range(4):
            for fact in next_leg(child):
                knows = difficulty(fact) <= EASY or misses[fact] >= 3
                child.answer([fact], knows and dice.random() < 0.97, 2 if knows else 5)
                misses[fact] += not knows
            assert sum(0 < times < 3 for times in misses.values()) <= 12
    assert 0.72 < mean(answer.is_right for answer in child.answers) < 0.88
    assert sum(times >= 3 for times in misses.values()) >= 25


def test_a_missed_fact_comes_back_in_the_next_leg_but_not_first():
    child = Child()
    child.answer(PRODUCTS)
    child.sleep()
    child.answer([HARD[0]], right=False)
    child.now += 20
    assert next_leg(child)[-1] == HARD[0]


@pytest.mark.parametrize("size", [1, 2, 5, 10])
def test_a_small_pool_fills_a_leg_and_repeats_are_kept_apart(size):
    child, pool = Child(), facts_of("product", tables=[7])[-size:]
    for right in (False, False, True):
        leg = next_leg(child, pool)
        assert len(leg) == 10
        assert set(leg) <= set(pool)
        assert size == 1 or all(a != b for a, b in pairwise(leg))
        child.answer(leg, right)
    assert (
        next_leg(child, pool, count=0) == choose_facts(child.learner, [], 5, 0, Shuffler(1)) == []
    )
