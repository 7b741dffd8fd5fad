from dataclasses import replace
from random import Random

import pytest

from tallydeck import BadInput, IllegalMove, Klondike, explain
from tallydeck.cards import DECK, write_cards
from tallydeck.games.klondike.scoring import against_the_clock
from tests.positions import klondike, klondike_deal, play

GAME = Klondike()


def test_dealt_row_by_row():
    piles = GAME.view(GAME.apply(GAME.start(write_cards(DECK)), "d")).piles
    assert piles["t1"] == (str(DECK[0]),)
    assert piles["t2"] == (None, str(DECK[7]))
    assert piles["t7"] == (None,) * 6 + (str(DECK[27]),)
    assert piles["w"] == tuple(map(str, DECK[28:31]))


def test_a_face_down_card_never_moves_with_a_run():
    with pytest.raises(IllegalMove, match="pile_needs"):
        GAME.apply(klondike("4C | 3D / 5D"), "t1-t2")


def test_part_of_a_run_moves_and_a_bared_card_turns_up():
    position = GAME.apply(klondike("2C | 9S 8H 7C / 9C / TD"), "t1-t2")
    assert GAME.view(position).piles["t2"] == ("9C", "8H", "7C")
    assert GAME.view(GAME.apply(position, "t1-t3")).piles["t1"] == ("2C",)


def test_a_card_comes_back_down_to_carry_others():
    stock = " ".join(rank + suit for rank in "QJT987" for suit in "CDHS")
    columns = (
        "AC / 6C 2C / AD 5C 2H / AH AS 4H 3C / KH 5H 3H 3S 2S / KD 4D 3D 2D 4C 6S / "
        "KC KS 6D 5D 5S 6H 4S"
    )
    game = Klondike(draw=1)
    start = game.start(klondike_deal(columns, stock))
    position = play(game, start, "t1-f t2-f t4-f fC-t4 t3-t4 t4-t3")
    assert game.view(position).piles["t3"] == (None, "5C", "4H", "3C", "2H")


def test_a_short_last_packet_hides_nothing():
    position = play(GAME, klondike("KS", stock="2C 5D 9S AH"), "d")
    assert GAME.view(position).piles["w"][-1] == "9S"
    position = play(GAME, position, "d w-f")
    assert GAME.view(position).piles["w"] == ("2C", "5D", "9S")


def test_the_waste_is_turned_over_unshuffled():
    start = klondike("KS", stock="2C 5D 9S 3H")
    assert play(GAME, start, "d d d") == replace(start, turnovers=1)


@pytest.mark.parametrize(
    ("game", "turnovers"),
    [
        (Klondike(passes=1), 0),
        (Klondike(passes=3), 2),
        (Klondike(draw=1, scoring="vegas"), 0),
        (Klondike(scoring="vegas"), 2),
        (Klondike(scoring="vegas", passes=5), 4),
    ],
)
def test_passes_run_out(game, turnovers):
    position = play(game, klondike("5S", stock="9C"), "d " * (2 * turnovers + 1))
    assert game.outcome(position) == "lost"
    with pytest.raises(IllegalMove, match="no_passes_left"):
        game.apply(position, "d")


def test_useless_moves_keep_a_game_going():
    game = Klondike(scoring="vegas", passes="unlimited")
    assert game.outcome(play(game, klondike("5S", stock="9C"), "d " * 50)) == "playing"
    assert GAME.outcome(klondike("KS")) == "playing"
    assert GAME.outcome(klondike("5S")) == "lost"


def test_a_game_goes_on_exactly_while_it_has_a_legal_move():
    dice, outcomes = Random(1), set()
    for number in range(1, 61):
        game = Klondike(passes=1 + number % 3)
        position = game.start(game.deal(number))
        for _ in range(80):
            moves = game.legal_moves(position)
            assert game.outcome(position) == ("playing" if moves else "lost")
            outcomes.add(game.outcome(position))
            position = game.apply(position, dice.choice(moves)) if moves else position
    assert outcomes == {"playing", "lost"}


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("t1-t2", "This pile needs a red 9."),
        ("t1-t7", "Only a King can fill a gap."),
        ("t1-f", "That suit’s foundation needs the 3♥ next."),
        ("t1-t3", "Nothing goes on an Ace. Send it to its foundation."),
        ("d", "The stock and the waste are both empty."),
        ("fS-t2", "There is no card there to move."),
    ],
)
def test_a_refusal_says_why(move, sentence):
    with pytest.raises(IllegalMove) as refusal:
        GAME.apply(klondike("7H / TS / AC", home="2H"), move)
    assert explain(refusal.value) == sentence


def scores(game, position, moves):
    found = []
    for move in moves.split():
        position = game.apply(position, move)
        found.append(game.view(position).score)
    return found


def test_standard_scoring():
    game = Klondike(draw=1, scoring="standard")
    position = klondike("9D | AH / 2S / 3H", stock="2C")
    assert scores(game, position, "t1-f d w-t3 fH-t2 t2-t3") == [15, 15, 20, 5, 5]


def test_turning_the_waste_over_costs_points_but_never_below_zero():
    rich = replace(klondike("5S", waste="9C"), points=130)
    assert scores(Klondike(draw=1, scoring="standard"), rich, "d d d") == [30, 30, 0]
    assert scores(Klondike(scoring="standard"), rich, "d " * 9)[::2] == [130, 130, 130, 110, 90]


def test_vegas_points_cannot_be_farmed():
    game = Klondike(scoring="vegas")
    assert game.view(game.start(game.deal(1))).score == -52
    position = replace(klondike("AH / 2S"), points=-52)
    assert scores(game, position, "t1-f fH-t2 t2-f") == [-47, -52, -47]


def test_a_timed_score():
    assert against_the_clock(10, seconds=29, won=False) == 6
    assert against_the_clock(10, seconds=600, won=False) == 0
    assert against_the_clock(600, seconds=30, won=True) == 594
    assert against_the_clock(600, seconds=31, won=True) == 594 + 22_580


def test_a_bad_deal_names_its_cards():
    with pytest.raises(BadInput, match="too many of AC; missing KS"):
        GAME.start(write_cards(DECK[:-1] + DECK[:1]))
    with pytest.raises(BadInput, match='card 1, "7", has no suit'):
        GAME.start("7 " + write_cards(DECK[1:]))


@pytest.mark.parametrize("options", [{"draw": 2}, {"passes": 0}, {"passes": "x"}, {"scoring": ""}])
def test_bad_options(options):
    with pytest.raises(BadInput, match="must be"):
        Klondike(**options)
