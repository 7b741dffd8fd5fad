"""Storing a felt, a card back and a deck."""

import re
from pathlib import Path

import pytest

import tallydeck
from tallydeck.api.bodies import ProfileChange, SettingsChange
from tallydeck.api.profiles import change_profile
from tallydeck.api.visit import SoloVisit
from tallydeck.errors import BadInput
from tallydeck.records.looks import DECKS, FELTS, FREE_BACKS
from tallydeck.tutor.rewards.prizes import CARD_BACKS
from tests.store.earning import practise
from tests.store.test_rewards import collect, family, settings

__all__ = ["family"]
STATIC = Path(tallydeck.__file__).parent / "web" / "static"


def choose(family, name, **chosen):
    body = ProfileChange(settings=SettingsChange(**chosen))
    change_profile(SoloVisit(family, family.browser), family.id_of(name), body)


def test_a_free_back_is_anybodys_and_an_earned_one_only_its_owners(family):
    practise(family, "Ann", days=[3, 0])
    collect(family)
    choose(family, "Ann", card_back="rainbow")
    choose(family, "Ben", card_back="tartan")
    for name, back in (("Ann", "crown"), ("Ben", "rainbow")):
        with pytest.raises(BadInput, match=f"{back}.* has not been earned"):
            choose(family, name, card_back=back, felt="wine")
    collect(family, "Ben")
    kept = [settings(family, name) for name in ("Ann", "Ben")]
    assert [(each.card_back, each.felt) for each in kept] == [("rainbow", ""), ("tartan", "")]
    choose(family, "Ann", card_back="")
    assert settings(family).card_back == ""


def test_every_choice_has_its_drawing():
    def stems(folder):
        return {file.stem for file in (STATIC / folder).iterdir()}

    styles = (STATIC / "css" / "base.css").read_text()
    assert {"", *re.findall(r'\[data-felt="(\w+)"\]', styles)} == FELTS.keys()
    rule = r'\[data-back="(\w+)"\] \.back \{\s+background-image: url\("../art/free-backs/\1\.svg'
    assert {"", *re.findall(rule, styles)} == FREE_BACKS.keys()
    assert stems("art/free-backs") == {name or "plain" for name in FREE_BACKS}
    assert stems("art/decks") == {name or "usual" for name in DECKS}
    assert stems("js/cards/decks") >= DECKS.keys() - {""}
    assert not FREE_BACKS.keys() & CARD_BACKS
