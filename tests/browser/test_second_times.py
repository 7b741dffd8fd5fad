"""A solitaire's page the second time: on a double tap, after a reload, and under other rules."""

import re

import pytest
from playwright.sync_api import expect

from tallydeck import Calculation, Klondike
from tallydeck.tutor.course import course
from tests.browser.looks import save
from tests.browser.menus import choose_in_menu, paste_deal
from tests.browser.players import (
    PHONE,
    advised_moves,
    call,
    command,
    drawn,
    grip,
    piles_of,
    settle,
)
from tests.browser.test_coach import KEYS
from tests.browser.test_solitaires import DEAL, klondike_after
from tests.browser.test_solver import press
from tests.browser.traffic import PROFILE, reply_from, requests_to, stand_in
from tests.browser.war_players import answer, open_table

WINNING = advised_moves(Klondike(), 141)
# What Blink's `DispatchSimulatedClick` sends for a screen reader, at the middle of the button.
SCREEN_READER = """(button) => {
  const {x, y, width, height} = button.getBoundingClientRect();
  const mouse = {bubbles: true, cancelable: true, pointerId: 1, pointerType: "mouse",
    isPrimary: true, clientX: x + width / 2, clientY: y + height / 2};
  button.focus();
  button.dispatchEvent(new PointerEvent("pointerdown", {...mouse, buttons: 1}));
  button.dispatchEvent(new MouseEvent("mousedown", {...mouse, buttons: 1}));
  button.dispatchEvent(new PointerEvent("pointerup", mouse));
  button.dispatchEvent(new MouseEvent("mouseup", mouse));
  button.dispatchEvent(new PointerEvent("click", {...mouse, buttons: 1, detail: 1}));
}"""


def double_click(page, name):
    """The clicks are stamped 200 ms apart, however long the page takes between them."""
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, began = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": count, **point}
            screen.send("Input.dispatchMouseEvent", event | {"timestamp": began + count / 5})
        page.wait_for_timeout(200)
        settle(page)


def fresh(game, deal):
    return piles_of(game.view(game.start(deal)))


def test_finish_twice_shows_no_error_and_play_again_twice_deals_once(visit):
    page = visit(DEAL)
    command(page, *WINNING[:-15])
    commands, deals = requests_to(page, "/commands"), requests_to(page, "/api/solitaires")
    page.locator("#finish").evaluate("(button) => (button.click(), button.click())")
    expect(page.locator("#won")).to_be_visible()
    settle(page)
    assert [each["action"] for each in commands] == ["finish"]
    assert page.locator("#toast").text_content() == ""
    page.locator("#won [data-do=again]").evaluate("(button) => (button.click(), button.click())")
    expect(page.locator("#moves output")).to_have_text("0")
    assert len(deals) == 1


def test_the_second_click_lands_on_nothing_that_the_first_brought(visit):
    page = visit(DEAL, PHONE)
    settle(page)
    commands, deals = requests_to(page, "/commands"), requests_to(page, "/api/solitaires")
    double_click(page, "Hint")
    double_click(page, "Menu")
    expect(page.locator("#menu")).to_be_visible()
    page.keyboard.press("Escape")
    double_click(page, "New")
    expect(page.locator("#new")).to_be_visible()
    assert deals == []
    page.wait_for_timeout(400)
    double_click(page, "Deal")
    expect(page.locator("#subtitle")).not_to_contain_text("Deal 141 ")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert ([each["action"] for each in commands], len(deals)) == (["hint"], 1)


def test_undo_repeats_quietly_and_a_held_key_plays_one_card(visit):
    page = visit(DEAL)
    command(page, "d", "d", "d")
    double_click(page, "Undo")
    assert drawn(page) == klondike_after("d")
    double_click(page, "Undo")
    assert (drawn(page), page.locator("#toast").text_content()) == (klondike_after(""), "")
    for _ in range(3):
        page.keyboard.down("d")
    assert drawn(page) == klondike_after("d")


def test_a_screen_readers_press_picks_up_and_puts_down(visit):
    page = visit(DEAL)
    settle(page)
    page.mouse.click(*grip(page, "AD"))
    assert drawn(page) == klondike_after("t6-f")
    page.locator('.pile[data-pile="t2"]').evaluate(SCREEN_READER)
    expect(page.locator("#commentary")).to_have_text("Picked up from pile 2.")
    assert drawn(page) == klondike_after("t6-f")
    page.locator('.pile[data-pile="fS"]').evaluate(SCREEN_READER)
    assert drawn(page) == klondike_after("t6-f t2-f")


def test_restarting_under_the_rules_chosen(visit):
    page = visit(f"{DEAL}&passes=7")
    command(page, "d")
    deals = requests_to(page, "/api/solitaires")
    press(page, "New", "Restart this deal")
    assert (drawn(page), deals) == (klondike_after(""), [])
    press(page, "New")
    page.get_by_label("Draw 1").check()
    press(page, "Restart this deal")
    expect(page.locator("#subtitle")).to_have_text("Deal 141 · Draw 1 · 7 passes")
    page.keyboard.press("d")
    assert len(drawn(page)["w"]) == 1
    page.reload()
    assert len(drawn(page)["w"]) == 1


@pytest.mark.served_only("a challenge needs a server")
def test_a_challenge_keeps_its_rules(visit):
    page = visit("/calculation?deal=8")
    choose_in_menu(page, "Share this deal")
    page.get_by_role("button", name="Challenge friends").click()
    page.wait_for_url("**/challenge/*")
    page.goto("/calculation")
    settle(page)
    press(page, "New")
    page.get_by_label("laid out").uncheck()
    press(page, "Restart this deal")
    expect(page.locator("#toast")).to_contain_text("not part of it")
    deal = f"AS 2H 3C 4D {Calculation().deal(8)}"
    assert drawn(page) == fresh(Calculation(starters=False), deal)


def test_a_bad_deals_error_is_in_view_and_a_good_one_leaves_winnable_on(visit):
    page = visit("/klondike", (640, 360))
    settle(page)
    press(page, "New")
    page.get_by_label("Winnable deals only").check()
    page.wait_for_timeout(400)  # Scrolling brings the next choice to the same spot.
    page.get_by_label("5 hardest").check()
    paste_deal(page, "AS 2S")
    page.locator("#new").evaluate("(dialog) => dialog.scrollTo(0, 0)")
    press(page, "Deal")
    alert = page.locator("#new [role=alert]")
    expect(alert).to_be_in_viewport(ratio=1)
    save(page, "bad-deal")
    assert (
        alert.bounding_box()["y"] + alert.bounding_box()["height"]
        <= (page.get_by_role("button", name="Deal", exact=True).bounding_box()["y"])
    )
    page.get_by_label("Play this deal").fill(Klondike().deal(9))
    page.get_by_role("button", name="Deal", exact=True).press("Enter")
    expect(page.locator("#subtitle")).to_contain_text("Your own deal")
    for _ in range(2):
        settle(page)
        press(page, "New")
        expect(page.get_by_label("Winnable deals only")).to_be_checked()
        expect(page.get_by_label("5 hardest")).to_be_checked()
        page.reload()


def seconds_shown(page):
    minutes, seconds = page.locator("#clock output").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


def pass_a_minute_and_reload_twice(page, loaded):
    page.clock.run_for(60_000)
    assert seconds_shown(page) >= 59
    for _ in range(2):
        page.reload()
        loaded()
        assert 59 <= seconds_shown(page) < 110


def test_a_reload_keeps_a_solitaires_clock_and_counts_it_once(visit):
    page = visit("/players")
    page.clock.install()
    page.goto(f"{DEAL}&passes=1")
    command(page, *["d"] * 8)
    pass_a_minute_and_reload_twice(page, lambda: settle(page))
    page.keyboard.press("d")
    expect(page.locator("#toast")).to_contain_text("last pass")
    for _ in range(2):
        page.keyboard.press("u")
        settle(page)
        page.reload()
        settle(page)
    stored = call(page, "POST", "/api/solitaires", {"game": "klondike", "resume": True})
    assert 59_000 <= stored["elapsed_ms"] < 110_000


def test_a_reload_keeps_a_wars_clock(visit):
    page = visit("/players")  # The home page reloads if the date seems to change.
    page.clock.install()
    question = open_table(page, "addition")
    pass_a_minute_and_reload_twice(page, lambda: page.wait_for_selector(".seat .turned"))
    answer(page, "addition", question)
    stored = call(page, "GET", f"/api/wars/{re.search('table=([0-9a-f]+)', page.url)[1]}")
    assert 59_000 <= stored["elapsed_ms"] < 110_000


def solve(page, puzzle):
    with reply_from(page, PROFILE):
        page.keyboard.press(KEYS[puzzle.advice.move[2:]])


def test_solved_puzzles_outlast_a_reload(visit):
    page, lesson = visit("/calculation/course"), course()[2]
    page.locator("#lesson [data-do=contents]").click()
    page.get_by_role("button", name=lesson.title).press("Enter")
    for place, puzzle in enumerate(lesson.puzzles, 1):
        expect(page.locator("#subtitle")).to_have_text(f"{lesson.title} · {place} of 3")
        press(page, "Try it")
        solve(page, puzzle)
        page.reload()
    page.locator("#lesson [data-do=contents]").click()
    expect(page.locator("[data-lesson]:has(.tick:visible)")).to_have_text(
        [re.compile(lesson.title)]
    )


@pytest.mark.parametrize("by_keys", [False, True])
def test_next_twice_does_not_give_the_next_puzzle_away(visit, by_keys):
    page, puzzle = visit("/calculation/course"), course()[0].puzzles[0]
    press(page, "Try it")
    for _ in range(2):
        page.keyboard.press("2" if puzzle.advice.move == "s-w1" else "1")
    expect(page.locator("#guide")).to_contain_text("Try again")
    solve(page, puzzle)
    if by_keys:
        page.keyboard.press("Enter"), page.keyboard.press("Enter")
    else:
        double_click(page, "Next")
    expect(page.locator("#subtitle")).to_contain_text("2 of 3")
    expect(page.locator("#guide")).to_contain_text("Where does")


def test_an_experiment_shows_unsettled_deals_apart(visit):
    page = visit("/mathematics/experiments?name=betsy-ross")
    nearly_done = """(send) => {
      window.counts = window.counts ? {yes: 318, unknown: 81} : {yes: 150, unknown: 40};
      return send({seed: 1, counts});
    }"""
    stand_in(page, "/api/experiments/betsy-ross", nearly_done)
    press(page, "Run it")
    expect(page.locator("#so-far")).to_contain_text("After 400 deals", timeout=240_000)
    said = page.locator("#so-far").text_content()
    assert re.search(r"settled (31\d): \1 won and 0 lost. It could not settle 8\d", said)
    assert "about" not in said
    expect(page.locator("#settling .estimate")).to_have_count(2)
    page.locator("#finding").scroll_into_view_if_needed()
    save(page, "unsettled")
