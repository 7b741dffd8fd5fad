"""Where the cards lie, and that hints and notices keep off them."""

from dataclasses import asdict
from itertools import pairwise, product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tallydeck.catalogue import SOLITAIRES
from tallydeck.language import gettext, speaking
from tallydeck.wording import building_on, the_rank, this_rank
from tests.browser.editions import SAME_MARKUP
from tests.browser.menus import change_setting
from tests.browser.players import (
    BOX,
    PHONE,
    SCRIPTS,
    Finger,
    advised_moves,
    drawn,
    grip,
    middle,
    settle,
)
from tests.positions import play

SIZES = [(320, 568), (360, 640), (390, 844), (640, 360), (844, 390), (1024, 768), (1920, 1080)]
DECK = [rank + suit for suit in "CDHS" for rank in "TA23456789JQK"]
LONGEST_COLUMN = [None] * 6 + [rank + "SH"[n % 2] for n, rank in enumerate("KQJT98765432A")]
FAULTS = Path(__file__).with_name("layouts.js").read_text("utf-8").rstrip(";\n")
FRAME = "() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"
CARDS = """(selector) => [...document.querySelectorAll(selector)]
  .map((each) => each.getBoundingClientRect().toJSON())"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(FRAME)


def boxes(page, selector):
    return page.evaluate(CARDS, selector)


def meet(one, other):
    return all(
        min(one[end], other[end]) > max(one[start], other[start])
        for start, end in [("left", "right"), ("top", "bottom")]
    )


def rules_of(name):
    return SOLITAIRES[name].rules()


def view_after(name, number, moves):
    """Of a game that has followed that many hints. Less than 0 counts from its end."""
    game = rules_of(name)
    line = " ".join(advised_moves(game, number)[:moves])
    return asdict(game.view(play(game, game.start(game.deal(number)), line)))


def show(page, name, view):
    """Open a table that has this view. It gives the table, which answers every later command."""
    table = {}

    def opened(route):
        table.update(route.fetch().json(), view=view)
        route.fulfill(json=table)

    page.unroute_all()
    page.route("**/api/solitaires", opened)
    page.route("**/commands", lambda route: route.fulfill(json=table))
    page.goto(f"/{name}?deal=1")
    settle(page)
    return table


def ask_for_a_hint(page):
    with page.expect_response("**/commands"):
        page.keyboard.press("h")
    settle(page)


def with_wastes(*lengths):
    cards = iter(DECK * 2)
    piles = {"stock": [None] * 30, "s": ["KS"]} | {f"f{n}": ["AS"] for n in "1234"}
    wastes = {f"w{n}": [next(cards) for _ in range(size)] for n, size in enumerate(lengths, 1)}
    return str(lengths), piles | wastes, {}


def klondike_positions():
    piles = view_after("klondike", 141, 0)["piles"] | {"w": DECK[:5]}
    for draw in (1, 3):
        yield f"draw {draw}", piles, {"draw": draw}
        yield (
            f"long, draw {draw}",
            piles | dict.fromkeys(["t1", "t7"], LONGEST_COLUMN),
            {"draw": draw},
        )


POSITIONS = {
    "klondike": list(klondike_positions()),
    "calculation": [
        *(with_wastes(*[0] * count) for count in range(1, 7)),
        *(with_wastes(20, *[5] * count) for count in range(6)),
        with_wastes(20, 20, 7, 0),
        with_wastes(0, 0, 0, 0, 0, 51),
    ],
    "betsy-ross": [("late", view_after("betsy-ross", 1, 30)["piles"], {})],
}


@SAME_MARKUP
@pytest.mark.parametrize("name", POSITIONS)
def test_in_any_room_the_piles_keep_apart_and_every_rank_shows(visit, name):
    page = visit(f"/{name}?deal=1")
    settle(page)
    widths = (320, 360, 390, 460, 520, 640, 768, 844, 1024, 1366, 1920)
    rooms = list(product(widths, (300, 340, 400, 463, 535, 663, 739, 1031)))
    scripts = page.evaluate(f"{SCRIPTS}.href")
    faults = page.evaluate(FAULTS, [scripts, name, POSITIONS[name], rooms])
    assert not faults, "\n".join(faults)


FIGURES = """() => [...document.querySelectorAll(".sequence span")].map((tile) => {
  const range = new Range();
  range.selectNodeContents(tile);
  const size = parseFloat(getComputedStyle(tile).fontSize);
  return {size, ...range.getBoundingClientRect().toJSON()};
})"""


@SAME_MARKUP
def test_long_piles_leave_the_cards_large_and_the_sequences_legible(visit):
    page = visit("/")
    show(
        page,
        "calculation",
        view_after("calculation", 1, 0) | {"piles": with_wastes(20, 6, 11, 3)[1]},
    )
    for size, least in zip(SIZES, (46, 54, 60, 46, 56, 74, 120), strict=True):
        resize(page, size)
        assert boxes(page, "[data-pile=w1].card")[0]["width"] >= least, size
        figures = page.evaluate(FIGURES)
        assert (len(figures), min(each["size"] for each in figures) >= 10) == (52, True)
        gaps = [b["left"] - a["right"] for a, b in pairwise(figures) if a["top"] == b["top"]]
        assert min(gaps) >= 3, size


@pytest.mark.parametrize("name", SOLITAIRES)
def test_upright_the_stock_lies_under_either_thumb_unless_that_is_turned_off(visit, name):
    page = visit(f"/{name}?deal=1", PHONE)

    def from_the_edges():
        settle(page)
        board, stock = boxes(page, "#board, .pile[data-pile=stock]")
        return {side for side in ("left", "right", "bottom") if abs(board[side] - stock[side]) < 20}

    assert from_the_edges() == {"right", "bottom"}
    change_setting(page, "Swap left and right")
    assert from_the_edges() == {"left", "bottom"}
    change_setting(page, "Stock under the thumb")
    assert "bottom" not in from_the_edges()


def test_a_large_waste_card_shrinks_under_the_finger_and_lands_on_its_pile(visit):
    page = visit("/klondike?deal=141&draw=3", PHONE, touch=True)
    settle(page)
    Finger(page).tap(middle(page, "stock"))
    assert drawn(page)["w"][-1] == "AH"
    ace, column = (page.evaluate(BOX, f'.card[data-card="{card}"]') for card in ("AH", "AS"))
    assert ace["width"] > 1.3 * column["width"]
    page.mouse.move(ace["right"] - 4, ace["bottom"] - 4)
    page.mouse.down()
    page.mouse.move(150, 400)
    held = page.evaluate(BOX, ".card.lifted")
    assert held["width"] == pytest.approx(column["width"])
    assert (held["right"], held["bottom"]) == pytest.approx((153, 403), abs=1)
    page.mouse.up()
    settle(page)
    Finger(page).drag(grip(page, "AH"), middle(page, "fH"))
    assert drawn(page)["fH"] == ["AH"]


UNREACHED = """() => {
  const all = [...document.querySelectorAll(".pile")];
  const reached = new Set([all[0]]);
  for (const from of reached) {
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
      for (const pile of all) pile.tabIndex = pile === from ? 0 : -1;
      from.focus();
      from.dispatchEvent(new KeyboardEvent("keydown", {key, code: key, bubbles: true}));
      reached.add(document.activeElement);
    }
  }
  return all.filter((pile) => !reached.has(pile)).map((pile) => pile.dataset.pile);
}"""


@SAME_MARKUP
def test_the_arrow_keys_reach_every_pile_at_every_size(visit):
    page = visit("/")
    for path in ("klondike?deal=1", "calculation?deal=1&piles=6", "sir-tommy", "betsy-ross"):
        page.goto(f"/{path}")
        settle(page)
        for size in SIZES:
            resize(page, size)
            assert page.evaluate(UNREACHED) == [], (path, size)


def spanish(message, **values):
    with speaking("es"):
        words = gettext(message, **values)
    assert words != message.format(**values), f"not in the catalogue: {message}"
    return words


def label(card):
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]


def longest_klondike_reason(view, move):
    """The coach's longest phrases together, and the cards that they name."""
    showing = [cards[-1] for pile, cards in view["piles"].items() if pile[0] == "t" and cards]
    first, last = map(label, (showing[0], showing[-1]))
    purpose = spanish(
        "This helps to clear the {other} for the {card}{aim}.",
        other=first,
        card=last,
        aim=spanish(", which turns up a hidden card"),
    )
    reason = spanish(
        "Turn the stock until the {card} is on top. {purpose}", card=last, purpose=purpose
    )
    price = spanish("A new pass costs {points} points, but the score stops at 0.", points=100)
    return f"{reason} {price}", [f'.card[data-card="{card}"]' for card in (showing[0], showing[-1])]


def longest_counting_reason(view, move):
    with speaking("es"):
        queen, this_queen, fits = the_rank(12), this_rank(12), building_on(12, 2, 3)
    if move["target"].startswith("f") or move["move"] == "d":
        follows = spanish("{the_rank} from the waste can follow it.", the_rank=queen)
        return f"{fits} {follows}", []
    why = spanish(
        ". Finish that pile before the +{step} pile takes {the_rank} below", step=1, the_rank=queen
    )
    reason = spanish(
        "{this_rank} fits now, but save it for the +{step} pile{why}.",
        this_rank=this_queen,
        step=4,
        why=why,
    )
    return reason, [f":is(.pile, .panel)[data-pile={pile}]" for pile in ("f1", "f4")]


def late_views():
    klondike = view_after("klondike", 141, 25)
    long = view_after("klondike", 141, 0)
    tallest = [None] * 6 + [rank + "HS"[n % 2] for n, rank in enumerate("KJT9765432")] + ["AC"]
    return {
        "klondike": [
            klondike,
            long | {"piles": long["piles"] | {"t7": tallest, "stock": [None] * 14}},
        ],
        "calculation": [view_after("calculation", 2, 40)],
        "betsy-ross": [view_after("betsy-ross", 1, 30)],
    }


@SAME_MARKUP
@pytest.mark.parametrize(
    ("name", "reason_for"),
    [
        ("klondike", longest_klondike_reason),
        ("calculation", longest_counting_reason),
        ("betsy-ross", longest_counting_reason),
    ],
)
def test_the_longest_hint_shows_whole_and_neither_covers_nor_moves_its_cards(
    visit, name, reason_for
):
    page = visit("/", locale="es-MX")
    for view in late_views()[name]:
        table = show(page, name, view)
        for size, move in product(SIZES, (view["moves"][0], view["moves"][-1])):
            resize(page, size)
            before = boxes(page, ".card")
            reason, named = reason_for(view, move)
            page.locator("#toast").dispatch_event("click")
            chances = {move["move"]: 0.5}
            table["advice"] = {
                "move": move["move"],
                "reason": reason,
                "chances": chances,
                "plan": {},
            }
            ask_for_a_hint(page)
            expect(page.locator("#toast")).to_have_text(reason)
            (hint,) = boxes(page, "#toast")
            about = boxes(page, ", ".join([".advised, .advised-target", *named]))
            where = (size, move["move"])
            assert about, where
            assert not [card for card in about if meet(hint, card)], where
            assert boxes(page, ".card") == before, where
            assert page.locator("#toast").evaluate("(t) => t.scrollHeight <= t.clientHeight + 1"), (
                where
            )
            assert 0 <= hint["left"] < hint["right"] <= size[0], where
            assert 0 <= hint["top"] < hint["bottom"] <= size[1], where


@SAME_MARKUP
def test_a_hint_follows_a_turned_phone_and_the_next_message_is_over_the_heading(visit):
    page = visit("/", (844, 390), locale="es-MX")
    view = view_after("klondike", 141, 0)
    table, move = show(page, "klondike", view), view["moves"][0]
    reason, _ = longest_klondike_reason(view, move)
    table["advice"] = {"move": move["move"], "reason": reason, "chances": {}, "plan": {}}
    ask_for_a_hint(page)
    expect(page.locator("#toast")).to_contain_text(reason)
    resize(page, PHONE)
    (hint,) = boxes(page, "#toast:not(:empty)")
    assert not [card for card in boxes(page, ".card") if meet(hint, card)]
    page.mouse.click(*grip(page, "6C"))
    expect(page.locator("#toast")).not_to_contain_text(reason)
    assert boxes(page, "#toast:not(:empty)")[0]["top"] < 5


@SAME_MARKUP
@pytest.mark.parametrize(
    ("name", "number", "moves", "flag", "notice"),
    [
        ("klondike", 141, -15, "can_finish", "#finish"),
        ("calculation", 89, -12, "can_finish", "#finish"),
        ("klondike", 2, None, "stuck", "#stuck"),
        ("calculation", 2, None, "stuck", "#stuck"),
        ("betsy-ross", 1, None, "stuck", "#stuck"),
    ],
)
def test_a_notice_covers_no_card_and_moves_none(visit, name, number, moves, flag, notice):
    page = visit("/", locale="es-MX")
    table = show(page, name, view_after(name, number, moves))
    moved = []
    for size in SIZES:
        resize(page, size)
        table[flag] = False
        ask_for_a_hint(page)
        before = boxes(page, ".card")
        table[flag] = True
        ask_for_a_hint(page)
        expect(page.locator(notice)).to_be_visible()
        page.evaluate(FRAME)
        expect(page.locator(notice)).to_be_in_viewport(ratio=0.99)
        (shown,) = boxes(page, notice)
        assert not [card for card in boxes(page, ".card, .sequence") if meet(shown, card)], size
        moved += [size] if boxes(page, ".card") != before else []
    # On the smallest phone a late game may leave no felt for three buttons, so the cards make room.
    assert set(moved) <= ({(320, 568)} if flag == "stuck" else set())


@SAME_MARKUP
def test_the_stock_does_not_bob_as_the_guides_sentences_change(visit):
    page = visit("/", PHONE)
    table = show(page, "klondike", view_after("klondike", 141, 0))
    heights = []
    for lesson in ("A long tip. " * 24, "A short one."):
        table.update(guided=True, lesson=lesson)
        ask_for_a_hint(page)
        expect(page.locator("#guide span")).to_have_text(lesson)
        heights += [boxes(page, ".pile[data-pile=stock]")[0]["top"]]
    assert heights[0] == heights[1]
