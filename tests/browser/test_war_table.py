"""The War table as a child sees it: who has the room, hidden cards, meters and the end."""

import pytest
from playwright.sync_api import expect

from tallydeck.accounts import PICTURES
from tests.browser.editions import SAME_MARKUP
from tests.browser.in_view import faults_at_every_size
from tests.browser.looks import inspect
from tests.browser.players import BOX, PHONE, call, wait_for
from tests.browser.war_players import (
    COMPUTER,
    FOX,
    NEXT,
    OWL,
    agree,
    answer,
    open_table,
    press,
    right_keys,
    tap,
)

SIDEWAYS = 844, 390
# A mixed table's pause is held until a tap ends it.
LONG_PAUSES_NEVER_END = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms) => (ms > 2000 ? 0 : wait(then, ms));
}"""
WATCH_FOR_CONFETTI = """new MutationObserver(() => {
  window.hadConfetti ||= !!document.querySelector(".confetti");
}).observe(document, {childList: true, subtree: true});"""
THE_COMPUTER_LEADS = 3  # a deal of Addition War in which it has more cards after five skirmishes


def seated(page):
    return FOX | {"profile": call(page, "GET", "/api/profiles")["present"]["id"]}


def card_widths(page):
    return [page.evaluate(BOX, f'.seat[data-seat="{n}"] .turned')["width"] for n in (1, 2)]


def stop(page):
    press(page, "[data-do=menu]"), press(page, "#menu[open] [data-do=stop]"), agree(page)
    wait_for(page, "#ended[open]")


@SAME_MARKUP
@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_lone_player_has_the_room_unless_hands_are_compared_by_eye(visit, size):
    page = visit("/", size, touch=True)
    open_table(page, "product")
    own, rival = card_widths(page)
    assert own > max(100, 2 * rival)
    for variant, seats in [("fraction", [FOX, COMPUTER]), ("product", [FOX, OWL])]:
        open_table(page, variant, seats)
        own, rival = card_widths(page)
        assert own == pytest.approx(rival, abs=1)


@pytest.mark.parametrize("variant", ["division", "missing-addend"])
def test_a_hidden_card_turns_over_when_it_is_named(visit, variant):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, variant, [FOX | {"tables": [12]}, OWL | {"tables": [12]}])
    made, hidden = question["made"], "".join(right_keys(variant, question)[:-1])
    line = f"{made} ÷ 12 =" if variant == "division" else f"12 + what = {made}"
    expect(page.locator("#subtitle")).to_contain_text("the 12 table")
    expect(page.locator(".line").first).to_have_text(line)
    tap(page, question, "?")
    expect(page.locator(".picture").locator("circle, rect:not(.ring)")).to_have_count(made)
    assert hidden not in page.locator(".picture text").all_text_contents()
    answer(page, variant, question)
    expect(page.locator(".face-down")).to_have_count(1)
    names = page.locator(".turned").evaluate_all("(cards) => cards.map((it) => it.ariaLabel)")
    assert names == ["12", hidden, "12", "a face-down card"]


def test_at_a_mixed_table_each_has_their_own_keys_and_the_fullest_meter_wins(visit):
    page = visit("/", PHONE, touch=True, script=LONG_PAUSES_NEVER_END)
    games = ["product", "fraction"]
    question = open_table(page, "product", [FOX, OWL | {"variant": "fraction"}])
    expect(page.locator('.pad[data-seat="2"] [data-key="/"]')).to_be_visible()
    expect(page.locator('.pad[data-seat="1"] [data-key="/"]')).to_have_count(0)
    question = answer(page, games, question)
    tap(page, question, *right_keys(games, question))
    winner = wait_for(page, ".seat.best h2")
    expect(page.locator(f".meter.crown.tint-{winner.lower()}")).to_be_visible()
    fuller, other = (page.evaluate(BOX, f".meter{it} i") for it in (".crown", ":not(.crown)"))
    assert fuller["height"] > other["height"]
    assert faults_at_every_size(page, "meters") == []
    press(page, "#meters")
    expect(page.locator("#subtitle")).to_contain_text("Skirmish 2")
    expect(page.locator(".pad").first).to_be_visible()


@pytest.mark.parametrize("perfect", [True, False])
def test_the_end_is_the_childs_even_if_the_computer_took_more(visit, perfect):
    page = visit("/", PHONE, touch=True, motion=True, script=WATCH_FOR_CONFETTI)
    seats = [seated(page), COMPUTER]
    question = open_table(page, "addition", seats, THE_COMPUTER_LEADS, compare=False)
    if not perfect:
        tap(page, question, *"99", "enter")
        wait_for(page, ".help p")
    for _ in range(5):
        question = answer(page, "addition", page.evaluate(NEXT))
    stop(page)
    assert bool(page.evaluate("window.hadConfetti")) == perfect
    for _ in range(2):
        expect(page.locator("#ended h2")).to_have_text(
            "Perfect, Fox!" if perfect else "Well played, Fox!"
        )
        expect(page.locator(".marks")).to_contain_text(f"{4 + perfect} of 5 right first time")
        expect(page.locator(".chip")).to_have_count(4 + perfect)
        expect(page.locator("#earnings .earned")).to_be_visible()
        expect(page.locator("#took-most")).to_have_text("Robo Bee took the most cards.")
        expect(page.locator("[data-do=rematch]:visible")).to_have_count(1)
        page.reload()
    wait_for(page, "#ended[open] .earned")
    inspect(page)
    page.keyboard.press("Escape")
    expect(page.locator("#after [data-do=rematch]")).to_be_visible()


@SAME_MARKUP
def test_the_end_of_eight_players_game_needs_no_scrolling(visit):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, "addition", [{"picture": picture} for picture in PICTURES])
    for _ in range(8):
        question = answer(page, "addition", question)
    stop(page)
    expect(page.locator("#work li")).to_have_count(8)
    for width, height in (PHONE, SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("#ended").evaluate("(it) => it.scrollHeight <= it.clientHeight + 1")


@pytest.mark.served_only("the static edition has its files on the device")
def test_a_picture_that_could_not_be_fetched_comes_when_the_network_does(visit):
    page = visit("/")
    question = open_table(page, "product")
    page.context.set_offline(True)
    with page.expect_event("requestfailed", lambda request: "drawings.js" in request.url):
        tap(page, question, "?")
    page.context.set_offline(False)
    expect(page.locator(".picture circle").first).to_be_visible()
