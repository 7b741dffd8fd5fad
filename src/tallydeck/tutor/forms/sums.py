"""Teaching addition."""

from collections.abc import Sequence
from math import prod

from tallydeck.arithmetic.tree import Expression, Number, chain
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.language import N_, gettext
from tallydeck.tutor.forms.base import WorkingTutor
from tallydeck.tutor.mistakes import Guesses, slips


class SumTutor(WorkingTutor):
    def nudge(self, numbers: Sequence[int]) -> str:
        negatives = sum(number < 0 for number in numbers)
        if negatives == 1:
            return gettext("One + cancels one −. What is left over?")
        if negatives:
            return gettext("Both are below zero. Go further down.")
        return gettext("Start at {larger} and count on.", larger=max(numbers))

    def way(self, small: int, large: int) -> list[Expression]:
        """Make a ten."""
        terms = map(Number, (large, 10 - large, small + large - 10))
        return unfold(chain("+", [*terms])) if large < 10 < small + large else []

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        yield from (_signed if min(numbers) < 0 else _positive)(numbers, sum(numbers))
        for card in numbers:
            yield card, "one-card", gettext("That is just one card. Add the cards together.")
        yield from slips(sum(numbers))


def _positive(numbers: list[int], right: int) -> Guesses:
    start = max(numbers)
    if len(numbers) == 2 and min(numbers) > 1:
        sentence = gettext(
            "So close! After {start}, say {next} first.", start=start, next=start + 1
        )
        yield right - 1, "counted-start", sentence
    for card in numbers if len(numbers) > 2 else ():
        yield right - card, "missed-card", gettext("Did you add the {number} too?", number=card)
    for answer in (right - 1, right + 1):
        yield answer, "one-off", gettext("So close! Count once more, slowly.")
    if right > 10 and right % 10:
        yield int(str(right)[::-1]), "swapped-digits", gettext("Nearly! The tens go first.")
    if right > 10:
        yield right - 10, "dropped-ten", gettext("You made a ten on the way. Keep that ten!")
    yield prod(numbers), "wrong-operation", gettext("That is times. This time, add.")
    if len(numbers) == 2:
        yield start - min(numbers), "wrong-operation", gettext("That is take away. This time, add.")
        message = N_("That is 1 more than {start}. What is {count} more than {start}?")
        yield start + 1, "next-number", gettext(message, start=start, count=min(numbers))


def _signed(numbers: list[int], right: int) -> Guesses:
    if max(numbers) < 0:
        sentence = gettext("The size is right. Adding a negative goes further below zero.")
        yield -right, "wrong-sign", sentence
        return
    sentence = gettext("The size is right. Are there more positives, or more negatives?")
    yield -right, "wrong-sign", sentence
    for answer in (sizes := sum(map(abs, numbers)), -sizes):
        yield answer, "ignored-signs", gettext("The signs differ, so they cancel in pairs.")
