"""The mixed table, where each seat has its own variant or facts, and meters rank the hands."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.huge import Value
from tallydeck.games.war.chosen_facts import possible_hands
from tallydeck.games.war.forms import FormName
from tallydeck.games.war.position import Player, SeatFacts
from tallydeck.games.war.variants import VARIANTS, Variant

_WITHOUT_POINTING: dict[FormName, FormName] = {"fraction": "lowest", "improper": "lowest-improper"}
MIXABLE = {
    name: replace(variant, form=_WITHOUT_POINTING.get(variant.form, variant.form))
    for name, variant in VARIANTS.items()
    if variant.hands == (2,)
}
"""The variants that a seat may have, as they are played there."""


def variant_of(player: Player, tables_variant: Variant) -> Variant:
    return MIXABLE[player.facts.variant] if player.facts else tables_variant


def meter(facts: SeatFacts, value: Value) -> Fraction:
    """The share of the seat's possible hands that this value beats. Equal ones count half.

    >>> meter(SeatFacts("product", tables=(7,)), Fraction(56))
    Fraction(3, 4)
    """
    assert isinstance(value, Fraction), "two cards make nothing huge"
    ways = ways_to_make(facts)
    beaten = sum(count for other, count in ways.items() if other < value)
    return Fraction(2 * beaten + ways[value], 2 * ways.total())


@lru_cache(maxsize=256)
def ways_to_make(facts: SeatFacts) -> Counter[Fraction]:
    ways = Counter[Fraction]()
    for numbers, count in possible_hands(facts).items():
        expression = VARIANTS[facts.variant].form_rules.expression([*numbers])
        assert expression, "a wild game has no seat at a mixed table"
        value = evaluate(expression)
        assert isinstance(value, Fraction)
        ways[value] += count
    return ways
