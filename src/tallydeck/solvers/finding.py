"""What a search comes back with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

Verdict = Literal["winnable", "unwinnable", "unknown"]
"""`unwinnable` is a proof. `unknown` means that the budget ran out."""


@dataclass(frozen=True, slots=True)
class Finding:
    verdict: Verdict
    states: int
    moves: Callable[[], list[str]] = list  # spells out the win, which can cost more than finding it
    short_moves: Callable[[], list[str]] = list  # the same, but no move of it can be left out


@dataclass(frozen=True, slots=True)
class Blockage:
    """The foundation that counts by `step` needs the rank `waits_for` before any rank of `chain`.

    Every card of those ranks that is not yet built is in the stock, ahead of every `waits_for`, so
    the foundation's cards must be parked. They come in the foundation's own order, whichever copies
    it uses, so each would bury the one before: they need more piles than there are.

    Where the reason is less simple, `waits_for` is 0 and `chain` is empty.
    """

    step: int
    waits_for: int
    chain: tuple[int, ...]
