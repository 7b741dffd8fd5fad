"""The sign, order and rough size of any value, by logarithms of logarithms.

The logarithm of a term is again a sum of terms, one floor lower in the tower. A sum is judged by
its largest term, and two terms by the logarithm of their ratio, in which all that they share has
cancelled exactly. Where rounding could change the answer, there is none: `CANNOT_ORDER` is raised.
"""

from collections.abc import Iterable, Sequence
from decimal import MAX_EMAX, MIN_EMIN, ROUND_DOWN, Context, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tallydeck.arithmetic.huge import Huge, Power, Value, product, quotient, subtract, terms_of
from tallydeck.errors import IllegalMove, Reason

_CONTEXT = Context(prec=40, Emax=MAX_EMAX, Emin=MIN_EMIN)
_DOUBT = Decimal("1e-20")
"""A sum that cancels to less than this share of its terms may be all rounding."""
_VAST = Decimal(10**13)
"""Past this logarithm a number only counts as enormous, or as negligible."""
_DECISIVE = Decimal(150)
"""Past this logarithm of their ratio, one term is lost in the rounding of the other."""


class Rough(NamedTuple):
    """A term whose factor is rounded."""

    factor: Decimal
    powers: tuple[Power, ...]


def sign(value: Value) -> int:
    if isinstance(value, Fraction):
        return (value > 0) - (value < 0)
    if len({term.factor > 0 for term in value.terms}) == 1:
        return sign(value.terms[0].factor)
    with localcontext(_CONTEXT):
        return 1 if _leading(_rough(value)).factor > 0 else -1


def compare(left: Value, right: Value) -> int:
    """Below, at or above 0, as `left` is less than, equal to or more than `right`."""
    if isinstance(left, Fraction) and isinstance(right, Fraction):
        return (left > right) - (left < right)
    return sign(subtract(left, right))


def roughly(value: Value) -> str:
    """Three digits, cut and not rounded, and a power of ten, which may itself be rough."""
    with localcontext(_CONTEXT):
        return _in_digits(_leading(_rough(value)))


def _in_digits(term: Rough) -> str:
    minus, ten = "-" * (term.factor < 0), _ln(10)
    logarithm = _logarithm(Rough(abs(term.factor), term.powers))
    if abs(size := _real(logarithm)) >= _VAST:
        leading = _leading(logarithm)
        return f"{minus}10^({_in_digits(Rough(leading.factor / ten, leading.powers))})"
    # The nudge keeps an exact power of ten from reading as 9.99 of the one below.
    tens = size / ten + _DOUBT
    whole = int(tens.to_integral_value("ROUND_FLOOR"))
    digits = ((tens - whole) * ten).exp().quantize(Decimal("0.01"), ROUND_DOWN)
    return f"{minus}{digits}e{whole}"


def _rough(value: Value) -> list[Rough]:
    return [Rough(_decimal(f.numerator) / _decimal(f.denominator), p) for f, p in terms_of(value)]


def _decimal(number: int) -> Decimal:
    """Converting every digit of a long integer is slow, and they would be rounded away."""
    spare = max(0, number.bit_length() - 256)
    return Decimal(number >> spare) * Decimal(2) ** spare


@lru_cache(maxsize=256)
def _ln(number: int) -> Decimal:
    return _decimal(number).ln()


def _leading(terms: Sequence[Rough]) -> Rough:
    """The sum, as a multiple of its largest term's powers."""
    largest = terms[0]
    for term in terms[1:]:
        if term.powers != largest.powers and _log_ratio(term, largest) > 0:
            largest = term
    shares = []
    for term in terms:
        if term.powers == largest.powers:
            shares.append(term.factor)
        elif (ratio := _log_ratio(term, largest)) > -_DECISIVE:
            shares.append((ratio.exp() * abs(largest.factor)).copy_sign(term.factor))
    factor = sum(shares, Decimal(0))
    if abs(factor) <= _DOUBT * sum(map(abs, shares)):
        raise IllegalMove(Reason.CANNOT_ORDER)
    return Rough(factor, largest.powers)


def _log_ratio(one: Rough, other: Rough) -> Decimal:
    ratio = Rough(abs(one.factor / other.factor), quotient(one.powers, other.powers))
    return _real(_logarithm(ratio))


def _logarithm(term: Rough) -> list[Rough]:
    """Of a positive term."""
    terms = [] if term.factor == 1 else [Rough(term.factor.ln(), ())]
    for base, exponent in term.powers:
        terms += _times(_rough(exponent), _base_logarithm(base))
    return terms


def _base_logarithm(base: int | Huge) -> list[Rough]:
    if isinstance(base, int):
        return [Rough(_ln(base), ())]
    logarithm = _logarithm(_leading(_rough(base)))
    if abs(_real(logarithm)) < _DOUBT:  # A sum next to 1: all rests on the terms rounded away.
        raise IllegalMove(Reason.CANNOT_ORDER)
    return logarithm


def _times(left: Iterable[Rough], right: Sequence[Rough]) -> list[Rough]:
    return [Rough(a.factor * b.factor, product(a.powers, b.powers)) for a in left for b in right]


def _real(terms: Sequence[Rough]) -> Decimal:
    """The sum as a number, kept within ±`_VAST`."""
    if not terms:
        return Decimal(0)
    factor, powers = _leading(terms)
    if powers:
        size = _real(_logarithm(Rough(abs(factor), powers)))
        factor = min(max(size, -_DECISIVE), _DECISIVE).exp().copy_sign(factor)
    return min(max(factor, -_VAST), _VAST)
