import pytest
from playwright.sync_api import expect

from tallydeck import Klondike
from tests.browser.looks import inspect
from tests.browser.menus import change_setting, paste_deal
from tests.browser.players import drawn, piles_of, settle
from tests.browser.traffic import stand_in

# The solver may still be loading when a test begins.
WARM = 180_000


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def test_the_live_verdict_follows_the_game_and_holds_up_no_move(visit):
    page = visit("/calculation?deal=1")
    settle(page)
    expect(page.locator("#verdict")).to_be_hidden()
    change_setting(page, "still winnable")
    expect(page.locator("#verdict")).to_contain_text("Still winnable", timeout=WARM)
    inspect(page)
    page.keyboard.type("1" * 40)
    expect(page.locator("#verdict")).to_contain_text("Lost")
    stand_in(page, "/verdict", "() => new Promise(() => {})")  # a verdict that never comes
    page.keyboard.type("22")
    expect(page.locator("#moves output")).to_have_text("42")
    expect(page.locator("#verdict")).to_contain_text("Thinking")


def test_a_graded_deal_and_the_next_one_like_it(visit):
    page = visit("/klondike")
    settle(page)
    press(page, "New")
    page.get_by_label("Winnable deals only").check()
    page.get_by_label("5 hardest").press("Space")  # It opens where the last click fell.
    inspect(page)
    press(page, "Deal")
    expect(page.locator("#subtitle")).to_contain_text("grade 5", timeout=WARM)
    first = page.locator("#subtitle").inner_text()
    press(page, "New", "Deal")
    expect(page.locator("#subtitle")).not_to_have_text(first)
    expect(page.locator("#subtitle")).to_contain_text("grade 5")


@pytest.mark.served_only("only a server's solver has to be compiled first")
def test_the_deal_of_the_day_waits_for_the_solver_while_another_game_plays(visit):
    def warming_up(route):
        refusal = {"code": "warming_up", "message": "The solver is warming up."}
        daily = route.request.post_data_json.get("daily")
        return route.fulfill(status=409, json=refusal) if daily else route.fallback()

    page = visit("/")
    page.route("**/api/solitaires", warming_up)
    page.goto("/klondike?daily=today&passes=5")  # No table has these rules.
    expect(page.locator(".card")).to_have_count(52)
    expect(page.locator("#toast")).to_contain_text("warming up")
    page.unroute("**/api/solitaires")
    expect(page.locator("#subtitle")).to_contain_text("Deal of the day", timeout=WARM)


@pytest.mark.parametrize("typed", [Klondike().deal(9).replace(" ", ", "), "deal 9"])
def test_playing_a_pasted_deal(visit, typed):
    page = visit("/klondike")
    settle(page)
    press(page, "New")
    paste_deal(page, Klondike().deal(9).replace("7D", "7H"))
    press(page, "Deal")
    expect(page.locator("#new [role=alert]")).to_contain_text("missing 7D")
    paste_deal(page, typed)
    page.locator("#new .primary").press("Enter")  # A second click so soon would be a double tap.
    expect(page.locator("#subtitle")).to_contain_text("Your own deal")
    dealt = piles_of(Klondike().view(Klondike().start(Klondike().deal(9))))
    assert drawn(page) == drawn(visit(page.url)) == dealt
