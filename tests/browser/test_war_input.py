"""One tap does one intended thing at a War table, and what is typed is what is sent."""

from itertools import count
from math import prod
from time import time

import pytest
from playwright.sync_api import expect

from tallydeck import War
from tests.browser.editions import address_of
from tests.browser.looks import inspect
from tests.browser.players import PHONE, SCRIPTS, call
from tests.browser.traffic import requests_to, stand_in
from tests.browser.war_players import (
    AIM,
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

THREE = [FOX, OWL, {"picture": "cat"}]
BUSY = ".pad[aria-busy=true]"


def deal_with(variant, wanted, **options):
    """The number of a deal in which seat 1's first hand is as wanted."""
    game = War(variant, **options)
    hands = (game.view(game.start(game.deal(n))).seats[0].hand.numbers for n in count())
    return next(n for n, hand in enumerate(hands) if wanted(*hand))


def commands_of(page):
    """The people's commands, as they are sent from now on."""
    return requests_to(page, "/commands", lambda command: command["action"] != "computers")


def actions(page, sent):
    page.wait_for_timeout(100)
    expect(page.locator(BUSY)).to_have_count(0)
    return [(command["seat"], command["action"]) for command in sent]


def double_tap(page, selector, shown=None, finger=True):
    """The taps are stamped 200 ms apart, and the second waits for what the first brings."""
    (x, y), began = page.evaluate(AIM, selector), time()
    screen = page.context.new_cdp_session(page)
    for n in range(2):
        spot, when = {"x": x + 3 * n, "y": y}, {"timestamp": began + 0.2 * n}
        if finger:
            for kind, points in [("touchStart", [spot]), ("touchEnd", [])]:
                touch = {"type": kind, "touchPoints": points}
                screen.send("Input.dispatchTouchEvent", touch | when)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": n + 1}
                screen.send("Input.dispatchMouseEvent", click | spot | when)
        if shown:
            expect(page.locator(shown)).to_be_visible()


@pytest.mark.parametrize("finger", [True, False], ids=["finger", "mouse"])
def test_a_double_tap_on_the_tick_does_not_point(visit, finger):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, "addition")
    expect(page.locator(".seat").last).to_contain_text("Ready")
    sent = commands_of(page)
    tap(page, question, *str(sum(question["hand"])))
    double_tap(page, "[data-key=enter]", ".pointing", finger)
    assert actions(page, sent) == [(1, f"answer {sum(question['hand'])}")]


def test_a_double_tap_answers_for_one_child_and_a_tap_on_a_seat_passes_the_keypad(visit):
    page = visit("/", PHONE, touch=True)
    (best,) = right_keys("basic", open_table(page, "basic", THREE))
    sent = commands_of(page)
    press(page, '.seat[data-seat="3"]')
    expect(page.locator(".pad")).to_have_attribute("data-seat", "3")
    double_tap(page, f'[data-key="{best}"]', '.pad[data-seat="1"]')
    assert actions(page, sent) == [(3, f"point {best}")]
    double_tap(page, "[data-key=tie]", ".help p")
    assert actions(page, sent)[1:] == [(1, "point tie")]


def test_a_key_struck_twice_points_for_one_child(visit):
    page = visit("/")
    (best,) = right_keys("basic", open_table(page, "basic", THREE))
    sent, screen, began = commands_of(page), page.context.new_cdp_session(page), time()
    for later, held in [(0, False), (0.2, False), (0.8, True)]:
        stroke = {"type": "keyDown", "key": best, "timestamp": began + later, "autoRepeat": held}
        screen.send("Input.dispatchKeyEvent", stroke)
        expect(page.locator(".pad")).to_have_attribute("data-seat", "2")
    assert actions(page, sent) == [(1, f"point {best}")]


def test_a_tap_on_a_seat_points_only_for_the_one_who_is_asked(visit):
    page = visit("/")
    question = open_table(page, "basic", [FOX, OWL])
    (best,), sent = right_keys("basic", question), commands_of(page)
    tap(page, question, best)
    expect(page.locator(".pad").first).to_have_attribute("data-mode", "rest")
    press(page, f'.seat[data-seat="{best}"]')
    assert actions(page, sent) == [(1, f"point {best}")]
    open_table(page, "basic")
    press(page, f'.seat[data-seat="{best}"]')
    assert actions(page, sent) == [(1, f"point {best}")] * 2


def test_a_tap_that_closes_the_menu_does_not_point_too(visit):
    page = visit("/", touch=True)
    open_table(page, "basic")
    sent, seat = commands_of(page), page.locator(".seat").first.bounding_box()
    press(page, "[data-do=menu]")
    page.touchscreen.tap(seat["x"] + 20, seat["y"] + 100)
    expect(page.locator("#menu")).to_be_hidden()
    assert actions(page, sent) == []


def test_quick_play_loses_no_key(visit):
    page = visit("/", PHONE, touch=True)
    game = War("addition", players=3)
    sums = [player.hand.value for player in game.start(game.deal(1)).players]
    open_table(page, "addition", THREE)
    double_tap(page, '[data-key="7"]')
    expect(page.locator(".blank")).to_have_text("77")
    double_tap(page, "[data-key=erase]")
    sent = commands_of(page)
    page.evaluate("() => { window.held = new Promise((resolve) => (window.letGo = resolve)); }")
    stand_in(page, "/commands", "(send) => held.then(() => send())")
    page.keyboard.type(f"{sums[0]}\n{sums[1]}\n")
    page.evaluate("letGo()")
    expect(page.locator(".pad")).to_have_attribute("data-seat", "3")
    tap(page, {"seat": 3}, *str(sums[2]), "enter")
    assert actions(page, sent) == [(n, f"answer {total}") for n, total in enumerate(sums, 1)]


@pytest.mark.parametrize(("pointer", "detail"), [(True, 1), (False, 1), (True, 0), (False, 0)])
def test_a_screen_readers_press_presses_once(visit, pointer, detail):
    page = visit("/")
    open_table(page, "addition")
    events = ["pointerdown", "mousedown", "pointerup", "mouseup"] if pointer else []
    for key in "775":
        for event in [*events, "click"]:
            page.dispatch_event(f'[data-key="{key}"]', event, {"detail": detail})
    expect(page.locator(".blank")).to_have_text("775")


@pytest.mark.parametrize("action", ["concede", "stop", "rematch"])
def test_ending_a_game_asks_first_and_happens_once(visit, action):
    page = visit("/", PHONE, touch=True)
    open_table(page, "basic")
    if action == "rematch":
        posted = requests_to(page, "/rematch")
    else:
        posted = requests_to(page, "/commands", lambda command: command["action"] == action)
    for reply in ("Keep playing", None):
        press(page, "[data-do=menu]")
        double_tap(page, f"#menu[open] [data-do={action}]", "#sure[open]")
        assert not posted
        if reply:
            inspect(page, f"sure-{action}")
            page.get_by_role("button", name=reply).click()
    sent, before = commands_of(page), page.url
    double_tap(page, "[data-do=agree]", None if action == "rematch" else "#ended[open]")
    page.wait_for_url(lambda url: (url != before) == (action == "rematch"))
    assert actions(page, sent) == ([] if action == "rematch" else [(1, action)])
    assert len(posted) == 1


def test_asking_twice_opens_one_table(visit):
    page = visit("/war/new?variant=basic")
    opened, table = requests_to(page, "/wars|/rematch"), address_of(page, "/war?table=")
    twice = "(button) => { button.click(); button.click(); }"
    page.get_by_role("button", name="Play", exact=True).evaluate(twice)
    page.wait_for_url(lambda url: url.startswith(table))
    page.evaluate(NEXT)
    press(page, "[data-do=menu]"), press(page, "#menu[open] [data-do=stop]"), agree(page)
    page.locator("#ended[open] [data-do=rematch]").evaluate(twice)
    expect(page.locator("#subtitle")).to_contain_text("Skirmish 1")
    page.wait_for_timeout(200)
    assert len(opened) == 2


@pytest.mark.parametrize("typed", ["1-1/2", "1+1/2", "1and1/2", "1 1/2", "1,500", "3/2"])
def test_a_mixed_number_is_shown_and_sent_as_typed(visit, typed):
    page = visit("/")
    number = deal_with("wild", lambda *cards: sorted(cards)[:2] == [1, 2] and 3 in cards)
    open_table(page, "wild", number=number)
    page.keyboard.type("3/2*1\n")
    expect(page.locator(".pad")).to_have_attribute("data-mode", "number")
    sent = commands_of(page)
    page.keyboard.type(typed)
    expect(page.locator(".blank")).to_have_text("3 over 2" if typed == "3/2" else typed)
    page.keyboard.press("Enter")
    expect(page.locator(".pad")).to_have_attribute("data-mode", "point")
    assert actions(page, sent) == [(1, f"answer {typed}")]


def test_thousands_an_extra_question_and_what_cannot_be_read(visit):
    page = visit("/")
    number = deal_with("advanced-product", lambda *cards: prod(cards) > 2000, hand=4)
    hand = open_table(page, "advanced-product", [FOX | {"extra": True}, OWL], number, hand=4)[
        "hand"
    ]
    sent, extra = commands_of(page), f"{(hand[0] + 10) * hand[-1]},0"
    page.keyboard.type("12x\n")
    expect(page.locator(".help").first).to_contain_text("is not a number yet")
    expect(page.locator(".blank").first).to_have_text("12x")
    for _ in range(3):
        page.keyboard.press("Backspace")
    page.keyboard.type(f"{extra}\n{prod(hand):,}\n")
    expect(page.locator(".seat").first).to_contain_text("Ready")
    moves = ["extra 12x", f"extra {extra}", f"answer {prod(hand):,}"]
    assert actions(page, sent) == [(1, move) for move in moves]


def test_the_sign_key_changes_the_sign_and_a_typed_minus_stays_in_its_place(visit):
    page = visit("/")
    question = open_table(page, "integer-addition")
    for keys, shown in [("12-", "−12"), ("-", "12")]:
        tap(page, question, *keys)
        expect(page.locator(".blank")).to_have_text(shown)
    page.keyboard.type("-12345")
    expect(page.locator(".blank")).to_have_text("12-12345")


TYPED_EXPRESSIONS = [
    ([3, 4, 9], "[3+4]×9", "[3+4]×9"),
    ([3, 4, 9], "sqrt(9)+3*4", "sqrt(9)+3*4"),
    ([3, 4, 9], "r9)+abs(3-4", "sqrt(9)+abs(3-4)"),
    ([3, 4, 9], "3.4*9", "3.4*9"),
    ([3, 4, 9], "3*44+7", "3*44+7"),
    ([10, 4, 9], "1+4+9", "1+4+9"),
    ([10, -1, 9], "10+1+9", "10+(-1)+9"),
    ([5, -3, 2], "5+-3*2", "5+-3*2"),
    ([5, -3, 2], "(-3)^2-5", "(-3)^2-5"),
    ([-3, 3, 2], "3*-3-2", "3*-3-2"),
    ([5, -10, 2], "5-10*2", "5-(-10)*2"),
]


def test_an_expression_keeps_every_character(visit):
    script = """async (rows) => {
      const {ExpressionEntry} = await import(`${SCRIPTS}war/entry.js`);
      return rows.map(([cards, keys]) => {
        const entry = new ExpressionEntry(cards);
        for (const key of keys) entry.press(key);
        return entry.move;
      });
    }""".replace("SCRIPTS", SCRIPTS)
    page = visit("/")
    moves = page.evaluate(script, [row[:2] for row in TYPED_EXPRESSIONS])
    assert moves == [f"build {sent}" for *_, sent in TYPED_EXPRESSIONS]
    a, b, c = open_table(page, "wild")["hand"]
    page.keyboard.type(f"abs({a}")
    expect(page.locator(".blank")).to_have_text(f"abs({a}")
    page.keyboard.type(f"-{b})*[{c}]\n")
    expect(page.locator(".line")).to_have_text(f"|{a} − {b}| × {c} =")


def test_the_time_to_the_first_key_is_sent_only_when_it_is_known(visit):
    page = visit("/players")
    page.clock.install()
    open_table(page, "addition", [FOX, OWL], compare=False)
    sent = commands_of(page)

    def skirmish(before_keys):
        """The times of both seats. The first seat takes a minute over the rest of its try."""
        question = page.evaluate(NEXT)
        before_keys()
        first, *rest = right_keys("addition", question)
        tap(page, question, first)
        page.clock.fast_forward(60_000)
        tap(page, question, *rest)
        expect(page.locator(".pad").first).to_have_attribute("data-mode", "rest")
        answer(page, "addition", page.evaluate(NEXT))
        return [command.get("first_key_ms") for command in sent[-2:]]

    def open_the_menu():
        press(page, "[data-do=menu]"), page.keyboard.press("Escape")

    assert skirmish(lambda: None) == [None, None]  # It may have been on show before.
    times = skirmish(lambda: page.clock.fast_forward(120_000))
    assert [ms // 60_000 for ms in times] == [2, 3]
    assert skirmish(open_the_menu) == [None, None]
    assert skirmish(lambda: page.dispatch_event("html", "visibilitychange")) == [None, None]
    assert skirmish(lambda: (page.reload(), page.evaluate(NEXT))) == [None, None]
    assert skirmish(lambda: page.clock.fast_forward(3_600_001)) == [None, None]


def test_a_wild_value_is_timed_from_when_it_is_asked_and_so_is_pointing(visit):
    page = visit("/players")
    page.clock.install()
    question, sent = open_table(page, "wild"), commands_of(page)
    for minutes in (5, 1, 2):
        page.clock.fast_forward(60_000 * minutes)
        question = answer(page, "wild", question)
    times = [command.get("first_key_ms") for command in sent]
    assert [ms and ms // 60_000 for ms in times] == [None, 1, 2]


def test_statistics_are_those_of_a_player_who_sits_here(visit):
    page = visit("/")
    call(page, "POST", "/api/profiles", {"name": "Sam", "picture": "owl"})
    page.reload()
    known = page.evaluate("JSON.parse(document.querySelector('#household').textContent)")
    present = known["present"]["id"]
    (other,) = {profile["id"] for profile in known["profiles"]} - {present}
    for seats, query in [
        ([FOX | {"profile": other}, COMPUTER], f"?player={other}"),
        ([FOX | {"profile": other}, OWL | {"profile": present}], f"?player={present}"),
        ([FOX, OWL], ""),
    ]:
        open_table(page, "basic", seats)
        expect(page.locator("#statistics")).to_have_js_property(
            "href", address_of(page, f"/statistics{query}")
        )
