"""Exact values, read as players give them and written in lowest terms."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeGuard

from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.sizes import roughly
from tallydeck.errors import bad_input, quoted

MINUS_SIGNS = "−–—‐‑‒"
_PLAIN = str.maketrans(dict.fromkeys(MINUS_SIGNS, "-") | dict.fromkeys("⁄∕", "/"))
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([,. '’])[0-9]{3}(?:\1[0-9]{3})*")
_DECIMAL = re.compile(r"[0-9]+|[0-9]*[.,][0-9]+")
_FRACTION = re.compile(r"(?:([0-9]+) )?([0-9]+) ?/ ?(-?[0-9]+)")
_JOINED = re.compile(r"([0-9]+) ?([-+&y]|and) ?([0-9]+) ?/ ?([0-9]+)", re.IGNORECASE)
_LONGEST = 60
_LONGEST_EXACT = 10**10_000 - 1


def read_value(text: str) -> Fraction:
    """A whole number, fraction, mixed number or decimal, as it is usually read in English.

    >>> [str(read_value(form)) for form in ("3/2", "1 1/2", "1-1/2", "1.5", "−5", "1,000")]
    ['3/2', '3/2', '3/2', '3/2', '-5', '1000']
    """
    return readings(text)[0]


def readings(text: str) -> list[Fraction]:
    """Every value that a player may mean. Logs depend on which comes first.

    >>> [str(value) for value in readings("1,125")]
    ['1125', '9/8']
    """
    plain = " ".join(text.translate(_PLAIN).split())
    size = plain[1:].lstrip() if plain.startswith(("-", "+")) else plain
    negative = plain.startswith("-")
    if not (sizes := _sizes(size, negative) if len(size) <= _LONGEST else []):
        raise bad_input(
            "{text} is not a number yet: write it like 12, −5 or 3/4", text=quoted(text)
        )
    return [-each if negative else each for each in sizes]


def _sizes(text: str, negative: bool) -> list[Fraction]:
    grouped = _THOUSANDS.fullmatch(text)
    wholes = [Fraction(text.replace(grouped[1], ""))] if grouped else []
    decimals = [Fraction(text.replace(",", "."))] if _DECIMAL.fullmatch(text) else []
    if wholes or decimals:
        return wholes + decimals if "," in text else decimals + wholes
    if match := _FRACTION.fullmatch(text):
        whole, above, below = int(match[1] or 0), int(match[2]), int(match[3])
        if below > 0 or (below < 0 and match[1] is None):
            spaced = _THOUSANDS.fullmatch(f"{match[1]} {match[2]}")  # 4 800/7
            others = [Fraction(1000 * whole + above, below)] if spaced else []
            return [whole + Fraction(above, below), *others]
    if match := _JOINED.fullmatch(text):
        whole, above, below = int(match[1]), int(match[3]), int(match[4])
        # 10-6/2 and -1+1/2 are sums still to be worked out, and not mixed numbers.
        if above < below and not (negative and match[2] == "+"):
            return [whole + Fraction(above, below)]
    return []


def is_within(value: Value, bound: int) -> TypeGuard[Fraction]:
    """Whether it is a fraction with nothing larger above or below the bar."""
    return isinstance(value, Fraction) and max(abs(value.numerator), value.denominator) <= bound


def write_value(value: Value) -> str:
    """The value in lowest terms, or past 10,000 digits roughly, like `~4.28e369693099`.

    >>> write_value(Fraction(14, -4))
    '-7/2'
    """
    if not is_within(value, _LONGEST_EXACT):
        return f"~{roughly(value)}"
    # `str` refuses an integer of more than 4,300 digits, and `Decimal` does not.
    above = format(Decimal(value.numerator), "f")
    return above if value.denominator == 1 else f"{above}/{Decimal(value.denominator):f}"
