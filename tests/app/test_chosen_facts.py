"""Hidden cards, chosen tables and the mixed table, through the API."""

import pytest

from tests.app.calls import COMPUTER, FOX, OWL, address, do, ok, open_war
from tests.app.people import add_player, me, record_of
from tests.app.school import NAMES
from tests.rules.nudge_claims import worked


def hand(table, seat):
    return table["view"]["seats"][seat - 1]["hand"]


def answer(client, table, seat):
    return do(client, table, f"answer {worked(hand(table, seat)['expression'])}", seat=seat)


def games_at(table):
    return table["mixed"], [(seat["variant"]["id"], seat["tables"]) for seat in table["seats"]]


def test_a_mixed_table_records_each_game_and_is_kept_by_a_rematch_and_a_copy(app, client, stranger):
    ana, ben = me(client), add_player(client, "Ben")
    seats = [FOX | {"profile": ana}, OWL | {"profile": ben, "variant": "division", "tables": [12]}]
    table = open_war(client, seats=seats)
    games = True, [("addition", []), ("division", [12])]
    assert games_at(table) == games
    hidden = worked(hand(table, 2)["expression"])
    table = answer(client, answer(client, table, 1), 2)
    assert table["view"]["round"] == 2
    assert all(0 < each["meter"] < 1 for each in table["view"]["last"]["hands"])
    assert [row.variant for row in record_of(app, ana)] == ["addition"]
    assert [(row.variant, row.fact) for row in record_of(app, ben)] == [
        ("division", f"12 {hidden}")
    ]

    ok(stranger.post("/api/copy", json=ok(client.get("/api/copy"))))
    assert ok(stranger.post("/api/wars/resume"))["view"] == table["view"]

    again = ok(client.post(f"{address(table)}/rematch"))
    assert (games_at(again), again["highest"], hand(again, 2)["numbers"]) == (games, 10, [12])
    do(client, again, "stop")
    assert games_at(ok(client.post("/api/wars/resume"))) == games


def test_a_friend_plays_their_own_game_and_nobody_else_sees_their_tables(client, stranger):
    seats = [
        FOX | {"profile": me(client)},
        OWL | {"remote": True, "variant": "product", "tables": [7]},
    ]
    table = open_war(client, seats=seats)
    assert games_at(table) == (True, [("addition", []), ("product", [])])
    theirs = ok(stranger.post(f"{address(table)}/seats"))
    assert games_at(theirs) == (True, [("addition", []), ("product", [7])])
    answer(stranger, theirs, 2)
    assert answer(client, table, 1)["view"]["round"] == 2


@pytest.mark.parametrize("variant", ["division", "fraction", "integer-product"])
def test_the_computer_plays_any_seat_to_the_end(client, variant):
    table = open_war(client, seats=[COMPUTER, OWL | {"computer": "easy", "variant": variant}])
    for _ in range(20):
        table = do(client, table, "computers")
    assert table["view"]["phase"] == "over"


def test_a_practice_deck_of_the_sevens_brings_back_the_missed_seven(client):
    seats = [FOX | {"profile": me(client), "tables": [7]}, COMPUTER | {"tables": [7]}]
    body = {"options": {"variant": "division", "compare": False}, "seats": seats, "practice": True}
    table = ok(client.post("/api/wars", json=body))
    missed = hand(table, 1)["expression"]
    do(client, table, "answer 0")
    table, asked = ok(client.post(f"{address(table)}/rematch")), []
    while table["view"]["phase"] != "over":
        asked.append(hand(table, 1)["expression"])
        table = do(client, answer(client, table, 1), "computers")
        if table["view"]["can_play_on"] and missed not in asked:  # A battle laid it face down.
            table = do(client, table, "play-on")
    assert missed in asked
    assert all(question.endswith("/7") for question in asked)


def test_an_extra_question_does_not_use_the_hidden_card(client):
    table = open_war(client, "division", seats=[FOX | {"extra": True}, OWL])
    (shown,) = hand(table, 1)["numbers"]
    assert table["seats"][0]["extra_question"]["expression"] == f"{shown + 10}*{shown}"


@pytest.mark.parametrize("asked", [{"highest": 12}, {"options": {"deck": "twelve"}}])
def test_either_way_of_asking_for_twelve_deals_it_again_and_again(client, asked):
    table = ok(client.post("/api/wars", json={"options": {}, "seats": [FOX, OWL]} | asked))
    for each in (table, ok(client.post(f"{address(table)}/rematch"))):
        assert (each["options"]["deck"], each["highest"]) == ("twelve", 12)
        assert each["view"]["seats"][0]["deck"] == 47


def test_a_lesson_deals_one_table_of_division_and_keeps_a_pupils_limit(app, group):
    ava, other, ben, cy = (group.enter(name) for name in NAMES[:4])
    group.change(ava, highest=5)
    plan = {"options": {"variant": "division"}, "highest": 12, "tables": [11]}
    assert group.deal(by_hand=[[ava, other], [ben, cy]], **plan)["plan"]["tables"] == [11]
    for pupil, highest in [(ava, 5), (ben, 12)]:
        position = app.state.services.wars.find(pupil.table()["id"]).position
        cards = position.players[0].hand.cards + position.players[0].deck
        assert ({card.rank for card in cards[::2]}, max(cards[1::2]).rank) == ({11}, highest)
    seat = ben.table()["mine"][0]
    question = hand(ben.table(), seat)["expression"]
    ok(ben.send("answer 11000"))
    exported = group.teacher.get(f"/teach/{group.id}/export.csv?sheet=answers").text
    assert question.replace("/", " ÷ ") in exported
