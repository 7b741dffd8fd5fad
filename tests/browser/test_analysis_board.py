import re

import pytest
from playwright.sync_api import expect

from tallydeck import Calculation, Klondike
from tallydeck.catalogue import SOLITAIRES
from tests.browser.looks import inspect
from tests.browser.menus import choose_in_menu
from tests.browser.players import (
    PHONE,
    Finger,
    Keyboard,
    Mouse,
    advised_moves,
    call,
    command,
    drawn,
    grip,
    middle,
    piles_of,
    play_moves,
    settle,
)
from tests.browser.test_solver import WARM, press
from tests.positions import play

KLONDIKE = Klondike()
OPENING = advised_moves(KLONDIKE, 141)[:12]
LINK = f"/klondike/analysis?deal=141&moves={'+'.join(OPENING)}"


def after(game, number, moves):
    return play(game, game.start(game.deal(number)), " ".join(moves))


def shown_after(moves):
    return piles_of(KLONDIKE.view(after(KLONDIKE, 141, moves)))


def on_the_board(page):
    page.wait_for_url(re.compile("/analysis"))
    expect(page.locator("#move-list [aria-current]")).to_be_attached()
    settle(page)


def at_the_table(page):
    page.wait_for_url(lambda address: "/analysis" not in address)
    expect(page.locator(".card")).to_have_count(52)
    settle(page)


def my_table(page, game):
    return call(page, "POST", "/api/solitaires", {"game": game, "resume": True})


def test_after_a_loss_the_move_that_lost_a_win_to_watch_and_the_way_back(visit):
    page, moves = visit("/calculation?deal=2", PHONE), advised_moves(Calculation(), 2)
    command(page, *moves)
    lost = drawn(page)
    press(page, "Why?")
    on_the_board(page)
    assert drawn(page) == lost
    expect(page.locator("#findings")).to_contain_text("lost the game", timeout=WARM)
    expect(page.locator("#coaching .headline")).to_contain_text("Choices cost more", timeout=WARM)
    expect(page.locator(".slips li").first).to_contain_text("Better:")
    expect(page.locator(".graph .slip").first).to_be_attached()
    inspect(page)
    move = int(page.locator("#findings .headline").inner_text().split()[1])
    page.locator("#findings [data-do=go]").click()
    before = drawn(page)
    assert before == piles_of(Calculation().view(after(Calculation(), 2, moves[: move - 1])))
    expect(page.locator(f'[data-move="{moves[move - 1]}"]')).to_contain_text(
        re.compile("played.*Loses")
    )
    press(page, "Watch a win")
    expect(page.locator("#trying")).to_contain_text("The solver’s win")
    expect(page.locator("#here")).to_have_text(f"Choices for move {move + 2}")
    press(page, "Pause")
    expect(page.locator("#findings")).to_be_hidden()
    inspect(page)
    page.keyboard.press("End")
    assert sorted(drawn(page)) == ["f1", "f2", "f3", "f4"]
    press(page, "Back to the game")
    assert drawn(page) == before
    page.locator("[data-do=retry]").dblclick()
    at_the_table(page)
    expect(page.locator("#moves output")).to_have_text(str(move - 1))
    expect(page.locator("#stuck")).to_be_hidden()
    assert drawn(page) == before
    choose_in_menu(page, "Analyse this game")
    on_the_board(page)
    expect(page.locator("#findings")).to_contain_text(f"Move {move} lost the game", timeout=WARM)


def test_in_a_game_that_is_going_on_the_coach_waits_to_be_asked(visit):
    page = visit("/klondike?deal=141", PHONE)
    command(page, *OPENING)
    choose_in_menu(page, "Analyse this game")
    on_the_board(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#choices li").first).to_be_visible()
    expect(page.locator("#study")).to_have_attribute("aria-busy", "false")
    assert not my_table(page, "klondike")["hinted"]
    press(page, "Watch the coach")
    expect(page.locator("#trying")).to_contain_text("The coach plays", timeout=WARM)
    press(page, "Pause")
    expect(page.locator("#reason")).not_to_be_empty(timeout=WARM)
    assert my_table(page, "klondike")["hinted"]
    page.go_back()
    at_the_table(page)
    play_moves(Mouse(page), KLONDIKE, after(KLONDIKE, 141, OPENING), ["d"])


def test_the_slider_the_list_and_the_keys_go_along_the_game(visit):
    page = visit(LINK)
    on_the_board(page)
    assert drawn(page) == shown_after(OPENING)
    page.locator("#slider").fill("4")
    assert drawn(page) == shown_after(OPENING[:4])
    page.locator('#move-list [data-place="9"]').click()
    page.keyboard.press("ArrowRight")
    assert drawn(page) == shown_after(OPENING[:10])
    expect(page.locator("#move-list :focus")).to_have_attribute("data-place", "10")
    legal = KLONDIKE.legal_moves(after(KLONDIKE, 141, OPENING[:10]))
    expect(page.locator("#choices button > b")).to_have_count(len(legal), timeout=WARM)
    expect(page.locator("#choices em")).to_have_count(0)
    press(page, "Ask the solver")
    expect(page.locator("#choices em")).to_have_count(len(legal), timeout=WARM)
    inspect(page)
    page.keyboard.press("Home")
    assert drawn(page) == shown_after([])


@pytest.mark.parametrize("player", [Finger, Keyboard])
def test_a_tried_line_survives_a_reload_and_leaves_the_game_as_it_was(visit, player):
    page, tried = visit(f"{LINK}&move=0", PHONE, touch=True), ["d", "t2-f", "d"]
    on_the_board(page)
    play_moves(player(page), KLONDIKE, after(KLONDIKE, 141, []), tried)
    expect(page.locator("[data-line=tried]")).to_have_count(3)
    page.wait_for_url(re.compile("move=3.*try="))
    page.reload()
    on_the_board(page)
    assert drawn(page) == shown_after(tried)
    press(page, "Back to the game")
    page.locator(f'[data-move="{OPENING[0]}"]').press("Enter")
    expect(page.locator("#trying")).to_be_hidden()
    page.keyboard.press("End")
    assert drawn(page) == shown_after(OPENING)


def test_an_illegal_move_is_refused_in_words(visit):
    page = visit("/klondike/analysis?deal=141")
    on_the_board(page)
    Mouse(page).drag(grip(page, "AS"), middle(page, "t1"))
    expect(page.locator("#toast")).to_contain_text("needs a red 7")
    assert drawn(page) == shown_after([])


@pytest.mark.parametrize("what", ["The whole game", "This position"])
def test_a_link_and_a_text_bring_the_same_cards_to_somebody_else(visit, what):
    page = visit(f"{LINK}&move=7")
    on_the_board(page)
    press(page, "Share or export")
    page.get_by_label(what).check()
    is_whole = what == "The whole game"
    text = page.get_by_label("As text")
    expect(text).to_have_value(re.compile("deal: 141" if is_whole else "position: "))
    inspect(page)
    link = page.get_by_label("Link", exact=True).input_value()
    friend = visit(link)
    on_the_board(friend)
    assert drawn(friend) == shown_after(OPENING[:7])
    for pasted in (text.input_value(), link):
        friend.goto("/calculation/analysis")
        friend.get_by_label("Paste or type it").fill(pasted)
        press(friend, "Open")
        friend.wait_for_url(re.compile("/klondike/analysis"))
        on_the_board(friend)
        assert drawn(friend) == shown_after(OPENING if is_whole else OPENING[:7])


def test_a_position_is_set_up_by_editing_and_an_impossible_one_loses_no_typing(visit):
    page = visit("/klondike/analysis?deal=141&draw=1", PHONE)
    on_the_board(page)
    press(page, "Open a game or position", "Edit this position as text")
    field = page.get_by_label("Paste or type it")
    expect(field).to_have_value(re.compile("AS"))
    board = field.input_value()
    field.fill(board.replace("AS", "KD"))
    press(page, "Open")
    expect(page.locator("#import [role=alert]")).to_contain_text("KD")
    expect(field).to_have_value(board.replace("AS", "KD"))
    inspect(page)
    field.fill(board.replace("AS", "?!").replace("KD", "AS").replace("?!", "KD"))
    page.get_by_role("button", name="Open", exact=True).press("Enter")
    page.wait_for_url(re.compile("position="))
    on_the_board(page)
    expect(page.locator("#subtitle")).to_contain_text("Draw 1")
    assert drawn(page)["t2"] == [None, "KD"]
    page.go_back()
    expect(page.locator("#subtitle")).to_contain_text("Deal 141")


def test_a_damaged_link_says_why(visit):
    page = visit("/klondike/analysis?deal=141&moves=d+t1-f")
    expect(page.locator("#import [role=alert]")).to_contain_text("Move 2")


def test_a_game_too_long_for_a_query_has_a_link_all_the_same(visit):
    page = visit("/klondike/analysis")
    opening = advised_moves(KLONDIKE, 141)[:30]
    moves = [*opening, *["fD-t3", "t3-f"] * 550]

    def expect_the_game():
        expect(page.locator("#move-list [aria-current]")).to_have_attribute("data-place", "1130")
        expect(page).to_have_url(re.compile("analysis/?#deal=141"))
        assert drawn(page) == shown_after(opening)

    _paste(page, f"game: klondike\ndeal: 141\nmoves: {' '.join(moves)}")
    expect_the_game()
    page.reload()
    expect_the_game()
    link = page.url
    page.goto("/klondike/analysis")
    _paste(page, link)
    expect_the_game()

    press(page, "Open a game or position")
    _paste(page, link)  # It is already the page's address.
    expect_the_game()
    press(page, "Previous move")
    expect(page).to_have_url(re.compile("move=1129$"))


def test_the_address_follows_the_player_while_the_notes_keep_being_drawn(visit):
    page = visit(LINK)
    on_the_board(page)
    # Asking again draws the notes, as each of the coach's answers about a long game does.
    page.evaluate("void setInterval(() => document.querySelector('[data-do=coach]').click(), 50)")
    press(page, "Previous move")
    expect(page).to_have_url(re.compile("move=11$"))


def _paste(page, text):
    """Only the fragment changes, so the address is there before the page that it leads to."""
    page.get_by_label("Paste or type it").fill(text)
    with page.expect_event("load"):
        press(page, "Open")


def test_the_impossible_deal_of_the_rules_page_is_explained_in_a_picture(visit):
    page = visit("/learn/calculation", PHONE)
    page.get_by_role("link", name="Try that deal").click()
    expect(page.locator("#subtitle")).to_contain_text("Your own deal")
    choose_in_menu(page, "Analyse this game")
    on_the_board(page)
    press(page, "Ask the solver")
    expect(page.locator("#findings")).to_contain_text("never be won", timeout=WARM)
    expect(page.locator(".blockage li:not(.homeless)")).to_have_count(4)
    expect(page.locator(".homeless").first).to_be_visible()
    inspect(page)


@pytest.mark.parametrize("name", sorted(set(SOLITAIRES) - {"calculation", "klondike"}))
def test_each_other_game_has_verdicts_and_chances_if_it_has_a_coach(visit, name):
    page = visit(f"/{name}/analysis?deal=3&solver=1", PHONE)
    expect(page.locator("#choices em").first).to_be_visible(timeout=WARM)
    if SOLITAIRES[name].coach:
        expect(page.locator("#choices button > b").first).to_contain_text("%", timeout=WARM)
    else:
        expect(page.locator("#choices button > b, [data-do=coach]")).to_have_count(0)
    inspect(page)


def test_my_game_leads_to_that_game_even_when_its_deal_was_played_again(visit):
    page = visit("/klondike?deal=141")
    command(page, *OPENING)
    earlier = my_table(page, "klondike")["id"]
    call(page, "POST", "/api/solitaires", {"game": "klondike", "number": 141})
    page.goto(f"/klondike/analysis?table={earlier}")
    page.get_by_role("link", name="My game").click()
    at_the_table(page)
    page.reload()
    assert drawn(page) == shown_after(OPENING)


@pytest.mark.served_only("a lesson needs a server")
def test_a_pupil_on_the_board_is_paused_with_the_class_and_finds_the_way_back(visit):
    page = visit("/")
    group = call(page, "POST", "/api/classes", {})
    api = f"/api/classes/{group['id']}"
    call(page, "POST", f"{api}/pupils", {"pupils": [{"name": "Ava", "given": "Ava"}]})
    me = {"pupil": call(page, "POST", f"{api}/signals", {"signal": "start"})["pupils"][0]["id"]}
    call(page, "POST", f"/api/rooms/{group['room']}/me", me)
    call(page, "PUT", f"{api}/plan", {"game": "calculation", "options": {}})
    call(page, "POST", f"{api}/deals", {"dealt": group["lesson"]["games"]})
    table = call(page, "POST", f"/api/rooms/{group['room']}/me", me)["table"]["id"]
    page.goto(f"/calculation?room={group['room']}&table={table}")
    settle(page)
    choose_in_menu(page, "Analyse this game")
    on_the_board(page)
    expect(page.locator("[data-do=import]")).to_be_hidden()
    call(page, "POST", f"{api}/signals", {"signal": "pause"})
    expect(page.locator("#paused")).to_be_visible()
    call(page, "POST", f"{api}/signals", {"signal": "resume"})
    page.get_by_role("link", name="My game").click()
    at_the_table(page)
    expect(page.locator("body.in-lesson")).to_be_attached()
