import re

import pytest
from playwright.sync_api import expect

from tallydeck import War
from tallydeck.accounts import PICTURES
from tallydeck.coaches.war_referee import referee
from tallydeck.games.war import VARIANTS
from tests.browser.looks import inspect
from tests.browser.players import LAPTOP, PHONE
from tests.browser.war_players import (
    COMPUTER,
    FOX,
    NEXT,
    OWL,
    agree,
    answer,
    open_table,
    play_to_the_end,
    press,
    right_keys,
    tap,
)


@pytest.mark.parametrize("variant", VARIANTS)
def test_finishing_every_variant(visit, variant):
    on_phone = list(VARIANTS).index(variant) % 2
    page = visit("/", PHONE if on_phone else LAPTOP, touch=bool(on_phone))
    play_to_the_end(page, variant, open_table(page, variant, ending="short"))
    expect(page.locator("#ended li").first).to_contain_text(re.compile(r"Fox(\d+) of \1 right"))
    if VARIANTS[variant].form != "wild":
        game = War(variant, ending="short")
        counts = [f"{n} cards" for n in referee(game, game.deal(1)).prisoners]
        expect(page.locator("#count strong")).to_have_text(counts)
    page.locator("#ended").get_by_role("button", name="Rematch").click()
    expect(page.locator("#subtitle")).to_have_text("Skirmish 1 of 10")


def test_two_players_each_have_a_keypad_and_may_tap_at_once(visit):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, "product", [FOX, OWL], deck="challenge", compare=False)
    boxes = [page.locator(f'.pad[data-seat="{n}"] [data-key="7"]').bounding_box() for n in (1, 2)]
    fingers = [{"id": n, "x": box["x"] + 9, "y": box["y"] + 9} for n, box in enumerate(boxes)]
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".blank")).to_have_text(["7", "7"])
    tap(page, question, "erase", *right_keys("product", question))
    expect(page.locator(".seat").first).to_contain_text("Ready")
    expect(page.locator(".blank")).to_have_text(["7"])


def test_eight_seats_share_a_keypad_and_fit_a_phone(visit):
    page = visit("/", PHONE, touch=True)
    seats = [{"picture": picture} for picture in PICTURES]
    open_table(page, "advanced-addition", seats, hand=4)
    page.locator(".seat").nth(4).tap()
    question = page.evaluate(NEXT)
    assert question["seat"] == "5"
    for _ in range(9):
        question = answer(page, "advanced-addition", question)
    expect(page.locator("#subtitle")).to_have_text("Skirmish 2 of 10")
    for part in page.locator(".seat, .turned, .pad button").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_battle_is_seen_happening(visit):
    game = War("basic")
    number = next(n for n in range(99) if len({d[0] for d in game.deal(n).split("\n")}) == 1)
    page = visit("/", motion=True)
    question = open_table(page, "basic", number=number)
    tap(page, question, "tie")
    expect(page.locator("#call")).to_have_text("A tie! Battle!")
    expect(page.locator(".laid .back")).to_have_count(6)
    expect(page.locator("#pot")).to_have_text("10 at stake")
    tap(page, question, *right_keys("basic", page.evaluate(NEXT)))
    expect(page.locator("#call")).to_contain_text("takes 10")
    expect(page.locator(".prisoners", has_text="10")).to_have_count(1)


def test_misses_bring_a_nudge_a_picture_and_then_the_answer(visit):
    page = visit("/")
    question = open_table(page, "addition")
    tap(page, question, "9", "7", "enter")
    expect(page.locator(".help")).to_contain_text("count on")
    expect(page.locator(".help .picture")).to_have_count(0)
    tap(page, page.evaluate(NEXT), "9", "9", "enter")
    expect(page.locator(".help circle")).to_have_count(sum(question["hand"]))
    tap(page, page.evaluate(NEXT), "9", "8", "enter")
    expect(page.locator(".help .answer b")).to_have_text(str(sum(question["hand"])))
    assert answer(page, "addition", page.evaluate(NEXT))["mode"] == "point"
    expect(page.locator(".help")).to_be_empty()


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_question_has_a_picture_on_request_which_costs_no_try(visit, variant):
    page = visit("/", PHONE, touch=True)
    question, modes = open_table(page, variant, [FOX, OWL], ending="short"), []
    for _ in range(7):
        if question["mode"] != "build":
            tap(page, question, "?")
            expect(page.locator(".help .picture").first).to_be_in_viewport(ratio=0.99)
            modes.append(question["mode"])
        question = answer(page, variant, question)
    assert "point" in modes
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Stop and count").click()
    agree(page)
    expect(page.locator("#ended li").first).to_contain_text(re.compile(r"Fox(\d+) of \1 right"))


def test_a_nudge_is_read_aloud_by_a_voice_of_this_device(visit):
    voices = """
      speechSynthesis.getVoices = () => [
        {lang: "en-US", name: "remote", localService: false, default: true},
        {lang: "en-GB", name: "local", localService: true}];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
      speechSynthesis.speak = ({text, voice}) => { window.spoken = [text, voice.name]; };"""
    page = visit("/", script=voices)
    question = open_table(page, "product")
    a, b = question["hand"]
    tap(page, question, *str(a * (b + 1)), "enter")
    page.get_by_role("button", name="Read aloud").hover()
    page.mouse.down()
    assert page.evaluate("window.spoken") is None  # iOS would drop it.
    page.mouse.up()
    text, voice = page.evaluate("spoken")
    assert (f"{b + 1} times {a}" in text, voice) == (True, "local")


def test_under_strict_rules_wrong_hands_go_to_the_centre(visit):
    page = visit("/")
    question = open_table(page, "addition", [FOX, OWL], answers="strict")
    tap(page, question, "0", "enter")
    tap(page, {"seat": 2}, "0", "enter")
    expect(page.locator("#pot")).to_have_text("4 in the centre")


def test_signs_fractions_and_quick_taps_by_touch_alone(visit):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, "wild", ops="basic")
    a, b, c = question["hand"]
    tap(page, question, "(", "card0", "+", "card1", ")", "*", "enter")
    expect(page.locator(".help")).to_contain_text("stops before")
    tap(page, page.evaluate(NEXT), "card2", "card2", "enter")
    expect(page.locator(".line")).to_contain_text(f"({a} + {b}) × {c} =")
    for keys, shown in [("-12", "−12"), ("3/4", "3 over 4"), ("100", "100")]:
        tap(page, page.evaluate(NEXT), *keys)
        expect(page.locator(".blank")).to_have_text(shown)
        tap(page, question, "erase", "erase", "erase")
    assert page.evaluate("visualViewport.scale") == 1
    tap(page, question, "erase")
    assert page.evaluate(NEXT)["mode"] == "build"


def test_a_tower_is_worked_out_for_the_player_and_wins(visit):
    page = visit("/")
    question = open_table(page, "wild", number=8)
    assert question["hand"] == [10, 4, 10]
    tap(page, question, "card0", "^", "card1", "^", "card2", "enter")
    expect(page.locator(".work b").first).to_contain_text("(1,048,577 digits)")
    tap(page, page.evaluate(NEXT), "?", "1")
    expect(page.locator("#call")).to_contain_text("Fox takes 6")


def test_after_a_wild_skirmish_how_close_a_nudge_and_the_best_answer(visit):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, "wild", number=8, ops="basic", compare=False)
    answer(page, "wild", answer(page, "wild", question))
    page.get_by_role("button", name="Last hand: could be better").click()
    expect(page.locator("#hindsight li")).to_contain_text("can make 400. You made 6% of that.")
    page.get_by_text("A nudge").click()
    expect(page.get_by_text("Try multiplying.")).to_be_visible()
    expect(page.locator("#hindsight .answer")).to_be_hidden()
    page.get_by_text("The best answer").click()
    expect(page.locator("#hindsight .step")).to_have_count(3)
    inspect(page)


def test_the_keyboard_plays_a_skirmish(visit):
    page = visit("/")
    question = open_table(page, "advanced-wild", ops="basic")
    page.keyboard.type("+".join(str(abs(number)) for number in question["hand"]) + "\n")
    page.evaluate(NEXT)
    page.keyboard.type(f"{sum(question['hand'])}\n")
    page.keyboard.press(right_keys("advanced-wild", page.evaluate(NEXT))[0])
    expect(page.locator("#subtitle")).to_have_text("Skirmish 2 of 10")


def test_going_offline_and_reloading_keeps_the_seat_and_cards(visit):
    page = visit("/")
    question = open_table(page, "subtraction", compare=False)
    for _ in range(2):
        question = answer(page, "subtraction", question)
    page.context.set_offline(True)
    tap(page, question, *right_keys("subtraction", question), "enter")
    page.context.set_offline(False)
    question = page.evaluate(NEXT)
    page.reload()
    assert page.evaluate(NEXT) == question
    assert answer(page, "subtraction", question) != question


def test_stopping_playing_on_and_conceding(visit):
    page = visit("/")
    answer(page, "basic", open_table(page, "basic", [FOX, COMPUTER]))
    for label in ("Menu", "Stop and count"):
        page.get_by_role("button", name=label).click()
    agree(page)
    press(page, "#ended[open] [data-do=play-on]")
    expect(page.locator("#subtitle")).to_contain_text("play on")
    for label in ("Menu", "Fox concedes"):
        page.get_by_role("button", name=label).click()
    agree(page)
    expect(page.locator("#ended[open] #took-most")).to_have_text("Robo Bee stayed to the end.")


def test_setting_a_table(visit):
    page = visit("/war/new")
    page.get_by_role("button", name="Advanced Wild War").click()
    page.get_by_label("Powers").check()
    page.get_by_role("radio", name="5").check()
    page.get_by_role("button", name="Add a seat").click()
    page.get_by_label("Seat 2", exact=True).select_option("Computer: its best")
    page.get_by_text("More options").click()
    page.get_by_label("Challenge").check()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".seat h2")).to_have_text(["Fox", "Robo Owl", "Frog"])
    expect(page.locator(".deck").first).to_have_text("51")
    expect(page.get_by_role("button", name="to the power")).to_have_count(2)
    expect(page.get_by_role("button", name="factorial")).to_have_count(0)


def test_a_table_for_learning_from_the_chooser_to_its_rematch(visit):
    page = visit("/war/new", PHONE, touch=True)
    page.get_by_label("School year").select_option("1")
    expect(page.locator(".tile:visible")).to_have_count(5)
    expect(page.get_by_role("heading", name="Fractions")).to_be_hidden()
    page.locator('.tile[data-variant="addition"]').click()
    page.get_by_label("Practice deck").check()
    page.get_by_text("More options").click()
    page.get_by_role("button", name="Always show seat 1 a picture").click()
    page.get_by_label("5", exact=True).last.check()
    inspect(page)
    page.get_by_role("button", name="Play", exact=True).click()
    for _ in range(2):
        expect(page.locator("#subtitle")).to_have_text("Skirmish 1 of 20 · practice deck · up to 5")
        question = page.evaluate(NEXT)
        assert max(question["hand"]) <= 5
        expect(page.locator(".help circle")).to_have_count(sum(question["hand"]))
        answer(page, "addition", question)
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Start again").click()
        agree(page)
        page.wait_for_function("() => document.querySelector('.pad').dataset.mode === 'number'")
    page.goto("/war/new")
    expect(page.locator(".suggestion")).to_contain_text("Fox got 2 of the last 2 right")
    page.get_by_role("button", name="Keep going with Addition War").click()
    expect(page.get_by_label("Practice deck")).to_be_checked()
