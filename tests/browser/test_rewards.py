"""The collection, and what a game's end shows of it."""

from playwright.sync_api import expect

from tests.browser.looks import inspect
from tests.browser.players import SCRIPTS, call
from tests.store.earning import copy_after

BACK = "getComputedStyle(document.querySelector('.back')).backgroundImage"
SHOW_EARNED = f"""async () => {{
  const {{household}} = await import(`${{{SCRIPTS}}}settings.js`);
  const {{earnedView}} = await import(`${{{SCRIPTS}}}rewards/earned.js`);
  const {{element, words}} = await earnedView(household.present.id);
  document.querySelector("main").prepend(element);
  return words;
}}"""
UNDRAWN_LANDMARKS = """async () => {
  const blank = () => [...document.querySelectorAll("#map use")].filter((u) => !u.getBBox().width);
  for (let tries = 0; tries < 150 && blank().length; tries++)
    await new Promise((go) => setTimeout(go, 100));
  return blank().length;
}"""


def after_days(visit, days, change=lambda settings: None):
    page, saved = visit("/players", timezone_id="UTC"), copy_after(days)
    change(saved["players"][0]["settings"])
    call(page, "POST", "/api/copy", saved)
    return page


def test_a_child_looks_at_their_map_and_uses_what_they_have_earned(visit):
    page = after_days(visit, 4)
    page.goto("/collection")
    expect(page.locator("#map button")).to_have_count(4)
    assert page.evaluate(UNDRAWN_LANDMARKS) == 0
    expect(page.locator("#companion button")).to_have_count(3)
    expect(page.get_by_role("img", name="Ember the dragon: yours at 240 stars")).to_be_visible()
    inspect(page, "collection")
    page.click("[data-prize=penguin]")
    page.dblclick("[data-prize=rainbow]")
    expect(page.locator("[data-prize=rainbow]")).to_have_attribute("aria-pressed", "true")
    assert page.get_attribute("#walker img", "src").endswith("penguin.svg")
    page.goto("/klondike?deal=1")
    page.wait_for_selector(".back", state="attached")
    assert "rainbow.svg" in page.evaluate(BACK)
    page.goto("/collection")
    page.click("#card_back [data-prize='']")
    expect(page.locator("#card_back [aria-pressed=true]")).to_have_text("Plain back")
    page.goto("/learn/klondike")
    page.wait_for_selector(".back", state="attached")
    assert page.evaluate(BACK) == "none"


def test_a_new_companion_is_offered_again_after_a_reload_and_odd_names_do_no_harm(visit):
    page = after_days(visit, 1, lambda settings: settings.update(companion="yeti", card_back='"x'))
    for _ in range(2):
        page.goto("/learn/klondike")
        assert page.evaluate(SHOW_EARNED) == (
            "You have earned 27 stars today. A new companion! Pip the hedgehog."
        )
    assert page.evaluate(BACK) == "none"
    page.get_by_role("button", name="Use it").click()
    expect(page.locator(".gift button")).to_have_text("In use")
    page.click(".earned a")
    expect(page.locator("[data-prize=hedgehog]")).to_have_attribute("aria-pressed", "true")
