"""A quick guess at a value's size, to spare a search most of its exact comparisons."""

from fractions import Fraction
from math import copysign, inf, log

from tallydeck.arithmetic.huge import Huge, Term, Value

ERROR = 0.001
"""Two heights closer than this may be in the wrong order."""
_FLOAT_BITS = 1000


def height(value: Value) -> float:
    """About how often the logarithm of its size can be taken. Below 1 in size, it is negative."""
    if isinstance(value, Huge):
        return max(map(_term_height, value.terms))
    return _from_logarithm(_log(value)) if value else -inf


def _term_height(term: Term) -> float:
    logarithm, towers = _log(term.factor), []
    for base, exponent in term.powers:
        if isinstance(exponent, Huge):
            towers.append(copysign(1 + height(exponent), _lead(exponent)))
        elif exponent.numerator.bit_length() > _FLOAT_BITS:
            towers.append((1 + height(exponent)) * (1 if exponent > 0 else -1))
        elif isinstance(base, Huge):
            towers.append(height(base) * (1 if exponent > 0 else -1))
        else:
            logarithm += exponent.numerator * log(base)
    return max([*towers, _from_logarithm(logarithm)], key=abs)


def _lead(value: Huge) -> int:
    return 1 if max(value.terms, key=_term_height).factor > 0 else -1


def _log(value: Fraction) -> float:
    return log(abs(value.numerator)) - log(value.denominator)


def _from_logarithm(logarithm: float) -> float:
    floors, rest = 0, abs(logarithm)
    while rest >= 1:
        floors, rest = floors + 1, log(rest)
    return copysign(floors + rest, logarithm)
