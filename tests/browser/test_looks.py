"""Choosing a felt, a card back and a deck."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tallydeck.records.looks import DECKS, FELTS, FREE_BACKS
from tests.browser.editions import SAME_MARKUP
from tests.browser.looks import inspect
from tests.browser.menus import open_settings
from tests.browser.players import PHONE, SCRIPTS, call, settle
from tests.browser.static_edition.visits import stop_service_worker
from tests.browser.test_rewards import after_days

LOOKS = """() => ({
  felt: getComputedStyle(document.body).backgroundColor,
  back: getComputedStyle(document.querySelector("#cards .back"))
    .backgroundImage.match(/\\w+(?=\\.svg)|none/)[0],
  decks: [...new Set([...document.querySelectorAll("#cards .face")]
    .map((face) => face.firstElementChild?.classList[0]))],
})"""
USUAL = {"felt": "rgb(20, 107, 80)", "back": "none", "decks": ["body"]}
CHOSEN = {"felt": "rgb(109, 34, 49)", "back": "tartan", "decks": ["traditional"]}
# Whatever is on the table in any frame, from the first.
EVER_SEEN = """
  window.seen = new Set();
  (function look() {
    if (document.querySelector("#cards .card")) seen.add(document.body.dataset.felt);
    if (document.querySelector("#cards .face > .body")) seen.add("the usual deck");
    requestAnimationFrame(look);
  })();
"""
LIGHTEST = """(felt) => {
  if (felt) document.body.dataset.felt = felt;
  document.body.style.color = "var(--felt-light)";
  return getComputedStyle(document.body).color;
}"""
# For each card: its markup, and the box of what must show when it is covered.
FACES = """async ([deck, look]) => {
  const {cardFace, useDeck} = await import(`${SCRIPTS}cards/art.js`);
  await useDeck(deck);
  return [..."CDHS"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => {
    const face = document.body.appendChild(cardFace(rank + suit, look));
    const box = (part) => {
      const {x, y, width, height} = face.querySelector(part).getBBox();
      return [x, y, x + width, y + height];
    };
    const found = {card: rank + suit, markup: face.innerHTML, rank: box(".index g"),
      corner: box(".corner-suit, .value"), body: box(".body"),
      counts: !!face.querySelector(".value")};
    face.remove();
    return found;
  }));
}""".replace("SCRIPTS", SCRIPTS)


def shows(page, looks):
    for _ in range(300):
        if page.locator("#cards .face").count() and page.evaluate(LOOKS) == looks:
            return
        page.wait_for_timeout(50)
    assert page.evaluate(LOOKS) == looks


def is_saved(page, **settings):
    for _ in range(100):
        stored = call(page, "GET", "/api/profiles")["present"]["settings"]
        if stored | settings == stored:
            return
        page.wait_for_timeout(50)
    assert stored | settings == stored


def test_a_choice_shows_at_once_and_on_the_next_page_and_only_to_its_profile(visit):
    page = visit("/klondike?deal=1", PHONE, touch=True, script=EVER_SEEN)
    shows(page, USUAL)
    open_settings(page)
    for name in ("Wine", "Tartan", "Large print", "Traditional"):
        page.get_by_role("radio", name=name).check()
    shows(page, CHOSEN)
    inspect(page, "looks")
    is_saved(page, felt="wine", card_back="tartan", deck="traditional")
    page.goto("/calculation?deal=1")
    settle(page)
    shows(page, CHOSEN)
    page.wait_for_timeout(100)
    assert page.evaluate("[...seen]") == ["wine"]

    open_settings(page)
    expect(page.get_by_role("radio", name="Tartan")).to_be_checked()
    page.get_by_role("radio", name="Modern").check()
    shows(page, CHOSEN | {"decks": ["body"]})
    call(page, "POST", "/api/profiles", {"name": "Ben", "picture": "owl"})
    page.reload()
    settle(page)
    shows(page, USUAL)


def test_the_picker_has_the_free_backs_and_those_earned_and_unknown_names_are_the_usual(visit):
    odd = {"felt": "tweed", "deck": "../../site", "card_back": '"x', "rewards": ["rocket"]}
    page = after_days(visit, 1, lambda settings: settings.update(odd))
    page.goto("/klondike?deal=1")
    settle(page)
    shows(page, USUAL)
    open_settings(page)
    backs = page.locator("[name=card_back]")
    assert backs.evaluate_all("all => all.map((each) => each.value)") == [*FREE_BACKS, "rocket"]
    for name in ("Usual felt", "Modern", "Plain back"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    page.get_by_role("radio", name="Lift-off").check()
    shows(page, USUAL | {"back": "rocket"})
    is_saved(page, card_back="rocket", felt="tweed")
    for picture in page.locator(".swatches img").all():
        picture.scroll_into_view_if_needed()
        assert picture.evaluate("(img) => img.decode().then(() => img.naturalWidth)")


@pytest.mark.served_only("the static edition keeps every file, for when there is no network")
def test_a_deck_is_fetched_only_once_chosen_and_a_failure_leaves_the_usual_one(visit):
    page, fetched = visit("/players"), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/klondike?deal=1", wait_until="networkidle")
    assert [url for url in fetched if re.search("/decks/|decks.css|backs/|sounds", url)] == []
    open_settings(page)
    page.get_by_role("radio", name="Large print").check()
    shows(page, USUAL | {"decks": ["large-print"]})
    assert [url for url in fetched if "traditional.js" in url] == []
    is_saved(page, deck="large-print")
    page.route("**/large-print.js", lambda route: route.abort())
    page.reload()
    shows(page, USUAL)


@SAME_MARKUP
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_words_stand_out_on_every_felt(visit, scheme):
    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return sum(w * p for w, p in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    page = visit("/klondike?deal=1", scheme=scheme)
    settle(page)
    colours = [page.evaluate(LIGHTEST, felt) for felt in FELTS]
    assert len(set(colours)) == len(FELTS)
    for colour in colours:
        assert 1.05 / (luminance(colour) + 0.05) >= 4.5
        assert luminance(colour) <= max(luminance(colours[0]), 0.05)


@SAME_MARKUP
@pytest.mark.parametrize("look", ["plain", "counting"])
def test_every_card_of_every_deck_can_be_read_when_covered(visit, look):
    page = visit("/klondike?deal=1")
    settle(page)
    for deck in DECKS:
        faces = page.evaluate(FACES, [deck, look])
        alike = 4 * 3 if (deck, look) == ("large-print", "counting") else 0  # Only the value shows.
        assert len({face["markup"] for face in faces}) == 52 - alike
        for face in faces:
            about = deck, face["card"]
            assert not re.search("undefined|NaN", face["markup"]), about
            assert face["counts"] == (look == "counting" and face["card"][0] in "AJQK"), about
            assert face["rank"][2] < min(44, face["corner"][0]), about
            assert max(face["rank"][3], face["corner"][3]) < 35, about
            assert min(face["body"]) > 0 and face["body"][2] < 100 and face["body"][3] < 140, about


@pytest.mark.static_only("only there are cards shown before Python has started")
def test_the_table_that_shows_while_python_starts_has_the_chosen_looks(visit):
    page = visit("/klondike?deal=1", script=EVER_SEEN)
    settle(page)
    open_settings(page)
    for name in ("Wine", "Tartan", "Traditional"):
        page.get_by_role("radio", name=name).check()
    is_saved(page, felt="wine", card_back="tartan", deck="traditional")
    stop_service_worker(page)
    page.reload()
    settle(page)
    shows(page, CHOSEN)
    assert page.evaluate("[...seen]") == ["wine"]


def test_each_deck_has_a_picture_of_its_own():
    folder = files("tallydeck") / "web" / "static" / "art" / "decks"
    assert len({(folder / f"{name or 'usual'}.svg").read_bytes() for name in DECKS}) == len(DECKS)
