import pytest

from tallydeck.play.kinds import KINDS
from tests.browser.firefox import firefox
from tests.browser.looks import assert_fits
from tests.browser.players import Keyboard, Mouse, advised_moves, play_moves, wait_for
from tests.browser.test_solitaires import WINNABLE
from tests.browser.tour import tour
from tests.browser.war_players import open_table, play_to_the_end


@pytest.fixture(scope="module")
def tab(server, tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox"), server.url) as page:
        page.set_viewport_size({"width": 1024, "height": 640})
        yield page


@pytest.fixture
def page(tab):
    tab.faults.clear()
    tab.goto("/")
    yield tab
    assert tab.faults == []


@pytest.mark.parametrize(("name", "player"), [("calculation", Mouse), ("klondike", Keyboard)])
def test_a_solitaire_is_won(page, name, player):
    game, number = WINNABLE[name]
    page.goto(f"/{name}?deal={number}")
    moves = advised_moves(KINDS[name], game, number)
    play_moves(player(page), game, game.start(game.deal(number)), moves)
    assert "You won!" in wait_for(page, "#won[open]")


def test_a_war_is_played_to_its_end(page):
    play_to_the_end(page, "wild", open_table(page, "wild", ending="short"))
    assert "right first time" in wait_for(page, "#ended[open]")


def test_every_screen_fits(page):
    for name in tour(page):
        assert_fits(page, f"firefox-{name}")
