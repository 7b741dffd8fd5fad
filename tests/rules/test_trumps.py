from collections import Counter

import pytest

from tallydeck import BadInput, IllegalMove, War
from tallydeck.coaches.war import choose_move

GAME = War("integer-addition", trumps=True, compare=False)
DEAL = "9S 2H 3C 7S 4S 5S\n8H 6H AS 2S 3S 4C"


def after(game, deal, *moves):
    position = game.start(deal)
    for seat, move in moves:
        position = game.apply(position, move, seat)
    return position


@pytest.mark.parametrize(("call", "winner"), [("high", 1), ("low", 2), ("zero", 1)])
def test_the_call_decides_who_wins_and_the_card_not_played_is_held_again(call, winner):
    moves = [
        (1, f"call {call}"),
        (1, "play 2 3"),
        (2, "play 1 2"),
        (1, "answer 1"),
        (2, "answer -14"),
    ]
    position = after(GAME, DEAL, *moves)
    view = GAME.view(position, 1)
    assert (view.last.best, view.phase, view.to_act, view.call) == ((winner,), "call", (2,), None)
    assert [seat.held for seat in view.seats] == [("9S", "7S", "4S"), ()]


def test_nothing_is_turned_up_until_all_have_chosen():
    position = after(GAME, DEAL, (1, "call low"), (1, "play 2 3"))
    assert [seat.hand.cards for seat in GAME.view(position, 2).seats] == [(), ()]
    assert GAME.to_act(position) == (2,)


def test_a_battle_keeps_the_call():
    game = War("basic", trumps=True)
    moves = [(1, "call low"), (1, "play 1"), (2, "play 1"), (1, "point tie"), (2, "point tie")]
    position = after(game, "5S 2S 2S 2S 3S\n5S 2S 2S 2S 9S", *moves, (1, "point 1"), (2, "point 1"))
    assert [seat.prisoners for seat in game.view(position).seats] == [10, 0]


@pytest.mark.parametrize(
    ("moves", "complaint"),
    [
        ([(1, "answer 7")], "call_first"),
        ([(2, "call low")], "not_your_turn"),
        ([(1, "call odd")], "high, low or zero"),
        ([(1, "call low"), (1, "call high")], "choose_first"),
        ([(1, "call low"), (1, "play 1 1")], "choose 2"),
        ([(1, "call low"), (1, "play 1 4")], "choose 2"),
    ],
)
def test_refusals(moves, complaint):
    with pytest.raises((BadInput, IllegalMove), match=complaint):
        after(GAME, DEAL, *moves)


def test_a_wild_game_has_no_trumps_and_a_caller_who_leaves_is_replaced():
    with pytest.raises(BadInput, match="trumps in Wild War"):
        War("wild", trumps=True)
    game = War(players=3, trumps=True)
    assert game.to_act(after(game, game.deal(1), (1, "concede"))) == (2,)


def test_decisions_matter_for_the_computer_beats_a_player_who_makes_none():
    game, winners = War("addition", trumps=True, ending="short"), Counter()
    for number in range(40):
        position = game.start(game.deal(number))
        while seats := game.to_act(position):
            view = game.view(position, seats[0])
            move = choose_move(game.variant_rules, view, seats[0], "top")
            if seats[0] == 1:
                move = {"call": "call high", "choose": "play 1 2"}.get(view.phase, move)
            position = game.apply(position, move, seats[0])
        winners[position.winners] += 1
    assert winners[(2,)] > 3 * winners[(1,)]
