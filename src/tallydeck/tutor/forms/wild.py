"""Teaching the order of operations, in the expressions that players build."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.tree import Binary, Expression, Number, Unary, needs_brackets, parts
from tallydeck.errors import IllegalMove
from tallydeck.language import N_, gettext
from tallydeck.tutor.forms.base import WorkingTutor
from tallydeck.tutor.mistakes import Guesses

# Each wrong order of operations, as the rank that it gives to + - * and /.
_MISREADINGS = (
    ((0, 0, 0, 0), "left-to-right", N_("That goes left to right. Do × and ÷ before + and −.")),
    ((0, 0, 2, 1), "times-first", N_("× does not come before ÷. Take them from left to right.")),
    ((1, 0, 2, 2), "plus-first", N_("+ does not come before −. Take them from left to right.")),
)


class WildTutor(WorkingTutor):
    comparing = N_("Which is furthest right on a number line?")
    headings = N_("My expression"), *WorkingTutor.headings[1:]

    def nudge(self, numbers: Sequence[int]) -> str:
        return gettext("Brackets first, then powers, then × and ÷, then + and −.")

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        for ranks, mistake, sentence in _MISREADINGS:
            with suppress(IllegalMove):
                misread = _misread(tree, dict(zip("+-*/", ranks, strict=True)))
                yield evaluate(misread), mistake, gettext(sentence)
        with suppress(IllegalMove):
            yield evaluate(_without_powers(tree)), "power-as-times", _about_powers(tree)
        negated = evaluate(Unary("neg", tree))
        yield negated, "wrong-sign", gettext("The size is right. Check the sign.")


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
