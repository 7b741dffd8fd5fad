"""A newcomer's first shuffles. The solver stays cold throughout."""

import pytest

from tallydeck.catalogue import SOLITAIRES
from tests.app.calls import do, ok, open_solitaire

ANY = {"winnable": False, "grade": None}


def played(client, game="klondike", **wanted):
    table = open_solitaire(client, game, **wanted)
    return do(client, table, table["view"]["moves"][0]["move"])


def table_of(game):
    return SOLITAIRES[game].deal_table(SOLITAIRES[game].rules())


@pytest.mark.parametrize("game", SOLITAIRES)
@pytest.mark.parametrize("wanted", [{}, {"options": {}, **ANY}], ids=["door", "dialog"])
def test_five_are_winnable_the_easiest_first_and_no_preference_changes(client, game, wanted):
    tables = [played(client, game, **wanted) for _ in range(6)]
    grades = [1, 1, 2, 2, 3] if SOLITAIRES[game].solver.simple_player else [None] * 5
    for table, grade in zip(tables, grades, strict=False):
        assert table["number"] in table_of(game).winnable(grade)
    assert [table["winnable"] for table in tables] == [True] * 5 + [False]
    assert len({table["number"] for table in tables}) == 6
    assert all(table["preference"] == ANY for table in tables)


def test_guided_daily_and_unplayed_games_use_none_up_and_nor_do_other_games(client):
    for day in range(1, 6):
        played(client, guided=True)
        played(client, daily=f"2027-03-0{day}", options={})
        played(client, "calculation")
        open_solitaire(client, options={})
    assert open_solitaire(client, options={})["number"] in table_of("klondike").winnable(1)


def test_each_player_is_new_in_turn(client):
    for _ in range(5):
        played(client)
    ok(client.post("/api/profiles", json={"name": "Ann", "picture": "owl"}))
    assert open_solitaire(client)["winnable"]


def test_a_long_run_of_daily_deals_makes_nobody_new_again(client):
    for _ in range(5):
        played(client)
    for _ in range(50):
        open_solitaire(client, daily="2027-03-04")
    assert not open_solitaire(client)["winnable"]


def test_a_choice_stands(client):
    assert open_solitaire(client, number=7)["number"] == 7
    assert open_solitaire(client, grade=5)["number"] in table_of("klondike").winnable(5)
    assert not open_solitaire(client, options={}, **ANY)["winnable"]
    assert not open_solitaire(client)["winnable"]


def test_unusual_rules_get_a_plain_shuffle_at_once(client):
    assert not open_solitaire(client, options={"passes": 2})["winnable"]
