"""Games are rated in the background, and their mistakes come back as puzzles."""

import re

import pytest
from playwright.sync_api import expect

from tallydeck import Klondike
from tallydeck.games.solitaire import SolitaireView, Transfer
from tallydeck.lab.autoplay import play_out
from tests.browser.looks import inspect
from tests.browser.players import PHONE, SCRIPTS, Keyboard, Mouse, call, drawn, piles_of, settle
from tests.store.rated_games import careless_moves

WARM = 180_000
SKILL_OF = f"""async (table) =>
  (await import(`${{{SCRIPTS}}}solitaire/rating.js`)).skillOf(table)"""
HAS_PUZZLES = f"""async () => {{
  const {{send}} = await import(`${{{SCRIPTS}}}transport.js`);
  while (!(await (await send("/puzzles", {{}})).text()).includes("puzzle-set")) {{
    await new Promise((resolve) => setTimeout(resolve, 500));
    if (performance.now() > {WARM}) return false;
  }}
  return true;
}}"""


def stored_game(page, game, number, moves):
    """Played through the API, so that no table was open to have it rated."""
    table = call(page, "POST", "/api/solitaires", {"game": game, "number": number})
    for n, action in enumerate(moves):
        at = f"/api/solitaires/{table['id']}/commands"
        table = call(page, "POST", at, {"id": str(n), "action": action})
    return table


def lose(page, game):
    folk = play_out(Klondike(), "folk", 0, Klondike().deal(1)).moves
    return stored_game(page, game, 1, folk if game == "klondike" else careless_moves(1))


def open_puzzles(page):
    page.goto("/puzzles")
    page.get_by_role("link", name="Find a better move").click(timeout=WARM)


def posed(page, game):
    """The puzzle on the table. Asking again gives the same one."""
    expect(page.locator("#puzzle")).to_contain_text("Find a better move", timeout=WARM)
    puzzle = call(page, "POST", "/api/puzzles", {"game": game})["puzzle"]
    moves = {each["move"]: Transfer(**each) for each in puzzle["view"]["moves"]}
    view = SolitaireView(puzzle["view"]["piles"], tuple(moves.values()))
    assert drawn(page) == piles_of(view)
    return puzzle, view, moves


@pytest.mark.parametrize(("game", "hands"), [("calculation", Keyboard), ("klondike", Mouse)])
def test_a_mistake_comes_back_with_a_second_try_and_stays_solved(visit, game, hands):
    page = visit("/puzzles", PHONE)
    expect(page.get_by_role("heading", name="No puzzles yet")).to_be_visible()
    inspect(page)
    table = lose(page, game)
    page.reload()
    expect(page.locator(".puzzle-set")).to_contain_text("counts as won with help", timeout=WARM)
    inspect(page)
    open_puzzles(page)
    puzzle, view, moves = posed(page, game)
    inspect(page)
    for _ in range(2):
        hands(page).move(moves[puzzle["played"]["move"]], view)
        expect(page.locator("#puzzle")).to_contain_text("That is what you played")
        assert drawn(page) == piles_of(view)
    hands(page).move(moves[puzzle["advice"]["move"]], view)
    expect(page.locator("#puzzle")).to_contain_text("Yes!")
    expect(page.locator("#puzzle")).to_contain_text(puzzle["advice"]["reason"])
    moment = rf"/{game}/analysis/?\?table={table['id']}&move={puzzle['step']}$"
    expect(page.get_by_role("link", name="Analyse")).to_have_attribute("href", re.compile(moment))
    inspect(page)
    page.get_by_role("link", name="All puzzles").click()
    expect(page.locator(".puzzle-set")).to_contain_text("You have solved 1.")


def test_puzzles_that_are_shown_wait_for_another_day(visit):
    page = visit("/puzzles")
    lose(page, "klondike")
    open_puzzles(page)
    for left in (3, 2, 1):
        expect(page.locator("#subtitle")).to_contain_text(f"{left} to go", timeout=WARM)
        settle(page)
        page.keyboard.press("h")
        expect(page.locator("#puzzle")).to_contain_text("The glowing move")
        page.keyboard.press("Enter")
    expect(page.locator(".puzzle-set")).to_contain_text("3 that you missed will come back")
    expect(page.locator(".puzzle-set")).to_contain_text("All done for now")


def test_a_game_is_rated_as_it_ends(visit):
    page, moves = visit("/puzzles"), careless_moves(1)
    table = stored_game(page, "calculation", 1, moves[:-1])
    page.goto(f"/calculation?table={table['id']}")
    settle(page)
    assert page.evaluate(SKILL_OF, table) is None
    [last] = [Transfer(**each) for each in table["view"]["moves"] if each["move"] == moves[-1]]
    Keyboard(page).move(last, SolitaireView(table["view"]["piles"], (last,)))
    assert page.evaluate(HAS_PUZZLES)
    figure = page.evaluate(SKILL_OF, call(page, "GET", f"/api/solitaires/{table['id']}"))
    assert figure["label"] == "Skill"
    assert 0 <= int(figure["value"]) < 30


def test_a_game_that_is_left_for_another_is_rated_at_the_new_table(visit):
    page = visit("/puzzles")
    stored_game(page, "calculation", 1, careless_moves(1)[:30])
    page.goto("/calculation?deal=2")
    settle(page)
    page.keyboard.press("1")
    assert page.evaluate(HAS_PUZZLES)
