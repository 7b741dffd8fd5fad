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
