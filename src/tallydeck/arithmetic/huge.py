"""Adding and multiplying values that are too long to write out.

Such a value is a sum of terms. A term is a fraction times powers, whose bases are primes where that
can be seen, and whose exponents are values in their turn. So two ways to write one tower give the
same terms, and their difference comes out as exactly 0.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

SHORT_BITS = 2000
"""Powers shorter than this are multiplied out at once."""
LONG_BITS = 133_000
"""And these when it matters: four times 10,000 digits, as a root or a division can shrink them."""

ZERO, ONE = Fraction(0), Fraction(1)


class Power(NamedTuple):
    base: "int | Huge"  # positive; a `Huge` one is a sum
    exponent: "Value"  # an integer, not 0


class Term(NamedTuple):
    factor: Fraction
    powers: tuple[Power, ...]


@dataclass(frozen=True, slots=True)
class Huge:
    """Its `==` compares how it is written. Use `compare` for values."""

    terms: tuple[Term, ...]


Value = Fraction | Huge


def terms_of(value: Value) -> tuple[Term, ...]:
    return value.terms if isinstance(value, Huge) else (Term(value, ()),) * (value != 0)


def add(left: Value, right: Value) -> Value:
    if isinstance(left, Fraction) and isinstance(right, Fraction):
        return left + right
    return total([*terms_of(left), *terms_of(right)])


def negate(value: Value) -> Value:
    if isinstance(value, Fraction):
        return -value
    return Huge(tuple(Term(-factor, powers) for factor, powers in value.terms))


def subtract(left: Value, right: Value) -> Value:
    return add(left, negate(right))


def multiply(left: Value, right: Value) -> Value:
    if isinstance(left, Fraction) and isinstance(right, Fraction):
        return left * right
    return total(
        Term(one.factor * other.factor, product(one.powers, other.powers))
        for one in terms_of(left)
        for other in terms_of(right)
    )


def product(left: Iterable[Power], right: Iterable[Power]) -> tuple[Power, ...]:
    """With the powers of each base gathered into one."""
    powers = list(left)
    for base, exponent in right:
        place = next((n for n, power in enumerate(powers) if _is_same(power.base, base)), None)
        if place is None:
            powers.append(Power(base, exponent))
        else:
            powers[place] = Power(base, add(powers[place].exponent, exponent))
    return tuple(power for power in powers if power.exponent != 0)


def quotient(left: Iterable[Power], right: Iterable[Power]) -> tuple[Power, ...]:
    return product(left, (Power(base, negate(exponent)) for base, exponent in right))


def total(terms: Iterable[Term]) -> Value:
    """With terms that differ only by a short factor gathered into one."""
    kept: list[Term] = []
    for factor, powers in terms:
        if (short := _multiplied_out(powers, SHORT_BITS)) is not None:
            factor, powers = factor * short, ()
        for place, other in enumerate(kept):
            if (ratio := _multiplied_out(quotient(powers, other.powers), SHORT_BITS)) is not None:
                kept[place] = Term(other.factor + factor * ratio, other.powers)
                break
        else:
            kept.append(Term(factor, powers))
    kept = [term for term in kept if term.factor]
    if not any(term.powers for term in kept):
        return sum((term.factor for term in kept), ZERO)
    longest = max(max(abs(f.numerator), f.denominator).bit_length() for f, _ in kept)
    # A long factor may be a power that was multiplied out, and may cancel one that was not.
    may_cancel = len(kept) > 1 and 2 * longest > SHORT_BITS
    return expanded(Huge(tuple(kept)), 2 * longest) if may_cancel else Huge(tuple(kept))


def expanded(value: Value, most_bits: int = LONG_BITS) -> Value:
    """As a plain fraction, unless that is too long."""
    if isinstance(value, Fraction):
        return value
    plain = ZERO
    for factor, powers in value.terms:
        if (part := _multiplied_out(powers, most_bits)) is None:
            return value
        plain += factor * part
    return plain


def _multiplied_out(powers: Iterable[Power], most_bits: int) -> Fraction | None:
    plain = []
    for base, exponent in powers:
        if isinstance(base, Huge) or isinstance(exponent, Huge):
            return None
        plain.append((base, exponent.numerator))
    if sum((base.bit_length() - 1) * abs(times) for base, times in plain) > most_bits:
        return None
    sides = [1, 1]
    for base, times in plain:
        sides[times < 0] *= base ** abs(times)
    return Fraction(sides[0], sides[1])


def _is_same(one: int | Huge, other: int | Huge) -> bool:
    if isinstance(one, Huge) and isinstance(other, Huge):
        return subtract(one, other) == 0
    return one == other
