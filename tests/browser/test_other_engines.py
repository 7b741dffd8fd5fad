"""Firefox and WebKit. Every other test of the pages runs in Chromium."""

import sys

import pytest

from tests.browser.firefox import firefox
from tests.browser.in_view import out_of_view
from tests.browser.looks import assert_fits
from tests.browser.players import Keyboard, Mouse, advised_moves, play_moves, settle, wait_for
from tests.browser.test_solitaires import WINNABLE
from tests.browser.tour import tour
from tests.browser.war_players import open_table, play_to_the_end
from tests.browser.webkit import webkit

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK runs only on Linux")


@pytest.fixture(scope="module", params=[firefox, pytest.param(webkit, marks=ON_LINUX)])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
def tab(engine, server, tmp_path_factory):
    with engine(tmp_path_factory.mktemp(engine.__name__), server.url, (1024, 640)) as page:
        yield page


@pytest.fixture
def page(tab):
    tab.goto("/")
    tab.take_faults()
    yield tab
    assert tab.take_faults() == []


@pytest.mark.parametrize(("name", "player"), [("calculation", Mouse), ("klondike", Keyboard)])
def test_a_solitaire_is_won(page, name, player):
    game, number = WINNABLE[name]
    page.goto(f"/{name}?deal={number}")
    moves = advised_moves(game, number)
    play_moves(player(page), game, game.start(game.deal(number)), moves)
    assert "You won!" in wait_for(page, "#won[open]")


def test_a_war_is_played_to_its_end(page):
    play_to_the_end(page, "wild", open_table(page, "wild", ending="short"))
    assert "right first time" in wait_for(page, "#ended[open]")


def test_every_screen_fits(engine, page):
    faults = []
    for name in tour(page):
        assert_fits(page, f"{engine.__name__}-{name}")
        faults += [f"{name}: {fault}" for fault in out_of_view(page)]
    assert not faults, "\n".join(faults)


def test_a_scripts_error_is_noticed(page):
    page.goto("/klondike")
    settle(page)
    page.evaluate("document.querySelector('#share').remove()")
    page.evaluate("document.querySelector('[data-do=share]').click()")
    assert any("has no #share" in fault for fault in page.take_faults())
