import pytest

from tallydeck import Calculation, Klondike
from tallydeck.analysis.board import opening
from tallydeck.catalogue import SOLITAIRES
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, win
from tests.browser.players import advised_moves
from tests.positions import play


def board(client, game="klondike", **named):
    return ok(client.post("/api/analysis", json={"game": game, **named}))


def about(opened, place=-1, **more):
    point, own = opened["points"][place], opened["own"]
    line = {name: point[name] for name in ("position", "most_home")}
    return (
        line
        | {"game": opened["game"], "options": opened["options"], "table": own and own["id"]}
        | more
    )


def ask(client, question, opened, place=-1, **more):
    return ok(client.post(f"/api/analysis/{question}", json=about(opened, place, **more)))


def moves_of(points):
    return [point["move"]["move"] for point in points if point["move"]]


@pytest.mark.parametrize("name", SOLITAIRES)
def test_a_stored_game_and_each_position_export_and_come_back_the_same(client, name):
    moves = advised_moves(SOLITAIRES[name].rules(), 2)[:30]
    table = do(client, open_solitaire(client, name, number=2, options={}), *moves)
    opened = board(client, name, table=table["id"])
    assert (moves_of(opened["points"]), opened["points"][-1]["view"]) == (moves, table["view"])
    whole = ask(client, "export", opened, 0, moves=" ".join(moves), number=2)
    assert "deal: 2\n" in whole["text"]
    assert board(client, "klondike", text=whole["text"]) == opened | {"own": None}
    for text in ask(client, "export", opened, 17).values():
        [point] = board(client, name, text=text)["points"]
        assert point["position"] == opened["points"][17]["position"]


def test_an_auto_finish_is_spelt_out_and_undone_moves_are_kept(client):
    table = win(client)
    opened = board(client, table=table["id"])
    assert len(opened["points"]) - 1 == table["moves"] == opened["own"]["stands_at"]
    assert opened["points"][-1]["outcome"] == "won"
    before = do(client, table, "undo")
    assert opened["own"]["last_to_retry"] == before["moves"] < table["moves"] - 1
    undone = board(client, table=table["id"])
    assert (undone["points"], undone["own"]["stands_at"]) == (opened["points"], before["moves"])


def test_of_a_very_long_game_the_end_is_shown(client, monkeypatch):
    monkeypatch.setattr(opening, "LONGEST_LINE", 5)
    table = do(client, open_solitaire(client, number=141), *"d" * 12)
    opened = board(client, table=table["id"])
    assert (opened["skipped"], opened["number"], opened["own"]["last_to_retry"]) == (7, None, 5)
    assert opened["points"][-1]["view"] == table["view"]


@ON_BOTH
def test_advice_counts_as_help_once_and_does_not_take_over_the_game_in_progress(
    client, coach, solver
):
    old = do(client, open_solitaire(client, number=141), "d")
    current = do(client, open_solitaire(client, number=142), "d")
    opened = board(client, table=old["id"])
    ask(client, "move", opened, move="d")
    assert ok(client.get(address(old))) == old
    for _ in range(2):
        ask(client, "chances", opened)
    now = ok(client.get(address(old)))
    assert (now["hinted"], now["peeked"], now["version"]) == (True, False, old["version"] + 1)
    ask(client, "verdicts", opened)
    assert ok(client.get(address(old)))["peeked"]
    assert open_solitaire(client, resume=True)["id"] == current["id"]


def test_seeing_the_hidden_cards_in_an_export_counts_as_help(client):
    table = open_solitaire(client, number=141)
    opened = board(client, table=table["id"])
    ask(client, "export", opened, number=141)
    assert not ok(client.get(address(table)))["peeked"]
    ask(client, "export", opened)
    assert ok(client.get(address(table)))["peeked"]


def test_analysing_a_win_changes_nothing(client, coach):
    game = Calculation(must_play=True)
    table = open_solitaire(client, "calculation", number=174, options=game.options())
    table = do(client, table, *advised_moves(game, 174))
    assert table["outcome"] == "won"
    ask(client, "chances", board(client, table=table["id"]), 3)
    assert ok(client.get(address(table)))["version"] == table["version"]


def test_another_browser_can_neither_see_a_game_nor_mark_it(client, stranger, coach):
    table = open_solitaire(client, number=141)
    opened = board(client, table=table["id"])
    named = {"game": "klondike", "table": table["id"]}
    assert stranger.post("/api/analysis", json=named).status_code == 404
    assert stranger.post("/api/analysis/chances", json=about(opened)).status_code == 404
    assert not ok(client.get(address(table)))["hinted"]


@pytest.mark.parametrize("name", ["calculation", "klondike"])
def test_every_legal_move_has_a_chance_and_a_verdict(client, coach, solver, name):
    moves = advised_moves(SOLITAIRES[name].rules(), 141)[:20]
    opened = board(client, name, text=f"/{name}?deal=141&moves={','.join(moves)}")
    legal = [each["move"] for each in opened["points"][-1]["view"]["moves"]]
    assert list(ask(client, "chances", opened)["chances"]) == legal
    assert list(ask(client, "verdicts", opened)) == legal


@pytest.mark.parametrize("by", ["coach", "solver"])
def test_an_adviser_plays_on_from_any_position(client, coach, solver, by):
    game, opened = Klondike(), board(client, text="/klondike?deal=141&moves=t2-f,d")
    line = ask(client, "line", opened, by=by)
    end = play(game, game.start(game.deal(141)), " ".join(["t2-f", "d", *moves_of(line)]))
    assert (game.outcome(end), game.write(end)) == ("won", line[-1]["position"])


@pytest.mark.parametrize(
    ("question", "more", "cause"),
    [
        ("move", {"move": "w-f"}, "no card"),
        ("move", {"card": "AS", "target": "t1"}, "needs a red 7"),
        ("move", {"move": "d", "position": "t1 AS"}, "also need t2"),
        ("move", {"move": "d", "options": {"piles": 3}}, "piles"),
        ("export", {"moves": "d " * 2001}, "at most 2,000 moves"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_cause(client, question, more, cause):
    body = about(board(client, text="141"), **more)
    reply = client.post(f"/api/analysis/{question}", json=body)
    assert reply.status_code in (400, 409, 422)
    assert cause in reply.json()["message"]


def test_a_game_with_no_coach_is_not_marked_by_asking_for_one(client, uncoached):
    table = open_solitaire(client, uncoached, number=1)
    reply = client.post("/api/analysis/chances", json=about(board(client, table=table["id"])))
    assert "has no coach" in reply.json()["message"]
    assert not ok(client.get(address(table)))["hinted"]
