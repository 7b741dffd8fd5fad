"""The exact value of an expression."""

from fractions import Fraction
from math import factorial

from tallydeck.arithmetic.huge import ONE, Value, add, expanded, multiply, negate, subtract
from tallydeck.arithmetic.powers import power, square_root
from tallydeck.arithmetic.sizes import sign
from tallydeck.arithmetic.tree import Expression, Number, Unary
from tallydeck.errors import IllegalMove, Reason

_COMBINE = {"+": add, "-": subtract, "*": multiply, "^": power}


def evaluate(tree: Expression) -> Value:
    """A `Fraction` unless it is far too long for one, or `IllegalMove` when there is no value."""
    return expanded(_value(tree))


def _value(tree: Expression) -> Value:
    if isinstance(tree, Number):
        return Fraction(tree.value)
    if isinstance(tree, Unary):
        return _unary(tree.operation, _value(tree.operand))
    return combine(tree.operation, _value(tree.left), _value(tree.right))


def combine(operation: str, left: Value, right: Value) -> Value:
    if operation != "/":
        return _COMBINE[operation](left, right)
    if right == 0:
        raise IllegalMove(Reason.DIVISION_BY_ZERO)
    return multiply(left, 1 / right if isinstance(right, Fraction) else power(right, -ONE))


def size_of(value: Value) -> Value:
    return negate(value) if sign(value) < 0 else value


def _unary(operation: str, operand: Value) -> Value:
    match operation:
        case "neg":
            return negate(operand)
        case "abs":
            return size_of(operand)
        case "sqrt":
            return square_root(operand)
    if not isinstance(operand, Fraction) or operand not in range(1, 11):
        raise IllegalMove(Reason.FACTORIAL_NEEDS_CARD)
    return Fraction(factorial(int(operand)))
