"""Firefox and WebKit. Every other test of the pages runs in Chromium."""

import sys

import pytest

from tests.browser.editions import at_the_static_site, go_offline
from tests.browser.firefox import firefox
from tests.browser.in_view import out_of_view
from tests.browser.looks import assert_fits
from tests.browser.players import (
    Keyboard,
    Mouse,
    advised_moves,
    drawn,
    play_moves,
    settle,
    wait_for,
)
from tests.browser.test_solitaires import WINNABLE
from tests.browser.tour import tour
from tests.browser.war_players import NEXT, answer, open_table, play_to_the_end
from tests.browser.webkit import webkit

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK runs only on Linux")
SWITCH_ON = """(names) => names
  .forEach((name) => document.querySelector(`#settings [name=${name}]:not(:checked)`)?.click())"""
SAYS = """async ([selector, words]) => {
  const said = () => document.querySelector(selector).textContent;
  for (const began = Date.now(); !said().includes(words); ) {
    if (Date.now() - began > 120000) throw new Error(`${selector} says: ${said()}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""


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


def assert_advised(page):
    """By the solver, and then by the coach, which a hint waits for only a moment."""
    page.evaluate(SWITCH_ON, ["verdict", "chances"])
    page.evaluate(SAYS, ["#verdict", "Still winnable"])
    wait_for(page, "#odds .best", seconds=120)
    best = page.evaluate("document.querySelector('#odds .best').dataset.pile")
    page.keyboard.press("h")
    wait_for(page, f'.advised-landing[data-pile="{best}"]')
    assert "rule of thumb" not in wait_for(page, "#toast:not(:empty)")


def test_the_static_edition_from_a_first_visit_to_no_network(engine, host, tmp_path):
    game, number = WINNABLE["calculation"]
    moves = advised_moves(game, number)
    with engine(tmp_path, host.url, (1024, 640)) as page:
        at_the_static_site(page, host)
        page.goto(f"/calculation?deal={number}")
        position = play_moves(Mouse(page), game, game.start(game.deal(number)), moves[:5])
        assert_advised(page)
        page.goto("/")
        question = answer(page, "product", open_table(page, "product"))
        assert question["mode"] == "point"
        war = page.url

        page.goto("/")
        go_offline(page, host)
        page.goto(war)
        assert page.evaluate(NEXT) == question
        page.goto("/calculation")
        play_moves(Keyboard(page), game, position, moves[5:10])
        played = drawn(page)
        page.reload()
        assert drawn(page) == played
        assert_advised(page)
        assert page.take_faults() == []
