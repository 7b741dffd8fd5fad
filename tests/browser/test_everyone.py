"""Playing without sight, without a pointer, enlarged, in forced colours and left-handed."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.editions import SAME_MARKUP
from tests.browser.looks import assert_fits, save
from tests.browser.menus import change_setting, choose_in_menu
from tests.browser.players import BOX, PHONE, Mouse, advised_moves, play_moves, settle
from tests.browser.test_solitaires import WINNABLE
from tests.browser.tour import tour
from tests.browser.war_players import COMPUTER, FOX, OWL, open_table, play_to_the_end

ZOOMED = {"size": (683, 384), "device_scale_factor": 2}  # a laptop at 200%
# Keeps what a screen reader would say unasked: each change to a live region.
EARS = """
window.heard = [];
new MutationObserver((changes) => {
  const live = "[role=status], [role=alert], [aria-live]";
  const changed = changes.map(({target}) => target.closest ? target : target.parentElement);
  for (const region of new Set(changed.map((each) => each?.closest(live)))) {
    if (region?.textContent && region.checkVisibility()) heard.push(region.textContent);
  }
}).observe(document, {subtree: true, childList: true, characterData: true});
"""
HEAR = """async (pattern) => {
  for (const began = Date.now(); Date.now() - began < 20000; ) {
    const ending = document.querySelector("dialog[open]");
    if (ending?.contains(document.activeElement)) return null;
    const at = heard.findIndex((words) => new RegExp(pattern).test(words));
    if (at >= 0) return heard.splice(0, at + 1).at(-1);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  throw new Error(`nothing like ${pattern} was said: ${heard}`);
}"""


def hear(page, pattern):
    """The next announcement like this, or `None` once a dialog has taken the focus."""
    words = page.evaluate(HEAR, pattern)
    return words and re.search(pattern, words)


def activate(page, spoken):
    """The button whose name begins with these words."""
    name = re.compile(f"^{spoken.removeprefix('the ')}", re.IGNORECASE)
    page.locator("main").get_by_role("button", name=name).first.press("Enter")


@pytest.mark.parametrize("game", ["calculation", "klondike"])
def test_a_solitaire_is_won_from_what_is_said(visit, game):
    page = visit(f"/{game}?guide=1", script=EARS)
    settle(page)
    page.keyboard.press("h")
    while hint := hear(page, r"Hint: (?:Turn the .*|(.*?)(?: from (.*))? to (.*))\.$"):
        card, source, target = hint.groups()
        if card:
            activate(page, f"{source or 'turned card'}:.*{card}")
        activate(page, f"{target or 'stock'}:")
    expect(page.get_by_role("dialog", name="You won!")).to_be_visible()


def value_of(words):
    """Of a sum, a product, or a fraction, as it is spoken."""
    words = words.replace("−", "-").replace("\u2009", "").replace(" over ", "/")
    first, *rest = re.findall(r"[+×]|-?[\d/]+", words)
    value = Fraction(first)
    for sign, number in zip(rest[::2], map(Fraction, rest[1::2]), strict=True):
        value = value + number if sign == "+" else value * number
    return value


def keys_for(page, question):
    if cards := re.fullmatch(
        r"(Build an expression|Play 2 cards|What should win\?) \((.*)\)", question
    ):
        return {"B": cards[2].replace(", ", "+") + "\n", "P": "12", "W": "h"}[question[0]]
    if not question.startswith("Which is"):
        return f"{value_of(question)}\n"
    spoken = page.get_by_role("region", name="keypad").last.aria_snapshot()
    values = [value_of(worth) for worth in re.findall(r'button "[^:"]+: ([^"]+)"', spoken)]
    wins = min if "least" in question else max
    best = wins(values, key=abs) if "nearest" in question else wins(values)
    return "=" if values.count(best) > 1 else str(values.index(best) + 1)


@pytest.mark.parametrize(
    ("variant", "seats", "options"),
    [
        ("integer-product", [FOX, OWL, {"picture": "cat"}], {}),
        ("fraction", [FOX, COMPUTER], {}),
        ("wild", [FOX, COMPUTER], {"compare": False}),
    ],
)
def test_a_war_is_played_by_keyboard_from_what_is_said(visit, variant, seats, options):
    page = visit("/", script=EARS)
    open_table(page, variant, seats, ending="short", **options)
    page.evaluate("setInterval(() => document.querySelector('#seats').click(), 20)")  # Hurry.
    while turn := hear(page, r"^\w+’s turn: (.*)"):
        page.keyboard.type(keys_for(page, turn[1]))
    ending = page.get_by_role(
        "dialog", name=re.compile("^Perfect, Fox!|^Well played, everyone!")
    ).aria_snapshot()
    assert re.search(r"Fox (\d\d) of \1 right first time", ending), ending


@SAME_MARKUP
def test_every_screen_fits_at_200_percent_in_forced_colours(visit):
    page = visit("/", **ZOOMED, forced_colors="active", scheme="dark")
    for name in tour(page):
        assert_fits(page, f"forced-{name}")


@pytest.mark.parametrize("name", WINNABLE)
def test_a_solitaire_is_won_left_handed_at_200_percent_in_forced_colours(visit, name):
    game, number = WINNABLE[name]
    page = visit(f"/{name}?deal={number}", **ZOOMED, forced_colors="active")
    settle(page)
    before = page.evaluate(BOX, '.pile[data-pile="stock"]')
    change_setting(page, "Swap left and right")
    after = page.evaluate(BOX, '.pile[data-pile="stock"]')
    assert (before["left"] < 341) != (after["left"] < 341)
    page.keyboard.press("h")
    expect(page.locator(".card.advised > div").first).to_have_css("outline-width", "4px")
    save(page, f"mirrored-{name}")
    moves = advised_moves(game, number)
    play_moves(Mouse(page), game, game.start(game.deal(number)), moves)
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


@pytest.mark.parametrize("look", [ZOOMED, {"size": PHONE, "touch": True}], ids=["zoom", "phone"])
def test_a_war_is_played_left_handed(visit, look):
    page = visit("/", **look, forced_colors="active")
    question = open_table(page, "integer-addition", ending="short")
    choose_in_menu(page, "Swap left and right")
    page.keyboard.press("Escape")
    left = {key: page.evaluate(BOX, f'[data-key="{key}"]')["left"] for key in ("enter", *"-120")}
    assert max(left["enter"], left["-"]) < left["1"] < left["2"] <= left["0"]
    assert_fits(page, f"mirrored-war-{look['size'][0]}")
    play_to_the_end(page, "integer-addition", question)
    expect(page.locator("#ended")).to_contain_text("right first time")


def test_with_shortcuts_off_keys_play_only_on_the_table(visit):
    page = visit("/klondike?deal=141")
    change_setting(page, "Keys work anywhere on the page")
    page.keyboard.press("d")
    page.get_by_role("button", name="Stock").focus()
    page.keyboard.press("d")
    settle(page)
    expect(page.locator("#moves output")).to_have_text("1")


HIDDEN = """() => {
  const {x, y, width, height} = document.activeElement.getBoundingClientRect();
  const above = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 12));
  return document.activeElement.closest("dialog") && !document.activeElement.contains(above);
}"""


def test_the_focus_never_lies_under_a_dialogs_buttons(visit):
    page = visit("/war/new", **ZOOMED)
    page.get_by_role("button", name="Advanced Wild War").press("Enter")
    assert page.evaluate("document.querySelector('dialog[open]').scrollTop") == 0
    for _ in range(20):
        page.keyboard.press("Tab")
        assert not page.evaluate(HIDDEN), page.evaluate("document.activeElement.outerHTML")
