"""The exact value of an expression."""

from fractions import Fraction
from math import factorial, isqrt

from tallydeck.arithmetic.tree import Expression, Number, Unary
from tallydeck.errors import IllegalMove, Reason

MOST_DIGITS = 10_000
_TOO_LONG = 10**MOST_DIGITS
# A step may be about four times as long as a value, since a root or a division can shrink it.
_MOST_BITS_IN_A_STEP = 133_000


def evaluate(tree: Expression) -> Fraction:
    """The value, or `IllegalMove` when there is none or it has more than `MOST_DIGITS` digits."""
    value = _value(tree)
    if max(abs(value.numerator), value.denominator) >= _TOO_LONG:
        raise _too_large()
    return value


def _value(tree: Expression) -> Fraction:
    if isinstance(tree, Number):
        return Fraction(tree.value)
    if isinstance(tree, Unary):
        return _unary(tree.operation, _value(tree.operand))
    return combine(tree.operation, _value(tree.left), _value(tree.right))


def combine(operation: str, left: Fraction, right: Fraction) -> Fraction:
    match operation:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "^":
            return _power(left, right)
    if right == 0:
        raise IllegalMove(Reason.DIVISION_BY_ZERO)
    return left / right


def _unary(operation: str, operand: Fraction) -> Fraction:
    match operation:
        case "neg":
            return -operand
        case "abs":
            return abs(operand)
        case "sqrt":
            return _square_root(operand)
    if operand not in range(1, 11):
        raise IllegalMove(Reason.FACTORIAL_NEEDS_CARD)
    return Fraction(factorial(int(operand)))


def _square_root(square: Fraction) -> Fraction:
    root = Fraction(isqrt(abs(square.numerator)), isqrt(square.denominator))
    if root * root != square:
        raise IllegalMove(Reason.ROOT_NOT_RATIONAL)
    return root


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise IllegalMove(Reason.EXPONENT_NOT_WHOLE)
    times = exponent.numerator
    if base == 0 and times <= 0:
        raise IllegalMove(Reason.DIVISION_BY_ZERO if times else Reason.ZERO_TO_THE_ZERO)
    # A lower bound on the result's length, known before any work is done. It is 0 for 0 and ±1.
    bits = max(abs(base.numerator), base.denominator).bit_length() - 1
    if bits * abs(times) > _MOST_BITS_IN_A_STEP:
        raise _too_large()
    return base**times


def _too_large() -> IllegalMove:
    return IllegalMove(Reason.TOO_LARGE, digits=MOST_DIGITS)
