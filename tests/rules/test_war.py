import pytest

from tallydeck import BadInput, IllegalMove, War
from tallydeck.coaches.war import choose_move
from tallydeck.coaches.war_referee import referee


def start(game, decks):
    return game.start(decks.replace("/", "\n"))


def moves(game, position, script):
    """A script is like `1 answer 7; 2 point tie`."""
    for step in script.split(";"):
        seat, move = step.split(maxsplit=1)
        position = game.apply(position, move, int(seat))
    return position


def one_round(game, position):
    """Everybody answers rightly until the round is settled."""
    round_ = position.round
    while position.round == round_ and (seats := game.to_act(position)):
        move = choose_move(game.variant_rules, game.view(position, seats[0]), seats[0], "top")
        position = game.apply(position, move, seats[0])
    return position


def prisoners(position):
    return [len(player.prisoners) for player in position.players]


@pytest.mark.parametrize(
    ("variant", "decks", "values", "best"),
    [
        ("basic", "AS / 2H", ["1", "2"], (2,)),
        ("addition", "9S 4H / 6C 6D", ["13", "12"], (1,)),
        ("advanced-addition", "AS 2H 3C / 2S 2H 2C", ["6", "6"], (1, 2)),
        ("subtraction", "2S 7H / TC 8D", ["5", "2"], (1,)),
        ("product", "TS 2H / 5C 5D", ["20", "25"], (2,)),
        ("advanced-product", "2S 3H 4C / AS 5H 5C", ["24", "25"], (2,)),
        ("fraction", "4S 2H / 3C 6D", ["1/2", "1/2"], (1, 2)),
        ("improper-fraction", "8S 9H / 3C 2D", ["9/8", "3/2"], (2,)),
        ("integer-addition", "5S 7H / 3D 4H", ["-2", "-7"], (1,)),
        ("integer-product", "3H 4D / 9S 6H", ["12", "-54"], (1,)),
        ("wild", "AS 4H 9C / 2S 3H 7C", ["45", "42"], (1,)),
        ("advanced-wild", "2H 3S 4S 5S / 2H 3H 4S 5S", ["100", "120"], (2,)),
        ("reverse-wild", "9S 4H 5C / 2S 7H TC", ["0", "1/35"], (1,)),
    ],
)
def test_the_value_of_a_hand(variant, decks, values, best):
    game = War(variant)
    last = game.view(one_round(game, start(game, decks))).last
    assert ([hand.value for hand in last.hands], last.best) == (values, best)


@pytest.mark.parametrize(
    ("variant", "decks", "won", "unclaimed", "winners"),
    [
        # The third player lost the skirmish, and wins the battle.
        ("basic", "9 2 2 2 3 / 9 2 2 2 4 / A 2 2 2 5", [0, 0, 15], 0, [3]),
        # A tie below the best value is no tie.
        ("basic", "2 / 2 / 5", [0, 0, 3], 0, [3]),
        # A second battle, in which both are short and lay fewer face down.
        ("basic", "5 A A A 7 A 9 / 5 A A A 7 T 8", [14, 0], 0, [1]),
        ("addition", "3 4 T 9 9 / 2 5 A 9 T", [0, 10], 0, [2]),
        # An unsettled tie, and cards left in a deck, are nobody's.
        ("addition", "9 9 3 4 8 / A A 2 5 A", [4, 0], 6, [1]),
        ("advanced-addition", "A 2 3 9 9 9 / 2 2 2 A A A", [12, 0], 0, [1]),
        ("advanced-addition", "9 9 9 A 2 3 / A A A 2 2 2", [6, 0], 6, [1]),
        ("product", "9 9 A A / A A 9 9", [4, 4], 0, [1, 2]),
        ("addition", "9 / A", [0, 0], 2, [1, 2]),
    ],
)
def test_whole_games(variant, decks, won, unclaimed, winners):
    verdict = referee(War(variant, players=decks.count("/") + 1), decks.replace("/", "\n"))
    assert (verdict.prisoners, verdict.unclaimed, verdict.winners) == (won, unclaimed, winners)


def test_nearest_zero_ties_across_the_sign():
    game = War("reverse-wild")
    script = "1 build 3-4-1; 1 answer -2; 2 build 5-2-1; 2 answer 2; 1 point tie"
    position = moves(game, start(game, "3 4 A 9 9 9 / 5 2 A 9 9 9"), script)
    assert (len(position.centre), position.skirmish) == (6, 2)


def test_a_short_game_has_ten_skirmishes_and_finishes_its_last_battle():
    game = War("basic", ending="short")
    verdict = referee(game, "9 " * 9 + "5 A A A 2 9\n" + "A " * 9 + "5 A A A 3 A")
    assert (verdict.prisoners, verdict.unclaimed) == ([18, 10], 2)


def test_practice_gives_another_try_and_the_cards_decide():
    game = War("addition", compare=False)
    position = moves(game, start(game, "9 4 / 6 6"), "1 answer 12; 2 answer 12")
    assert game.to_act(position) == (1,)
    position = game.apply(position, "answer 13", 1)
    assert prisoners(position) == [4, 0]
    assert [(p.right_first, p.asked) for p in position.players] == [(0, 1), (1, 1)]


def test_unreadable_input_is_no_mistake():
    game = War("addition", answers="strict")
    with pytest.raises(BadInput, match="not a number"):
        game.apply(start(game, "9 4 / 6 6"), "answer 1//3")


def test_under_strict_rules_only_right_hands_win_or_tie():
    game = War("addition", answers="strict")
    assert prisoners(moves(game, start(game, "9 4 / 6 6"), "1 answer 14; 2 answer 12")) == [0, 4]
    assert prisoners(moves(game, start(game, "7 5 / 6 6"), "1 answer 14; 2 answer 12")) == [0, 4]


def test_under_strict_rules_nobody_right_means_the_centre_and_no_battle():
    game = War("addition", answers="strict")
    position = moves(game, start(game, "6 6 9 9 / 6 6 A A"), "1 answer 1; 2 answer 1")
    assert (len(position.centre), position.battles, position.skirmish) == (4, 0, 2)
    assert prisoners(one_round(game, position)) == [8, 0]


def test_under_strict_rules_pointing_is_the_answer_in_a_comparing_game():
    game = War("fraction", answers="strict")
    assert prisoners(moves(game, start(game, "3 4 / A 2"), "1 point 2; 2 point 1")) == [0, 4]


def test_players_take_turns_to_point_and_a_slip_is_tried_again():
    game = War("addition", players=3)
    position = start(game, "9 9 " * 4 + "/" + "A A " * 4 + "/" + "2 2 " * 4)
    pointers = []
    for _ in range(4):
        position = moves(game, position, "3 answer 4; 1 answer 18; 2 answer 2")
        (seat,) = game.to_act(position)
        pointers.append(seat)
        position = moves(game, position, f"{seat} point tie; {seat} point 3; {seat} point 1")
    assert (pointers, prisoners(position)) == ([1, 2, 3, 1], [24, 0, 0])


@pytest.mark.parametrize("variant", ["basic", "fraction", "improper-fraction"])
def test_in_a_comparing_game_everybody_points_and_nobody_answers(variant):
    game = War(variant, compare=False)
    position = start(game, "9 3 / 2 A")
    assert game.to_act(position) == (1, 2)
    with pytest.raises(IllegalMove, match="point_instead"):
        game.apply(position, "answer 9")


def test_a_wild_value_is_asked_up_to_ten_thousand():
    game = War("wild")
    position = start(game, "T 4 A / T 4 A")
    assert game.to_act(game.apply(position, "build 10^4*1")) == (1, 2)
    assert game.to_act(game.apply(position, "build 10^4+1")) == (2,)
    assert game.to_act(game.apply(position, "build 1/10^4")) == (1, 2)
    assert game.to_act(game.apply(position, "build 1/4^10")) == (2,)
    with pytest.raises(IllegalMove, match="expression_first"):
        game.apply(position, "answer 40")


def test_a_seat_answers_once():
    game = War("addition")
    with pytest.raises(IllegalMove, match="not_your_turn"):
        moves(game, start(game, "9 4 / 6 6"), "1 answer 13; 1 answer 13")


def test_play_on_puts_prisoners_under_the_deck():
    game = War("addition", ending="play-on")
    position = one_round(game, one_round(game, start(game, "9 9 A A 7 / 2 2 8 8 6")))
    assert [player.hand.cards[0].rank for player in position.players] == [7, 6]
    assert [(len(p.deck), p.prisoners, p.reshuffled) for p in position.players] == [
        (3, (), True)
    ] * 2


def test_play_on_a_player_without_a_hand_is_out_and_their_cards_join_the_stake():
    game = War("addition", players=3, ending="play-on")
    position = start(game, "9 9 A A 7 / 2 2 8 8 6 / 3 3 3 3 5")
    position = one_round(game, one_round(game, position))
    assert [player.status for player in position.players] == ["in", "in", "out"]
    assert [card.rank for card in position.stake] == [5]


def test_play_on_ends_with_the_last_player_in_or_a_shared_win():
    game = War("basic", ending="play-on")
    alone = one_round(game, start(game, "9 / 2"))
    together = one_round(game, start(game, "9 / 9"))
    assert (alone.winners, together.winners) == ((1,), (1, 2))
    with pytest.raises(IllegalMove, match="cannot_play_on"):
        game.apply(alone, "play-on")


def test_the_count_offers_to_play_on_with_the_unsettled_tie_at_stake():
    game = War("basic")
    position = start(game, "9 2 5 / 2 9 5")
    for _ in range(3):
        position = one_round(game, position)
    assert (position.winners, game.view(position).can_play_on) == ((1, 2), True)
    position = game.apply(position, "play-on")
    assert (game.outcome(position), len(position.centre)) == ("playing", 2)


def test_conceding_takes_cards_out_of_play_and_does_not_hold_up_the_rest():
    game = War("addition", players=3, compare=False)
    position = start(game, "9 9 A A / 2 2 8 8 / T T T T")
    position = moves(game, position, "1 answer 18; 2 answer 4; 3 concede")
    assert (prisoners(position), len(position.gone)) == ([4, 0, 0], 4)
    assert game.apply(position, "concede", 1).winners == (2,)


def test_the_turn_to_point_passes_on_when_the_pointer_concedes():
    game = War("addition", players=3)
    script = "1 answer 18; 2 answer 4; 3 answer 6; 1 concede"
    assert game.to_act(moves(game, start(game, "9 9 / 2 2 / 3 3"), script)) == (2,)


def test_stopping_play_on_counts_reshuffled_prisoners():
    game = War("basic", ending="play-on")
    position = start(game, "9 9 2 / 2 2 9")
    for _ in range(3):
        position = one_round(game, position)
    stopped = game.apply(position, "stop")
    assert (prisoners(stopped), stopped.winners) == ([0, 0], (1,))


@pytest.mark.parametrize(
    ("decks", "complaint"),
    [
        ("2S 3S / 4S", "line 2: this deck has 1 cards"),
        ("2S 3S / 4S KS", "line 2: card 2, KS, is not in the standard deck"),
        ("2S 3 / 4S 5S", "line 1: card 2, .3., has no suit"),
        ("2S 3S", "2 to 8 decks"),
        ("2S / 3S / 4S", "2 players need a deck each, and there are 3"),
    ],
)
def test_bad_decks(decks, complaint):
    with pytest.raises(BadInput, match=complaint):
        start(War("integer-addition"), decks)


def test_a_row_number_is_not_taken_for_a_card():
    with pytest.raises(BadInput, match="line 1: card 1"):
        start(War("basic"), "1, 7D, 5C / 2, 4S, 9H")


@pytest.mark.parametrize(
    "options", [{"variant": "x"}, {"players": 9}, {"hand": 2}, {"ops": "all"}, {"ending": "x"}]
)
def test_bad_options(options):
    with pytest.raises(BadInput, match="must be"):
        War(**options)
