import pytest
from playwright.sync_api import expect

from tallydeck.games.war import VARIANTS
from tests.browser.editions import SAME_MARKUP
from tests.browser.looks import inspect
from tests.browser.players import LAPTOP, PHONE, call, command, settle
from tests.browser.tour import own_pages
from tests.browser.traffic import PROFILE, reply_from
from tests.browser.war_players import FOX, NEXT, OWL, agree, answer, open_table, tap

PAGES = ["/", "/days", "/war/new", "/statistics", "/players", "/print"]
PAGES += [f"/learn/{game}" for game in ("calculation", "klondike", "war")]
LOOKS = pytest.mark.parametrize(
    ("size", "scheme"), [(PHONE, "light"), pytest.param(LAPTOP, "dark", marks=SAME_MARKUP)]
)


def inspect_dialog(page, *buttons):
    for name in buttons:
        page.get_by_role("button", name=name).last.click()
    expect(page.locator("dialog[open]")).to_be_visible()
    inspect(page)
    page.keyboard.press("Escape")


@pytest.mark.parametrize("path", ["/klondike?deal=1", "/war"])
def test_two_presses_with_escape_between_them_are_no_double_tap(visit, path):
    page = visit(path, LAPTOP)
    page.evaluate(NEXT) if path == "/war" else settle(page)
    menu = page.get_by_role("button", name="Menu").bounding_box()
    place = menu["x"] + menu["width"] / 2, menu["y"] + menu["height"] / 2
    page.mouse.click(*place)
    page.keyboard.press("Escape")
    page.mouse.click(*place)
    expect(page.locator("#menu")).to_be_visible()


@LOOKS
def test_axe_on_the_pages_around_the_games(visit, size, scheme):
    page = visit("/", size, scheme=scheme)
    for path in PAGES + own_pages(page) + [f"/learn/war/{variant}" for variant in VARIANTS]:
        page.goto(path)
        inspect(page)
    page.goto("/war/new")
    inspect_dialog(page, "Reverse Wild War")
    page.goto("/players")
    inspect_dialog(page, "Change Fox")
    inspect_dialog(page, "Change Fox", "Delete")


@LOOKS
@pytest.mark.parametrize("game", ["calculation", "klondike"])
def test_axe_on_a_solitaire(visit, size, scheme, game):
    page = visit(f"/{game}?guide=1", size, scheme=scheme)
    settle(page)
    inspect(page)
    settings = ["Menu", "Settings"]
    for buttons in (["New"], ["Menu"], ["Menu", "Share"], settings, [*settings, "Keyboard"]):
        inspect_dialog(page, *buttons)


@LOOKS
def test_axe_on_a_lost_game_and_its_statistics(visit, size, scheme):
    page = visit("/calculation?deal=4", size, scheme=scheme)
    command(page, *["s-w1"] * 48)
    expect(page.locator("#stuck")).to_contain_text("No move is left.")
    inspect(page)
    page.goto("/statistics")
    expect(page.locator("#calculation")).to_contain_text("Win rate0%")
    inspect(page)


@LOOKS
@pytest.mark.parametrize("variant", ["fraction", "integer-addition", "advanced-wild"])
def test_axe_on_a_war_table(visit, size, scheme, variant):
    page = visit("/", size, scheme=scheme, touch=size == PHONE)
    question = open_table(page, variant, [FOX, OWL])
    inspect(page)
    while question["mode"] != "point":
        question = answer(page, variant, question)
    tap(page, question, "tie")
    page.evaluate(NEXT)
    expect(page.locator(".help").first).to_contain_text("Not yet")
    inspect(page)
    inspect_dialog(page, "Menu")
    inspect_dialog(page, "Menu", "Stop and count")
    page.evaluate("document.querySelector('[data-do=stop]').click()")
    agree(page)
    expect(page.locator("#ended")).to_be_visible()
    inspect(page)


@pytest.mark.parametrize("door", ["calculation", "klondike", "war"])
def test_one_click_from_home_to_the_cards(visit, door):
    page = visit("/", PHONE, touch=True)
    expect(page.locator(f"#{door}-door")).to_be_in_viewport(ratio=1)
    page.locator(f"#{door}-door").tap()
    expect(page.locator("main .face").first).to_be_visible()


def test_profiles_and_names_that_look_like_markup(visit):
    name = "</script><b>{{7*7}}'\""
    page = visit("/players")
    page.get_by_role("button", name="Add a player").click()
    page.get_by_label("Name").fill("fox")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("already a player")
    page.get_by_label("Name").fill(name)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".me")).to_have_text(name)
    page.goto("/war")
    expect(page.locator(".seat h2").first).to_have_text(name)
    page.goto("/players")
    page.locator(".present").get_by_role("button", name="Change").click()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.locator(".me")).to_have_text("Fox")


def test_each_new_player_is_offered_a_picture_that_nobody_has(visit):
    page = visit("/players")
    for name in ("Ann", "Ben", "Cy"):
        page.get_by_role("button", name="Add a player").click()
        page.get_by_label("Name").fill(name)
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".me")).to_have_text(name)
        page.wait_for_load_state()
    profiles = call(page, "GET", "/api/profiles")["profiles"]
    assert len({profile["picture"] for profile in profiles}) == 4


def test_a_chosen_theme_beats_the_devices_and_is_remembered(visit):
    page = visit("/players", scheme="light")
    with reply_from(page, PROFILE):
        page.get_by_label("Dark").check()
    page.goto("/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
