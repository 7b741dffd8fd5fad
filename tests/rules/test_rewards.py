"""What answers and days earn."""

import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

import tallydeck.web
from tallydeck.records.rewards import collection, due
from tallydeck.store.documents import Settings
from tallydeck.tutor.days import DAY
from tallydeck.tutor.facts import COMPARING
from tallydeck.tutor.rewards.maps import LAST_DAY, MAPS
from tallydeck.tutor.rewards.prizes import CARD_BACKS, PRIZES
from tallydeck.tutor.rewards.stars import MOST_A_DAY, starred
from tests.store.earning import game_at

NOON = 20_000 * DAY + DAY / 2
NEW = Settings()
STATIC = Path(tallydeck.web.__file__).with_name("static")


def after(answers, settings=NEW):
    return collection(answers, settings, answers[-1].at)


def handed_over(answers, settings=NEW):
    return replace(settings, rewards=[*settings.rewards, *due(after(answers, settings), settings)])


def ids(found, which):
    return [prize.id for prize in found.prizes if getattr(prize, which)]


def daily(days, right):
    return [a for day in days for a in game_at(NOON + day * DAY, [True] * right + [False] * 6)]


def test_a_right_first_try_earns_a_star_until_the_day_has_all_of_its_own():
    assert after(game_at(NOON, [False, True, False, False, True])).stars == 2
    long_day = game_at(NOON, [True] * 25) + game_at(NOON + 600, [True] * 200)
    assert (after(long_day).stars, after(long_day).stars_today) == (MOST_A_DAY, MOST_A_DAY)
    next_day = after(long_day + game_at(NOON + DAY, [True] * 4))
    assert (next_day.stars, next_day.stars_today) == (MOST_A_DAY + 4, 4)


def test_the_day_ends_at_the_players_own_midnight():
    answers = game_at(NOON, [True] * 40) + game_at(NOON + 4 * 3600, [True] * 40)
    assert [len(starred(answers, offset)) for offset in (0, 600)] == [30, 60]


def stars_for_pointing(chance, times):
    """The mean of 200 days."""
    luck = Random(1)
    days = ([luck.random() < chance for _ in range(times)] for _ in range(200))
    return sum(len(starred(game_at(NOON, day, COMPARING), 0)) for day in days) / 200


def test_comparing_earns_unless_it_is_guessed():
    assert stars_for_pointing(1, 26) == 26
    assert stars_for_pointing(0.85, 26) > 20
    assert stars_for_pointing(0.5, 26) < 4
    assert stars_for_pointing(0.5, 100) < 8


def test_no_later_answer_takes_a_star_away():
    answers = game_at(NOON, [True] * 8 + [False] * 40 + [True] * 30, COMPARING)
    counts = [len(starred(answers[:length], 0)) for length in range(len(answers) + 1)]
    assert counts == sorted(counts)
    assert counts[-1] > counts[48] == 8, "care earns again after a run of guesses"


def test_the_first_right_answer_brings_a_companion():
    assert ids(after(game_at(NOON, [False])), "earned") == []
    [first] = [prize for prize in after(game_at(NOON, [False, True])).prizes if prize.earned]
    assert (first.kind, first.is_new) == ("companion", True)


@pytest.mark.parametrize("right", [24, 27, 30, 60])
def test_a_prize_comes_every_few_days_for_a_month_and_some_are_left_after_a_term(right):
    counts = [len(ids(after(daily(range(days), right)), "earned")) for days in range(1, 31)]
    days = [day for day, (a, b) in enumerate(pairwise([0, *counts]), 1) if b > a]
    assert days[0] == 1
    assert days[-1] >= 27
    assert all(2 <= b - a <= 4 for a, b in pairwise(days[1:]))
    assert days[1] <= 3
    assert not after(daily(range(80), right)).prizes[-1].earned


def test_days_count_whatever_the_gaps_between_them():
    found = after(daily([0, 1, 9, 200], right=4) + game_at(NOON + 201 * DAY, [True] * 3))
    assert (found.days, found.practised_today) == (4, False)


def test_a_prize_stays_new_on_a_reload_until_the_child_plays_on():
    two_games = game_at(NOON, [True] * 5) + game_at(NOON + 60, [True] * 5)
    kept, handed_at = handed_over(two_games), NOON + 90

    def new(answers, now):
        return ids(collection(answers, kept, now, handed_at), "is_new")

    assert new(two_games, NOON + 100) == ["hedgehog"]
    assert due(after(two_games, kept), kept) == []
    assert new(two_games + game_at(NOON + 120, [True]), NOON + 130) == []
    assert new(two_games, NOON + DAY) == []


def test_a_change_of_time_zone_takes_back_no_prize_and_no_landmark():
    answers = game_at(NOON, [True] * 30) + game_at(NOON + 4 * 3600, [True] * 30)
    moved = replace(handed_over(answers, Settings(utc_offset=600)), utc_offset=0)
    assert (after(answers).stars, after(answers).days) == (30, 1)
    found = after(answers, moved)
    assert (ids(found, "earned"), found.days) == (["hedgehog", "rainbow"], 2)


def test_names_from_elsewhere_earn_nothing():
    odd = Settings(companion="yeti", card_back="crown", rewards=["yeti", "day-x", "day-99999"])
    found = after(game_at(NOON, [False]), odd)
    assert (found.stars, found.days, ids(found, "in_use")) == (0, 0, [])


def test_when_all_is_earned_the_counts_go_on_and_nothing_more_is_stored():
    kept = handed_over(daily(range(LAST_DAY), 30))
    found = after(daily(range(LAST_DAY + 5), 30), kept)
    assert all(prize.earned for prize in found.prizes)
    assert (found.days, found.stars, due(found, kept)) == (125, 3750, [])


def test_everything_has_its_drawing():
    for kind, folder in (("companion", "companions"), ("card_back", "backs")):
        drawn = {file.stem: ElementTree.parse(file) for file in (STATIC / "art" / folder).iterdir()}
        assert drawn.keys() == {prize.id for prize in PRIZES if prize.kind == kind}
    for each in MAPS:
        symbols = ElementTree.parse(STATIC / "art" / "maps" / f"{each.id}.svg").getroot()
        assert [symbol.get("id") for symbol in symbols] == ["ground", *each.landmarks]
    rule = r'\[data-back="(\w+)"\] \.back \{\s+background-image: url\("../art/backs/\1\.svg'
    assert set(re.findall(rule, (STATIC / "css" / "base.css").read_text())) == CARD_BACKS
