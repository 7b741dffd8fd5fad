"""Help shares the window with the cards that it is about, and covers nothing."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tallydeck import War
from tallydeck.accounts import PICTURES
from tallydeck.language import gettext, speaking
from tests.browser.editions import SAME_MARKUP
from tests.browser.in_view import faults_at_every_size
from tests.browser.players import call, wait_for
from tests.rules.nudge_claims import ABOUT_ANSWERS, ABOUT_POINTING, worked

pytestmark = SAME_MARKUP
# The people, and the computer's seats.
TABLES = {"one": (1, 1), "two": (2, 0), "three": (3, 0), "eight": (8, 0), "two-of-eight": (2, 6)}
TWELVE = {"deck": "twelve"}
# The variant, its options, the first hand wanted, a wrong value, and the picture that it brings.
ANSWERS = {
    "9x9": ("product", {}, lambda a, b: a == b == 9, lambda a, b: 72, "split-array"),
    "sum": ("addition", {}, lambda a, b: {a, b} == {9, 8}, lambda a, b: 7, "ten-frames"),
    "jumps": ("addition", {}, lambda a, b: a == b == 10, lambda a, b: 19, "number-line"),
    "four": ("advanced-addition", {"hand": 4}, lambda *c: sum(c) > 31, lambda *c: 0, "ten-frames"),
    "gap": ("subtraction", {}, lambda a, b: abs(a - b) > 7, int.__add__, "comparison-bars"),
    "signs": ("integer-addition", {}, lambda a, b: a * b < -70, int.__sub__, "two-colour"),
    "pattern": ("integer-product", {}, lambda *c: max(c) < -6, lambda a, b: -a * b, "pattern"),
    "12x12": ("product", TWELVE, lambda a, b: a == b == 12, lambda a, b: 132, "split-array"),
    "rows": ("division", TWELVE, lambda a: a == 12, lambda a: 99, "shared-rows"),
    "parts": ("missing-addend", TWELVE, lambda a: a == 12, lambda a: 99, "part-whole"),
    "tree": ("advanced-wild", {"hand": 5}, lambda *c: True, lambda *c: 9999, "tree"),
}
EQUAL_GAPS = 12  # a deal of Fraction War with hands such as 2/3 and 7/8
POINTINGS = {"basic": "row", "improper-fraction": "fraction-bar", "integer-product": "from-zero"}
# The help lies on no seat, and each card that is asked about is large enough to read.
CLEAR = """async (pips) => {
  await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.offsetParent).map((each) => each.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const faults = boxes(".help:not(:empty)")
    .filter((help) => boxes(".seat, .keys").some((other) => meet(help, other)))
    .map(() => "help lies on a seat or the keys");
  for (const {dataset} of document.querySelectorAll(".pad:not([data-mode=rest])")) {
    const seat = dataset.mode === "point" ? ".seat" : `.seat[data-seat="${dataset.seat}"]`;
    const cards = document.querySelectorAll(`${seat} .turned`).length;
    const seen = boxes(`${seat} .turned`).filter(({width, height}) => pips
      ? width >= 26 && height > width : width >= 14);
    if (seen.length < cards) faults.push(`cards of ${seat} are too small`);
  }
  return faults;
}"""


# With a voice, help also holds the button that reads it aloud.
VOICES = """speechSynthesis.getVoices = () =>
  ["en-GB", "es-ES"].map((lang) => ({lang, localService: true}));"""


class Table:
    """Set up through the API, and then opened."""

    def __init__(self, page, seats, variant, options, wanted=lambda *cards: True, number=None):
        people, computers = TABLES[seats]
        game = War(variant, players=people + computers, **options)
        first = War(variant, **options)
        hands = (first.view(first.start(first.deal(n))).seats[0].hand.numbers for n in count())
        body = {
            "options": {"variant": variant, **options},
            "highest": 12 if options == TWELVE else 10,
            "seats": [
                {"picture": picture} | ({"computer": "easy"} if n >= people else {})
                for n, picture in enumerate(list(PICTURES)[: game.players])
            ],
            "number": number or next(n for n, hand in enumerate(hands) if wanted(*hand)),
        }
        self.page, self.people, self.ids = page, people, count()
        self.shown = call(page, "POST", "/api/wars", body)
        self.path = f"/api/wars/{self.shown['id']}"

    def numbers(self, seat):
        return self.shown["view"]["seats"][seat - 1]["hand"]["numbers"]

    def send(self, seat, action):
        body = {"id": str(next(self.ids)), "seat": seat, "round": 1, "action": action}
        self.shown = call(self.page, "POST", f"{self.path}/commands", body)

    def faults(self, name, helps, pips):
        self.page.goto(f"/war?table={self.shown['id']}")
        wait_for(self.page, f'main[data-helps="{helps}"]')
        expect(self.page.locator(".pictures [aria-busy]")).to_have_count(0)
        found = []

        def measure():
            size = self.page.viewport_size["width"]
            found.extend(f"{name} at {size}: {each}" for each in self.page.evaluate(CLEAR, pips))

        return faults_at_every_size(self.page, name, measure) + found


def pictures(page):
    return page.evaluate("[...document.querySelectorAll('.picture')].map((it) => it.dataset.kind)")


@pytest.mark.parametrize("seats", TABLES)
def test_help_with_an_answer(visit, seats):
    page, faults = visit("/", script=VOICES), []
    for name, (variant, options, wanted, wrong, picture) in ANSWERS.items():
        if seats != "two" and name != ("tree" if seats == "three" else "9x9"):
            continue  # Two helps at once leave a picture the least room.
        table = Table(page, seats, variant, options, wanted)
        helped = (1, 2) if table.people == 2 else (1,)
        for seat in helped if name == "tree" else ():
            table.send(seat, "build ({})*({})-({})/({})+({})".format(*table.numbers(seat)))
        for misses in (2, 1):  # A nudge with the picture, and then the worked answer with it.
            for seat in helped * misses:
                table.send(seat, f"answer {wrong(*table.numbers(1)) if seat == 1 else 9999}")
            faults += table.faults(f"{name}-{seats}-{3 - misses}", len(helped), pips=not options)
            assert pictures(page)[0] == picture
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("seats", TABLES)
def test_help_with_pointing(visit, seats):
    page, faults = visit("/", script=VOICES), []
    for variant, picture in POINTINGS.items():
        if seats in ("one", "three") and variant != "basic":
            continue
        table = Table(page, seats, variant, {})
        if not table.shown["pointing"]:
            for seat in range(1, table.people + 1):
                table.send(seat, f"answer {int.__mul__(*table.numbers(seat))}")
            table.send(1, "computers")
        hands = [seat["hand"]["expression"] for seat in table.shown["view"]["seats"]]
        worths = [worked(hand) for hand in hands]
        helped = table.shown["view"]["to_act"][: 2 if table.people == 2 else 1]
        for miss in (1, 2):
            for seat in helped:
                table.send(seat, f"point {worths.index(min(worths)) + 1}")
            # Where eight rows of counters are on show, they stand in for the pips.
            pips = variant == "basic" and (miss == 1 or len(hands) < 8)
            faults += table.faults(f"{variant}-{seats}-{miss}", len(helped), pips)
        assert pictures(page)[: len(hands)] == [picture] * len(hands)
    assert not faults, "\n".join(faults)


def test_the_longest_nudge_fits_twice_over_in_spanish(visit):
    page = visit("/", script=VOICES, locale="es-ES")
    longest = max((*ABOUT_ANSWERS, *ABOUT_POINTING), key=len)
    with speaking("es"):
        said = gettext(longest)
    table = Table(page, "two", "fraction", {}, number=EQUAL_GAPS)
    for seat in (1, 2, 1, 2):
        table.send(seat, "point tie")
    assert table.faults("longest", 2, pips=True) == []
    assert page.locator(".help p").all_inner_texts() == [said, said]
