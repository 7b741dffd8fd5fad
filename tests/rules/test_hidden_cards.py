"""Division War and Missing Addend War."""

from itertools import product

import pytest

from tallydeck import BadInput, War
from tallydeck.coaches.war_referee import referee
from tallydeck.tutor.help import help_for
from tests.rules.nudge_claims import worked

HIDDEN = pytest.mark.parametrize("variant", ["division", "missing-addend"])


def hand(game, position, of, seen_by):
    return game.view(position, seen_by).seats[of - 1].hand


@pytest.mark.parametrize(("variant", "shown"), [("division", "56/7"), ("missing-addend", "15-7")])
def test_a_card_turns_over_for_whoever_names_it_and_then_for_all(variant, shown):
    game = War(variant)
    position = game.apply(game.start("7S 8H\n9C 2D"), "answer 9", 1)
    first = hand(game, position, 1, seen_by=1)
    assert (first.cards, first.numbers, first.face_down, first.expression) == (
        ("7S",),
        (7,),
        1,
        shown,
    )
    position = game.apply(position, "answer 8", 1)
    assert hand(game, position, 1, seen_by=1).cards == ("7S", "8H")
    assert [hand(game, position, 1, seen_by=seat).cards for seat in (0, 2)] == [("7S",)] * 2
    position = game.apply(position, "answer 2", 2)
    turned = hand(game, position, 1, seen_by=2)
    assert (turned.cards, turned.face_down, turned.value) == (("7S", "8H"), 0, "8")
    assert game.apply(position, "point 1", 1).winners == (1,)


@HIDDEN
@pytest.mark.parametrize("answers", ["practice", "strict"])
def test_no_view_depends_on_the_hidden_suit_even_after_a_wrong_answer(variant, answers):
    game = War(variant, answers=answers)
    tables = [game.apply(game.start(f"7S 8{suit}\n9C 2D"), "answer 3", 1) for suit in "CDHS"]
    for seat in range(3):
        assert len({game.view(position, seat) for position in tables}) == 1


@HIDDEN
def test_equal_hidden_cards_battle_with_two_down(variant):
    verdict = referee(War(variant), "7S 8H AS AS TS 2S\n2C 8D AC AC AC 3C")
    assert (verdict.prisoners, verdict.winners) == ([0, 12], [2])


@HIDDEN
def test_trumps_is_refused(variant):
    with pytest.raises(BadInput, match="trumps"):
        War(variant, trumps=True)


@HIDDEN
def test_every_worked_answer_up_to_twelve_is_true(variant):
    game = War(variant, deck="twelve")
    for shown, hidden in product(enumerate("A23456789TJQ", 1), repeat=2):
        position = game.start(f"{shown[1]}S {hidden[1]}H\nAS AS")
        for _ in range(3):
            position = game.apply(position, "answer 0", 1)
        help_ = help_for(game.variant_rules, game.view(position, 1), 1, None)
        assert {int(help_.answer), *map(worked, help_.steps)} == {hidden[0]}
