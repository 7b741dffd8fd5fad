import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tallydeck.cards import DECK, read_card
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, play_by_hints, send, win

pytestmark = ON_BOTH


def record(client, game="klondike"):
    return ok(client.get("/api/statistics"))["solitaires"][game]


def test_undo_and_redo_restore_each_view(client):
    tables = [open_solitaire(client, number=5)]
    for _ in range(10):
        tables.append(do(client, tables[-1], "d"))
    views, table = [table["view"] for table in tables], tables[-1]
    assert [do(client, table, "undo")["view"] for _ in range(10)] == views[-2::-1]
    assert send(client, table, "undo").json()["code"] == "nothing_to_undo"
    assert [do(client, table, "redo")["view"] for _ in range(10)] == views[1:]
    assert send(client, table, "redo").json()["code"] == "nothing_to_redo"


def test_a_new_move_ends_the_redo(client):
    table = do(
        client, open_solitaire(client, "calculation"), "s-w1", "s-w1", "undo", "undo", "s-w2"
    )
    assert not table["can_redo"]


def test_a_refused_move_says_why_and_changes_nothing(client):
    table = open_solitaire(client, "calculation", number=1)
    refusal = send(client, table, "s-f3")
    assert (refusal.status_code, refusal.json()["message"]) == (
        409,
        "This pile needs a 6: 3 + 3 = 6.",
    )
    assert send(client, table, "fly").status_code == 422
    assert send(client, table, "finish s-w1").json()["code"] == "cannot_finish"
    assert ok(client.get(address(table))) == table


def test_a_reply_holds_no_hidden_card(client):
    table = open_solitaire(client)
    assert len(set(re.findall(r'"[A2-9TJQK][CDHS]"', client.get(address(table)).text))) == 7


def test_asking_about_a_hidden_card_tells_nothing(client):
    table = open_solitaire(client, number=1)
    showing = {card for pile in table["view"]["piles"].values() for card in pile}
    hidden = {rank + suit for rank in "A23456789TJQK" for suit in "CDHS"} - showing
    replies = {client.get(f"{address(table)}/move?card={card}&target=t1").text for card in hidden}
    assert len(replies) == 1


def test_a_resent_command_counts_once_even_when_sent_at_the_same_time(client):
    table = open_solitaire(client)
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda n: ok(send(client, table, "d", id=f"c{n % 5}")), range(40))
        assert max(reply["moves"] for reply in replies) == 5


def test_a_second_tab_cannot_move_in_a_position_that_it_has_not_seen(client):
    table = open_solitaire(client)
    do(client, table, "d", version=0)
    assert send(client, table, "d", version=0).json()["code"] == "out_of_date"


def test_resume_finds_the_last_game_and_a_link_finds_its_own(client):
    first = do(client, open_solitaire(client, number=7, options={"draw": 1}), "d")
    second = open_solitaire(client)
    assert second["options"]["draw"] == 1
    assert open_solitaire(client, resume=True)["id"] == second["id"]
    assert open_solitaire(client, resume=True, number=7, options={"draw": 1}) == first
    assert open_solitaire(client, resume=True)["id"] == first["id"]
    assert open_solitaire(client, resume=True, number=7, options={"draw": 3})["moves"] == 0


def test_everybody_gets_the_same_deal_of_the_day(client, stranger, solver):
    mine, theirs = (open_solitaire(c, daily="2027-03-04") for c in (client, stranger))
    assert mine["view"] == theirs["view"] != open_solitaire(client, daily="2027-03-05")["view"]


def test_finishing_is_one_step_and_shows_its_way(client):
    ready = play_by_hints(client, open_solitaire(client, number=101, options={"draw": 1}))
    won = do(client, ready, "finish")
    assert won["outcome"] == "won"
    assert len(won["on_the_way"]) == won["moves"] - ready["moves"] - 1
    assert do(client, won, "undo")["view"] == ready["view"]


def test_win_undo_and_win_again_is_one_game(client):
    table = do(client, win(client), "undo")
    assert record(client)["won"] == 1
    do(client, table, "finish")
    assert (record(client)["played"], record(client)["won"]) == (1, 1)


def test_streaks(client):
    win(client)
    open_solitaire(client)  # never touched, so never counted
    win(client)
    do(client, open_solitaire(client), "d")
    assert (record(client)["played"], record(client)["streak"]) == (2, 2)
    win(client)
    assert [record(client)[key] for key in ("played", "won", "streak", "best_streak")] == [
        4,
        3,
        1,
        2,
    ]


def test_a_guided_game_teaches_at_each_move_and_is_not_counted(client):
    table = open_solitaire(client, "calculation", guided=True)
    assert table["options"]["must_play"]
    lessons = set()
    while table["outcome"] != "won":
        lessons.add(table["lesson"])
        table = do(client, table, table["advice"]["move"])
    assert all(lessons)
    assert any("Free choice" in lesson for lesson in lessons)
    assert record(client, "calculation")["played"] == 0


def test_vegas_points_go_with_an_undo_and_keep_a_running_total(client):
    table = open_solitaire(client, number=141, options={"scoring": "vegas"})
    assert [do(client, table, action)["score"] for action in ("t2-f", "undo", "redo")] == [
        -47,
        -52,
        -47,
    ]
    do(client, open_solitaire(client), "d")
    open_solitaire(client)
    assert record(client)["vegas_total"] == -47 - 52


def test_a_timed_game_pays_for_its_time(client):
    table = open_solitaire(client, number=141, options={"scoring": "standard"}, timed=True)
    table = do(client, table, "t2-f", spent_ms=25_000)
    assert (table["score"], table["elapsed_ms"]) == (15 - 4, 25_000)


def test_a_stuck_game_says_so(client):
    table = play_by_hints(client, open_solitaire(client, number=2))
    assert (table["stuck"], table["outcome"]) == (True, "playing")


@pytest.mark.parametrize(
    ("wanted", "complaint"),
    [
        ({"options": {"draw": 2}}, "Draw must be 1 or 3"),
        ({"options": {"piles": 2}}, "draw, passes or scoring"),
        ({"number": -1}, "number"),
        ({"timed": True}, "standard scoring"),
        ({"game": "poker"}, "game"),
    ],
)
def test_a_bad_wish_is_explained(client, wanted, complaint):
    response = client.post("/api/solitaires", json={"game": "klondike"} | wanted)
    assert response.status_code == 422
    assert complaint in response.json()["message"]


def test_a_game_may_have_hints_but_no_coach_and_no_grades(client, uncoached):
    game = uncoached
    table = do(client, open_solitaire(client, game, number=1), "hint", "coach")
    assert do(client, table, "hint")["advice"]["move"] == table["view"]["moves"][0]["move"]
    assert "has no coach" in client.get(f"{address(table)}/advice").text
    assert "has no grades" in client.post("/api/solitaires", json={"game": game, "grade": 1}).text


def test_the_next_cards_chance_is_counted_from_the_unseen_cards(client):
    # Deal 1 turns up a 4, which leaves three 2s, two 4s, four 6s and four 8s.
    table = open_solitaire(client, "calculation", number=1)
    assert table["next_card"] == {"helpful": 13, "unseen": 47}
    assert do(client, table, "s-f2")["next_card"]["unseen"] == 46
    table = open_solitaire(client, number=141)
    tops = [read_card(table["view"]["piles"][f"t{n}"][-1]) for n in range(1, 8)]
    fitting = [
        card
        for card in set(DECK) - set(tops)
        if card.rank == 1 or any(top.rank == card.rank + 1 and top.red != card.red for top in tops)
    ]
    assert table["next_card"] == {"helpful": len(fitting), "unseen": 45}
