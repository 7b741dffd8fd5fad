import json

import pytest

from tallydeck.accounts import NotFound
from tallydeck.api import bodies
from tallydeck.api.practice import open_practice
from tallydeck.api.profiles import add_profile, open_household, save_household, show_statistics
from tallydeck.api.wars import open_war, resume_war
from tallydeck.games.war import VARIANTS
from tallydeck.tutor.daily.ladder import STEPS
from tests.practice.children import Child
from tests.practice.conftest import visit_to
from tests.store.keyed import empty_store


def focused(visit, clock, variant="product", tables=(), **more):
    child = Child(visit, clock, **more)
    child.choose(focus_variant=variant, focus_tables=list(tables))
    return child


def test_a_day_ends_stays_ended_and_the_next_begins_afresh(visit_to_each_store, clock):
    child = focused(visit_to_each_store, clock)
    assert [child.play_leg().legs_finished for _ in range(5)] == [1, 2, 3, 4, 5]
    done = child.open()
    assert (done.leg, child.is_done, child.open()) == (None, True, done)
    assert done.work.asked == done.work.right >= len(child.asked) >= 40
    clock.next_day()
    assert (child.is_done, child.open().legs_finished) == (False, 0)


def test_asking_again_gives_the_same_cards_at_the_same_place(visit_to_each_store, clock):
    child = focused(visit_to_each_store, clock)
    first = child.open()
    assert child.open() == first
    table = child.send(child.play_hand(first.leg.table), "answer 999")
    assert child.open().leg.table == table


def test_the_day_turns_at_the_childs_own_midnight(visit, clock):
    child = focused(visit, clock)
    child.choose(utc_offset=-300)
    child.play_day()
    midnight_in_greenwich = clock.now - clock.now % 86_400 + 86_400
    clock.now = midnight_in_greenwich + 5 * 3600 - 1
    assert child.is_done
    clock.now += 1
    assert not child.is_done


@pytest.mark.parametrize("offsets", [(840, -720), (-720, 840), (0, 60)])
def test_travelling_never_deals_a_leg_whose_answers_are_stored(visit_to_each_store, clock, offsets):
    child = focused(visit_to_each_store, clock)
    for offset in offsets * 2:
        child.choose(utc_offset=offset)
        child.play_day()
        clock.now += 9 * 3600
    assert show_statistics(child.visit).wars[0].asked >= len(child.asked) > 0


def test_chosen_tables_are_all_that_is_asked_and_a_new_choice_applies_at_once(visit, clock):
    child = focused(visit, clock, tables=[7])
    child.play_leg()
    assert all("7" in question.split("*") for _, question in child.asked)
    child.open()
    child.choose(focus_variant="division", focus_tables=[12])
    child.asked.clear()
    assert child.open().legs_finished == 1
    child.play_day()
    assert {(name, question.split("/")[1]) for name, question in child.asked} == {
        ("division", "12")
    }


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_day_of_any_variant_can_be_finished_and_counts_as_practised(visit, clock, variant):
    child = focused(visit, clock, variant)
    assert child.play_day().asked >= 10
    assert {name for name, _ in child.asked} == {variant}


@pytest.mark.parametrize("variant", ["integer-addition", "integer-product"])
def test_every_question_about_integers_has_a_negative_one(visit, clock, variant):
    child = focused(visit, clock, variant)
    child.play_day()
    assert {"-" in question for _, question in child.asked} == {True}


def test_practice_leaves_the_free_table_and_the_count_of_games_alone(visit_to_each_store, clock):
    child = focused(visit_to_each_store, clock)
    seats = [
        bodies.SeatBody(picture="fox", profile=child.id),
        bodies.SeatBody(picture="owl", computer="easy"),
    ]
    free = open_war(child.visit, bodies.OpenWar(options={"variant": "wild"}, seats=seats))
    child.play_hand(child.play_leg().leg.table)
    assert resume_war(child.visit).id == free.id
    assert [record.finished for record in show_statistics(child.visit).wars] == [0]


def test_free_play_does_not_finish_the_day(visit, clock):
    child = focused(visit, clock, "addition")
    table = resume_war(visit)
    while table.view.phase != "over":
        table = child.play_hand(table)
    assert child.open().legs_finished == 0


def test_a_copy_carries_the_day_on_from_the_next_leg(visit, clock):
    child = focused(visit, clock)
    child.play_leg()
    child.play_hand(child.play_leg().leg.table)
    saved = save_household(visit)
    assert (saved["games"], saved["left_out"]) == ([], 0)
    elsewhere = visit_to(empty_store(), "phone")
    open_household(elsewhere, json.dumps(saved).encode())
    assert Child(elsewhere, clock).open().legs_finished == 3


def test_each_child_has_a_day_of_their_own_and_no_other_browser_reaches_it(visit, clock):
    first = focused(visit, clock)
    add_profile(visit, bodies.NewProfile(name="Ben", picture="owl"))
    second = focused(visit, clock)
    first.play_day()
    assert (first.is_done, second.is_done, second.open().legs_finished) == (True, False, 0)
    with pytest.raises(NotFound):
        open_practice(visit_to(visit.services.store, "stranger"), first.id)


def test_comparing_is_dropped_once_it_is_mastered(visit, clock):
    child = focused(visit, clock)
    compared = [child.open().leg.table.options["compare"]]
    compared += [child.play_leg().leg.table.options["compare"] for _ in range(4)]
    assert compared[0]
    assert not any(compared[2:])


@pytest.mark.parametrize(("first_key_ms", "fewest", "most"), [(1000, 55, 60), (10_000, 25, 30)])
def test_a_day_takes_a_slow_child_no_longer_than_five_minutes_or_so(
    visit, clock, first_key_ms, fewest, most
):
    child = focused(visit, clock, first_key_ms=first_key_ms)
    child.play_day()
    clock.next_day()
    began, asked = clock.now, child.play_day().asked
    assert fewest <= asked <= most
    assert clock.now - began <= 330


def test_a_learning_child_is_led_up_every_step_in_order(visit, clock):
    child, reached = Child(visit, clock, "basic", meetings=1), []
    child.be_placed(0)
    for _ in range(150):
        reached.append(child.settings.practice_step)
        if reached[-1] == STEPS[-1]:
            break
        work = child.play_day()
        moved = child.settings.practice_step != reached[-1]
        assert (work.next_game and work.next_game.variant.id) == (
            child.settings.practice_step if moved else None
        )
        clock.next_day()
    assert tuple(dict.fromkeys(reached)) == STEPS


def test_a_child_who_knows_only_easy_facts_is_not_moved_on(visit, clock):
    child = Child(visit, clock, "product")
    child.be_placed(3)
    child.knows = lambda variant, asked: variant != "product" or min(map(int, asked.split("*"))) < 6
    for _ in range(15):
        child.play_day()
        clock.next_day()
    assert child.settings.practice_step == "product"
