"""What a search may spend."""

from dataclasses import dataclass, field, replace
from threading import Event
from time import perf_counter
from typing import Self

MEGABYTE = 1 << 20


@dataclass(frozen=True, slots=True)
class Budget:
    """A kernel runs in slices of a few milliseconds, and between them its caller asks `is_spent`.

    The clock starts when the budget is made. Without `seconds` or `cancel`, a result repeats on
    any machine.
    """

    states: int | None = None
    seconds: float | None = None
    memory: int = 512 * MEGABYTE
    cancel: Event | None = None
    started: float = field(default_factory=perf_counter)

    def afresh(self) -> Self:
        """The same limits, with the clock started again."""
        return replace(self, started=perf_counter())

    def is_spent(self, states: int) -> bool:
        return (
            (self.states is not None and states >= self.states)
            or (self.seconds is not None and perf_counter() - self.started >= self.seconds)
            or (self.cancel is not None and self.cancel.is_set())
        )
