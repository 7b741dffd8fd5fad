"""An answer belongs to the person who gave it, whoever opened the table."""

from io import BytesIO
from time import time

import pytest
from fastapi.testclient import TestClient
from pypdf import PdfReader
from sqlalchemy import event

from tests.app.calls import COMPUTER, FOX, ON_BOTH, OWL, address, do, ok, open_war, send
from tests.app.people import (
    add_player,
    asked,
    become,
    carry,
    look,
    me,
    names,
    record_of,
    statistics,
    take_turn,
)

pytestmark = ON_BOTH
FRIEND = OWL | {"remote": True}


@pytest.fixture
def ben(client):
    """A second player. The first one is left present."""
    first, ben = me(client), add_player(client, "Ben")
    become(client, first)
    return ben


def test_an_answer_is_recorded_once_with_what_was_asked_and_given(app, client):
    table, began = open_war(client, seats=[FOX | {"profile": me(client)}, COMPUTER]), time()
    one, other = table["view"]["seats"][0]["hand"]["numbers"]
    for _ in range(2):
        ok(send(client, table, "answer 99", id="same", first_key_ms=1234))
    do(client, table, f"answer {one + other}", "computers", first_key_ms=5)
    do(client, table, "point tie")
    working, pointing = record_of(app, me(client))
    assert began < working.at < pointing.at < time()
    assert (working.question, working.given, working.first_key_ms, working.is_right) == (
        f"{one}+{other}",
        "99",
        1234,
        False,
    )
    assert (pointing.question.count(";"), pointing.given, pointing.first_key_ms) == (1, "tie", None)


@pytest.mark.parametrize("finished", [False, True])
def test_deleting_the_host_leaves_the_other_player_their_record_and_game(
    app, client, ben, finished
):
    host = me(client)
    table = open_war(client, seats=[FOX | {"profile": host}, OWL | {"profile": ben}])
    take_turn(client, table), take_turn(client, table)
    do(client, table, *["stop"] * finished)
    become(client, ben)
    before = statistics(client)
    ok(client.delete(f"/api/profiles/{host}"))
    assert (statistics(client), before["wars"][0]["finished"]) == (before, finished)
    assert [len(record_of(app, each)) for each in (host, ben)] == [0, 1]
    assert [seat["profile"] for seat in look(client, table)["seats"]] == [None, ben]


def test_deleting_the_host_leaves_a_friend_their_record_and_a_game_that_goes_on(client, stranger):
    table = open_war(client, seats=[FOX | {"profile": me(client)}, FRIEND])
    ok(stranger.post(f"{address(table)}/seats"))
    take_turn(stranger, table)
    ok(client.delete(f"/api/profiles/{me(client)}"))
    assert (asked(stranger), client.get(address(table)).status_code) == (1, 404)
    while take_turn(stranger, table)["view"]["round"] < 3:
        pass
    assert ok(stranger.post(f"{address(table)}/rematch"))["mine"] == [2]


def test_a_table_with_nobody_left_at_it_is_deleted(client, ben):
    table = open_war(client, seats=[OWL | {"profile": ben}, COMPUTER])
    ok(client.delete(f"/api/profiles/{ben}"))
    assert client.get(address(table)).status_code == 404


def test_a_carried_player_brings_their_record_and_their_table(client, stranger, ben):
    table = open_war(client, seats=[OWL | {"profile": ben}, COMPUTER])
    do(client, table, "answer 99")
    carry(ben, client, stranger)
    assert (names(stranger), asked(stranger)) == (("Ben", ["Ben"]), 1)
    assert ok(stranger.post("/api/wars/resume"))["id"] == table["id"]
    assert stranger.get("/print/practice.pdf").status_code == 200


def test_a_carried_player_brings_a_table_for_two_and_then_plays_the_computer(client, stranger, ben):
    table = open_war(client, seats=[FOX | {"profile": me(client)}, OWL | {"profile": ben}])
    carry(ben, client, stranger)
    same = ok(stranger.post("/api/wars/resume"))
    assert (same["id"], same["mine"]) == (table["id"], [1, 2])
    do(stranger, table, "stop")
    seats = ok(stranger.post("/api/wars/resume"))["seats"]
    assert [(seat["profile"], seat["computer"]) for seat in seats] == [(ben, None), (None, "easy")]


def test_a_table_set_up_for_another_is_theirs_to_play_and_to_look_up(client, ben):
    host, table = me(client), open_war(client, seats=[OWL | {"profile": ben}, COMPUTER])
    own = open_war(client, seats=[FOX | {"profile": host}, COMPUTER])
    do(client, table, "answer 99")
    assert ok(client.post("/api/wars/resume"))["id"] == own["id"]
    page = client.get(f"/statistics?player={ben}").text
    assert ("For Ben" in page, "0 of 1" in page, asked(client)) == (True, True, 0)
    sheet = PdfReader(BytesIO(client.get(f"/print/practice.pdf?player={ben}").content))
    assert "Ben" in sheet.pages[0].extract_text()
    become(client, ben)
    assert "Carry on" in client.get("/").text
    assert ok(client.post("/api/wars/resume"))["id"] == table["id"]


def test_a_stranger_cannot_look_a_player_up(client, stranger, ben):
    assert "For Fox" in stranger.get(f"/statistics?player={ben}").text


def test_a_host_keeps_their_seat_when_a_player_of_theirs_joins_from_elsewhere(
    client, stranger, ben
):
    table = open_war(client, seats=[FOX | {"profile": me(client)}, FRIEND])
    carry(ben, client, stranger)
    ok(stranger.post(f"{address(table)}/seats"))
    assert [look(each, table)["mine"] for each in (client, stranger)] == [[1], [2]]


def test_a_move_stores_no_more_late_in_a_game_than_early(app, client):
    table, sizes = open_war(client, seats=[FOX | {"profile": me(client)}, COMPUTER]), []

    def note(_connection, _cursor, statement, parameters, *_):
        if statement.startswith("UPDATE games"):
            sizes.append(len(str(parameters)))

    with app.state.services.database.read() as transaction:
        event.listen(transaction.connection.engine, "before_cursor_execute", note)
    while take_turn(client, table)["view"]["round"] < 10:
        pass
    assert max(sizes) < min(sizes) + 30


def test_a_name_on_an_invitation_chooses_or_makes_a_player(app, client, stranger):
    def join(browser, name):
        table = open_war(client, seats=[FOX, FRIEND])
        return ok(browser.post(f"{address(table)}/seats", json={"name": name}))["seats"][1]

    sam = join(stranger, "Sam")["profile"]
    assert names(stranger) == ("Sam", ["Sam"])  # The unused first player is nobody yet.
    carry(sam, stranger, phone := TestClient(app))
    assert join(stranger, "Kim")["name"] == "Kim"
    assert [names(each) for each in (stranger, phone)] == [
        ("Kim", ["Sam", "Kim"]),
        ("Sam", ["Sam"]),
    ]
    assert join(stranger, " sam ")["profile"] == sam == me(stranger)


def test_a_refused_join_changes_nobody(app, client, stranger):
    table = open_war(client, seats=[FOX, FRIEND])
    ok(TestClient(app).post(f"{address(table)}/seats"))
    for path in (f"{address(table)}/seats", "/api/challenges/none/entries"):
        assert stranger.post(path, json={"name": "Sam"}).status_code in (404, 409)
        assert names(stranger) == ("Fox", ["Fox"])


def test_a_name_on_a_challenge_never_renames_one_who_has_played(client):
    game = ok(client.post("/api/solitaires", json={"game": "klondike"}))
    path = f"/api/challenges/{ok(client.post(f'{address(game)}/challenge'))['id']}/entries"
    for _ in range(2):
        entries = ok(client.post(path, json={"name": "Sam"}))["entries"]
        assert [(each["name"], bool(each["table"])) for each in entries] == [
            ("Fox", False),
            ("Sam", True),
        ]
