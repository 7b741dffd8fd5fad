"""A few threads for searches, apart from those that answer requests."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, Lock
from typing import TypeVar

from tallydeck.errors import IllegalMove, Reason
from tallydeck.kernels.budget import MEGABYTE, Budget

Result = TypeVar("Result")

WORKERS = 2
MOST_JOBS = 32
MEMORY = 128 * MEGABYTE // WORKERS
"""For each search."""


class SearchPool:
    """Each owner has one job at a time: a new one cancels the one before."""

    def __init__(self, workers: int) -> None:
        self._threads = ThreadPoolExecutor(workers, "search")
        self._jobs: dict[str, Event] = {}
        self._lock = Lock()

    def submit(self, owner: str, seconds: float, job: Callable[[Budget], Result]) -> Future[Result]:
        """The job's seconds start when its turn comes."""
        cancel = Event()
        with self._lock:
            if owner in self._jobs:
                self._jobs[owner].set()
            elif len(self._jobs) >= MOST_JOBS:
                raise IllegalMove(Reason.BUSY)
            self._jobs[owner] = cancel

        def run() -> Result:
            try:
                return job(Budget(seconds=seconds, memory=MEMORY, cancel=cancel))
            finally:
                with self._lock:
                    if self._jobs.get(owner) is cancel:
                        del self._jobs[owner]

        return self._threads.submit(run)

    def close(self) -> None:
        with self._lock:
            for cancel in self._jobs.values():
                cancel.set()
        self._threads.shutdown()
