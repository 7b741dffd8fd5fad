"""How sure a rate of winning is."""

from math import sqrt

_Z = 1.959964


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval.

    >>> [round(bound, 4) for bound in interval(81, 263)]
    [0.2553, 0.3662]
    """
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (middle - reach) / (games + _Z**2)), min(1, (middle + reach) / (games + _Z**2))


def share_in_words(wins: int, games: int) -> str:
    low, high = interval(wins, games)
    return f"{wins:,} of {games:,}: {wins / games:.2%}, 95% interval {low:.2%} to {high:.2%}"
