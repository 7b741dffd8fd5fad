"""The parent's page."""

import json

from playwright.sync_api import expect

from tallydeck.tutor.learner import facts_of
from tallydeck.web.pages.progress import ANSWERS_AT_ONCE
from tests.browser.looks import inspect
from tests.browser.players import LAPTOP, PHONE, call
from tests.children import copy_of, drilled, practising

SEVENS = facts_of("product", tables=[7])
ALL_BUT_SEVENS = [fact for fact in facts_of("product") if fact not in SEVENS]
FETCHED = """async (form) =>
  (await fetch(`${form.action}?${new URLSearchParams(new FormData(form))}`)).text()"""


def bring(page, **children):
    call(page, "POST", "/api/copy", json.loads(copy_of(children)))
    page.goto("/progress")
    return [page.get_by_role("region", name=name) for name in children]


def settings_of(page, name):
    profiles = call(page, "GET", "/api/profiles")["profiles"]
    return next(each["settings"] for each in profiles if each["name"] == name)


def tap_afresh(control):
    """Scrolling can bring it under the last tap, where a quicker tap is a double tap."""
    control.page.wait_for_timeout(400)
    control.tap()


def test_a_parent_takes_up_a_table_and_makes_their_own_choices(visit):
    page = visit("/", PHONE, touch=True, timezone_id="Asia/Tokyo")
    placed = {"practice_step": "product"}
    leo, mia = bring(page, Leo=(placed, drilled(ALL_BUT_SEVENS, 5)), Mia=({}, drilled(SEVENS, 5)))
    leo.get_by_role("button", name="Practise the 7 times table").tap()
    expect(leo.locator(".next-step")).to_contain_text("is on the 7 times table")
    leo.get_by_text("Choose what to practise").tap()
    expect(leo.get_by_label("7", exact=True)).to_be_checked()
    leo.get_by_label("12", exact=True).check()
    leo.get_by_label("Read questions aloud").check()
    leo.get_by_label("Use answer time").uncheck()
    leo.get_by_label("School year").select_option("4")
    expect(leo.locator("header")).to_contain_text("Grade 4 · Working on the 7, 12 times tables")
    chosen = {"focus_tables": [7, 12], "speak": True, "use_pace": False, "utc_offset": 540}
    assert chosen.items() <= settings_of(page, "Leo").items()
    inspect(page, "progress-choices")

    mia.get_by_text("Choose what to practise").tap()
    mia.get_by_label("Times tables").check()
    (seven := mia.get_by_label("7", exact=True)).check()
    under_the_finger = seven.bounding_box()["y"]
    expect(mia.locator(".next-step")).to_contain_text("got the hang of the 7 times table")
    assert abs(seven.bounding_box()["y"] - under_the_finger) < 2
    tap_afresh(mia.get_by_role("button", name="Let Tallydeck choose"))
    expect(mia.get_by_label("Tallydeck chooses")).to_be_checked()
    untouched = {"focus_variant": "", "focus_tables": [], "speak": False, "utc_offset": 540}
    assert untouched.items() <= settings_of(page, "Mia").items()

    tap_afresh(leo.get_by_role("link", name="Start today’s practice"))
    expect(page.get_by_role("heading", name="Product War").first).to_be_visible()
    assert call(page, "GET", "/api/profiles")["present"]["name"] == "Leo"


def test_a_child_left_till_later_arrives_with_the_grid_at_hand_and_a_sheet_to_print(visit):
    page = visit("/", LAPTOP, scheme="dark")
    answers = practising(["addition", "product"], days=40)
    answers[-1] = answers[-1]._replace(is_right=False)
    long_ago = drilled(SEVENS, ANSWERS_AT_ONCE // len(SEVENS))
    _, leo = bring(page, Ann=({}, long_ago), Leo=({"practice_step": answers[-1].variant}, answers))
    expect(leo.locator("table.facts:visible")).to_have_count(1)
    leo.get_by_text("Facts to go over").click()
    inspect(page, "progress-dark")
    assert leo.locator("[data-fold=missed] form").evaluate(FETCHED).startswith("%PDF")
