from playwright.sync_api import expect

from tests.browser.looks import inspect
from tests.browser.players import PHONE, call
from tests.browser.war_players import FOX, NEXT, OWL, answer, open_table, tap


def test_trumps_from_the_chooser_to_the_end(visit):
    page = visit("/war/new?variant=addition", PHONE, touch=True)
    page.get_by_text("More options").click()
    page.get_by_label("Trumps").check()
    page.get_by_label("Short").check()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#call")).to_have_text("Fox calls what wins")
    inspect(page)
    tap(page, page.evaluate(NEXT), "l")
    expect(page.locator("#call")).to_have_text("Low wins")
    held = [int(text) for text in page.locator(".held button").all_inner_texts()]
    tap(page, page.evaluate(NEXT), "2", "2", "1")
    inspect(page)
    tap(page, page.evaluate(NEXT), "3")
    question = page.evaluate(NEXT)
    assert question["hand"] == [held[0], held[2]]
    while question:
        if question["mode"] == "number":
            question = answer(page, "addition", question)
            continue
        keys = {"call": ["h"], "choose": ["1", "2"]}.get(question["mode"])
        if not keys:
            worths = {seat: int(text) for seat, text in question["worths"].items() if text}
            end = min if "least" in page.locator(".line").inner_text() else max
            best = [seat for seat, worth in worths.items() if worth == end(worths.values())]
            keys = best if len(best) == 1 else ["tie"]
        tap(page, question, *keys)
        expect(page.locator(".help")).to_be_empty()
        question = page.evaluate(NEXT)
    expect(page.locator("#ended")).to_be_visible()


def test_an_older_player_has_an_extra_question_that_wins_nothing(visit):
    page = visit("/", PHONE, touch=True)
    question = open_table(page, "addition", [FOX | {"extra": True}, OWL | {"pictures": True}])
    a, b = question["hand"]
    assert question["mode"] == "extra"
    expect(page.locator('.pad[data-seat="2"] .picture')).to_be_visible()
    for _ in range(2):
        tap(page, question, "0", "enter")
        expect(page.locator('.pad[data-seat="1"]')).to_have_attribute("aria-busy", "false")
    expect(page.locator(".answer b")).to_have_text(str(a * b))
    inspect(page)
    tap(page, question, *str(a * b), "enter")
    expect(page.locator('.pad[data-seat="1"]')).to_have_attribute("aria-busy", "false")
    question = page.evaluate(NEXT)
    assert (question["seat"], question["mode"], question["hand"]) == ("1", "number", [a, b])


def seats_dealt(page):
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".seat")).to_have_count(2)
    table = call(page, "POST", "/api/wars/resume")
    own = [table["seats"][seat - 1] for seat in table["mine"]]
    return table["mixed"], [(s["variant"]["id"], s["tables"]) for s in own if not s["computer"]]


def test_brothers_and_sisters_keep_their_own_pictures_whichever_seats_they_take(visit):
    page = visit("/")
    call(page, "POST", "/api/profiles", {"name": "Mia", "picture": "owl"})
    page.goto("/war/new?variant=addition")

    def pictures():
        buttons = page.locator("#seat-list [data-do=picture]").all()
        return [button.get_attribute("aria-label").split()[4].rstrip(".") for button in buttons]

    assert pictures() == ["owl", "frog"]
    for seat, who, expected in (
        (1, "Fox", ["fox", "frog"]),
        (2, "Mia", ["fox", "owl"]),
        (1, "Guest on this screen", ["frog", "owl"]),
    ):
        page.get_by_label(f"Seat {seat}", exact=True).select_option(who)
        assert pictures() == expected
    page.locator("#seat-list [data-do=picture]").last.click()
    while pictures()[0] != "owl":
        page.locator("#seat-list [data-do=picture]").first.click()
    page.get_by_label("Seat 2", exact=True).select_option("Fox")
    page.get_by_label("Seat 2", exact=True).select_option("Mia")
    assert pictures() == ["frog", "owl"]


def test_a_link_chooses_the_sevens_and_then_siblings_take_a_game_each(visit):
    page = visit("/war/new?variant=product&tables=7", PHONE, touch=True)
    expect(page.locator("#tables :checked")).to_have_value("7")
    page.get_by_text("More options").click()
    expect(page.get_by_label("Trumps")).to_be_hidden()
    assert seats_dealt(page) == (False, [("product", [7])])

    page.goto("/war/new?variant=product")
    page.get_by_label("Seat 2", exact=True).select_option("Guest on this screen")
    page.get_by_label("Each player has their own game").check()
    page.get_by_label("Game of seat 1").select_option("Addition War")
    page.get_by_role("button", name="Facts of seat 2").click()
    page.get_by_role("checkbox", name="12").check()
    inspect(page)
    assert seats_dealt(page) == (True, [("addition", []), ("product", [7, 12])])

    page.goto("/war/new?variant=product")
    expect(page.get_by_role("button", name="Facts of seat 2")).to_contain_text("7 and 12")
    page.get_by_label("Each player has their own game").uncheck()
    assert seats_dealt(page) == (False, [("product", [])] * 2)
