"""The likely cause of a wrong answer, and a kind sentence that does not give the right one away.

One wrong answer can have several causes, so each is only a guess.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import prod
from typing import NamedTuple

from tallydeck.arithmetic.evaluation import combine, evaluate, size_of
from tallydeck.arithmetic.goals import Call, merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.sizes import compare, sign
from tallydeck.arithmetic.tree import Binary, Expression, Number, needs_brackets, parts
from tallydeck.errors import IllegalMove
from tallydeck.games.war import Variant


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
    "counted-start": "counting the starting number when counting on",
    "one-off": "being one out when counting",
    "swapped-digits": "swapping tens and ones",
    "dropped-ten": "leaving out a ten",
    "missed-card": "leaving out a card",
    "wrong-operation": "using another operation",
    "counted-marks": "counting marks instead of jumps",
    "times-one": "adding when multiplying by 1",
    "neighbour": "giving a neighbouring product",
    "wrong-sign": "the sign of the answer",
    "ignored-signs": "adding sizes when the signs differ",
    "left-to-right": "working from left to right",
    "times-first": "multiplying before dividing",
    "plus-first": "adding before subtracting",
    "power-as-times": "treating a power as a product",
    "ace-high": "taking the Ace as high",
    "missed-tie": "missing a tie",
    "bigger-denominator": "taking the bigger denominator as bigger",
    "smaller-denominator": "taking the smaller denominator as always bigger",
    "equal-gaps": "taking equal gaps as equal fractions",
    "bigger-numerator": "taking the bigger numerator as bigger",
    "bigger-negative": "taking the further below zero as bigger",
    "lowest-for-nearest": "taking the lowest as nearest to zero",
    "bigger-cards": "judging by the cards instead of their value",
}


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
            Mistake("counted-start", f"So close! After {start}, say {start + 1} first."),
        )
    if len(numbers) > 2:
        for number in numbers:
            yield right - number, Mistake("missed-card", f"Did you add the {number} too?")
    for answer in (right - 1, right + 1):
        yield answer, Mistake("one-off", "So close! Count once more, slowly.")
    if right > 10 and right % 10:
        yield int(str(right)[::-1]), Mistake("swapped-digits", "Nearly! The tens go first.")
    if right > 10:
        yield right - 10, Mistake("dropped-ten", "You made a ten on the way. Keep that ten!")
    yield prod(numbers), Mistake("wrong-operation", "That is times. This time, add.")
    if len(numbers) == 2:
        yield start - min(numbers), Mistake("wrong-operation", "That is take away. This time, add.")


def _in_difference(numbers: list[int], right: int) -> Iterator[Guess]:
    high, low = numbers
    yield high + low, Mistake("wrong-operation", f"That is adding. How far is {low} from {high}?")
    yield right + 1, Mistake("counted-marks", "So close! Count the jumps, not the numbers.")
    yield right - 1, Mistake("one-off", f"So close! Jump all the way to {high}.")


def _in_product(numbers: list[int], right: int) -> Iterator[Guess]:
    if 1 in numbers:
        yield right + 1, Mistake("times-one", "Times 1 means one group, so nothing is added.")
    yield sum(numbers), Mistake("wrong-operation", "That is adding. This time, multiply.")
    if len(numbers) > 2:
        for number in numbers:
            yield right // number, Mistake("missed-card", f"Did you multiply by the {number} too?")
        return
    for size, groups in (numbers, numbers[::-1]):
        for more, hint in ((-1, f"one more {size}"), (1, f"one {size} fewer")):
            if groups + more:
                sentence = f"Close! That is {groups + more} × {size}. You need {hint}."
                yield (groups + more) * size, Mistake("neighbour", sentence)


def _in_signed(form: str, numbers: list[int], right: int) -> Iterator[Guess]:
    both, sizes = max(numbers) < 0, [abs(number) for number in numbers]
    if form == "product":
        rule = (
            "Two negatives multiply to a positive." if both else "One negative makes it negative."
        )
        yield -right, Mistake("wrong-sign", f"The size is right. {rule}")
        yield sum(numbers), Mistake("wrong-operation", "That is adding. This time, multiply.")
        for size, mistake in _in_product(sizes, abs(right)):
            yield size if both else -size, mistake
    elif both:
        sentence = "The size is right. Adding a negative goes further below zero."
        yield -right, Mistake("wrong-sign", sentence)
    else:
        sentence = "The size is right. Are there more positives, or more negatives?"
        yield -right, Mistake("wrong-sign", sentence)
        for answer in (sum(sizes), -sum(sizes)):
            yield answer, Mistake("ignored-signs", "The signs differ, so they cancel in pairs.")


_BY_FORM = {"sum": _in_sum, "difference": _in_difference, "product": _in_product}

# Each wrong order of operations, as the rank that it gives to + - * and /.
_MISREADINGS = (
    ((0, 0, 0, 0), Mistake("left-to-right", "That goes left to right. Do × and ÷ before + and −.")),
    (
        (0, 0, 2, 1),
        Mistake("times-first", "× does not come before ÷. Take them from left to right."),
    ),
    (
        (1, 0, 2, 2),
        Mistake("plus-first", "+ does not come before −. Take them from left to right."),
    ),
)


def _in_expression(tree: Expression, right: Fraction) -> Iterator[tuple[Value, Mistake]]:
    for ranks, mistake in _MISREADINGS:
        with suppress(IllegalMove):
            yield _misread(tree, dict(zip("+-*/", ranks, strict=True))), mistake
    with suppress(IllegalMove):
        sentence = "A power multiplies its base by itself, again and again."
        yield evaluate(_without_powers(tree)), Mistake("power-as-times", sentence)
    yield -right, Mistake("wrong-sign", "The size is right. Check the sign.")


def _misread(tree: Expression, ranks: dict[str, int]) -> Value:
    """The value for one who heeds the brackets, and otherwise does higher ranks first."""
    if not isinstance(tree, Binary) or tree.operation == "^":
        return evaluate(tree)
    values, signs = _as_written(tree, ranks)
    while signs:
        at = signs.index(max(signs, key=ranks.__getitem__))
        values[at : at + 2] = [combine(signs.pop(at), values[at], values[at + 1])]
    return values[0]


def _as_written(tree: Binary, ranks: dict[str, int]) -> tuple[list[Value], list[str]]:
    """The operands and signs of a run that no bracket breaks."""
    (left, before), (right, after) = (
        _as_written(part, ranks)
        if isinstance(part, Binary) and part.operation != "^" and not needs_brackets(tree, side)
        else ([_misread(part, ranks)], [])
        for side, part in enumerate((tree.left, tree.right))
    )
    return left + right, [*before, tree.operation, *after]


def _without_powers(tree: Expression) -> Expression:
    if not isinstance(tree, Binary):
        return tree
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
        sentence = "The top and bottom are equally far apart, but the pieces are different sizes."
        return Mistake("equal-gaps", sentence) if fractions and len(gaps) == 1 else None
    if merit(chosen.value, goal) == merit(best.value, goal):
        if sign(best.value) != sign(second.value):
            return Mistake("missed-tie", "Look on both sides of zero. Is another just as near?")
        alike = "near" if nearest else "big"
        return Mistake("missed-tie", f"Look again. Is another one just as {alike}?")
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
        return Mistake("bigger-numerator", "It has more pieces, but how big is each piece?")
    if below > best_below:
        return Mistake("bigger-denominator", "A bigger bottom number makes smaller pieces.")
    if below < best_below:
        return Mistake("smaller-denominator", "Its pieces are bigger, but how many are there?")
    return None


def _in_values(variant: Variant, goal: Call, chosen: Held, best: Held) -> Mistake | None:
    if goal == "nearest-zero":
        sentence = "That one is lower, but how far is it from zero?"
        return Mistake("lowest-for-nearest", sentence) if sign(chosen.value) < 0 else None
    if sign(chosen.value) < 0 and compare(size_of(chosen.value), size_of(best.value)) > 0:
        return Mistake("bigger-negative", "The further below zero, the less it is.")
    if variant.form == "card" and chosen.value == 1:
        return Mistake("ace-high", "The Ace is just 1.")
    if variant.form in ("difference", "product") and sum(chosen.numbers) > sum(best.numbers):
        return Mistake("bigger-cards", "Look at the answers, not the cards.")
    return None
