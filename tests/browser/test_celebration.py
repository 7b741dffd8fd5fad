"""The cards' displays after a win, and every way of ending one."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tallydeck import Klondike
from tests.browser.editions import SAME_MARKUP
from tests.browser.players import PHONE, SCRIPTS, advised_moves, command, drawn, settle

# A display stands still until the test moves it on, however slow the machine is.
HELD = """
  const {animate} = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    if (this.matches(".card") && timing > 4000) animation.pause();
    return animation;
  };
"""
FLIGHTS = "document.querySelector('#cards').getAnimations({subtree: true})"
PLACES_AT = f"""(share) => {{
  for (const each of {FLIGHTS}) each.currentTime = share * each.effect.getTiming().duration;
  return [...document.querySelectorAll(".card")].map((card) => {{
    const {{x, y, width}} = card.getBoundingClientRect();
    return [x, y, width];
  }});
}}"""
PATHS = """async (room) => {
  const {DISPLAYS} = await import(`${SCRIPTS}solitaire/displays.js`);
  const fliers = Array.from({length: 52}, (_, order) => {
    const y = order % 2 ? room.card : room.height - room.card;
    return {home: {x: room.card * (0.6 + order % 4), y}, order, pile: order % 4, depth: order >> 2};
  });
  return Object.entries(DISPLAYS).flatMap(([name, display]) =>
    fliers.map((flier) => [name, flier.home, display(flier, room)]));
}""".replace("SCRIPTS", SCRIPTS)


def nearly_won(visit, **more):
    page = visit("/klondike?deal=141", PHONE, touch=True, script=HELD, **more)
    command(page, *advised_moves(Klondike(), 141)[:-3])
    return page


def win(page):
    page.locator("#finish").press("Enter")
    page.wait_for_selector(".parading")


def is_over(page):
    expect(page.locator(".parading, .trails, .confetti")).to_have_count(0)
    settle(page)


def undo_the_win(page):
    page.keyboard.press("u")
    is_over(page)
    expect(page.locator("#finish")).to_be_visible()
    expect(page.locator("#won")).to_be_hidden()


def test_four_displays_take_turns_and_each_flies_every_card_out_and_home(visit):
    page, middles = nearly_won(visit, motion=True), []
    for _ in range(4):
        win(page)
        first, middle, later, last = (page.evaluate(PLACES_AT, at) for at in (0, 0.5, 0.7, 0.9999))
        assert all(a != b or a != c for a, b, c in zip(first, middle, later, strict=True))
        page.evaluate(f"{FLIGHTS}.forEach((each) => each.finish())")
        expect(page.locator("#won")).to_be_visible()
        is_over(page)
        for places in zip(first, last, page.evaluate(PLACES_AT, 0), strict=True):
            assert places[0] == pytest.approx(places[2], abs=1) == places[1]
        middles.append(str(middle))
        page.keyboard.press("Escape")
        undo_the_win(page)
    assert len(set(middles)) == 4


def test_a_tap_or_a_key_skips_to_the_sheet_and_does_nothing_more(visit):
    page = nearly_won(visit, motion=True)
    keys = [lambda key=key: page.keyboard.press(key) for key in ("Enter", "Space", "Escape", "x")]
    sideways = {"width": PHONE[1], "height": PHONE[0]}
    for skip in (
        lambda: page.touchscreen.tap(180, 500),
        *keys,
        lambda: page.set_viewport_size(sideways),
    ):
        win(page)
        skip()
        is_over(page)
        page.wait_for_timeout(300)
        expect(page.locator("#won")).to_be_visible()
        assert sorted(drawn(page)) == ["fC", "fD", "fH", "fS"]
        page.keyboard.press("Escape")
        undo_the_win(page)


def test_undo_stops_it_and_the_sheet_waits_for_the_menu(visit):
    page = nearly_won(visit, motion=True)
    win(page)
    undo_the_win(page)
    win(page)
    page.get_by_role("button", name="Menu").tap()
    is_over(page)
    expect(page.locator("#menu")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#won [data-do=again]:visible").press("Enter")
    expect(page.locator("#moves output")).to_have_text("0")
    assert "stock" in drawn(page)


def test_reduced_motion_goes_straight_to_the_sheet(visit):
    page = nearly_won(visit)
    page.evaluate("() => { Element.prototype.animate = () => { throw new Error('animated'); }; }")
    page.locator("#finish").press("Enter")
    expect(page.locator("#won")).to_be_visible()
    is_over(page)


@SAME_MARKUP
@pytest.mark.parametrize("room", [(320, 460, 42), (844, 340, 60), (1920, 1030, 190)])
def test_every_path_is_short_and_begins_and_ends_at_home_in_any_window(visit, room):
    paths = visit("/").evaluate(PATHS, dict(zip(("width", "height", "card"), room, strict=True)))
    for name, home, poses in paths:
        times = [pose["at"] for pose in poses]
        assert all(b > a - 1e-9 for a, b in pairwise(times)), name
        assert 0 <= times[0] < times[-1] < 6.5, name
        assert all(abs(value) < 1e5 for pose in poses for value in pose.values()), name
        for pose in (poses[0], poses[-1]):
            found = [pose["x"], pose["y"], pose["scale"], (pose["turn"] + 180) % 360]
            assert found == pytest.approx([home["x"], home["y"], 1, 180], abs=0.01), name
