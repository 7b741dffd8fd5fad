"""Every sentence of War's help is true of the table at which it is said."""

import ast
import inspect
import re
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from tallydeck import IllegalMove, War
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import write
from tallydeck.coaches.war import winning_hand
from tallydeck.games.war import VARIANTS
from tallydeck.games.war.forms import FORMS
from tallydeck.games.war.mixed import MIXABLE
from tallydeck.games.war.position import SeatFacts
from tallydeck.games.war.trumps import calls_in
from tallydeck.tutor import help as help_module
from tallydeck.tutor import hindsight as hindsight_module
from tallydeck.tutor import mistakes
from tallydeck.tutor.extras import extra
from tallydeck.tutor.forms import TUTORS, WORKING_TUTORS, base
from tallydeck.tutor.help import help_for
from tallydeck.tutor.hindsight import hindsight
from tests.rules.nudge_claims import (
    ABOUT_ANSWERS,
    ABOUT_POINTING,
    IN_HINDSIGHT,
    WRONG_ORDERS,
    Answer,
    NoValue,
    Pointing,
    Shown,
    kind_of,
    worked,
)

SEEDS = range(40)
SEEDS_FOR_ANSWERS = range(15)
"""Fewer, since each hand is given some sixty wrong values."""
WILD = [name for name, rules in VARIANTS.items() if rules.form == "wild"]
TWO_SIGNS = re.compile(r"[-+*/^]-")


def some_expression(chance, cards):
    """Cards in their order, with any signs, and now and then a bracket or a function."""
    terms = [f"({card})" if card < 0 else str(card) for card in cards]
    signs = chance.choices("+-*/^", [3, 3, 3, 3, 2], k=len(cards) - 1)
    if chance.random() < 0.4:
        at = chance.randrange(len(signs))
        inside = f"{terms[at]}{signs.pop(at)}{terms[at + 1]}"
        terms[at : at + 2] = [f"{chance.choice(['', '', '-', 'abs'])}({inside})"]
    text = "".join(term + sign for term, sign in zip(terms, [*signs, ""], strict=True))
    return f"-({text})" if chance.random() < 0.1 else text


def build(game, position, seat, chance):
    """A random expression whose value the player is asked for."""
    while True:
        text = some_expression(chance, game.view(position, seat).seats[seat - 1].hand.numbers)
        with suppress(IllegalMove, NoValue):
            value = worked(text)
            if max(abs(value.numerator), value.denominator) <= 10_000:
                return game.apply(position, f"build {text}", seat)


def wrong_values(cards, text):
    """Everything near the value, and what the usual slips give, with either sign."""
    right, sizes = worked(text), [abs(card) for card in cards]
    values = {right + step for step in range(-11, 12)} | {sum(cards), sum(sizes), prod(cards), 997}
    values |= {right / card for card in cards} | {max(cards) - min(cards)}
    if sides := re.fullmatch(r"(\d+)[-/](\d+)", text):
        values |= {int(sides[1]) + int(sides[2]), int(sides[1]) - int(sides[2])}
    values |= {*cards, max(cards) + 1, right * 11, *(right + 2 * card for card in cards)}
    values |= {1 / right if right else 0, right * 2, right / 2, *map(int, re.findall(r"\d+", text))}
    values.add(int(str(abs(int(right)))[::-1]))
    for misreading in [*({"order": order} for order in WRONG_ORDERS), {"powers": False}]:
        with suppress(NoValue):
            values.add(worked(text, **misreading))
    values = {Fraction(value) * sign for value in values for sign in (1, -1)} - {right}
    return sorted(value for value in values if len(str(value)) < 50)


def help_after(game, position, seat, move, times=1):
    for _ in range(times):
        position = game.apply(position, move, seat)
    view = game.view(position, seat)
    pointing = move.startswith("point")
    return help_for(
        game.variant_at(position, seat),
        view,
        seat,
        winning_hand(game.variant_rules, view) if pointing else None,
    )


def checked(sentence, claims, *situation):
    kind, fields = kind_of(sentence, claims)
    assert claims[kind](*situation, **fields), (sentence, situation)
    return kind


def check_working(help_, text):
    assert Fraction(help_.answer) == worked(text)
    for step in help_.steps:
        assert worked(step) == worked(text), (text, step)
        assert not TWO_SIGNS.search(step), (text, step)


def nudges_for_answers(game, position):
    hand = game.view(position, 1).seats[0].hand
    for given in wrong_values(hand.numbers, hand.expression):
        nudge = help_after(game, position, 1, f"answer {given}").nudge
        answer = Answer(game.variant_at(position, 1).form, hand.numbers, hand.expression, given)
        yield checked(nudge, ABOUT_ANSWERS, answer)
    check_working(help_after(game, position, 1, f"answer {given}", times=3), hand.expression)


def nudges_for_pointing(game, position):
    seat = game.to_act(position)[0]
    view = game.view(position, seat)
    hands = {str(s.seat): Shown(s.hand.numbers, s.hand.expression) for s in view.seats}
    table = Pointing(
        game.variant_rules.form, view.call or game.variant_rules.goal, list(hands.values()), None
    )
    first, second = table.ranked[:2]
    size = abs if table.goal == "nearest-zero" else Fraction
    winner = None if size(first.value) == size(second.value) else first
    for choice in (*hands, "tie"):
        if hands.get(choice) is not winner:
            help_ = help_after(game, position, seat, f"point {choice}", times=3)
            assert hands.get(help_.answer) is winner
            yield checked(help_.nudge, ABOUT_POINTING, table._replace(chosen=hands.get(choice)))


def nudges_in_a_skirmish(variant, call, seed):
    chance, rules = Random(seed), VARIANTS[variant]
    game = War(variant, players=2 + seed % 3, hand=chance.choice(rules.hands), trumps=bool(call))
    position = game.start(game.deal(seed))
    seats = range(1, game.players + 1)
    if call:
        position = game.apply(position, f"call {call}", 1)
        for seat in seats:
            position = game.apply(position, "play " + " ".join("1234"[: game.hand_size]), seat)
    for seat in seats if game.operations else ():
        position = build(game, position, seat, chance)
    if rules.points_in("compare"):
        if not call and seed in SEEDS_FOR_ANSWERS:
            yield from nudges_for_answers(game, position)
        for player in position.players:
            position = game.apply(position, f"answer {player.hand.value}", player.seat)
    yield from nudges_for_pointing(game, position)


def test_every_form_has_a_tutor_and_one_for_working_if_it_asks_for_values():
    assert set(TUTORS) == set(FORMS)
    played = *VARIANTS.values(), *MIXABLE.values()
    asking = {rules.form for rules in played if not rules.points_in("answer")}
    assert set(WORKING_TUTORS) == asking


def test_every_kind_of_nudge_is_said_and_is_true():
    said = set()
    for variant, rules in VARIANTS.items():
        calls = calls_in(rules) if True in rules.form_rules.trumps_offered else []
        for call, seed in product([None, *calls], SEEDS):
            said.update(nudges_in_a_skirmish(variant, call, seed))
    for variant, seed in product(("fraction", "improper-fraction"), SEEDS_FOR_ANSWERS):
        game, facts = War("addition"), [SeatFacts(variant), SeatFacts("addition")]
        said.update(nudges_for_answers(game, game.start_with(game.deal(seed), facts)))
    for variant, hand in [
        ("division", "7S AS"),
        ("division", "AS 7S"),
        ("missing-addend", "7S 8S"),
    ]:
        game = War(variant)
        said.update(nudges_for_answers(game, game.start(f"{hand}\n{hand}")))
    assert said == {*ABOUT_ANSWERS, *ABOUT_POINTING}


def test_every_kind_of_hindsight_is_said_and_is_true():
    said = set()
    tables = [*product(("basic", "powers"), range(8)), *product(["anything"], range(30))]
    for variant, (ops, seed) in product(WILD, tables):
        game, chance = War(variant, ops=ops), Random(seed)
        cards = game.view(start := game.start(game.deal(seed))).seats[0].hand.numbers[:3]
        if game.hand_size == 3:
            mine = build(game, start, 1, chance).players[0].hand.expression
        else:  # Three of the signed cards, since four take long to search.
            mine = parse("*".join(f"({card})" for card in cards))
        for _ in range(2):
            found = hindsight(1, cards, mine, evaluate(mine), game.variant_rules.goal, ops)
            if found.beaten:
                best = found.steps[0] if found.steps else found.best
                said.add(checked(found.nudge, IN_HINDSIGHT, write(mine), best))
                assert not TWO_SIGNS.search(" ".join(found.steps))
                mine = spoiled(parse(best), cards)
    assert said == set(IN_HINDSIGHT)


def spoiled(best, cards):
    """The best expression without one of its finer points, if what is left has a value."""
    text = write(best)
    plainer = re.sub(r"abs|sqrt|(?<=\()-(?!\d+\))", "", text, count=1)
    if plainer == text:
        plainer = re.sub(r"([1-9])([1-9])", r"\1^\2", text, count=1)
    with suppress(IllegalMove):
        evaluate(parse(plainer))
        return parse(plainer)
    return best


FORM_MODULES = dict.fromkeys(map(inspect.getmodule, TUTORS.values()))


@pytest.mark.parametrize("module", [mistakes, help_module, hindsight_module, base, *FORM_MODULES])
def test_no_sentence_of_the_tutor_escapes_the_checks(module):
    calls = [n for n in ast.walk(ast.parse(inspect.getsource(module))) if isinstance(n, ast.Call)]
    marked = [call.args[0] for call in calls if getattr(call.func, "id", "") in ("gettext", "N_")]
    sentences = {text.value for text in marked if isinstance(text, ast.Constant)}
    known = "\n".join([*ABOUT_ANSWERS, *ABOUT_POINTING, *IN_HINDSIGHT])
    headings = {heading for tutor in TUTORS.values() for heading in tutor.headings}
    for sentence in sentences - set(mistakes.NAMES.values()) - headings:
        assert sentence.removesuffix("{rule}") in known


@pytest.mark.parametrize("variant", ["integer-addition", "integer-product"])
def test_an_extra_question_is_split_only_where_it_can_be_and_is_worked_truly(variant):
    for cards in product([card for card in range(-10, 11) if card], repeat=2):
        nudged, shown = (extra(VARIANTS[variant], cards, misses) for misses in (1, 2))
        check_working(shown.help, shown.expression)
        assert ("Split" in nudged.help.nudge) == (len(shown.help.steps) > 1)


@pytest.mark.parametrize(
    ("text", "written"),
    [("5--6*2", "5-(-6)*2"), ("5+-6/7", "5+(-6)/7"), ("5--(1+2)*3*4", "5-(-(1+2))*3*4")],
)
def test_two_signs_never_stand_together(text, written):
    assert write(parse(text)) == written
    assert parse(written) == parse(text)


def test_a_negative_neighbour_keeps_its_sign():
    game = War("integer-product")
    nudge = help_after(game, game.start("8H 8S\nAS AC"), 1, "answer -56").nudge
    assert nudge == "Close! That is −8 × 7, and you have −8 × 8."


def test_strict_rules_keep_the_wrong_value_through_a_slip_in_pointing():
    game = War("product", players=3, answers="strict")
    position = game.apply(game.start("8S 8C\n2S 3S\n4S 5S"), "answer 56", 1)
    assert game.view(position, 2).seats[0].hand.struck_out is None
    for seat, move in [(2, "answer 6"), (3, "answer 20"), (1, "point 2"), (1, "point 3")]:
        position = game.apply(position, move, seat)
    hands = game.view(position, 2).last.hands
    assert [(hand.struck_out, hand.value) for hand in hands] == [
        ("56", "64"),
        (None, "6"),
        (None, "20"),
    ]


@pytest.mark.parametrize("ending", ["short", "count", "play-on"])
@pytest.mark.parametrize("last", ["stop", "concede"])
def test_the_final_count_accounts_for_every_card(ending, last):
    game = War("addition", players=3, ending=ending, compare=False)
    position = game.start(game.deal(1))
    for _ in range(3):
        for player in position.players:
            position = game.apply(position, f"answer {player.hand.value}", player.seat)
    view = game.view(game.apply(game.apply(position, "concede", 3), last, 2))
    assert view.phase == "over"
    assert sum(seat.tally for seat in view.seats) + view.gone + view.centre + view.unplayed == 120
