"""Handing over and choosing rewards, and carrying them in a copy."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tallydeck.accounts import NotFound
from tallydeck.api.rewards import RewardChoice, collect_rewards
from tallydeck.api.visit import SoloVisit
from tallydeck.errors import BadInput
from tests.store.earning import practise
from tests.store.families import Family


@pytest.fixture
def family(store):
    family = Family(store)
    family.add("Ben", "owl")
    family.add("Ann")
    return family


def collect(family, name="Ann", **choice):
    visit = SoloVisit(family, family.browser)
    return collect_rewards(visit, family.id_of(name), RewardChoice(**choice))


def settings(family, name="Ann"):
    return family.household.find(family.id_of(name)).settings


def test_a_game_earns_for_whoever_answered_and_asking_twice_changes_nothing(family):
    family.open_war("Ann")
    family.answer(3)
    first = collect(family)
    assert (first.stars, settings(family).rewards) == (3, ["hedgehog"])
    assert (collect(family), settings(family).rewards) == (first, ["hedgehog"])
    assert (collect(family, "Ben").stars, settings(family, "Ben").rewards) == (0, [])


def test_a_prize_can_be_used_and_put_away(family):
    practise(family, "Ann", days=[3, 0])
    found = collect(family, companion="hedgehog", card_back="rainbow")
    assert [prize.id for prize in found.prizes if prize.in_use] == ["hedgehog", "rainbow"]
    collect(family, card_back="")
    assert (settings(family).companion, settings(family).card_back) == ("hedgehog", "")
    assert settings(family).rewards == ["hedgehog", "rainbow", "day-2"]


@pytest.mark.parametrize("name", ["penguin", "rainbow", "day-2", "../yeti"])
def test_only_a_companion_that_was_earned_can_be_chosen(family, name):
    practise(family, "Ann", days=[3, 0])
    with pytest.raises(BadInput, match="is not a companion or card back that has been earned"):
        collect(family, companion=name, card_back="rainbow")
    assert (settings(family).companion, settings(family).card_back) == ("", "")


def test_another_browser_cannot_reach_a_collection(family):
    with pytest.raises(NotFound):
        collect_rewards(SoloVisit(family, "laptop"), family.id_of("Ann"), RewardChoice())


def test_two_tabs_at_once_hand_each_thing_over_once(new_store):
    family = Family(new_store("sqlite"))
    practise(family, "Fox", days=range(4))
    with ThreadPoolExecutor(4) as tabs:
        assert {found.stars for found in tabs.map(collect, [family] * 8, ["Fox"] * 8)} == {120}
    assert settings(family, "Fox").rewards == ["hedgehog", "rainbow", "penguin", "day-4"]


def test_a_merge_keeps_what_either_side_had_and_adds_up_their_days(family, new_store):
    away = Family(new_store("keyed"), "laptop")
    practise(family, "Ann", days=[9])
    collect(family, companion="hedgehog")
    away.open(family.save())
    assert settings(away) == settings(family)
    practise(family, "Ann", days=[5])
    collect(family, card_back="rainbow")
    practise(away, "Ann", days=[2, 1])
    away.change("Ann", settings={"rewards": ["from-a-newer-release"]})
    away.open(family.save())
    family.open(away.save())
    for side in (family, away):
        assert {"hedgehog", "rainbow", "from-a-newer-release"} <= set(settings(side).rewards)
        found = collect(side)
        assert (found.stars, found.days, settings(side).card_back) == (120, 4, "rainbow")
        assert [prize.id for prize in found.prizes if prize.is_new] == ["penguin"]
