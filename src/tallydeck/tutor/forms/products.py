"""Teaching multiplication."""

from collections.abc import Sequence
from math import prod

from tallydeck.arithmetic.tree import Binary, Expression, Number, chain, display
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.language import N_, gettext
from tallydeck.tutor.forms.base import WorkingTutor
from tallydeck.tutor.mistakes import Guesses, bigger_cards, slips

_NEIGHBOURS = {
    -1: N_("Close! That is {groups} × {size}. You need one more {size}."),
    1: N_("Close! That is {groups} × {size}. You need one {size} fewer."),
}


class ProductTutor(WorkingTutor):
    misjudged = staticmethod(bigger_cards)

    def nudge(self, numbers: Sequence[int]) -> str:
        if min(numbers) < 0:
            return gettext("Like signs make a positive. Unlike signs make a negative.")
        if len(numbers) == 2:
            return gettext("Count in {step}s.", step=max(numbers))
        return gettext("Multiply the two easiest cards first.")

    def way(self, small: int, large: int) -> list[Expression]:
        """Split at five."""
        if not (small > 2 and 5 < large < 10):
            return []
        halves = [Binary("*", Number(small), Number(part)) for part in (5, large - 5)]
        split, _, *rest = unfold(chain("+", halves))
        return [split, *rest]

    def extra_factor(self, number: int) -> int:
        """The game is products already, so the card gains a ten."""
        return number + (10 if number > 0 else -10)

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        yield from (_signed if min(numbers) < 0 else _positive)(numbers, prod(numbers))
        for card in numbers:
            yield card, "one-card", gettext("That is just one card. Multiply the cards.")
        if len(numbers) == 2:
            yield from _same_table(*numbers)
        yield from slips(prod(numbers))


def _positive(numbers: list[int], right: int) -> Guesses:
    yield from _added_instead(numbers, right)
    if len(numbers) > 2:
        for number in numbers:
            sentence = gettext("Did you multiply by the {number} too?", number=number)
            yield right // number, "missed-card", sentence
        return
    for size, asked in (numbers, numbers[::-1]):
        for more, message in _NEIGHBOURS.items():
            if groups := asked + more:
                yield groups * size, "neighbour", gettext(message, groups=groups, size=size)


def _signed(numbers: list[int], right: int) -> Guesses:
    both = gettext("Two negatives multiply to a positive.")
    rule = both if max(numbers) < 0 else gettext("One negative makes it negative.")
    yield -right, "wrong-sign", gettext("The size is right. {rule}", rule=rule)
    yield from _added_instead(numbers, right)
    # Below zero "one more" could mean either way, so both products are written out.
    first, second = numbers
    others = [(first, second - 1), (first, second + 1), (first - 1, second), (first + 1, second)]
    for other in filter(all, others):
        message = N_("Close! That is {given}, and you have {asked}.")
        sentence = gettext(message, given=_written(other), asked=_written(numbers))
        yield prod(other), "neighbour", sentence


def _same_table(first: int, second: int) -> Guesses:
    """One card is kept, and the other is two or more steps out. The nearest come first."""
    message = N_("That is {given}, and you have {asked}.")
    others = [
        *((abs(factor - first), factor, second) for factor in _far_from(first, second)),
        *((abs(factor - second), first, factor) for factor in _far_from(second, first)),
    ]
    for _, *other in sorted(others):
        sentence = gettext(message, given=_written(other), asked=_written((first, second)))
        yield prod(other), "same-table", sentence


def _far_from(card: int, kept: int) -> list[int]:
    """Factors that may have been taken for `card`, but for one that would show the answer."""
    if abs(kept) == 1:  # Any number at all is in that table.
        return []
    size, end = abs(card), 12 if max(abs(card), abs(kept)) > 10 else 10
    sizes = (n for n in range(2, end + 1) if abs(n - size) > 1 and n != abs(card * kept))
    return [n if card > 0 else -n for n in sizes]


def _written(factors: Sequence[int]) -> str:
    return display(Binary("*", *map(Number, factors)))


def _added_instead(numbers: list[int], right: int) -> Guesses:
    if 1 in numbers:
        sentence = gettext("Times 1 means one group, so nothing is added.")
        yield right + (1 if right > 0 else -1), "times-one", sentence
    yield sum(numbers), "wrong-operation", gettext("That is adding. This time, multiply.")
