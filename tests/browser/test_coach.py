from playwright.sync_api import expect

from tallydeck import Calculation
from tallydeck.tutor.course import course
from tests.browser.looks import inspect
from tests.browser.menus import change_setting
from tests.browser.players import PHONE, Mouse, advised_moves, command, drawn, grip, middle, settle
from tests.browser.test_solver import WARM, press
from tests.browser.traffic import PROFILE, reply_from

KEYS = dict(zip(["f1", "f2", "f3", "f4", "w1", "w2", "w3", "w4"], "qwer1234", strict=True))


def test_chances_and_plan_follow_the_game_and_agree_with_the_hint(visit):
    page = visit("/calculation?deal=2", PHONE)
    command(page, *advised_moves(Calculation(), 2)[:12])
    expect(page.locator("#odds p")).to_have_count(0)
    change_setting(page, "chances and plan")
    expect(page.locator("#odds [data-pile^=w]")).to_have_count(4, timeout=WARM)
    parked = sum(len(cards) for pile, cards in drawn(page).items() if pile[0] == "w")
    expect(page.locator(".card[data-plan]")).to_have_count(parked)
    inspect(page)
    best = page.locator("#odds .best").get_attribute("data-pile")
    press(page, "Hint")
    expect(page.locator(".advised-landing")).to_have_attribute("data-pile", best)
    expect(page.locator("#toast")).not_to_contain_text("rule of thumb")
    change_setting(page, "chances and plan")
    expect(page.locator("#odds p, .card[data-plan]")).to_have_count(0)


def test_a_miss_in_a_puzzle_gets_another_try_and_a_drag_answers_it(visit):
    page, puzzle = visit("/calculation/course", PHONE), course()[0].puzzles[0]
    inspect(page)
    press(page, "Try it")
    settle(page)
    best = puzzle.advice.move[2:]
    page.keyboard.press(KEYS["w1" if best != "w1" else "w2"])
    expect(page.locator("#guide")).to_contain_text("Try again")
    expect(page.locator("#odds p")).to_have_count(0)
    Mouse(page).drag(grip(page, puzzle.view.piles["s"][0]), middle(page, best))
    expect(page.locator("#guide")).to_contain_text(f"Yes, that is best. {puzzle.advice.reason}")
    expect(page.locator("#odds .best")).to_have_attribute("data-pile", best)
    inspect(page)


def test_the_whole_course_by_keyboard_and_it_is_remembered(visit):
    page = visit("/calculation/course")
    for lesson in course():
        expect(page.locator("#lesson")).to_contain_text(lesson.title)
        page.keyboard.press("Enter")
        for puzzle in lesson.puzzles:
            with reply_from(page, PROFILE):
                page.keyboard.press(KEYS[puzzle.advice.move[2:]])
            expect(page.locator("#guide")).to_contain_text("Yes")
            page.keyboard.press("Enter")
    page.reload()
    expect(page.locator("#finished")).to_be_visible()
    expect(page.locator(".tick:visible")).to_have_count(len(course()))
    inspect(page)
