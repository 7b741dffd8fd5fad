"""What a War table says of wrong answers under strict rules, of the count, and of a full game."""

from contextlib import closing
from math import prod

import pytest
from playwright.sync_api import expect

from tallydeck.play.journal import LONGEST_LOG
from tallydeck.store.database import Database, default_url
from tallydeck.store.records import Addition, Event
from tests.browser.in_view import faults_at_every_size
from tests.browser.looks import inspect
from tests.browser.war_players import FOX, NEXT, OWL, agree, answer, open_table, press, tap
from tests.serving import Server

THREE = [FOX, OWL, {"picture": "cat"}]
LONG_PAUSES_NEVER_END = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms) => (ms > 2000 ? 0 : wait(then, ms));
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("endings")


@pytest.fixture(scope="module")
def server(folder):
    """One whose database a test can reach, to fill a log."""
    server = Server(folder)
    yield server
    server.stop()


def test_strict_rules_strike_out_the_wrong_value_and_show_the_right_one(visit):
    page = visit("/")
    question = open_table(page, "product", THREE, answers="strict")
    right = prod(question["hand"])
    tap(page, question, *str(right + 1), "enter")
    for _ in range(2):
        answer(page, "product", page.evaluate(NEXT))
    for _ in range(2):
        expect(page.locator(".work s")).to_have_text([str(right + 1)])
        expect(page.locator(".work b").first).to_have_text(str(right))
        expect(page.locator(".work b").first).to_have_css("text-decoration-line", "none")
        tap(page, page.evaluate(NEXT), "tie")
        page.evaluate(NEXT)
    assert faults_at_every_size(page, "strict") == []


def test_strict_rules_say_which_hand_was_wrongly_chosen(visit):
    page = visit("/", script=LONG_PAUSES_NEVER_END)
    question = open_table(page, "fraction", [FOX, OWL], answers="strict")
    tap(page, question, "tie")
    expect(page.locator(".seat").first).to_contain_text("Ready")
    tap(page, {"seat": 2}, "1")
    expect(page.locator(".work small")).to_have_text(["called a tie", "chose Fox"])
    assert faults_at_every_size(page, "strict-choice") == []


def test_the_count_shows_the_cards_that_are_nobodys(visit):
    page = visit("/")
    open_table(page, "addition", THREE)
    for action in ('concede][data-seat="3"', "stop"):
        press(page, "[data-do=menu]"), press(page, f"#menu[open] [data-do={action}]"), agree(page)
    expect(page.locator("#ended[open] #count strong")).to_have_text(
        ["0 cards", "0 cards", "conceded"]
    )
    expect(page.locator("#nobodys")).to_have_text(
        "Nobody’s: 40 conceded cards, 4 unclaimed cards and 76 cards never played."
    )
    assert faults_at_every_size(page, "count") == []


@pytest.mark.served_only("it fills the log through the server's database")
def test_a_full_game_offers_the_count(visit, folder):
    page = visit("/")
    question = open_table(page, "addition", [FOX, OWL], ending="play-on")
    events = [Event(("away", "back")[n % 2], 1) for n in range(LONGEST_LOG)]
    with closing(Database(default_url(folder))) as database, database.write() as transaction:
        table = transaction.games.find(page.url.partition("table=")[2])
        transaction.games.append([Addition(table.id, LONGEST_LOG, events, table.summary)])
    tap(page, question, "1", "enter")
    offer = page.locator("main").get_by_role("button", name="Stop and count")
    expect(offer).to_be_visible()
    expect(page.locator("#call")).to_be_empty()
    page.reload()
    expect(offer).to_be_visible()
    inspect(page)
    assert faults_at_every_size(page, "full") == []
    offer.click()
    expect(page.locator("#ended")).to_be_visible()
    expect(page.get_by_role("button", name="Shuffle and play on")).to_be_hidden()
