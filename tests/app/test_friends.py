"""War tables, challenges and profiles across browsers."""

import pytest
from fastapi.testclient import TestClient

from tests.app.calls import FOX, ON_BOTH, OWL, address, do, ok, open_solitaire, open_war, send, win
from tests.app.people import me
from tests.app.school import right_move

pytestmark = ON_BOTH
FRIEND = OWL | {"remote": True}


def join(client, table):
    return client.post(f"{address(table)}/seats")


@pytest.fixture
def table(client, stranger):
    """The client's table, which the stranger has joined."""
    table = open_war(client, seats=[FOX | {"profile": me(client)}, FRIEND], ending="short")
    ok(join(stranger, table))
    return table


def act(client, table):
    seen = ok(client.get(address(table)))
    return do(client, seen, right_move(seen) or "computers", seat=seen["mine"][0])


def test_a_code_leads_to_a_seat_and_joining_twice_takes_one(app, client, stranger):
    table = open_war(client, seats=[FOX, FRIEND, {"picture": "cat", "remote": True}])
    code = ok(client.post(f"{address(table)}/code"))["code"]
    assert stranger.post(f"{address(table)}/code").status_code == 404
    typed = f" {code[:3]}-{code[3:]}".lower()
    page = ok(stranger.post("/api/codes", json={"code": typed}))["page"]
    assert "Fox invites you to Addition War" in stranger.get(page).text
    assert [ok(join(stranger, table))["mine"] for _ in range(2)] == [[2], [2]]
    assert ok(join(client, table))["mine"] == [1]
    assert ok(join(TestClient(app), table))["mine"] == [3]
    assert join(TestClient(app), table).json()["code"] == "table_full"
    assert join(stranger, open_war(client)).status_code == 404


def test_each_friend_plays_and_sees_only_their_own_seat(client, stranger, table):
    for action in ("answer 3", "concede", "away"):
        assert send(stranger, table, action, seat=1).json()["code"] == "not_your_turn"
        assert send(client, table, action, seat=2).json()["code"] == "not_your_turn"
    assert do(stranger, table, "answer 99", seat=2)["seats"][1]["help"]
    seen = client.get(address(table))
    assert (seen.json()["seats"][1]["help"], seen.json()["view"]["seats"][1]["hand"]["wrong"]) == (
        None,
        None,
    )
    assert me(stranger) not in seen.text


def test_a_game_to_its_end_counts_for_both_and_they_meet_in_one_rematch(client, stranger, table):
    do(stranger, table, "answer 99", seat=2)
    while (end := act(client, table))["view"]["phase"] != "over":
        act(stranger, table)
    assert end["view"]["seats"][1]["asked"] is None
    records = [ok(each.get("/api/statistics"))["wars"][0] for each in (client, stranger)]
    assert [record["asked"] - record["right_first"] for record in records] == [0, 1]
    again = ok(stranger.post(f"{address(table)}/rematch"))
    assert ok(client.get(address(table)))["rematch"]
    assert ok(client.post(f"{address(table)}/rematch"))["id"] == again["id"] != table["id"]
    assert ok(stranger.post("/api/wars/resume")) == again


def test_the_computer_stands_in_only_for_one_who_has_gone_and_records_nothing(
    client, stranger, table, unseen
):
    before = act(stranger, table)["view"]["round"]
    act(client, table)
    while 2 not in (seen := act(client, table))["view"]["to_act"]:
        pass
    assert not do(client, seen, "stand-in")["seats"][1]["away"]
    unseen()
    assert do(client, seen, "stand-in")["seats"][1]["away"]
    while act(client, table)["view"]["round"] < before + 4:
        pass
    assert ok(stranger.get("/api/statistics"))["wars"][0]["asked"] == 1
    assert not act(stranger, table)["seats"][1]["away"]
    assert ok(stranger.get("/api/statistics"))["wars"][0]["asked"] == 2


def test_a_friend_takes_over_from_the_computer(client, stranger):
    table = open_war(client, seats=[FOX, FRIEND])
    assert not do(client, table, "stand-in")["seats"][1]["away"]
    assert do(client, table, "away", "computers", seat=2)["view"]["to_act"] == [1]
    assert not ok(join(stranger, table))["seats"][1]["away"]


def test_a_challenge_deals_the_same_cards_and_shows_results_side_by_side(client, stranger):
    won = win(client)
    assert stranger.post(f"{address(won)}/challenge").status_code == 404
    challenge = ok(client.post(f"{address(won)}/challenge"))
    page = ok(stranger.post("/api/codes", json={"code": challenge["code"]}))["page"]
    assert "Same-deal challenge" in stranger.get(page).text
    for _ in range(2):
        theirs, mine = ok(stranger.post(f"/api/challenges/{challenge['id']}/entries"))["entries"]
    game = ok(stranger.get(f"/api/solitaires/{mine['table']}"))
    assert game["view"] == open_solitaire(client, number=101, options={"draw": 1})["view"]
    assert theirs["table"] is None
    do(stranger, game, "d")
    results = [e["result"] for e in ok(client.get(f"/api/challenges/{challenge['id']}"))["entries"]]
    assert [(r["won"], r["home"], r["helped"]) for r in results] == [
        (True, 52, True),
        (False, 0, False),
    ]


def test_a_code_carries_a_profile_once_and_both_browsers_keep_it(app, client, stranger):
    game, profile = do(client, open_solitaire(client), "d"), me(client)
    assert stranger.post(f"/api/profiles/{profile}/code").status_code == 404
    code = ok(client.post(f"/api/profiles/{profile}/code"))
    ok(stranger.post("/api/codes", json=code))
    assert TestClient(app).post("/api/codes", json=code).status_code == 404
    assert [each["id"] for each in ok(stranger.get("/api/profiles"))["profiles"]] == [profile]
    game = do(stranger, open_solitaire(stranger, resume=True), "d")
    assert open_solitaire(client, resume=True) == game
    ok(stranger.delete(f"/api/profiles/{profile}"))
    assert [each.get(address(game)).status_code for each in (client, stranger)] == [200, 404]


def test_receiving_a_profile_keeps_one_that_has_been_played(client, stranger):
    game = open_solitaire(stranger)
    ok(stranger.post("/api/codes", json=ok(client.post(f"/api/profiles/{me(client)}/code"))))
    assert me(stranger) == me(client)
    ok(stranger.get(address(game)))
