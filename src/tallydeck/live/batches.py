"""Work that comes in while the last batch is being done makes the next batch."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from time import sleep
from typing import Generic, TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_LARGEST = 50
_SECONDS_TO_GATHER = 0.025
"""Only in a crowd: an item that comes alone is begun at once. Large batches cost far less each."""


class Batches(Generic[Item, Outcome]):
    """Unless it is `threaded`, the work is done inside `submit`."""

    def __init__(
        self, work: Callable[[Sequence[Item]], Sequence[Outcome | Exception]], threaded: bool = True
    ) -> None:
        self._work, self._thread = work, ThreadPoolExecutor(1, "batches") if threaded else None
        self._waiting: list[tuple[Item, Future[Outcome]]] = []
        self._lock, self._busy = Lock(), False

    def submit(self, item: Item) -> Future[Outcome]:
        future = Future[Outcome]()
        future.set_running_or_notify_cancel()  # It is done even if nobody waits for it.
        with self._lock:
            self._waiting.append((item, future))
            idle, self._busy = not self._busy, True
        if idle and self._thread:
            self._thread.submit(self._drain)
        elif idle:
            self._drain()
        return future

    def _drain(self) -> None:
        while batch := self._take():
            try:
                outcomes = self._work([item for item, _ in batch])
            except Exception as fault:
                outcomes = [fault] * len(batch)
            crowded = len(batch) + len(self._waiting) > 1
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
            if crowded and len(self._waiting) < _LARGEST:
                sleep(_SECONDS_TO_GATHER)

    def _take(self) -> list[tuple[Item, Future[Outcome]]]:
        with self._lock:
            batch, self._waiting = self._waiting[:_LARGEST], self._waiting[_LARGEST:]
            self._busy = bool(batch)
        return batch
