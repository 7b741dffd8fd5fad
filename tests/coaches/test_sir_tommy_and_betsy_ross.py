"""The coaches of Sir Tommy and Betsy Ross, against the plain rules."""

from dataclasses import replace
from itertools import pairwise, product
from math import log
from random import Random

import numpy as np
import pytest

from tallydeck import BetsyRoss, SirTommy
from tallydeck.analysis.skill.decisions import Decision, weigh
from tallydeck.catalogue import SOLITAIRES, coach_for
from tallydeck.coaches.expert.betsy_ross.outlook import chance_of
from tallydeck.coaches.expert.betsy_ross.ways import log_ways
from tallydeck.games.calculation import SEQUENCES
from tests.coaches.test_calculation import most_cards_up
from training.betsy_ross import Game, studied

USUAL = [SirTommy(), BetsyRoss()]
EVERY_RULE = [
    *(SirTommy(piles=n) for n in range(1, 7)),
    *(BetsyRoss(passes=n) for n in range(1, 6)),
]


def seen(game, position):
    return SOLITAIRES[game.name].seen(game, position)


def advice_in(game, position):
    return coach_for(game).advise(seen(game, position))


def positions(game, number, choose):
    found = [game.start(game.deal(number))]
    while move := choose(seen(game, found[-1])):
        found.append(game.apply(found[-1], move))
    return found


def folk(game):
    return lambda view: SOLITAIRES[game.name].folk_move(game, view, 0)


@pytest.mark.parametrize("game", EVERY_RULE, ids=repr)
def test_the_unseen_cards_change_no_advice_and_every_move_has_a_chance(game):
    dice, shown = Random(1), int(isinstance(game, SirTommy))
    for position in positions(game, 2, folk(game))[:48:4]:
        advice, unseen = advice_in(game, position), list(position.stock[shown:])
        if not getattr(position, "turnovers", 0):
            dice.shuffle(unseen)
        other = replace(position, stock=(*position.stock[:shown], *unseen))
        assert advice_in(game, other) == advice
        assert set(advice.chances) == set(game.legal_moves(position))
        assert all(
            0 <= each <= advice.chances[advice.move] <= 1 for each in advice.chances.values()
        )


@pytest.mark.parametrize("game", USUAL, ids=repr)
def test_the_coach_wins_most_games_and_the_rule_of_thumb_few(game):
    def wins(player):
        return sum(game.outcome(positions(game, n, player())[-1]) == "won" for n in range(40))

    assert wins(lambda: coach_for(game).move) >= 28
    assert wins(lambda: folk(game)) <= 16


@pytest.mark.parametrize("game", USUAL, ids=repr)
def test_the_measure_of_skill_finds_no_fault_with_the_hints(game):
    line = positions(game, 1, lambda view: coach_for(game).advise(view).move)
    decisions = [Decision(n, at, advice_in(game, at).move) for n, at in enumerate(line[:-1])]
    weighed = list(weigh(game, coach_for(game), line[0], decisions))
    assert len(weighed) > 10
    assert [each for each in weighed if each.left < each.best] == []


def test_sir_tommys_foundations_of_one_height_have_one_chance_and_no_labels():
    game, compared = SirTommy(), 0
    for position in positions(game, 3, coach_for(game).move)[:40]:
        advice, chances = advice_in(game, position), {}
        for each in game.transfers(position):
            if each.target[0] == "f":
                chances.setdefault(each.source, []).append(advice.chances[each.move])
        compared += any(len(alike) > 1 for alike in chances.values())
        assert all(max(alike) - min(alike) < 0.02 for alike in chances.values())
        assert advice.plan == {}
    assert compared


def test_sir_tommys_hints_never_leave_an_ace_waiting():
    game, aces = SirTommy(), 0
    for position in positions(game, 107101, lambda view: coach_for(game).advise(view).move):
        if position.stock and position.stock[0].rank == 1:
            aces += 1
            assert "-f" in advice_in(game, position).move
    assert aces >= 4


def test_betsy_ross_chances_are_exact_late_in_a_game():
    game, found = BetsyRoss(), set()
    for number in range(6):
        for position in positions(game, number, coach_for(game).move)[-14:-1]:
            for move, chance in advice_in(game, position).chances.items():
                assert chance == (most_cards_up(game, game.apply(position, move)) == 52)
                found.add(chance)
    assert found == {0, 1}


def test_betsy_rosss_count_of_ways_is_the_sum_over_every_way():
    places, passes, turned, digging, heights = 5, 2, 3, 0.3, [10, 13, 11, 12]
    shares = np.random.default_rng(0).random((14, places))

    def access(last, moment):
        if moment >= last:
            return float(moment > last)
        return digging ** (last - moment - 1) * (moment // places == last // places)

    def uses(step, height):
        """For each way: its weight, and the places that it takes."""
        ranks = SEQUENCES[step][height:]
        for moments in product(range(places * passes), repeat=len(ranks)):
            taken = [moment % places for moment in moments]
            weight = digging ** max(0, turned - moments[0]) * shares[ranks, taken].prod()
            yield weight * np.prod([access(*pair) for pair in pairwise(moments)]), taken

    total, used = 0, np.full(places, 0.001)
    for step, height in enumerate(heights, 1):
        if height < 13:
            total += log(ways := sum(weight for weight, _ in uses(step, height)))
            for weight, taken in uses(step, height):
                np.add.at(used, taken, weight / ways)
    weights, room = np.ones(places), np.zeros((15, places * passes))
    counted = log_ways(shares, np.array(heights), turned, digging, 1, weights, room)
    assert counted == pytest.approx(total)
    assert weights == pytest.approx(1 / used)


def test_betsy_rosss_training_values_a_position_by_the_best_choice_that_follows():
    """The second choice always wins and the first never does. Half of the games took each."""
    games = [
        Game(turns=[([[0.0, 0.0]], 0), ([[1.0, 0.0], [1.0, 1.0]], n % 2)], won=bool(n % 2))
        for n in range(200)
    ]
    chances = chance_of(studied(games), np.array([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]]))
    assert chances == pytest.approx([1, 0, 1], abs=0.05)
