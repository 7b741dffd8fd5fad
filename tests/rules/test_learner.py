"""What the learner model concludes from a child's answers."""

from random import Random

import pytest

from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner import FACT_VARIANTS, Fact, Learner, facts_of, hard_facts
from tests.rules.children import Child

SUMS, PRODUCTS = facts_of("addition"), facts_of("product")


def practised(facts, days, seconds=1.5, **options):
    child = Child(facts[0].variant, **options)
    for _ in range(days):
        child.sleep()
        child.answer(facts, seconds=seconds)
    return child


def stages(child, facts):
    return {child.learner.stage(fact) for fact in facts}


def test_the_facts_of_a_variant_a_range_and_some_tables():
    assert [len(facts_of(variant)) for variant in FACT_VARIANTS] == [55, 55, 100, 55, 100, 210, 210]
    assert (len(facts_of("product", 12)), facts_of("wild"), hard_facts("wild")) == (78, [], [])
    assert [fact.numbers for fact in facts_of("division", 3, [7])] == [(7, 1), (7, 2), (7, 3)]
    assert {fact.numbers for fact in hard_facts("product")} == {
        (a, b) for a in range(6, 10) for b in range(a, 10)
    }
    for variant in FACT_VARIANTS:
        for highest, tables in ((5, ()), (12, ()), (10, [2]), (12, [7, 12])):
            hard = set(hard_facts(variant, highest, tables))
            assert set() < hard < set(facts_of(variant, highest, tables))


def test_a_hard_fact_goes_from_new_through_worked_out_to_by_heart():
    child, seen = practised(facts_of("product", tables=[1]), 1), []
    for right, seconds in ((False, 5), (True, 8), (True, 8), *[(True, 1.6)] * 4):
        child.sleep()
        child.answer([(7, 8)], right, seconds)
        seen.append(child.stage((7, 8)))
    assert seen[:4] == ["new", "worked-out", "worked-out", "worked-out"]
    assert seen[-1] == "by-heart"


def test_counting_everything_out_at_an_even_pace_is_not_fluency():
    child, dice = Child("addition"), Random(1)
    for _ in range(15):
        child.sleep()
        for fact in SUMS:
            child.answer([fact], seconds=dice.uniform(5.4, 6.6))
    assert stages(child, SUMS) == {"worked-out"}
    assert stages(practised(SUMS, 6, seconds=45), SUMS) == {"worked-out"}


@pytest.mark.parametrize("fingers", [0.8, 2, 4.5])
def test_time_is_measured_against_the_childs_own_pace(fingers):
    """Slow fingers, or hearing each question read aloud, add the same to every answer."""
    child, counted = Child("addition"), hard_facts("addition")
    recalled = [fact for fact in SUMS if fact not in counted]
    for _ in range(4):
        child.sleep()
        child.answer(recalled, seconds=fingers)
        child.answer(counted, seconds=fingers + 2.5)
    assert (stages(child, recalled), stages(child, counted)) == ({"by-heart"}, {"worked-out"})


@pytest.mark.parametrize("options", [{"seconds": 12, "use_pace": False}, {"seconds": None}])
def test_without_times_three_separate_days_make_a_hard_fact_known_by_heart(options):
    hard = hard_facts("product")
    assert stages(practised(hard, 2, **options), hard) == {"worked-out"}
    assert stages(practised(hard, 3, **options), hard) == {"by-heart"}


def test_with_time_off_times_change_nothing():
    quick, slow = (practised(PRODUCTS, 2, seconds, use_pace=False) for seconds in (1, 20))
    assert quick.chance((7, 8)) == slow.chance((7, 8))


@pytest.mark.parametrize(
    "mishap", [{"seconds": 300}, {"seconds": None}, {"right": False, "mistake": "slip"}]
)
def test_pauses_hidden_tabs_and_slips_do_not_count_against_a_child(mishap):
    child = practised(PRODUCTS, 3)
    before = child.chance((7, 8))
    child.answer([(7, 8)] * 4, **mishap)
    assert (child.stage((7, 8)), child.learner.weak_facts()) == ("by-heart", [])
    assert child.chance((7, 8)) > before - 0.001


def test_one_slow_answer_costs_nothing_and_each_miss_costs_a_stage():
    child = practised(PRODUCTS, 3)
    child.sleep()
    child.answer([(7, 8)], seconds=15)
    assert child.stage((7, 8)) == "by-heart"
    for stage in ("worked-out", "new"):
        child.answer([(7, 8)], right=False)
        assert child.stage((7, 8)) == stage


def test_repeating_an_answer_within_the_minute_proves_little():
    crammed, spaced = Child(), Child()
    for child in (crammed, spaced):
        child.answer([(7, 8)], right=False)
    for _ in range(4):
        crammed.answer([(7, 8)])
        spaced.sleep()
        spaced.answer([(7, 8)])
    assert (crammed.stage((7, 8)), spaced.stage((7, 8))) == ("new", "by-heart")
    assert crammed.chance((7, 8)) < spaced.chance((7, 8))


def test_days_are_the_childs_own_and_midnight_alone_makes_none():
    def right_days(hours, utc_offset):
        child = Child(utc_offset=utc_offset)  # It is 16:00 at Greenwich.
        child.answer([(7, 8)])
        child.now += 3600 * hours
        child.answer([(7, 8)])
        return child.learner.memory(Fact("product", (7, 8))).right_days

    assert [right_days(*case) for case in ((10, 0), (10, -480), (1, 450))] == [2, 1, 1]


@pytest.mark.parametrize(
    ("missed", "related", "unrelated"),
    [
        (("product", (7, 8)), ("division", (7, 8)), ("division", (6, 9))),
        (("product", (7, 8)), ("division", (8, 7)), ("division", (9, 6))),
        (("product", (7, 8)), ("product", (7, 9)), ("product", (6, 9))),
        (("product", (7, 8)), ("integer-product", (-8, 7)), ("integer-product", (-9, 6))),
        (("addition", (7, 8)), ("missing-addend", (7, 8)), ("missing-addend", (6, 9))),
        (("addition", (3, 6)), ("subtraction", (3, 9)), ("subtraction", (4, 9))),
    ],
)
def test_related_facts_inform_each_other(missed, related, unrelated):
    child, facts = Child(), [Fact(*related), Fact(*unrelated)]
    child.answer([Fact(*missed)] * 3, right=False)
    near, far = (
        (1 - child.learner.chance(fact, child.now)) / (1 - Learner().chance(fact, child.now))
        for fact in facts
    )
    assert near > 1.05 * far > 1.05


def test_an_able_child_proves_an_easy_fact_once_and_a_hard_one_twice():
    child = practised(facts_of("product", tables=[4, 5]), 1)
    child.answer([(2, 3), (7, 8), (11, 12)])
    assert child.stage((2, 3)) == "by-heart"
    assert child.stage((7, 8)) == child.stage((11, 12)) == "worked-out"


def test_a_known_fact_rests_longer_each_time_and_fades_meanwhile():
    child, fact, rests = practised(PRODUCTS, 2), Fact("product", (7, 8)), []
    for _ in range(3):
        fresh, days = child.chance((7, 8)), 0
        while not child.learner.is_due(fact, child.now):
            child.sleep()
            days += 1
        assert child.chance((7, 8)) < fresh
        child.answer([fact])
        rests.append(days)
    assert 1 < rests[0] < rests[1] < rests[2]
    assert not child.learner.is_due(Fact("division", (7, 8)), child.now)


def test_only_facts_that_are_higher_than_they_were_have_risen():
    child = practised(PRODUCTS, 3)
    child.sleep()
    start = child.now
    child.answer([(7, 8)], right=False)
    child.answer([(6, 7), Fact("division", (2, 3))])
    child.answer([Fact("division", (2, 4))], right=False)
    assert child.learner.risen_since(start) == [Fact("division", (2, 3))]
    assert child.learner.last_variant == "division"


def test_a_clock_that_is_put_back_leaves_facts_known_and_makes_them_due():
    child = practised(PRODUCTS, 3)
    child.sleep(-400)
    assert all(child.learner.is_due(fact, child.now) for fact in PRODUCTS)
    child.answer(PRODUCTS)
    assert stages(child, PRODUCTS) == {"by-heart"}
    assert not any(child.learner.is_due(fact, child.now) for fact in PRODUCTS)


def test_any_answers_in_any_order_give_sound_chances():
    child, dice = Child(), Random(2)
    facts = [fact for variant in FACT_VARIANTS for fact in facts_of(variant, 12)[-8:]]
    for right in (0, 1, 0.5):
        for _ in range(1500):
            child.now += dice.choice([-6, -6, 0, 3600, 10**5, -(10**5), 10**8, -(10**8)])
            child.answer([dice.choice(facts)], dice.random() < right, dice.choice([0, 2, 29, 3600]))
        chances = [child.learner.chance(fact, child.now) for fact in facts]
        assert all(0 < chance < 1 for chance in chances)
        assert abs(sum(chances) / len(chances) - right) < 0.25


def test_no_mix_of_slow_repeats_and_misses_takes_away_more_days_than_were_earned():
    child, dice = practised(PRODUCTS, 3), Random(4)
    for _ in range(3000):
        child.now += dice.choice([0, 0, 0, 100, DAY])
        child.answer([(7, 8)], dice.random() < 0.9, dice.choice([1, 1, 20]))
        memory = child.learner.memory(Fact("product", (7, 8)))
        assert 0 <= memory.quick_days <= memory.right_days
