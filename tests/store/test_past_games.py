"""The list of games, and the statistics by rules, over every store."""

import random
from dataclasses import replace
from time import time

import pytest

from tallydeck.catalogue import SOLITAIRES
from tallydeck.lab.estimates import wilson
from tallydeck.records.by_rules import records_by_rules
from tallydeck.records.past_games import Filter, past_games
from tallydeck.records.rule_sets import rule_set
from tallydeck.records.skill import skill_over
from tallydeck.records.statistics import counted_games
from tallydeck.records.trends import Figure, trend
from tallydeck.store.origins import id_of_a_copy, origin_of
from tallydeck.store.outlines import write_options
from tests.store.families import EASY, Family
from tests.store.keyed import empty_store
from tests.store.past_games import add_past_games


def listed(family, page=1, **wanted):
    with family.store.read() as transaction:
        return past_games(transaction, family.id_of("Fox"), Filter(**wanted), page)


def standings(family, **wanted):
    return [(game.outline.id, game.standing) for game in listed(family, **wanted).games]


def by_rules(family):
    with family.store.read() as transaction:
        games = transaction.games.outlines(family.id_of("Fox"))
    records = records_by_rules(games, counted_games(games), wilson)
    return {(each.rules.kind, each.rules.key): each for each in records}


def test_each_result_is_listed_by_when_it_was_played(store):
    family = Family(store)
    won = family.deal(cards=EASY) and family.play()
    helped = family.move(family.deal(cards=EASY), "solver") and family.play()
    lost = family.deal(number=1) and family.play(onto="w")
    left = family.deal(number=2) and family.play(1)
    family.move(family.deal(number=3), "solver")  # It has had no move.
    going = family.deal(number=4) and family.play(1)
    expected = [(going.id, "playing"), (left.id, "left"), (lost.id, "lost")]
    expected += [(helped.id, "helped"), (won.id, "won")]
    assert standings(family) == expected
    for game in expected:
        assert standings(family, result=game[1]) == [game]

    assert family.deal(number=2, resume=True).id == left.id
    family.move(lost, "solver")
    family.move(won, "undo")
    assert standings(family) == expected
    family.move(left, "s-w2")
    assert standings(family) == [(left.id, "playing"), (going.id, "left"), *expected[2:]]


def test_pages_and_filters_show_every_game_once(store):
    family = Family(store)
    add_past_games(store, family.id_of("Fox"), 90, time(), with_logs=False)
    add_past_games(store, family.add("Ann"), 5, time(), with_logs=False)
    games = [game.outline for page in (1, 2, 3, 4) for game in listed(family, page).games]
    times = [game.moved_at for game in games]
    assert (len(set(games)), len(games), times) == (90, 90, sorted(times, reverse=True))
    assert listed(family, 99) == listed(family, 4)
    assert listed(family, game="klondike").matching == 60
    wins = [game for game in games if game.won and '"draw":3' in game.options]
    found = listed(family, game="klondike", rules="draw-3", result="won")
    assert [game.outline for game in found.games] == wins != []
    assert listed(family, game="calculation", rules="draw-3").games == []


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("klondike", {"draw": 1, "scoring": "standard"}, "Draw 1"),
        ("klondike", {"draw": 1, "scoring": "vegas"}, "Draw 1 · 1 pass"),
        ("klondike", {"scoring": "vegas", "passes": "unlimited"}, "Draw 3"),
        ("calculation", {"must_play": True}, "Play it if it fits"),
        (
            "calculation",
            {"piles": 1, "starters": False},
            "Free choice · no starters · 1 waste pile",
        ),
        ("sir-tommy", {}, "4 waste piles"),
        ("betsy-ross", {"passes": 2}, "2 passes"),
        ("klondike", {"jokers": 2}, "Other rules"),
        ("klondike", {"draw": 2}, "Other rules"),
    ],
)
def test_rules_in_words(kind, options, words):
    assert rule_set(kind, write_options(options)).words == words


def test_a_game_that_only_a_newer_release_has_is_passed_over():
    family = Family(empty_store())
    table = family.deal(cards=EASY) and family.play()
    with family.store.write() as transaction:
        transaction.games.add(replace(transaction.games.find(table.id), id="new", kind="spider"))
    assert standings(family) == [(table.id, "won")]
    assert list(by_rules(family)) == [("sir-tommy", "piles-4")]


def test_statistics_by_rules_are_those_of_the_whole_records(store):
    family = Family(store)
    add_past_games(store, me := family.id_of("Fox"), 150, time(), with_logs=False)
    with store.write(me) as transaction:
        first, second, *_ = transaction.games.latest(me, "klondike", limit=2)
        hinted = replace(first.setup.rating, skill=0, is_fair=False)
        transaction.games.change(first.id, setup=replace(first.setup, rating=hinted))
        worse = replace(second.setup, rating=replace(second.setup.rating, skill=1))
        transaction.games.add(replace(second, id=id_of_a_copy(origin_of(second.id)), setup=worse))
        whole = [g for kind in SOLITAIRES for g in transaction.games.latest(me, kind, limit=None)]
    records = by_rules(family)
    for draw in (1, 3):
        games = [game for game in whole if game.options.get("draw") == draw]
        found, skill = records["klondike", f"draw-{draw}"], skill_over(games)
        won = {origin_of(game.id) for game in games if game.summary.won}
        assert (found.record.played, found.record.won) == (50, len(won))
        assert found.win_rate.value == 2 * len(won)
        assert (found.skill.figure, found.skill.games) == (pytest.approx(skill.figure), 50)
        assert [point.last for point in found.win_trend.points] == [10, 20, 30, 40, 50]


def share(results):
    return Figure(sum(results) / len(results), *wilson(sum(results), len(results)))


def test_a_trend_waits_for_games_enough_and_shares_them_evenly():
    assert [trend([True] * count, share, 10).games_needed for count in (1, 19, 20)] == [19, 1, 0]
    assert trend([True] * 19, share, 10).points == []
    points = trend([True] * 1003, share, 10).points
    assert [point.first - 1 for point in points] == [0, *(point.last for point in points[:-1])]
    assert {point.last - point.first + 1 for point in points} == {125, 126}
    assert trend([True] * 40, lambda games: None, 10).points == []


def test_a_change_is_seldom_claimed_by_luck_and_is_seen_when_it_is_real():
    chance = random.Random(1)

    def changes(earlier, later, count):
        rates = [earlier] * count + [later] * count
        players = ([chance.random() < rate for rate in rates] for _ in range(400))
        return [trend(results, share, 10).change for results in players]

    assert all(changes(0.3, 0.3, count).count(None) > 0.92 * 400 for count in (10, 100))
    assert changes(0.2, 0.5, 100).count("up") > 0.95 * 400
    assert changes(0.5, 0.2, 100).count("down") > 0.95 * 400
