import random
from collections import deque
from dataclasses import replace

import pytest

from tallydeck import Calculation, Klondike, War
from tallydeck.arithmetic.legality import legal_value
from tallydeck.arithmetic.parsing import parse
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.war import choose_move
from tests.positions import klondike, play, recorded_wins, rules_of

KLONDIKE, CALCULATION = SOLITAIRES["klondike"], SOLITAIRES["calculation"]


def follow_advice(entry, game, number):
    """Each position, and the most cards home so far, until the advice runs out."""
    position = game.start(game.deal(number))
    most = position.cards_home()
    for _ in range(1000):
        yield position, most
        if game.outcome(position) == "won" or not (move := entry.advise(game, position, most).move):
            return
        position = game.apply(position, move)
        most = max(most, position.cards_home())
    raise AssertionError("the advice goes round in circles")


def can_progress(game, start, most):
    """Plain exhaustive search: does any line turn up a card, use the waste or set a record?"""

    def hidden(position):
        return sum(len(c.down) for c in position.columns) + len(position.stock + position.waste)

    todo, met = deque([start]), set()
    while todo:
        position = todo.popleft()
        if hidden(position) < hidden(start) or sum(position.heights) > most:
            return True
        passes = position.turnovers if game.pass_limit else 0
        if (key := (frozenset(position.columns), position.stock, passes)) not in met:
            met.add(key)
            todo += [game.apply(position, move) for move in game.legal_moves(position)]
    return False


@pytest.mark.parametrize("entry", SOLITAIRES.values(), ids=SOLITAIRES)
def test_following_the_guide_wins(entry):
    *_, (last, _) = follow_advice(entry, entry.guided_rules, entry.guide.deal)
    assert entry.guided_rules.outcome(last) == "won"


@pytest.mark.parametrize("game", [Klondike(), Klondike(draw=1), Klondike(passes=2)], ids=repr)
def test_the_stuck_notice_agrees_with_a_plain_search(game):
    stuck = 0
    for number in range(12):
        for position, most in follow_advice(KLONDIKE, game, number):
            if position.turnovers and game.outcome(position) != "won":
                notice = KLONDIKE.is_stuck(game, position, most)
                assert notice != can_progress(game, position, most)
                stuck += notice
    assert stuck >= 3


@pytest.mark.parametrize("win", [w for w in recorded_wins() if w["game"] == "klondike"])
def test_no_position_of_a_winning_game_is_called_stuck(win):
    game, most = rules_of(win), 0
    position = game.start(win["deal"])
    for move in win["moves"].split():
        assert not KLONDIKE.is_stuck(game, position, most)
        position = game.apply(position, move)
        most = max(most, sum(position.heights))


def test_a_move_that_frees_a_card_is_useful():
    position = klondike("KD | 9S 8H 7C / KH | 9C 8D", home="7H")
    assert not KLONDIKE.is_stuck(Klondike(), position, 7)
    assert KLONDIKE.advise(Klondike(), position, 7).move == "t1-t2"


def test_a_dead_game_is_not_told_to_keep_turning():
    game, position = Klondike(), klondike("KD | 9S", stock="2C 5D 4S")
    assert KLONDIKE.advise(game, position, 0).move == "d"  # nobody has seen the stock yet
    seen = game.apply(position, "d")
    assert KLONDIKE.is_stuck(game, seen, 0)
    assert KLONDIKE.advise(game, seen, 0).reason == "No useful move is left."


@pytest.mark.parametrize("number", range(5))
def test_advice_is_the_same_whatever_the_unseen_cards(number):
    dice = random.Random(number)
    game = Klondike()
    for position, most in follow_advice(KLONDIKE, game, number):
        unturned = () if position.turnovers else position.stock
        pool = [*unturned, *(card for column in position.columns for card in column.down)]
        dice.shuffle(pool)
        columns = tuple(
            c._replace(down=tuple(pool.pop() for _ in c.down)) for c in position.columns
        )
        other = replace(position, columns=columns, stock=tuple(pool) or position.stock)
        assert KLONDIKE.advise(game, other, most) == KLONDIKE.advise(game, position, most)
    game = Calculation()
    for position, most in follow_advice(CALCULATION, game, number):
        other = replace(position, stock=position.stock[:1] + position.stock[:0:-1])
        assert CALCULATION.advise(game, other, most) == CALCULATION.advise(game, position, most)


@pytest.mark.parametrize("win", recorded_wins(), ids=lambda win: win["deal"][:14])
def test_an_offer_to_finish_wins(win):
    game, entry, offers = rules_of(win), SOLITAIRES[win["game"]], 0
    position = game.start(win["deal"])
    for move in win["moves"].split():
        if line := entry.finish(game, position):
            assert game.outcome(play(game, position, " ".join(line))) == "won"
            offers += 1
        position = game.apply(position, move)
    assert offers > 0


def test_the_computers_levels_are_legal_and_in_order():
    game, totals = War("wild", ops="basic"), {"easy": 0, "medium": 0, "top": 0}
    for number in range(60):
        view = game.view(game.start(game.deal(number)), 1)
        for level in totals:
            built = choose_move(game.variant_rules, view, 1, level).removeprefix("build ")
            totals[level] += legal_value(parse(built), view.seats[0].hand.numbers, "basic")
    assert totals["easy"] < totals["medium"] < totals["top"]
