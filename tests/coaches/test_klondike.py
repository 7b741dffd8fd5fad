"""The Klondike coach against the plain rules, which are the authority."""

import random
from dataclasses import replace

import pytest

from tallydeck import Klondike
from tallydeck.cards import DECK, SUITS
from tallydeck.coaches.expert.klondike import Coach, network, planning, searching, states, weighing
from tallydeck.coaches.expert.klondike.encoding import encode
from tallydeck.coaches.expert.klondike.shipped import shipped_weights
from tallydeck.coaches.klondike import is_stuck
from tallydeck.errors import BadInput
from tallydeck.games.klondike.layout import UNSEEN, Column
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.klondike import search
from tallydeck.solvers.klondike.masks import NUMBERS
from tests.coaches.claims import Claims, Hint
from tests.coaches.klondike_claims import BY_THE_COACH
from tests.coaches.test_reasons import hold
from tests.positions import klondike, play

RULES = [Klondike(draw=draw, passes=passes) for draw in (1, 3) for passes in (1, 3, 12, None)]
each_rule = pytest.mark.parametrize("game", RULES, ids=lambda g: f"draw{g.draw}-passes{g.passes}")


@pytest.fixture
def hasty(monkeypatch):
    """Smaller searches, for the tests that ask for thousands of hints."""
    monkeypatch.setattr(planning, "EFFORT", planning.Effort(30, 0.1, ((2, 0.02, 0),)))
    monkeypatch.setattr(planning, "STOCK_SAMPLES", 2)


def wandered(game, number, moves):
    """A position after random moves, which is usually a bad one."""
    return wandered_from(game, game.start(game.deal(number)), number, moves)


def wandered_from(game, position, seed, moves):
    dice = random.Random(seed)
    for _ in range(moves):
        if legal := game.legal_moves(position):
            position = game.apply(position, dice.choice(legal))
    return position


def played_out(game, position, choose):
    """Every position until `choose` gives up. None may come twice."""
    positions, met = [position], set()
    while (move := choose(position.as_seen())) is not None:
        position = game.apply(position, move)
        passes = position.turnovers if game.pass_limit else position.turnovers > 0
        key = replace(position, turnovers=passes)
        assert key not in met
        met.add(key)
        positions.append(position)
    return positions


def reshuffled(position, dice):
    """The position with every unseen card somewhere else."""
    unturned = UNSEEN in position.as_seen().stock
    pool = [card for down, _ in position.columns for card in down]
    pool += position.stock if unturned else ()
    dice.shuffle(pool)
    columns = tuple(Column(tuple(pool.pop() for _ in down), up) for down, up in position.columns)
    return replace(position, columns=columns, stock=tuple(pool) if unturned else position.stock)


def in_reach(game, position):
    found, last = set(position.waste[-1:]), position.turnovers + 1
    while "d" in game.legal_moves(position) and (position.stock or position.turnovers < last):
        position = game.apply(position, "d")
        if position.waste[-1:] == (UNSEEN,):
            break
        found.update(position.waste[-1:])
    return found


TREE = searching.tree_for(1)


def fullest(state):
    return weighing.fullest(TREE, state)


def with_stock_played(notes, leaf):
    """Each state that follows by steps which turn no card, with the leaf's own still unturned."""
    found, waiting = {fullest(leaf)}, [leaf]
    for state in waiting:
        for home in TREE.homes[: searching.list_homes(TREE, state), searching.HOMES].tolist():
            shuffled = state._replace(home=home)
            for kind in range(4):
                cards = states.steps(shuffled, state.stock, kind)
                for card in (card for card in range(52) if cards >> card & 1):
                    later = fullest(states.after(notes, shuffled, kind << 6 | card))
                    if not (state.tops >> card & 1 and notes[card]):
                        later = fullest(later._replace(turning=leaf.turning))
                        waiting += {later} - found
                        found.add(later)
    return found


def mask(cards):
    return sum(1 << NUMBERS[card] for card in cards)


@each_rule
def test_the_unseen_cards_change_no_move_and_no_advice(game, hasty):
    dice, position = random.Random(1), game.start(game.deal(11))
    coach, twin = Coach(game, seed=5), Coach(game, seed=5)
    assert reshuffled(position, dice) != position
    for _ in range(60):
        other = reshuffled(position, dice)
        assert coach.advise(position.as_seen()) == Coach(game, seed=5).advise(other.as_seen())
        move = coach.move(position.as_seen())
        assert move == twin.move(other.as_seen())
        if move is None:
            break
        position = game.apply(position, move)


@each_rule
def test_play_is_legal_and_ends_only_in_a_win_or_a_dead_end(game, hasty):
    for number in range(6):
        last = played_out(game, wandered(game, number, 25 * number), Coach(game).move)[-1]
        if game.outcome(last) != "won":
            assert search(game, last, Budget()).verdict == "unwinnable"


@each_rule
def test_fresh_hints_never_loop_and_their_reasons_are_true(game, hasty):
    def hint(seen):
        given.append(advice := Coach(game).advise(seen))
        assert advice.move is None or 0 <= advice.chances[advice.move] <= 1
        return advice.move

    for number in (20, 21):
        given, most_home = [], 0
        positions = played_out(game, wandered(game, number, 70 * (number % 2)), hint)
        for position, advice in zip(positions, given, strict=True):
            most_home = max(most_home, sum(position.heights))
            if game.outcome(position) != "won":
                hold(Claims(BY_THE_COACH), Hint(game, position, most_home, advice))


@each_rule
def test_the_kernels_see_the_moves_that_the_rules_allow(game):
    for number in range(40):
        seen = wandered(game, number, 4 * number).as_seen()
        notes, state = encode(game, seen)
        fits = [card for card in DECK if any(column.accepts(card) for column in seen.columns)]
        assert states.fitting(state) == mask(fits)
        bare = {(up[-1].rank, up[-1].red) for _, up in seen.columns if up}
        showing = [card for _, up in seen.columns for card in up if (card.rank, card.red) in bare]
        assert states.rising(state) == mask(filter(seen.goes_up, showing))
        assert states.offered(notes, state) == mask(in_reach(game, seen))


def test_with_every_card_known_it_agrees_with_the_solver():
    game, verdicts = Klondike(), set()
    for number in range(60):
        dice = random.Random(number)
        stock = dice.sample([card for card in DECK if card.rank > 9], 16)
        tops = [card for card in stock if card.rank in (10, 11)][:7]
        rest = " ".join(str(card) for card in stock if card not in tops)
        blocked = klondike("/".join(map(str, tops[: number % 3])), home="9C 9D 9H 9S", turnovers=1)
        cards = klondike("", stock=rest).stock + tuple(tops[number % 3 :])
        position = replace(blocked, stock=cards)
        winnable = search(game, position, Budget()).verdict == "winnable"
        advice = Coach(game).advise(position.as_seen())
        assert advice.chances.get(advice.move, 0) == winnable
        last = played_out(game, position, Coach(game).move)[-1]
        assert (game.outcome(last) == "won") == winnable
        verdicts.add(winnable)
    assert verdicts == {True, False}


def test_putting_off_stock_cards_in_draw_1_loses_no_way_to_turn_a_card():
    """Whatever all steps can reach, the needed ones can, if the others are made afterwards."""
    game, judge, tried = Klondike(draw=1), network.network_with(shipped_weights("draw-1")), 0

    def reached(notes, root, wanted):
        tree = searching.tree_for(1500)
        size, _ = searching.search(tree, judge, notes, root, 1500, 100.0, wanted)
        return {states.State(*row) for row in tree.nodes[:size, : states.FIELDS].tolist()}

    for number in range(60):
        leafed = play(game, game.start(game.deal(number)), "d " * 25)
        notes, root = encode(game, wandered_from(game, leafed, number, 5 * number).as_seen())
        if len(every := reached(notes, root, searching.EVERY_STEP)) == 1500 or not root.unseen:
            continue
        caught_up, needed = set(), reached(notes, root, searching.NEEDED_STEPS)
        for leaf in (state for state in needed if state.turning):
            caught_up |= with_stock_played(notes, leaf)
        assert {fullest(state) for state in every if state.turning} <= caught_up
        tried += len(needed) < len(every)
    assert tried >= 20


def test_it_goes_on_in_a_lost_game_until_nothing_more_can_go_home():
    game = Klondike()
    columns = "8H QC QS KC KS TH|JH/QD QH KD KH|9C/9D/TC/TD/JC/JD"
    position = klondike(columns, "TS 9H 9S JS", home="8C 8D 7H 8S", turnovers=1)
    advice = Coach(game).advise(position.as_seen())
    assert advice.move is not None
    last = played_out(game, position, Coach(game).move)[-1]
    assert game.outcome(last) != "won"
    assert sum(last.heights) > sum(position.heights)
    assert is_stuck(game, last.as_seen(), sum(last.heights))
    assert Coach(game).advise(last.as_seen()).topic == "stuck"


def test_a_position_that_no_deal_leads_to_is_refused():
    with pytest.raises(BadInput, match="no deal"):
        Coach(Klondike()).advise(klondike("2C 3C 4C 5C 6C 7C 8C|9C").as_seen())


def test_it_leafs_through_the_stock_first_only_when_passes_are_free():
    def moves_while_turning(game):
        coach, position, made = Coach(game), game.start(game.deal(3)), []
        while position.stock:
            made.append(coach.advise(position.as_seen()))
            position = game.apply(position, made[-1].move)
        return made

    free, limited = moves_while_turning(Klondike()), moves_while_turning(Klondike(draw=1, passes=1))
    assert {advice.topic for advice in free} <= {"turn", "ace", "home"}
    assert free[-1].reason.startswith("Look through the whole stock")
    assert "from-waste" in {advice.topic for advice in limited}
    assert not any(advice.reason.startswith("Look") for advice in limited)


def test_a_move_that_can_be_undone_costs_nothing_and_a_blunder_shows():
    game = Klondike()
    leafed = play(game, game.start(game.deal(3)), "d " * 9)
    coach, costs = Coach(game), []
    for position in played_out(game, leafed, coach.move)[:40]:
        seen = position.as_seen()
        for move in game.legal_moves(position):
            advice = coach.advise(seen, also=move)
            cost = advice.chances[advice.move] - advice.chances[move]
            if move == "d" and len(seen.waste) % 3 == 0 and advice.topic not in ("ace", "home"):
                assert cost == 0
            costs.append(cost)
    assert min(costs) > -0.05
    assert max(costs) > 0.05


def test_it_wins_far_more_often_than_rules_of_thumb(hasty):
    game = Klondike()
    ends = [played_out(game, game.start(game.deal(n)), Coach(game).move)[-1] for n in range(80)]
    assert sum(game.outcome(end) == "won" for end in ends) >= 28


def test_the_network_knows_no_suit_by_name():
    game, judge = Klondike(), network.network_with(shipped_weights("draw-3"))
    values = set()
    for suits in ("CDHS", "SDHC", "DCSH"):
        deal = game.deal(3).translate(str.maketrans(SUITS, suits))
        seen = play(game, game.start(deal), "d " * 9).as_seen()
        values.add(network.log_odds(judge, *encode(game, seen)))
    assert max(values) - min(values) < 1e-4
    assert network.log_odds(judge, *encode(game, wandered(game, 4, 90).as_seen())) not in values
