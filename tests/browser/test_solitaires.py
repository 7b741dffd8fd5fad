import pytest
from playwright.sync_api import expect

from tallydeck import Calculation, Klondike
from tests.browser.editions import SAME_MARKUP, address_of
from tests.browser.menus import change_setting, choose_in_new, paste_deal
from tests.browser.players import (
    LAPTOP,
    PHONE,
    TABLET,
    Finger,
    Keyboard,
    Mouse,
    advised_moves,
    command,
    drawn,
    grip,
    middle,
    piles_of,
    play_moves,
    settle,
)
from tests.browser.traffic import PROFILE, reply_from, stand_in
from tests.positions import play

WINNABLE = {"klondike": (Klondike(), 141), "calculation": (Calculation(), 89)}
# Deal 141 shows 8♠, A♠, Q♦, 8♣, 6♣, A♦ and 3♣, and its first packet ends in the A♥.
DEAL = "/klondike?deal=141&draw=3"


def klondike_after(moves):
    game = Klondike()
    return piles_of(game.view(play(game, game.start(game.deal(141)), moves)))


def menu(page, label):
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_text(label).click()


@pytest.mark.parametrize("name", WINNABLE)
@pytest.mark.parametrize(("player", "size"), [(Mouse, LAPTOP), (Finger, PHONE), (Keyboard, TABLET)])
def test_winning(visit, name, player, size):
    game, number = WINNABLE[name]
    page = visit(f"/{name}?deal={number}", size, touch=player is Finger)
    moves = advised_moves(game, number)
    play_moves(player(page), game, game.start(game.deal(number)), moves)
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(page.locator("#won dl")).to_contain_text("Streak1")
    page.get_by_role("button", name="Play again").click()
    expect(page.locator("#moves output")).to_have_text("0")


def test_finishing_is_shown_and_celebrated(visit):
    page = visit(DEAL, motion=True)
    command(page, *advised_moves(Klondike(), 141)[:-15])
    page.get_by_role("button", name="Finish").click()
    expect(page.locator("#board")).to_have_class("parading")
    expect(page.locator(".confetti")).to_be_attached()
    page.locator("#won").get_by_role("button", name="Close").click()
    assert sorted(drawn(page)) == ["fC", "fD", "fH", "fS"]


def test_a_sure_win_can_finish_by_itself(visit):
    page = visit(DEAL)
    moves = advised_moves(Klondike(), 141)
    command(page, *moves[:-9])
    change_setting(page, "Finish a sure win")
    before = play(Klondike(), Klondike().start(Klondike().deal(141)), " ".join(moves[:-9]))
    view = Klondike().view(before)
    Keyboard(page).move(next(t for t in view.moves if t.move == moves[-9]), view)
    expect(page.locator("#won")).to_be_visible()


def test_reduced_motion_moves_nothing(visit):
    spy = "Element.prototype.animate = () => { throw new Error('animated'); }"
    page = visit(DEAL, script=spy)
    settle(page)
    page.keyboard.press("d")
    assert drawn(page) == klondike_after("d")


def test_tap_to_move_undo_redo_and_reload(visit):
    page = visit(DEAL, PHONE, touch=True, motion=True)
    settle(page)
    Finger(page).tap(grip(page, "AS"))
    assert drawn(page) == klondike_after("t2-f")
    page.get_by_role("button", name="Undo").tap()
    assert drawn(page) == klondike_after("")
    page.get_by_role("button", name="Redo").tap()
    settle(page)
    page.goto("/klondike")
    assert drawn(page) == klondike_after("t2-f")
    menu(page, "Restart")
    assert drawn(page) == klondike_after("")


def test_calculation_by_taps_alone(visit):
    game = Calculation()
    page = visit("/calculation?deal=174", PHONE, touch=True)
    position = game.start(game.deal(174))
    for move in advised_moves(game, 174)[:30]:
        source, target = move.split("-")
        settle(page)
        page.wait_for_timeout(330)  # or two taps on one place are a double tap
        if source != "s":
            Finger(page).tap(grip(page, game.view(position).piles[source][-1]))
            if len(position.foundations_needing(position.wastes[int(source[1]) - 1][-1])) > 1:
                Finger(page).tap(middle(page, target))
        else:
            box = page.locator(f'.pile[data-pile="{target}"]').bounding_box()
            Finger(page).tap((box["x"] + 20, box["y"] + box["height"] + 15))
        position = game.apply(position, move)
        assert drawn(page) == piles_of(game.view(position))


def test_arrows_and_enter(visit):
    page = visit(DEAL)
    settle(page)
    for key in ("Tab", "Tab", "Tab", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(
        page.get_by_role("button", name="Pile 2: 1 face-down card, Ace of spades")
    ).to_be_focused()
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowUp", "Space"):
        page.keyboard.press(key)
    assert drawn(page) == klondike_after("t2-f")
    expect(page.locator("#commentary")).to_contain_text(
        "Ace of spades from pile 2 to the foundation of spades"
    )


def test_a_refused_move_says_why_and_the_card_goes_back(visit):
    page = visit(DEAL)
    settle(page)
    Mouse(page).drag(grip(page, "6C"), middle(page, "t1"))
    expect(page.locator("#toast")).to_have_text("This pile needs a red 7.")
    assert drawn(page) == klondike_after("")


def test_a_drop_that_only_touches_a_foundation_counts(visit):
    page = visit(DEAL)
    settle(page)
    x, y = middle(page, "fC")
    Mouse(page).drag(grip(page, "AD"), (x - 100, y + 60))
    assert drawn(page) == klondike_after("t6-f")


def test_input_while_replies_are_late(visit):
    late = "(send) => send().then((reply) => new Promise((go) => setTimeout(go, 1000, reply)))"
    page = visit(DEAL, motion=True)
    settle(page)
    stand_in(page, "", late)
    diamond = grip(page, "AD")
    page.mouse.dblclick(*grip(page, "AS"))
    assert page.locator('.card[data-card="AS"]').get_attribute("data-pile") == "fS"
    page.get_by_role("button", name="Undo").click(force=True)
    Mouse(page).drag(diamond, middle(page, "fD"))
    assert page.locator('.card[data-card="AD"]').get_attribute("data-pile") == "fD"
    assert drawn(page) == klondike_after("t6-f")
    page.keyboard.press("d")
    assert drawn(page) == klondike_after("t6-f d")
    page.reload()
    assert drawn(page) == klondike_after("t6-f d")


@pytest.mark.served_only("it is about the network between a page and the server")
def test_a_move_made_offline_is_sent_later(visit):
    page = visit(DEAL)
    settle(page)
    page.context.set_offline(True)
    page.keyboard.press("d")
    expect(page.locator("#toast")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    assert drawn(page) == klondike_after("d")


def test_a_second_tab_catches_up(visit):
    first = visit(DEAL)
    settle(first)
    second = first.context.new_page()
    second.goto(DEAL)
    settle(second)
    first.keyboard.press("d")
    settle(first)
    second.keyboard.press("d")
    expect(second.locator("#toast")).to_contain_text("another tab")
    assert drawn(second) == klondike_after("d")


def test_new_game_options_and_a_link_that_works_without_a_secure_context(visit):
    plain = "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"
    page = visit("/calculation", script=plain)
    settle(page)
    page.get_by_role("button", name="New", exact=True).click()
    page.get_by_label("Play it if it fits").check()
    page.get_by_label("3 expert").check()
    page.get_by_label("laid out").uncheck()
    paste_deal(page, "42")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("#subtitle")).to_have_text("Deal 42 · Play it if it fits · no starters")
    menu(page, "Share this deal")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#share [role=status]")).not_to_be_empty()
    friend = visit(page.get_by_label("Link").input_value())
    assert drawn(friend) == drawn(page)
    expect(friend.locator('.pile[data-pile^="w"]')).to_have_count(3)
    expect(friend.locator("#subtitle")).to_have_text(page.locator("#subtitle").inner_text())


def test_the_deal_of_the_day_and_a_bad_link(visit):
    page = visit("/klondike?deal=banana")
    expect(page.locator("#toast")).to_contain_text("does not name a deal")
    choose_in_new(page, "Deal of the day")
    expect(page.locator("#subtitle")).to_contain_text("Deal of the day")
    assert drawn(visit("/klondike?daily=today")) == drawn(page)


def test_a_shared_daily_link_carries_the_number_and_goes_on_after_a_reload(visit):
    page = visit("/klondike?daily=2027-03-04&draw=1")
    menu(page, "Share this deal")
    link = page.get_by_label("Link").input_value()
    assert link == address_of(page, "/klondike?daily=2027-03-04&deal=20270304&draw=1")
    friend = visit(link)
    expect(friend.locator("#subtitle")).to_contain_text("Deal of the day")
    assert drawn(friend) == drawn(page)
    friend.keyboard.press("d")
    expect(friend.locator("#moves")).to_contain_text("1")
    settle(friend)
    turned = drawn(friend)
    friend.reload()
    expect(friend.locator("#subtitle")).to_contain_text("Deal of the day")
    assert (friend.url, drawn(friend)) == (link, turned)


def test_a_daily_link_with_another_number_is_an_ordinary_deal(visit):
    page = visit("/klondike?daily=2027-03-04&deal=141&draw=3")
    expect(page.locator("#subtitle")).to_contain_text("Deal 141")
    assert page.url == address_of(page, "/klondike?deal=141&draw=3")
    assert drawn(page) == drawn(visit(page.url))


def test_the_clock_is_off_until_asked_for_and_the_score_can_be_hidden(visit):
    page = visit("/klondike?deal=141&scoring=vegas")
    expect(page.locator("#score")).to_contain_text("−52")
    expect(page.locator("#clock")).to_be_hidden()
    for label in ("Show score", "Show the clock"):
        with reply_from(page, PROFILE):
            change_setting(page, label)
    page.reload()
    expect(page.locator("#clock")).to_be_visible()
    expect(page.locator("#score")).to_be_hidden()


def test_hiding_the_sequences_gives_nothing_away(visit):
    page = visit("/calculation?deal=174")
    expect(page.locator('.panel[data-pile="f3"]')).to_have_text("+36369Q258JA4710K")
    change_setting(page, "Show the sequences")
    expect(page.locator('.panel[data-pile="f3"]')).to_have_text("+3")
    assert "Needs" not in page.locator('.pile[data-pile="f3"]').get_attribute("aria-label")
    Mouse(page).tap(middle(page, "s"))
    expect(page.locator(".card.picked")).to_have_count(1)
    expect(page.locator(".picked-target")).to_have_count(0)


def test_a_hint_and_the_stuck_notice(visit):
    page = visit("/klondike?deal=2")
    settle(page)
    page.keyboard.press("h")
    expect(page.locator(".advised-target")).to_have_count(1)
    expect(page.locator("#stuck")).to_be_hidden()
    command(page, *advised_moves(Klondike(), 2))
    expect(page.locator("#stuck")).to_contain_text("No useful move is left.")


def test_a_newcomer_is_guided_after_one_click(visit):
    page = visit("/")
    page.locator("#calculation-door").click()
    expect(page.locator("#guide")).to_contain_text("The 8 fits the +4 pile: 4 + 4 = 8.")
    page.keyboard.press("r")
    expect(page.locator("#guide")).to_contain_text("waste pile")
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("#guide")).to_be_hidden()


UNREADABLE = """(pile) => [...document.querySelectorAll(`.card[data-pile^="${pile}"]:not(.down)`)]
  .filter((card) => {
    const rank = card.querySelector(".index").getBoundingClientRect();
    const board = document.querySelector("#board").getBoundingClientRect();
    const own = card.getBoundingClientRect();
    const covers = (other) => {
      const box = other.getBoundingClientRect();
      return other.dataset.pile === card.dataset.pile && +other.style.zIndex > +card.style.zIndex
        && box.left < rank.right && box.top < rank.bottom && box.bottom > rank.top;
    };
    return rank.height < 9 || own.bottom > board.bottom || own.right > board.right || own.left < 0
      || [...document.querySelectorAll(".card")].some(covers);
  }).map((card) => card.dataset.card)"""


@SAME_MARKUP
@pytest.mark.parametrize("size", [PHONE, TABLET, LAPTOP])
@pytest.mark.parametrize("piles", [1, 4, 6])
def test_every_waste_card_is_readable_however_long_the_pile(visit, size, piles):
    page = visit(f"/calculation?deal=1&piles={piles}&starters=false", size)
    command(page, *["s-w1"] * 51)
    assert len(drawn(page)["w1"]) == 51
    assert page.evaluate(UNREADABLE, "w") == []


@SAME_MARKUP
@pytest.mark.parametrize("size", [PHONE, TABLET, LAPTOP])
def test_the_longest_column_fits(visit, size):
    def with_longest_column(route):
        table = route.fetch().json()
        run = [rank + "SH"[n % 2] for n, rank in enumerate("KQJT98765432A")]
        table["view"]["piles"]["t7"] = [None] * 6 + run
        route.fulfill(json=table)

    page = visit("/", size)
    page.route("**/api/solitaires", with_longest_column)
    page.goto(DEAL)
    assert len(drawn(page)["t7"]) == 19
    assert page.evaluate(UNREADABLE, "t") == []
