"""Powers and square roots of any value, without writing out a long one."""

from fractions import Fraction
from math import isqrt

from tallydeck.arithmetic.huge import (
    ONE,
    SHORT_BITS,
    Huge,
    Power,
    Term,
    Value,
    expanded,
    multiply,
    negate,
    product,
    total,
)
from tallydeck.arithmetic.sizes import sign
from tallydeck.errors import IllegalMove, Reason

_PRIMES = [n for n in range(2, 1000) if all(n % d for d in range(2, isqrt(n) + 1))]
_HALF = Fraction(1, 2)


def power(base: Value, exponent: Value) -> Value:
    if not is_whole(exponent):
        raise IllegalMove(Reason.EXPONENT_NOT_WHOLE)
    if base == 0 and (direction := sign(exponent)) <= 0:
        raise IllegalMove(Reason.DIVISION_BY_ZERO if direction else Reason.ZERO_TO_THE_ZERO)
    if base == 0 or exponent == 1:
        return base
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        bits = max(abs(base.numerator), base.denominator).bit_length() - 1
        if bits * abs(exponent) <= SHORT_BITS:
            return base**exponent.numerator
    negative = sign(base) < 0
    size = _raised(_as_powers(negate(base) if negative else base), exponent)
    return negate(size) if negative and not is_even(exponent) else size


def square_root(square: Value) -> Value:
    if isinstance(square := expanded(square), Fraction):
        root = Fraction(isqrt(abs(square.numerator)), isqrt(square.denominator))
        if root * root != square:
            raise IllegalMove(Reason.ROOT_NOT_RATIONAL)
        return root
    if sign(square) < 0:
        raise IllegalMove(Reason.ROOT_NOT_RATIONAL)
    powers = _as_powers(square)
    for base, exponent in powers:
        if not is_even(exponent):
            raise IllegalMove(
                Reason.TOO_LARGE if isinstance(base, Huge) else Reason.ROOT_NOT_RATIONAL
            )
    return _raised(powers, _HALF)


def is_whole(value: Value) -> bool:
    """`TOO_LARGE` where the answer rests on digits that cannot be had."""
    if isinstance(value, Fraction):
        return value.denominator == 1
    broken = [term for term in value.terms if not _is_whole_term(term)]
    if len(broken) < 2:
        return not broken
    if isinstance(plain := expanded(value), Huge):
        raise IllegalMove(Reason.TOO_LARGE)
    return is_whole(plain)


def is_even(value: Value) -> bool:
    """Of a whole value."""
    if isinstance(value, Fraction):
        return value.numerator % 2 == 0
    if not all(map(_is_whole_term, value.terms)):
        return is_whole(multiply(value, _HALF))
    return sum(map(_is_odd_term, value.terms)) % 2 == 0


def _is_whole_term(term: Term) -> bool:
    if not term.powers:
        return term.factor.denominator == 1
    powers = _spread(term)
    whole = all(sign(exponent) > 0 for _, exponent in powers)
    for base, _ in powers:
        if isinstance(base, Huge) and not (whole and is_whole(base)):
            raise IllegalMove(Reason.TOO_LARGE)  # A sum's factors are not known.
    return whole


def _is_odd_term(term: Term) -> bool:
    bases = (base for base, _ in _spread(term))
    return not any(is_even(base) if isinstance(base, Huge) else base == 2 for base in bases)


def _raised(powers: tuple[Power, ...], exponent: Value) -> Value:
    raised = product((), (Power(base, multiply(own, exponent)) for base, own in powers))
    if len(raised) == 1 and isinstance(raised[0].base, Huge) and raised[0].exponent == 1:
        return raised[0].base
    return total([Term(ONE, raised)])


def _as_powers(value: Value) -> tuple[Power, ...]:
    """Of a positive value."""
    if isinstance(value, Huge) and len(value.terms) == 1:
        return _spread(value.terms[0])
    plain = expanded(value)
    return _spread(Term(plain, ())) if isinstance(plain, Fraction) else (Power(plain, ONE),)


def _spread(term: Term) -> tuple[Power, ...]:
    """The size of a term, with its factor broken into powers too."""
    above, below = _factors(abs(term.factor.numerator)), _factors(term.factor.denominator)
    own = [*above.items(), *((base, -times) for base, times in below.items())]
    return product(term.powers, (Power(base, Fraction(times)) for base, times in own))


def _factors(number: int) -> dict[int, int]:
    """The small primes, and what is left over as one more base, which is no square."""
    found: dict[int, int] = {}
    for prime in _PRIMES:
        if number == 1:
            return found
        if number % prime == 0:
            number, found[prime] = _divide_out(number, prime)
    times = 1
    while number > 1 and (root := isqrt(number)) ** 2 == number:
        number, times = root, 2 * times
    return found | ({number: times} if number > 1 else {})


def _divide_out(number: int, divisor: int) -> tuple[int, int]:
    """What is left, and how often it went. Squaring the divisor keeps the steps few."""
    if number % divisor:
        return number, 0
    rest, pairs = _divide_out(number // divisor, divisor * divisor)
    return (rest, 2 * pairs + 1) if rest % divisor else (rest // divisor, 2 * pairs + 2)
