"""Today's deals on the home page, the calendar, and the sheet after a win."""

import re
from datetime import UTC, datetime
from functools import cache

import pytest
from playwright.sync_api import expect

from tallydeck import Calculation, Klondike
from tallydeck.catalogue import SOLITAIRES, solve
from tallydeck.kernels.budget import Budget
from tests.browser.editions import SAME_MARKUP, address_of
from tests.browser.looks import inspect
from tests.browser.players import PHONE, advised_moves, call, command, is_served, settle, wait_for
from tests.browser.traffic import stand_in

WARM = 120_000
KLONDIKE = ".daily-deal[href*=klondike]"
SHARE = "#won [data-do=share-result]"
NOTING_SHARES = "navigator.share = async (shared) => { window.shared = shared.text; }"
BOXES = """() => [...document.querySelectorAll("#won, #won .button")]
  .map((each) => each.getBoundingClientRect().toJSON())"""


@cache
def solution(game, number):
    return solve(game, game.start(game.deal(number)), Budget(seconds=60), shorten=False).moves


def win_the_deal_of(page, day):
    """Behind the page's back."""
    asked = {"game": "klondike", "daily": day, "options": {"draw": 1}}
    table = call(page, "POST", "/api/solitaires", asked)
    for n, move in enumerate(solution(Klondike(draw=1), table["number"])):
        body = {"id": str(n), "action": move}
        call(page, "POST", f"/api/solitaires/{table['id']}/commands", body)


def today():
    return datetime.now(UTC).date().isoformat()


def won(visit, game, number, *first, **how):
    page = visit(f"/{game.name}?deal={number}", PHONE, **how)
    command(page, *first, *advised_moves(game, number))
    expect(page.locator("#won")).to_be_visible()
    return page


def choose(page, **settings):
    me = call(page, "GET", "/api/profiles")["present"]["id"]
    call(page, "PATCH", f"/api/profiles/{me}", {"settings": settings})
    page.reload()


def test_a_daily_win_shows_on_its_sheet_at_home_and_in_the_calendar(visit):
    page, day = visit("/", PHONE, timezone_id="UTC"), today()
    expect(page.locator(KLONDIKE)).to_contain_text("Play")
    page.click(KLONDIKE)
    wait_for(page, ".card")
    win_the_deal_of(page, day)
    page.go_back()
    expect(page.locator(KLONDIKE)).to_contain_text("Won")
    expect(page.locator("#calendar-door")).to_have_text("1 day in a row")
    inspect(page)
    page.click(KLONDIKE)
    expect(page.locator("#won .streak")).to_contain_text("1 day in a row")
    expect(page.get_by_role("link", name="Today’s Calculation")).to_be_focused()
    inspect(page)
    page.click("#won .streak")
    expect(page.locator("[aria-current=date]")).to_have_accessible_name(re.compile("on the day"))
    inspect(page)
    page.get_by_role("link", name="Calculation Play").click()
    expect(page).to_have_url(re.compile(f"calculation/?\\?daily={day}&"))


def test_a_past_day_won_late_is_ticked_and_starts_no_streak(visit):
    page = visit("/days?day=2026-02-10", PHONE)
    expect(page.locator("#day")).to_contain_text("too late for a streak")
    win_the_deal_of(page, "2026-02-10")
    page.click(KLONDIKE)
    page.get_by_role("link", name="Day ticked").click()
    day = page.locator("#day-2026-02-10")
    expect(day).to_have_accessible_name("10 February. Won on another day")
    expect(day).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#streak")).to_contain_text("start a streak")


@pytest.mark.parametrize(
    ("zone", "locale", "day", "first"),
    [("Pacific/Auckland", "en-GB", 15, "Mon"), ("America/Los_Angeles", "en-US", 14, "Sun")],
)
def test_the_calendar_ends_at_the_devices_own_date(visit, zone, locale, day, first):
    page = visit("/players", timezone_id=zone, locale=locale)
    page.clock.set_fixed_time("2027-03-14T20:00:00Z")
    page.goto("/days")
    expect(page.locator("#month tbody button")).to_have_count(day)
    expect(page.locator("[aria-current=date]")).to_have_text(str(day))
    expect(page.locator("#month th").first).to_have_text(first)
    column = page.locator("#day-2027-03-01").evaluate("(day) => day.parentNode.cellIndex")
    assert page.locator("#month th").nth(column).inner_text() == "Mon"
    assert call(page, "GET", "/api/profiles")["present"]["settings"]["utc_offset"] == 0


def test_an_open_page_notices_a_win_in_another_tab_and_then_midnight(visit):
    page = visit("/players", timezone_id="Europe/London")
    page.clock.set_fixed_time("2027-03-31T22:59:00Z")
    page.goto("/")
    expect(page.locator(KLONDIKE)).to_contain_text("Play")
    other = page.context.new_page()
    other.goto("/days")
    win_the_deal_of(other, "2027-03-31")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(KLONDIKE)).to_contain_text("Won")
    page.clock.set_fixed_time("2027-03-31T23:00:01Z")
    expect(page.locator(KLONDIKE)).to_contain_text("Play")
    expect(other.locator("#month-title")).to_have_text("April 2027")


def test_the_calendar_by_keyboard_and_with_a_bad_address(visit):
    page = visit("/players")
    page.clock.set_fixed_time("2026-02-03T12:00:00Z")
    page.goto("/days?day=2026-02-04")
    expect(page.locator("#toast")).to_contain_text("has not come yet")
    page.focus("[aria-current=date]")
    for key, day in [("Right", "02-03"), ("Left", "02-02"), ("Up", "01-26")]:
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator(f"#day-2026-{day}")).to_be_focused()
    expect(page.get_by_label("Earlier month")).to_be_disabled()
    page.reload()
    expect(page.locator("#day h2")).to_have_text(re.compile("Monday,? 26 January"))
    page.get_by_label("Later month").click()
    expect(page.locator("#day h2")).to_have_text("Today")


@SAME_MARKUP
@pytest.mark.parametrize("locale", ["en-GB", "es-MX"])
def test_all_of_home_fits_a_small_phone(visit, locale):
    page = visit("/", PHONE, touch=True, locale=locale)
    expect(page.locator("[data-do=more]")).to_be_in_viewport(ratio=1)


def test_everything_else_is_behind_play_together_and_more(visit):
    page = visit("/", PHONE)
    expect(page.locator("main :is(a, button):visible")).to_have_count(9)
    paths = ["/games", "/puzzles", "/klondike/analysis", "/mathematics", "/progress", "/print"]
    paths += ["/sir-tommy", "/betsy-ross", "/war/new", "/calculation/course", "/learn/war"]
    paths += [
        p for game in ("calculation", "klondike") for p in (f"/learn/{game}", f"/{game}?guide=1")
    ]
    served, static = (
        ["/war/new?friend=1", "/join", "/teach"],
        ["/about#installing", "/about#together", "/hand-ins"],
    )
    reached = set()
    for name in ("Play together", "More"):
        page.get_by_role("button", name=name).click()
        inspect(page)
        reached |= set(
            page.locator("dialog a:visible").evaluate_all("(all) => all.map((a) => a.href)")
        )
        page.keyboard.press("Escape")
    paths += served if is_served(page) else static
    assert reached == {address_of(page, path) for path in paths}


def test_the_coachs_result_moves_nothing_and_is_no_help(visit):
    page = won(visit, Klondike(), 141, script=NOTING_SHARES)
    held = """async (send) => {
      while (!window.released) await new Promise((resolve) => setTimeout(resolve, 20));
      return send();
    }"""
    stand_in(page, "/coach-result", held)
    page.reload()
    expect(page.locator("#won .coach")).to_contain_text("Playing…")
    expect(page.locator("#won")).to_be_visible()
    before = page.evaluate(BOXES)
    page.evaluate("window.released = true")
    expect(page.locator("#won .coach")).to_contain_text(re.compile(r"Won \d+ moves"), timeout=WARM)
    expect(page.locator("#won dl")).to_contain_text(re.compile(r"Wins1Streak1Skill"), timeout=WARM)
    assert page.evaluate(BOXES) == before
    inspect(page)
    page.click(SHARE)
    title, mine, coach, link = page.wait_for_function("window.shared").json_value().split("\n")
    assert title == "Tallydeck · Solitaire (Klondike) · Deal 141"
    assert mine == f"👑 Won without help · {len(advised_moves(Klondike(), 141))} moves"
    assert re.fullmatch(r"🤖 The coach won · \d+ moves", coach)
    assert link == address_of(page, "/klondike?deal=141&draw=3")
    page.reload()
    expect(page.locator("#won .you b")).to_have_text("Won")


def test_a_shared_result_owns_up_to_help_and_has_a_time_only_with_the_clock(visit):
    page = won(visit, Calculation(), 89, "hint", script=NOTING_SHARES)
    expect(page.locator("#won .you b")).to_have_text("Won with help")
    choose(page, clock=True, score=False)
    page.click(SHARE)
    shared = page.wait_for_function("window.shared").json_value()
    assert shared.split("\n")[1] == "👑 Won with help · 0:00"


def test_with_no_coach_and_no_clipboard_api_the_result_is_still_copied(visit):
    game = SOLITAIRES["sir-tommy"].guided_rules
    as_over_http = """delete Navigator.prototype.share; delete Navigator.prototype.clipboard;
      addEventListener("copy", () => { window.copied = `${getSelection()}`; });"""
    as_if_uncoached = """new MutationObserver(() => {
        document.querySelector("#board")?.removeAttribute("data-coached");
      }).observe(document, { childList: true, subtree: true });"""
    page = won(visit, game, 6, script=as_over_http + as_if_uncoached)
    expect(page.locator("#won .versus")).to_be_hidden()
    page.click(SHARE)
    expect(page.get_by_role("button", name="Copied.")).to_be_focused()
    assert re.fullmatch(r"Tallydeck .*\n👑 .*\nhttp\S+deal=6\S*", page.evaluate("window.copied"))
    expect(page.get_by_label("Your result")).to_be_hidden()
    page.evaluate("document.execCommand = () => false; null")
    page.locator(SHARE).press("Enter")  # A second click so soon would be a double tap.
    expect(page.get_by_label("Your result")).to_be_focused()
    inspect(page)


def test_a_newcomers_deal_is_winnable_with_the_switch_off(visit):
    page = visit("/klondike")
    settle(page)
    expect(page.locator("#subtitle")).to_contain_text("winnable")
    page.get_by_role("button", name="New").click()
    expect(page.get_by_label("Winnable deals only")).not_to_be_checked()
