"""The addresses of the list of games."""

import pytest

from tests.app.calls import do, open_solitaire
from tests.app.people import add_player, easy_game, me, play_out


def test_a_list_is_of_the_player_named_and_only_in_their_own_browser(client, stranger):
    fox, won = me(client), play_out(client, easy_game(client), "f")
    going = do(client, open_solitaire(client), "d")
    own = client.get("/games").text
    assert f'href="/sir-tommy/analysis?table={won["id"]}"' in own
    assert (f'href="/klondike?table={going["id"]}"' in own, own.count("Play again")) == (True, 1)

    add_player(client, "<b>Ben")
    assert "No games yet" in client.get("/games").text
    his = client.get(f"/games?player={fox}").text
    assert (won["id"] in his, "Carry on" in his, "Play again" in his) == (True, False, False)
    assert "<b>Ben" not in his
    assert f"/games?player={fox}&amp;game=sir-tommy" in client.get(f"/statistics?player={fox}").text
    assert won["id"] not in stranger.get(f"/games?player={fox}").text


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=war", "game must be"),
        ("result=drawn", "result must be won, helped, lost, left or playing"),
        ("rules=draw-1", "game is missing"),
        ("page=0", "page"),
        ("page=last", "page"),
    ],
)
def test_a_bad_address_says_what_is_wrong(client, query, cause):
    reply = client.get(f"/games?{query}")
    assert (reply.status_code, cause in reply.text.partition("<main")[2].lower()) == (422, True)


def test_only_a_game_with_a_coach_speaks_of_skill(client, uncoached):
    play_out(client, easy_game(client), "f")
    assert "Skill" not in client.get("/statistics").text
    play_out(client, open_solitaire(client, "calculation", number=4), "w")
    page = client.get("/statistics").text
    assert (page.count("Skill is how much"), page.count("once the coach has rated")) == (1, 1)
