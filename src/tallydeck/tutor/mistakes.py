"""The likely cause of a wrong answer, and a kind sentence that does not give the right one away.

One wrong answer can have several causes, so each is only a guess.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import NamedTuple

from tallydeck.arithmetic.evaluation import evaluate, size_of
from tallydeck.arithmetic.goals import Call, merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.sizes import compare, sign
from tallydeck.arithmetic.tree import (
    Binary,
    Expression,
    Number,
    Unary,
    display,
    needs_brackets,
    parts,
)
from tallydeck.errors import IllegalMove
from tallydeck.games.war import Variant
from tallydeck.language import N_, gettext


class Mistake(NamedTuple):
    id: str
    sentence: str


class Held(NamedTuple):
    """A hand that can be pointed at."""

    numbers: Sequence[int]
    value: Value


Guess = tuple[int, Mistake]
"""The answer that a mistake would give."""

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


def in_answer(variant: Variant, tree: Expression, given: Fraction) -> Mistake | None:
    """For a wrong value of a hand's expression."""
    numbers, right = (
        [part.value for part in parts(tree) if isinstance(part, Number)],
        evaluate(tree),
    )
    if not isinstance(right, Fraction):
        return None
    guesses: Iterator[tuple[Value | int, Mistake]]
    if variant.wild:
        guesses = _in_expression(tree, right)
    elif min(numbers) < 0:
        guesses = _in_signed(variant.form, numbers, int(right))
    else:
        guesses = _BY_FORM[variant.form](numbers, int(right))
    return next((mistake for answer, mistake in guesses if answer == given != right), None)


def _in_sum(numbers: list[int], right: int) -> Iterator[Guess]:
    start = max(numbers)
    if len(numbers) == 2 and min(numbers) > 1:
        yield (
            right - 1,
            Mistake(
                "counted-start",
                gettext("So close! After {start}, say {next} first.", start=start, next=start + 1),
            ),
        )
    if len(numbers) > 2:
        for number in numbers:
            yield (
                right - number,
                Mistake("missed-card", gettext("Did you add the {number} too?", number=number)),
            )
    for answer in (right - 1, right + 1):
        yield answer, Mistake("one-off", gettext("So close! Count once more, slowly."))
    if right > 10 and right % 10:
        yield (
            int(str(right)[::-1]),
            Mistake("swapped-digits", gettext("Nearly! The tens go first.")),
        )
    if right > 10:
        yield (
            right - 10,
            Mistake("dropped-ten", gettext("You made a ten on the way. Keep that ten!")),
        )
    yield prod(numbers), Mistake("wrong-operation", gettext("That is times. This time, add."))
    if len(numbers) == 2:
        yield (
            start - min(numbers),
            Mistake("wrong-operation", gettext("That is take away. This time, add.")),
        )


def _in_difference(numbers: list[int], right: int) -> Iterator[Guess]:
    high, low = numbers
    yield (
        high + low,
        Mistake(
            "wrong-operation",
            gettext("That is adding. How far is {low} from {high}?", low=low, high=high),
        ),
    )
    yield (
        right + 1,
        Mistake("counted-marks", gettext("So close! Count the jumps, not the numbers.")),
    )
    yield right - 1, Mistake("one-off", gettext("So close! Jump all the way to {high}.", high=high))


_NEIGHBOURS = {
    -1: N_("Close! That is {groups} × {size}. You need one more {size}."),
    1: N_("Close! That is {groups} × {size}. You need one {size} fewer."),
}


def _in_product(numbers: list[int], right: int) -> Iterator[Guess]:
    yield from _added_instead(numbers, right)
    if len(numbers) > 2:
        for number in numbers:
            yield (
                right // number,
                Mistake(
                    "missed-card", gettext("Did you multiply by the {number} too?", number=number)
                ),
            )
        return
    for size, groups in (numbers, numbers[::-1]):
        for more, message in _NEIGHBOURS.items():
            if groups + more:
                sentence = gettext(message, groups=groups + more, size=size)
                yield (groups + more) * size, Mistake("neighbour", sentence)


def _added_instead(numbers: list[int], right: int) -> Iterator[Guess]:
    if 1 in numbers:
        yield (
            right + (1 if right > 0 else -1),
            Mistake("times-one", gettext("Times 1 means one group, so nothing is added.")),
        )
    yield sum(numbers), Mistake("wrong-operation", gettext("That is adding. This time, multiply."))


def _signed_neighbours(numbers: list[int]) -> Iterator[Guess]:
    """Below zero "one more" could mean either way, so both products are written out."""
    first, second = numbers
    others = [(first, second + step) for step in (-1, 1)]
    others += [(first + step, second) for step in (-1, 1)]
    for other in filter(all, others):
        given, asked = (display(Binary("*", *map(Number, pair))) for pair in (other, numbers))
        sentence = gettext(
            "Close! That is {given}, and you have {asked}.", given=given, asked=asked
        )
        yield prod(other), Mistake("neighbour", sentence)


def _in_signed(form: str, numbers: list[int], right: int) -> Iterator[Guess]:
    both, sizes = max(numbers) < 0, [abs(number) for number in numbers]
    if form == "product":
        rule = (
            gettext("Two negatives multiply to a positive.")
            if both
            else gettext("One negative makes it negative.")
        )
        yield -right, Mistake("wrong-sign", gettext("The size is right. {rule}", rule=rule))
        yield from _added_instead(numbers, right)
        yield from _signed_neighbours(numbers)
    elif both:
        sentence = gettext("The size is right. Adding a negative goes further below zero.")
        yield -right, Mistake("wrong-sign", sentence)
    else:
        sentence = gettext("The size is right. Are there more positives, or more negatives?")
        yield -right, Mistake("wrong-sign", sentence)
        for answer in (sum(sizes), -sum(sizes)):
            yield (
                answer,
                Mistake("ignored-signs", gettext("The signs differ, so they cancel in pairs.")),
            )


_BY_FORM = {"sum": _in_sum, "difference": _in_difference, "product": _in_product}

# Each wrong order of operations, as the rank that it gives to + - * and /.
_MISREADINGS = (
    (
        (0, 0, 0, 0),
        Mistake("left-to-right", N_("That goes left to right. Do × and ÷ before + and −.")),
    ),
    (
        (0, 0, 2, 1),
        Mistake("times-first", N_("× does not come before ÷. Take them from left to right.")),
    ),
    (
        (1, 0, 2, 2),
        Mistake("plus-first", N_("+ does not come before −. Take them from left to right.")),
    ),
)


def _in_expression(tree: Expression, right: Fraction) -> Iterator[tuple[Value, Mistake]]:
    for ranks, mistake in _MISREADINGS:
        with suppress(IllegalMove):
            worded = mistake._replace(sentence=gettext(mistake.sentence))
            yield evaluate(_misread(tree, dict(zip("+-*/", ranks, strict=True)))), worded
    with suppress(IllegalMove):
        yield evaluate(_without_powers(tree)), Mistake("power-as-times", _about_powers(tree))
    yield -right, Mistake("wrong-sign", gettext("The size is right. Check the sign."))


def _about_powers(tree: Expression) -> str:
    powers = [part for part in parts(tree) if isinstance(part, Binary) and part.operation == "^"]
    exponents = [evaluate(power.right) for power in powers]
    if all(isinstance(exponent, Fraction) and exponent > 1 for exponent in exponents):
        return gettext("A power multiplies its base by itself, again and again.")
    return gettext("That multiplies by the exponent. A power works another way.")


def _misread(tree: Expression, ranks: dict[str, int]) -> Expression:
    """As read by one who heeds the brackets, and otherwise does higher ranks first."""
    if isinstance(tree, Number):
        return tree
    if isinstance(tree, Unary):
        return Unary(tree.operation, _misread(tree.operand, ranks))
    if tree.operation == "^":
        return Binary("^", _misread(tree.left, ranks), _misread(tree.right, ranks))
    operands, signs = _as_written(tree, ranks)
    while signs:
        at = signs.index(max(signs, key=ranks.__getitem__))
        operands[at : at + 2] = [Binary(signs.pop(at), operands[at], operands[at + 1])]
    return operands[0]


def _as_written(tree: Binary, ranks: dict[str, int]) -> tuple[list[Expression], list[str]]:
    """The operands and signs of a run that no bracket breaks."""
    (left, before), (right, after) = (
        _as_written(part, ranks)
        if isinstance(part, Binary) and part.operation != "^" and not needs_brackets(tree, side)
        else ([_misread(part, ranks)], [])
        for side, part in enumerate((tree.left, tree.right))
    )
    return left + right, [*before, tree.operation, *after]


def _without_powers(tree: Expression) -> Expression:
    if isinstance(tree, Number):
        return tree
    if isinstance(tree, Unary):
        return Unary(tree.operation, _without_powers(tree.operand))
    operation = "*" if tree.operation == "^" else tree.operation
    return Binary(operation, _without_powers(tree.left), _without_powers(tree.right))


def in_pointing(
    variant: Variant, goal: Call, hands: Sequence[Held], chosen: Held | None
) -> Mistake | None:
    """For pointing at the wrong hand, or wrongly calling a tie, which is `chosen=None`."""
    nearest = goal == "nearest-zero"
    best, second, *_ = sorted(hands, key=lambda h: merit(h.value, goal), reverse=True)
    fractions = variant.form in ("fraction", "improper")
    if chosen is None:
        gaps = {max(hand.numbers) - min(hand.numbers) for hand in (best, second)}
        sentence = gettext(
            "The top and bottom are equally far apart, but the pieces are different sizes."
        )
        return Mistake("equal-gaps", sentence) if fractions and len(gaps) == 1 else None
    if merit(chosen.value, goal) == merit(best.value, goal):
        if sign(best.value) != sign(second.value):
            return Mistake(
                "missed-tie", gettext("Look on both sides of zero. Is another just as near?")
            )
        if nearest:
            return Mistake("missed-tie", gettext("Look again. Is another one just as near?"))
        if goal == "least":
            return Mistake("missed-tie", gettext("Look again. Is another one just as low?"))
        return Mistake("missed-tie", gettext("Look again. Is another one just as big?"))
    if goal == "least":
        return None
    if fractions:
        return _in_fractions(variant.form, chosen, best)
    return _in_values(variant, goal, chosen, best)


def _in_fractions(form: str, chosen: Held, best: Held) -> Mistake | None:
    (above, below), (best_above, best_below) = (
        sorted(hand.numbers, reverse=form == "improper") for hand in (chosen, best)
    )
    if above > best_above:
        return Mistake(
            "bigger-numerator", gettext("It has more pieces, but how big is each piece?")
        )
    if below > best_below:
        return Mistake(
            "bigger-denominator", gettext("A bigger bottom number makes smaller pieces.")
        )
    if below < best_below:
        return Mistake(
            "smaller-denominator", gettext("Its pieces are bigger, but how many are there?")
        )
    return None


def _in_values(variant: Variant, goal: Call, chosen: Held, best: Held) -> Mistake | None:
    if goal == "nearest-zero":
        sentence = gettext("That one is lower, but how far is it from zero?")
        return Mistake("lowest-for-nearest", sentence) if sign(chosen.value) < 0 else None
    if sign(chosen.value) < 0 and compare(size_of(chosen.value), size_of(best.value)) > 0:
        return Mistake("bigger-negative", gettext("The further below zero, the less it is."))
    if variant.form == "card" and chosen.value == 1:
        return Mistake("ace-high", gettext("The Ace is just 1."))
    if variant.form in ("difference", "product") and sum(chosen.numbers) > sum(best.numbers):
        return Mistake("bigger-cards", gettext("Look at the answers, not the cards."))
    return None
