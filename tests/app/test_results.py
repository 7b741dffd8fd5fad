"""A solitaire's result stays what it was."""

import pytest

from tests.app.calls import address, do, ok, open_solitaire
from tests.app.people import easy_game, look, me, play_out, statistics


def record(client, game="sir-tommy"):
    return statistics(client)["solitaires"][game]


def lose(client, table):
    table = play_out(client, table, "w")
    assert table["outcome"] == "lost"
    return table


def result(client, table):
    return ok(client.post(f"{address(table)}/challenge"))["entries"][0]["result"]


@pytest.mark.parametrize("given_up", [False, True])
def test_looking_at_old_games_changes_no_streak(client, given_up):
    won = play_out(client, easy_game(client), "f")
    lost = easy_game(client, "HSDC")
    do(client, lost, "s-w1") if given_up else lose(client, lost)
    for suits in ("DSHC", "CSHD"):
        play_out(client, easy_game(client, suits), "f")
    before = record(client)
    assert (before["played"], before["streak"], before["best_streak"]) == (4, 2, 2)
    for suits, table in (("SHDC", won), ("HSDC", lost)):
        assert easy_game(client, suits, resume=True)["id"] == table["id"]
        assert record(client) == before
        do(client, table, "solver", "undo", "redo", "restart")
        assert record(client) == before


def test_looking_at_an_old_win_does_not_give_up_the_game_in_progress(client):
    won = play_out(client, easy_game(client), "f")
    going = do(client, easy_game(client, "HSDC"), "s-f1")
    assert easy_game(client, resume=True)["id"] == won["id"]
    assert open_solitaire(client, "sir-tommy", resume=True)["id"] == going["id"]
    do(client, won, "undo")
    assert (record(client)["played"], record(client)["streak"]) == (1, 1)


def test_a_loss_stands_until_the_game_is_won_and_a_win_for_good(client):
    table = lose(client, easy_game(client))
    loss = result(client, table)
    assert (loss["lost"], loss["helped"], loss["moves"]) == (True, False, table["moves"])
    for action in ("solver", "undo", "restart", "s-f1"):
        table = do(client, table, action)
        assert (result(client, table), record(client)["played"]) == (loss, 1)
    table = play_out(client, table, "f")
    win = {"won": True, "lost": False, "home": 52, "moves": 52, "helped": True}
    assert result(client, table) == win
    lose(client, do(client, table, "restart"))
    assert (result(client, table), record(client)["won"], record(client)["played"]) == (win, 1, 1)


def test_help_after_a_win_does_not_spoil_it(client):
    table = do(client, play_out(client, easy_game(client), "f"), "undo", "hint", "solver")
    assert (result(client, table)["helped"], record(client)["won_unhelped"]) == (False, 1)


@pytest.mark.parametrize("back", [["restart"], ["back 0"], ["undo"] * 3])
def test_an_attempt_that_is_taken_back_still_shows(client, back):
    table = do(client, easy_game(client), "s-f1", "s-f1", "s-f1", *back)
    assert result(client, table)["moves"] > 0
    assert result(client, do(client, table, *["s-f1"] * 4))["home"] == 4


def test_a_guided_win_had_help(client):
    table = open_solitaire(client, "sir-tommy", guided=True)
    while table["outcome"] == "playing":
        table = do(client, table, table["advice"]["move"])
    assert [result(client, table)[key] for key in ("won", "helped")] == [True, True]


def test_a_restart_leaves_a_pupils_attempt_in_the_report(group):
    ava, _ = group.pair(game="calculation", options={})
    lost = lose(ava.client, ava.table())
    assert group.row(ava)["status"] == "stuck"
    do(ava.client, lost, "restart")
    assert (group.row(ava)["status"], look(ava.client, lost)["moves"]) == ("playing", 0)
    sheet = group.teacher.get(f"/teach/{group.id}/export.csv?sheet=solitaires").text
    assert sheet.splitlines()[1].endswith(f",{lost['moves']},0")
    assert "Lost at" in group.teacher.get(f"/teach/{group.id}/report").text


def test_solved_puzzles_only_gather(client):
    for solved in (["kings 1"], ["kings 2"], [], ["kings 1"]):
        change = {"settings": {"puzzles": solved}}
        household = ok(client.patch(f"/api/profiles/{me(client)}", json=change))
    assert household["present"]["settings"]["puzzles"] == ["kings 1", "kings 2"]
