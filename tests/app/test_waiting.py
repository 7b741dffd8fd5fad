"""Nobody is left waiting for somebody who will not come."""

import pytest

from tests.app.calls import COMPUTER, FOX, ON_BOTH, OWL, address, do, ok, open_war, send
from tests.app.people import add_player, become, carry, look, me, take_turn

pytestmark = ON_BOTH


@pytest.fixture
def table(client, stranger):
    table = open_war(client, seats=[FOX | {"profile": me(client)}, OWL | {"remote": True}])
    ok(stranger.post(f"{address(table)}/seats"))
    return take_turn(client, table)


def again(client, table):
    return ok(client.post(f"{address(table)}/rematch"))


def play(client):
    return ok(client.post("/api/wars/resume"))


def stands_in(client, table):
    return do(client, look(client, table), "stand-in")["seats"][1]["away"]


def test_starting_again_ends_the_game_for_the_friend_and_leads_to_the_last_table(
    client, stranger, table
):
    third = again(client, again(client, table))
    seen = look(stranger, table)
    assert (seen["view"]["phase"], seen["rematch"]) == ("over", True)
    assert (seen["view"]["can_play_on"], send(stranger, seen, "play-on").status_code) == (
        False,
        409,
    )
    assert again(stranger, table)["id"] == third["id"] == play(client)["id"]


def test_a_friend_has_time_to_reach_the_rematch_and_then_gets_a_stand_in(client, table, unseen):
    new = take_turn(client, again(client, table))
    assert not stands_in(client, new)
    unseen()
    assert stands_in(client, new)


def test_a_resent_rematch_on_one_screen_opens_one_table(client):
    table = open_war(client)
    new = again(client, table)
    assert (again(client, table)["id"], look(client, table)["rematch"]) == (new["id"], False)
    take_turn(client, new)
    assert again(client, table)["id"] != new["id"]


def test_a_stand_in_comes_for_one_who_plays_elsewhere(client, stranger, table, unseen):
    unseen()
    take_turn(stranger, open_war(stranger, seats=[FOX | {"profile": me(stranger)}, COMPUTER]))
    assert stands_in(client, table)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_page_that_is_out_of_sight_keeps_no_seat(client, stranger, table, unseen, hidden):
    unseen()
    ok(stranger.get("/api/live", params={"table": table["id"], "hidden": hidden}))
    assert stands_in(client, table) == hidden


@pytest.mark.parametrize("rematch", [False, True])
def test_a_friend_who_returns_after_the_end_is_shown_it_once(client, stranger, table, rematch):
    do(client, table, "stop")
    new = again(client, table) if rematch else None
    ending = play(stranger)
    assert (ending["id"], ending["view"]["phase"]) == (table["id"], "over")
    after = play(stranger)
    assert (after["view"]["phase"], after["shared"]) == ("answer", rematch)
    assert play(client)["id"] != table["id"]
    assert not new or after["id"] == new["id"]


def test_a_friend_who_saw_the_end_is_not_brought_back_to_it(client, stranger, table):
    do(client, table, "stop")
    look(stranger, table)
    assert play(stranger)["id"] != table["id"]


def test_a_deleted_friend_gets_a_stand_in_at_once(client, stranger, table):
    ok(stranger.delete(f"/api/profiles/{me(stranger)}"))
    assert take_turn(client, table)["view"]["phase"] == "compare"


def test_deleting_a_pupil_gives_the_partner_a_new_game(group):
    ava, partner = group.pair()
    partner.act()
    ok(group.teacher.delete(f"{group.path}/pupils/{ava.id}"))
    assert [seat["computer"] for seat in partner.act()["seats"]] == [None, "easy"]
    assert group.row(partner)["asked"] == 2


def test_a_full_game_says_so_and_can_be_counted_even_in_a_lesson(group, monkeypatch):
    ava, _ = group.pair()
    monkeypatch.setattr("tallydeck.play.journal.LONGEST_LOG", 1)
    assert (ava.table()["full"], ava.send("stop").status_code) == (False, 409)
    table = ava.act()
    assert (table["full"], send(ava.client, table, "computers").json()["code"]) == (
        True,
        "game_too_long",
    )
    assert ok(ava.send("stop"))["view"]["phase"] == "over"


def test_a_host_who_has_no_seat_is_shown_an_ending_only_once(client, stranger):
    host, ben = me(client), add_player(client, "Ben")
    become(client, host)
    table = open_war(client, seats=[FOX | {"profile": ben}, OWL | {"remote": True}])
    do(stranger, ok(stranger.post(f"{address(table)}/seats")), "stop")
    assert [play(client)["id"] == table["id"] for _ in range(2)] == [True, False]


def test_play_brings_a_friends_seat_to_the_device_that_they_are_at(client, stranger, table):
    carry(me(stranger), stranger, client)
    assert (look(client, table)["mine"], play(client)["mine"]) == ([1], [1, 2])
