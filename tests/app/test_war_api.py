import pytest

from tallydeck import War
from tests.app.calls import COMPUTER, FOX, ON_BOTH, OWL, address, do, ok, open_war, send

pytestmark = ON_BOTH


def total(table, seat):
    return sum(table["view"]["seats"][seat - 1]["hand"]["numbers"])


def test_a_doubled_answer_counts_once_and_play_goes_on(client):
    table = open_war(client, compare=False)
    for _ in range(2):
        missed = do(client, table, "answer 99", id="same")
    assert missed["view"]["seats"][0]["hand"]["misses"] == 1
    do(client, table, f"answer {total(table, 1)}")
    after = do(client, table, f"answer {total(table, 2)}", seat=2)
    assert after["view"]["round"] == 2
    assert send(client, table, "answer 1").json()["code"] == "out_of_date"
    assert ok(client.get(address(table))) == after


def test_help_is_a_nudge_then_a_picture_and_then_the_answer(client):
    table = open_war(client)
    assert table["seats"][0]["help"] is None
    assert send(client, table, "answer /").status_code == 422
    helps = [do(client, table, "answer 99")["seats"][0]["help"] for _ in range(3)]
    assert "count on" in helps[0]["nudge"]
    assert [(h["pictured"], h["answer"]) for h in helps] == [
        (False, None),
        (True, None),
        (True, str(total(table, 1))),
    ]


def test_first_tries_are_recorded_by_fact_for_a_profile_and_only_for_it(client):
    me = ok(client.get("/api/profiles"))["present"]["id"]
    table, asked = open_war(client, seats=[FOX | {"profile": me}, OWL], compare=False), []
    for round_ in range(8):
        asked.append(sorted(table["view"]["seats"][0]["hand"]["numbers"]))
        assert send(client, table, "answer /").status_code == 422  # not a try
        slips = [f"answer {total(table, 1) + 1}"] * 2 * (round_ % 2)
        table = do(client, table, *slips, f"answer {2 * total(table, 1)}/2")
        table = do(client, table, "answer 99", f"answer {total(table, 2)}", seat=2)
    learning = ok(client.get("/api/statistics"))["wars"][0]["learning"]
    assert learning["skills"] == {"working out": {"right": 4, "asked": 8}}
    assert learning["facts"] == {
        f"{a} {b}": {"right": asked[::2].count([a, b]), "asked": asked.count([a, b])}
        for a, b in asked
    }
    assert learning["possible_mistakes"] == {"being one out when counting": 4}
    assert "A possible pattern" in client.get("/statistics").text


def test_the_computers_work_stays_hidden_and_nobody_plays_its_seat(client):
    table = do(client, open_war(client, "wild", seats=[FOX, COMPUTER]), "computers")
    hand = table["view"]["seats"][1]["hand"]
    assert (hand["answered"], hand["expression"], hand["value"]) == (True, None, None)
    assert do(client, table, "computers")["version"] == table["version"]
    assert send(client, table, "concede", seat=2).status_code == 409


def test_computers_alone_play_a_game_to_its_end(client):
    table = open_war(client, "reverse-wild", seats=[COMPUTER, OWL | {"computer": "easy"}])
    for _ in range(26):
        table = do(client, table, "computers")
    assert table["view"]["winners"] == [1]


def test_resume_gives_the_open_table_and_then_a_rematch(client):
    table = ok(client.post("/api/wars/resume"))
    assert [seat["name"] for seat in table["seats"]] == ["Fox", "Robo Owl"]
    assert ok(client.post("/api/wars/resume")) == table
    do(client, table, "stop")
    rematch = ok(client.post("/api/wars/resume"))
    assert (rematch["id"] != table["id"], rematch["seats"]) == (True, table["seats"])


def test_each_seated_profile_gets_its_own_answers_counted(client):
    fox, ada = ok(client.post("/api/profiles", json={"name": "Ada", **OWL}))["profiles"]
    table = open_war(client, seats=[FOX | {"profile": fox["id"]}, OWL | {"profile": ada["id"]}])
    do(client, table, "answer 99")
    do(client, table, f"answer {total(table, 2)}", "stop", seat=2)
    (hers,) = ok(client.get("/api/statistics"))["wars"]
    ok(client.patch(f"/api/profiles/{fox['id']}", json={"present": True}))
    (his,) = ok(client.get("/api/statistics"))["wars"]
    assert (hers["right_first"], his["right_first"], his["asked"], his["finished"]) == (1, 0, 1, 1)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"seats": [FOX]}, "at least 2"),
        ({"seats": [FOX, FOX]}, "picture of its own"),
        ({"options": {"variant": "snap"}}, "variant must be"),
        ({"options": {"colour": 1}}, "option of war"),
    ],
)
def test_a_bad_table_is_explained(client, change, complaint):
    response = client.post("/api/wars", json={"options": {}, "seats": [FOX, OWL]} | change)
    assert response.status_code == 422
    assert complaint in response.json()["message"]


def test_a_missed_fact_comes_back_in_every_practice_deck(client):
    seats = [FOX | {"profile": ok(client.get("/api/profiles"))["present"]["id"]}, OWL]
    table = open_war(client, seats=seats)
    missed = sorted(table["view"]["seats"][0]["hand"]["numbers"])
    do(client, table, "answer 99")
    for number in range(3):
        options = {"variant": "addition", "compare": False}
        wanted = {"options": options, "seats": seats, "practice": True, "number": number}
        table = ok(client.post("/api/wars", json=wanted))
        with client.app.state.services.database.read() as transaction:
            deal = transaction.games.find(table["id"]).deal
        ranks = [card.rank for card in War("addition").read_decks(deal)[0]]
        assert missed in [sorted(ranks[n : n + 2]) for n in range(0, 40, 2)]


def test_an_extra_question_comes_first_each_round_and_changes_no_count(client):
    ends = []
    for seat in (FOX, FOX | {"extra": True}):
        table = open_war(client, seats=[seat, OWL], compare=False, ending="short")
        while table["view"]["phase"] != "over":
            if "extra" in seat:
                a, b = table["view"]["seats"][0]["hand"]["numbers"]
                assert send(client, table, f"answer {a + b}").json()["code"] == "extra_first"
                do(client, table, "extra 0", f"extra {a * b}")
            assert send(client, table, "extra 1").json()["code"] == "nothing_to_decide"
            do(client, table, f"answer {total(table, 1)}")
            table = do(client, table, f"answer {total(table, 2)}", seat=2)
        ends.append(table["view"])
    assert ends[0] == ends[1]
