"""A harder question about a seat's own cards, for an older player. It never decides who wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.tree import Binary, Expression, Number, write
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.arithmetic.values import write_value
from tallydeck.games.war import Variant
from tallydeck.language import gettext
from tallydeck.tutor.forms import TUTORS
from tallydeck.tutor.help import Help


@dataclass(frozen=True, slots=True)
class Extra:
    expression: str
    help: Help | None


def extra_question(variant: Variant, numbers: Sequence[int]) -> Binary:
    """The product of two cards."""
    first = TUTORS[variant.form].extra_factor(numbers[0])
    return Binary("*", Number(first), Number(numbers[-1]))


def extra(variant: Variant, numbers: Sequence[int], misses: int) -> Extra:
    """A miss brings a way to split the product, and another the working."""
    tree = extra_question(variant, numbers)
    way = _split(tree)
    if misses > 1:
        steps = (write(tree), *(map(write, unfold(way)[:-1]) if way else ()))
        return Extra(write(tree), Help("", None, False, write_value(evaluate(tree)), steps))
    splitting = gettext("Not yet. Split the first number, and multiply each part.")
    nudge = splitting if way else gettext("Not yet.")
    return Extra(write(tree), Help(nudge, None, False, None) if misses else None)


def _split(tree: Binary) -> Expression | None:
    assert isinstance(tree.left, Number)
    first = tree.left.value
    if abs(first) <= 5 or abs(first) == 10:
        return None
    part = (10 if abs(first) > 10 else 5) * (1 if first > 0 else -1)
    halves = [Binary("*", Number(size), tree.right) for size in (part, first - part)]
    return Binary("+", *halves)
