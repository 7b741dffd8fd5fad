"""A player for the War table, who reads the cards off the page and taps its keypads."""

from fractions import Fraction
from math import prod

from tests.browser.players import SCRIPTS, call

FOX, OWL = {"picture": "fox"}, {"picture": "owl"}
COMPUTER = {"picture": "bee", "computer": "top"}

# Waits for a question or the end, hurrying each pause as an impatient player would.
NEXT = """async () => {
  const numbers = (seat) => [...seat.querySelectorAll(".turned:not(.face-down)")]
    .map((card) => Number(card.ariaLabel.replace("minus ", "-")));
  for (;;) {
    if (document.querySelector("#ended[open]")) return null;
    const pad = document.querySelector('.pad:not([data-mode="rest"]):not([aria-busy="true"])');
    if (pad) {
      const hands = [...document.querySelectorAll(".seat")].map(numbers);
      const worths = Object.fromEntries([...pad.querySelectorAll(".pointing button")]
        .map((key) => [key.dataset.key, key.ariaLabel.split(": ")[1]]));
      const made = document.querySelector(`.seat[data-seat="${pad.dataset.seat}"] .made b`);
      const hand = hands[pad.dataset.seat - 1];
      return {...pad.dataset, hand, made: Number(made?.textContent ?? 0), worths};
    }
    document.querySelector("#seats").click();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}"""


# Where a key is, once a tap on it would be no double tap.
AIM = """async (selector) => {
  const {isRepeat} = await import(`${SCRIPTS}war/taps.js`);
  for (const began = Date.now(); Date.now() - began < 20000; ) {
    const key = document.querySelector(selector);
    const {x, y, width, height} = key?.getBoundingClientRect() ?? {};
    const point = [x + width / 2, y + height / 2];
    if (key && !key.closest("dialog")?.getAnimations().length && !isRepeat(...point)) return point;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`${selector} cannot be pressed`);
}""".replace("SCRIPTS", SCRIPTS)


def open_table(page, variant, seats=(FOX, COMPUTER), number=1, **options):
    body = {"options": {"variant": variant, **options}, "seats": seats, "number": number}
    page.goto(f"/war?table={call(page, 'POST', '/api/wars', body)['id']}")
    return page.evaluate(NEXT)


def press(page, selector):
    touch = page.viewport_size["width"] < 500
    (page.touchscreen.tap if touch else page.mouse.click)(*page.evaluate(AIM, selector))


def tap(page, question, *keys):
    for key in keys:
        press(page, f'.pad[data-seat="{question["seat"]}"] [data-key="{key}"]')


def agree(page):
    """To the question that comes before conceding, stopping or starting again."""
    press(page, "#sure[open] [data-do=agree]")


def _value(variant, hand, made):
    """A fraction is asked for only at a mixed table."""
    special = {
        "subtraction": lambda: max(hand) - min(hand),
        "division": lambda: made // hand[0],
        "missing-addend": lambda: made - hand[0],
        "fraction": lambda: Fraction(min(hand), max(hand)),
        "improper-fraction": lambda: Fraction(max(hand), min(hand)),
    }
    if variant in special:
        return special[variant]()
    return prod(hand) if "product" in variant else sum(hand)


def right_keys(variant, question):
    """At a mixed table `variant` lists each seat's. In a wild game this player just adds."""
    if isinstance(variant, list):
        variant = variant[int(question["seat"]) - 1]
    hand = question["hand"]
    if question["mode"] == "build":
        return [*" + ".join(f"card{n}" for n in range(len(hand))).split(), "enter"]
    if question["mode"] == "number":
        return [*str(_value(variant, hand, question["made"])), "enter"]
    worths = {
        seat: Fraction(text.replace(" over ", "/").replace("−", "-").replace(",", ""))
        for seat, text in question["worths"].items()
        if text
    }
    merits = {s: -abs(worth) if variant == "reverse-wild" else worth for s, worth in worths.items()}
    best = [seat for seat, merit in merits.items() if merit == max(merits.values())]
    return best if len(best) == 1 else ["tie"]


def answer(page, variant, question):
    tap(page, question, *right_keys(variant, question))
    return page.evaluate(NEXT)


def play_to_the_end(page, variant, question):
    for _ in range(400):
        if question is None:
            return
        question = answer(page, variant, question)
    raise AssertionError("the game does not end")
