import pytest

from tests.practice.children import Child


def test_nothing_is_dealt_until_the_school_year_is_known(visit, clock):
    child = Child(visit, clock)
    practice = child.open()
    assert (practice.leg, practice.work, child.is_done) == (None, None, False)


@pytest.mark.parametrize(
    ("year", "stuck_at", "placed"),
    [
        (0, "basic", "basic"),
        (0, "addition", "addition"),
        (0, "wild", "addition"),
        (1, "addition", "addition"),
        (1, "wild", "subtraction"),
        (2, "basic", "basic"),
        (2, "missing-addend", "missing-addend"),
        (3, "subtraction", "subtraction"),
        (3, "product", "product"),
        (5, "addition", "addition"),
        (5, "product", "product"),
        (5, "division", "division"),
        (5, "fraction", "fraction"),
        (7, "integer-product", "integer-product"),
        (7, "advanced-wild", "wild"),
    ],
)
def test_a_short_placement_finds_the_first_step_that_is_not_known(
    visit, clock, year, stuck_at, placed
):
    child = Child(visit, clock, stuck_at)
    assert child.be_placed(year) == placed
    assert len(child.asked) <= 26
    assert not child.open().is_placing


def test_a_trial_ends_at_the_second_miss_once_the_answer_has_been_found(visit, clock):
    child = Child(visit, clock, "product")
    child.choose(school_year=4)
    table = child.play_hand(child.open().leg.table)
    child.send(table, "answer 999")
    assert child.open().leg.table.seats[0].help
    child.play_hand(child.open().leg.table)
    assert child.open().leg.game.variant.id == "missing-addend"


@pytest.mark.parametrize(("year", "placed"), [(5, "product"), (3, "missing-addend")])
def test_one_miss_stops_a_climb_but_does_not_keep_down_a_child_who_came_from_above(
    visit, clock, year, placed
):
    child, replies = Child(visit, clock), iter([False, True, True, True])
    child.knows = lambda variant, _: variant == "missing-addend" and next(replies)
    assert child.be_placed(year) == placed


@pytest.mark.parametrize(("use_pace", "placed"), [(True, "product"), (False, "fraction")])
def test_counting_out_every_answer_passes_only_with_time_turned_off(visit, clock, use_pace, placed):
    child = Child(visit, clock, first_key_ms=9000)
    child.choose(use_pace=use_pace)
    assert child.be_placed(4) == placed


def test_another_school_year_places_the_child_anew_and_the_same_one_does_not(visit, clock):
    child = Child(visit, clock, "division")
    assert child.be_placed(1) == "subtraction"
    child.choose(school_year=1)
    assert not child.open().is_placing
    assert child.be_placed(4) == "division"
