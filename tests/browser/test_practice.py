"""Today's practice, as a child plays it."""

import pytest
from playwright.sync_api import expect

from tests.browser.editions import SAME_MARKUP
from tests.browser.in_view import SIZES, out_of_view
from tests.browser.players import BOX, PHONE, call, wait_for
from tests.browser.practice_players import (
    choose,
    finish_the_day,
    next_step,
    play_the_day_unseen,
    right_number,
    take,
    type_number,
)
from tests.browser.voices import PRETENDED
from tests.browser.war_players import press, tap


def first_question(page, variant, tables=()):
    choose(page, focus_variant=variant, focus_tables=list(tables))
    page.goto("/practice")
    take(page, next_step(page))
    return next_step(page)


def first_tries(page):
    records = call(page, "GET", "/api/statistics")["wars"]
    tally = records[0]["learning"]["skills"]["working out"] if records else {}
    return tally.get("right", 0), tally.get("asked", 0)


def test_a_child_who_cannot_read_hears_the_way_from_home_to_the_end(visit):
    page = visit("/", PHONE, touch=True, script=PRETENDED)
    page.tap("#practice-door")
    expect(page.locator("#year")).to_be_visible()
    press(page, '[data-year="0"]')
    wait_for(page, "#start[open]")
    steps = finish_the_day(page)
    assert [step["game"] for step in steps if step["sheet"]] == ["Basic War", "Addition War"]
    assert steps[0]["stage"] == "Finding your game"
    assert steps[-1]["stage"] == "Game 3 of 3"
    asked = sum(not step["sheet"] for step in steps)
    expect(page.locator("#done .marks")).to_have_text(f"{asked} of {asked} right first time")
    expect(page.locator("#done")).to_contain_text("A new companion!")
    expect(page.locator("#done")).not_to_contain_text("Robo")
    said = page.evaluate("said")
    assert said[-1].startswith("Done for today!")
    assert any("Addition War" in words and "yellow button" in words for words in said)
    assert sum("plus" in words for words in said) >= sum(s.get("mode") == "number" for s in steps)
    page.keyboard.press("Escape")
    expect(page.locator("#done")).to_be_visible()
    press(page, "#done .primary")
    expect(page.locator("#practice-door")).to_contain_text("Done for today!")


def test_a_number_goes_as_it_is_typed_whether_it_is_right_or_wrong(visit):
    page = visit("/")
    step = first_question(page, "product", [7])
    page.keyboard.type("9")
    expect(page.locator(".pad.waiting .blank")).to_have_text("9")
    page.keyboard.type("9")  # It may have been a double tap, so it waits.
    expect(page.locator(".pad.waiting .blank")).to_have_text("99")
    page.keyboard.press("Backspace")
    page.keyboard.type("89")  # The last digit comes too late, and is no second try.
    wait_for(page, ".pad[aria-busy=false] .help p")
    expect(page.locator(".blank")).to_have_text("")
    assert first_tries(page) == (0, 1)
    page.wait_for_timeout(600)
    type_number(page, step, right_number(step["line"]))
    expect(page.locator(".pad .help")).to_be_empty()
    assert first_tries(page) == (0, 1)


@pytest.mark.parametrize("variant", ["division", "missing-addend"])
def test_a_reload_and_a_second_tab_lose_and_repeat_nothing(visit, variant):
    page = visit("/")
    step = first_question(page, variant)
    other = page.context.new_page()
    other.goto("/practice")
    take(other, next_step(other))
    assert next_step(other)["line"] == step["line"]
    page.bring_to_front()
    take(page, step)
    while (second := next_step(page))["mode"] != "number":
        take(page, second)
    other.bring_to_front()
    take(other, step)
    expect(other.locator(".pad .line")).to_have_text(second["line"])
    page.reload()
    expect(page.locator("#start")).to_contain_text("Let’s carry on.")
    take(page, next_step(page))
    assert (next_step(page)["line"], first_tries(page)) == (second["line"], (1, 1))


def test_a_game_is_introduced_by_a_hand_that_reads_as_it_will_be_asked(visit):
    page = visit("/")
    for variant, reads in {
        "subtraction": "7C − 2H",
        "missing-addend": "7H + ? =\u00a015",
        "division": "7S × ? =\u00a056",
        "fraction": "3H / 4S",
        "wild": "AS 4H 9C",
    }.items():
        choose(page, focus_variant=variant)
        page.goto("/practice")
        wait_for(page, "#start[open]")
        parts = page.locator("#start .example > *").all()
        shown = [part.get_attribute("card") or part.text_content().strip() or "?" for part in parts]
        assert " ".join(shown) == reads


@SAME_MARKUP
@pytest.mark.parametrize("variant", ["division", "advanced-addition", "advanced-product", "wild"])
def test_the_computers_last_sum_stays_in_its_seat_on_every_screen(visit, variant):
    page = visit("/")
    take(page, first_question(page, variant))
    while (step := next_step(page)) and not page.locator(".rival .last").count():
        take(page, step)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert out_of_view(page) == []
        seat, work = (page.evaluate(BOX, part) for part in (".rival", ".rival .last"))
        assert work["y"] + work["height"] <= seat["y"] + seat["height"], (width, height)


def test_a_tab_that_is_left_at_a_finished_leg_moves_on(visit):
    page = visit("/")
    step = first_question(page, "subtraction")
    play_the_day_unseen(page)
    tap(page, step, "9")
    wait_for(page, "#done[open]")


def test_brothers_and_sisters_take_turns(visit):
    page = visit("/")
    choose(page, focus_variant="addition")
    call(page, "POST", "/api/profiles", {"name": "<b>Ben", "picture": "owl"})
    choose(page, focus_variant="product")
    play_the_day_unseen(page)
    page.goto("/practice")
    page.get_by_role("link", name="Fox’s turn").click()
    expect(page.locator("#start[open]")).to_contain_text("Addition War")
    expect(page.locator("#start .whose")).to_have_text("Fox")
    page.goto("/")
    expect(page.get_by_role("link", name="<b>Ben is done for today")).to_be_visible()
    expect(page.locator("#practice-door")).not_to_contain_text("Done")


def test_the_day_is_the_childs_own(visit):
    page = visit("/practice", timezone_id="Asia/Kolkata")
    wait_for(page, "#year[open]")
    assert call(page, "GET", "/api/profiles")["present"]["settings"]["utc_offset"] == 330
