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

SLIP = "slip"
"""A slip of the finger says nothing about the fact, so it has no name in a report."""

NAMES = {
    "counted-start": N_("counting the starting number when counting on"),
    "one-off": N_("being one out when counting"),
    "swapped-digits": N_("swapping tens and ones"),
    "dropped-ten": N_("leaving out a ten"),
    "one-card": N_("giving one of the cards as the answer"),
    "next-number": N_("counting on only one"),
    "taken-away": N_("giving the number that was taken away"),
    "missed-card": N_("leaving out a card"),
    "wrong-operation": N_("using another operation"),
    "counted-marks": N_("counting marks instead of jumps"),
    "times-one": N_("adding when multiplying by 1"),
    "neighbour": N_("giving a neighbouring product"),
    "same-table": N_("giving another product from the same table"),
    "wrong-sign": N_("the sign of the answer"),
    "ignored-signs": N_("adding sizes when the signs differ"),
    "neighbour-quotient": N_("being one out when dividing"),
    "divided-by-one": N_("giving 1 when dividing by 1"),
    "other-factors": N_("giving a factor from another table"),
    "shown-card": N_("giving the card that shows instead of the hidden one"),
    "whole-total": N_("giving what both cards make instead of the hidden one"),
    "stopped-at-ten": N_("stopping at ten when counting up"),
    "started-at-ten": N_("starting at ten when counting up"),
    "upside-down": N_("turning a fraction upside down"),
    "one-part-divided": N_("dividing only the top or the bottom of a fraction"),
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


def slips(right: int) -> Guesses:
    """The right answer with one digit dropped or doubled.

    A slip does not count against a child, so it must be the last guess, after every mistake of
    arithmetic. Nor is it 0, which may mean "I don't know", or an answer with a ten too few or a
    zero too many, which are mistakes of place value.

    >>> sorted(answer for answer, _, _ in slips(56))
    [5, 6, 556, 566]
    >>> sorted(answer for answer, _, _ in slips(-13))
    [-133, -113, -1]
    >>> sorted(answer for answer, _, _ in slips(30))
    [3, 330]
    """
    digits, sign = str(abs(right)), -1 if right < 0 else 1
    sentence = gettext("Did a finger slip? Try again.")
    for at, digit in enumerate(digits):
        for instead in ("", digit * 2):
            typed = digits[:at] + instead + digits[at + 1 :] or "0"
            if typed[0] != "0" and int(typed) not in (abs(right) - 10, abs(right) * 10):
                yield sign * int(typed), SLIP, sentence


def bigger_cards(chosen: Held, best: Held) -> Mistake | None:
    if sum(chosen.numbers) > sum(best.numbers):
        return Mistake("bigger-cards", gettext("Look at the answers, not the cards."))
    return None
