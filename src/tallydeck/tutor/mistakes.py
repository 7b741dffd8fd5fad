"""The likely cause of a wrong answer, and a kind sentence that does not give the right one away.

One wrong answer can have several causes, so each is only a guess.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tallydeck.arithmetic.huge import Value
from tallydeck.language import N_, gettext


class Mistake(NamedTuple):
    id: str
    sentence: str


class Held(NamedTuple):
    """A hand that can be pointed at."""

    numbers: Sequence[int]
    value: Value


Guesses = Iterator[tuple[Value | int, str, str]]
"""The answer that each mistake would give, with its id and its sentence."""

NAMES = {
    "counted-start": N_("counting the starting number when counting on"),
    "one-off": N_("being one out when counting"),
    "swapped-digits": N_("swapping tens and ones"),
    "dropped-ten": N_("leaving out a ten"),
    "missed-card": N_("leaving out a card"),
    "wrong-operation": N_("using another operation"),
    "counted-marks": N_("counting marks instead of jumps"),
    "times-one": N_("adding when multiplying by 1"),
    "neighbour": N_("giving a neighbouring product"),
    "wrong-sign": N_("the sign of the answer"),
    "ignored-signs": N_("adding sizes when the signs differ"),
    "left-to-right": N_("working from left to right"),
    "times-first": N_("multiplying before dividing"),
    "plus-first": N_("adding before subtracting"),
    "power-as-times": N_("treating a power as a product"),
    "ace-high": N_("taking the Ace as high"),
    "missed-tie": N_("missing a tie"),
    "bigger-denominator": N_("taking the bigger denominator as bigger"),
    "smaller-denominator": N_("taking the smaller denominator as always bigger"),
    "equal-gaps": N_("taking equal gaps as equal fractions"),
    "bigger-numerator": N_("taking the bigger numerator as bigger"),
    "bigger-negative": N_("taking the further below zero as bigger"),
    "lowest-for-nearest": N_("taking the lowest as nearest to zero"),
    "bigger-cards": N_("judging by the cards instead of their value"),
}


def name_of(mistake: str | None) -> str | None:
    return gettext(NAMES[mistake]) if mistake in NAMES else None


def bigger_cards(chosen: Held, best: Held) -> Mistake | None:
    if sum(chosen.numbers) > sum(best.numbers):
        return Mistake("bigger-cards", gettext("Look at the answers, not the cards."))
    return None
