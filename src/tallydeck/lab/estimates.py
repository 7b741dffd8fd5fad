"""From a tally of outcomes to a figure with its 95% interval."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

YES, NO, UNKNOWN = "yes", "no", "unknown"
_Z = 1.959964


@dataclass(frozen=True, slots=True)
class Estimate:
    """A share from 0 to 1, or a mean. An `exact` one counted every case, and has no interval."""

    study: str
    arm: str
    deals: int
    estimate: float
    low: float
    high: float
    exact: bool
    counts: dict[str, int]  # of `yes`, `no` and `unknown`, or of each value


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """
    >>> [round(bound, 4) for bound in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    middle, whole = successes + _Z**2 / 2, trials + _Z**2
    low, high = (middle - spread) / whole, (middle + spread) / whole
    return low if successes else 0.0, high if successes < trials else 1.0


def settled_bounds(tally: Mapping[str, int]) -> tuple[float, float]:
    """The share if every unknown deal is lost, and if every one is won.

    >>> settled_bounds({"yes": 3, "unknown": 1})
    (0.75, 1.0)
    """
    yes, total = tally.get(YES, 0), sum(tally.values())
    return yes / total, (yes + tally.get(UNKNOWN, 0)) / total


def share(tally: Mapping[str, int]) -> tuple[float, float, float]:
    """An unknown deal counts as lost at the low end, won at the high end, and half in between."""
    yes, unknown, total = tally.get(YES, 0), tally.get(UNKNOWN, 0), sum(tally.values())
    return (yes + unknown / 2) / total, wilson(yes, total)[0], wilson(yes + unknown, total)[1]


def mean(tally: Mapping[str, int]) -> tuple[float, float, float]:
    """With Student's interval. The sums are exact, so the order of the deals cannot matter."""
    values = [(Fraction(value), times) for value, times in tally.items()]
    total = sum(tally.values())
    centre = sum(value * times for value, times in values) / total
    variance = sum((value - centre) ** 2 * times for value, times in values) / max(1, total - 1)
    reach = _student(max(1, total - 1)) * sqrt(variance / total)
    return float(centre), float(centre - reach), float(centre + reach)


def _student(freedom: int) -> float:
    """The 97.5th percentile: tabled, and then by Cornish and Fisher's expansion."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96, 2.556
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
