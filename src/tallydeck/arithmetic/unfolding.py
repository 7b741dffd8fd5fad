"""Working an expression out one operation at a time."""

from collections.abc import Iterator
from fractions import Fraction
from math import gcd

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.tree import Binary, Expression, Number, Unary, needs_brackets
from tallydeck.arithmetic.values import is_within

_LONGEST_SHOWN = 10**12
_URGENCY = {"+": 0, "-": 0, "*": 1, "/": 1}  # anything else comes before these

Path = tuple[int, ...]


def unfold(tree: Expression) -> list[Expression]:
    """The expression, and what each step leaves of it, up to a value or one too long to show.

    >>> from tallydeck.arithmetic.parsing import parse
    >>> from tallydeck.arithmetic.tree import write
    >>> [write(line) for line in unfold(parse("1+2+3*(4-6)"))]
    ['1+2+3*(4-6)', '1+2+3*(-2)', '1+2+(-6)', '3+(-6)', '-3']
    """
    lines = [tree]
    while ready := list(_ready(lines[-1], (), 0)):
        _, path, part = max(ready, key=lambda found: found[0])
        if not is_within(value := evaluate(part), _LONGEST_SHOWN):
            break
        lines.append(_with(lines[-1], path, _written(value)))
    return lines


def _is_value(tree: Expression) -> bool:
    match tree:
        case Binary("/", Number(above), Number(below)):
            return below > 1 and gcd(above, below) == 1
    return isinstance(tree, Number)


def _written(value: Fraction) -> Expression:
    above = Number(value.numerator)
    return above if value.denominator == 1 else Binary("/", above, Number(value.denominator))


def _ready(
    tree: Expression, path: Path, brackets: int
) -> Iterator[tuple[tuple[int, int], Path, Expression]]:
    """The operations whose operands are known, from left to right, each with its urgency."""
    if isinstance(tree, Number) or _is_value(tree):
        return
    operands = [tree.operand] if isinstance(tree, Unary) else [tree.left, tree.right]
    if all(map(_is_value, operands)):
        yield (brackets, _URGENCY.get(tree.operation, 2)), path, tree
    for side, operand in enumerate(operands):
        yield from _ready(operand, (*path, side), brackets + needs_brackets(tree, side))


def _with(tree: Expression, path: Path, new: Expression) -> Expression:
    if not path or isinstance(tree, Number):
        return new
    if isinstance(tree, Unary):
        return Unary(tree.operation, _with(tree.operand, path[1:], new))
    if path[0]:
        return Binary(tree.operation, tree.left, _with(tree.right, path[1:], new))
    return Binary(tree.operation, _with(tree.left, path[1:], new), tree.right)
