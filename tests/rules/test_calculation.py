import pytest

from tallydeck import BadInput, Calculation, IllegalMove, explain
from tallydeck.games.calculation import SEQUENCES
from tests.positions import play

IN_ORDER = (
    "2 3 4 5 6 7 8 9 T J Q K 4 6 8 T Q A 3 5 7 9 J K "
    "6 9 Q 2 5 8 J A 4 7 T K 8 Q 3 7 J 2 6 T A 5 9 K"
)


def why(game, moves, move):
    position = play(game, game.start(IN_ORDER), moves)
    with pytest.raises(IllegalMove) as refusal:
        game.apply(position, move)
    return explain(refusal.value)


def test_the_sequences():
    assert SEQUENCES[3] == (3, 6, 9, 12, 2, 5, 8, 11, 1, 4, 7, 10, 13)
    assert SEQUENCES[4] == (4, 8, 12, 3, 7, 11, 2, 6, 10, 1, 5, 9, 13)


def test_a_deal_in_order_wins_from_the_stock():
    game = Calculation()
    moves = " ".join(f"s-f{step}" for step in (1, 2, 3, 4) for _ in range(12))
    assert game.outcome(play(game, game.start(IN_ORDER), moves)) == "won"


def test_the_player_chooses_between_foundations_and_a_waste_card_plays_while_one_waits():
    game = Calculation(piles=1)
    position = play(game, game.start(IN_ORDER), "s-f1 s-w1")
    assert game.legal_moves(position) == ["s-f2", "s-w1", "w1-f1"]
    assert game.legal_moves(game.apply(position, "w1-f1")) == ["s-f1", "s-f2", "s-w1"]


def test_must_play_binds_the_turned_card_and_not_the_waste():
    game = Calculation(piles=1, must_play=True)
    assert "must be played" in why(game, "", "s-w1")
    position = play(game, game.start("3 2 K" + IN_ORDER[3:-2]), "s-w1 s-f1")
    assert game.legal_moves(position) == ["s-w1", "w1-f1"]


def test_lost_when_the_stock_is_empty_and_nothing_fits():
    game = Calculation()
    assert game.outcome(play(game, game.start(IN_ORDER), "s-w1 " * 48)) == "lost"


@pytest.mark.parametrize(
    ("moves", "move", "sentence"),
    [
        ("", "s-f4", "This pile needs an 8: 4 + 4 = 8."),
        ("s-w1", "w1-w2", "A card in a waste pile can only go to a foundation."),
        ("", "f2-f1", "Cards stay on a foundation once they are there."),
        ("", "w2-f1", "There is no card there to move."),
        ("", "s-w5", "This game has no pile w5."),
        ("s-f1 " * 12, "s-f1", "This pile is finished: it has reached its King."),
    ],
)
def test_a_refusal_says_why(moves, move, sentence):
    assert why(Calculation(), moves, move) == sentence


def test_without_starters_the_foundations_begin_empty():
    game = Calculation(starters=False, piles=1)
    position = game.start("4 A 2 3 " + IN_ORDER)
    assert game.legal_moves(position) == ["s-f4", "s-w1"]
    with pytest.raises(IllegalMove) as refusal:
        game.apply(position, "s-f1")
    assert explain(refusal.value) == "This pile needs an Ace to start."


def test_the_starters_are_the_cards_that_the_deal_leaves_out():
    game = Calculation()
    piles = game.view(game.start("2H" + IN_ORDER[1:])).piles
    assert piles["s"] == ("2H",)
    assert piles["f2"][0] in ("2C", "2D", "2S")


@pytest.mark.parametrize(
    ("deal", "complaint"),
    [
        (IN_ORDER[2:], "47 cards, not 48; missing 2"),
        ("K" + IN_ORDER[1:], "too many of K; missing 2"),
        ("A 2 3 4 " + IN_ORDER, "turn starters off"),
        (IN_ORDER.replace("K", "KS"), "too many of KS"),
    ],
)
def test_a_bad_deal_is_explained(deal, complaint):
    with pytest.raises(BadInput, match=complaint):
        Calculation().start(deal)


@pytest.mark.parametrize("options", [{"piles": 0}, {"piles": 7}, {"piles": True}, {"starters": 0}])
def test_bad_options(options):
    with pytest.raises(BadInput, match="must be"):
        Calculation(**options)
