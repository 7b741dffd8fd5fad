"""A few threads for searches, apart from those that answer requests."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from threading import Event, Lock
from time import perf_counter
from typing import Any

from tallydeck.errors import Reason, Unavailable
from tallydeck.jobs.runner import MEMORY, Job, Result, run
from tallydeck.kernels.budget import Budget

MOST_JOBS = 32
_SECONDS_IN_A_FIRST_TURN = 0.1
_SECONDS_LATE_WHEN_STUCK = 5


class _Cancel(Event):
    """An event that also sets itself, if it is looked at when it is due."""

    def __init__(self, is_due: Callable[[], bool] = lambda: False) -> None:
        super().__init__()
        self._is_due = is_due

    def is_set(self) -> bool:
        if self._is_due():
            self.set()
        return self.was_set()

    def was_set(self) -> bool:
        return super().is_set()


@dataclass(eq=False, slots=True)
class _Search:
    owner: str
    seconds: float
    job: Job[Any]
    deadline: float
    future: Future[Any] = field(default_factory=Future)
    cancel: _Cancel = field(default_factory=_Cancel)
    turns: int = 0
    seconds_run: float = 0


class SearchPool:
    """Each owner has one job at a time: a new one cancels the one before.

    With `in_turns`, a job is stopped when others are waiting, and is begun again later with a turn
    twice as long. So a quick job is not held up by hopeless ones.
    """

    def __init__(self, workers: int, in_turns: bool = False) -> None:
        self._workers, self._in_turns = workers, in_turns
        self._threads = ThreadPoolExecutor(workers, "search")
        self._latest: dict[str, _Search] = {}
        self._queue: list[_Search] = []
        self._running: set[_Search] = set()
        self._lock = Lock()

    def submit(
        self, owner: str, seconds: float, job: Job[Result], deadline: float | None = None
    ) -> Future[Result]:
        """The job's budget is `seconds`, or as much as is left before the deadline.

        That is a `perf_counter`, by default `seconds` from now. A job that reaches it with less
        than half of its seconds is refused as busy, since its failure would prove nothing.
        """
        search = _Search(owner, seconds, job, deadline or perf_counter() + seconds)
        search.future.set_running_or_notify_cancel()
        with self._lock:
            earlier = self._latest.get(owner)
            if not earlier and len(self._latest) >= MOST_JOBS:
                raise Unavailable(Reason.BUSY)
            dropped = self._cancel([earlier] if earlier else [])
            self._latest[owner] = search
            self._queue.append(search)
            self._start_next()
        _refuse(dropped)
        return search.future

    def is_stuck(self) -> bool:
        """Whether a job takes no notice of its budget. No thread can be made to stop."""
        with self._lock:
            late = perf_counter() - _SECONDS_LATE_WHEN_STUCK
            return any(search.deadline < late for search in self._running)

    def close(self) -> None:
        with self._lock:
            dropped = self._cancel(list(self._latest.values()))
            self._latest.clear()
        _refuse(dropped)
        self._threads.shutdown()

    def _cancel(self, searches: list[_Search]) -> list[_Search]:
        """Those that were still in the queue are returned, to be refused outside the lock."""
        dropped = [search for search in searches if search in self._queue]
        self._queue = [search for search in self._queue if search not in dropped]
        for search in searches:
            search.cancel.set()
        return dropped

    def _start_next(self) -> None:
        if not self._queue or len(self._running) == self._workers:
            return
        # In turns, the newest goes first, or it would wait for a turn of each in a crowd.
        line = reversed(self._queue) if self._in_turns else self._queue
        search = min(line, key=lambda waiting: waiting.turns)
        self._queue.remove(search)
        self._running.add(search)
        turn_ends = perf_counter() + _SECONDS_IN_A_FIRST_TURN * 2**search.turns
        search.cancel = _Cancel(partial(self._must_stop, search.deadline, turn_ends))
        self._threads.submit(self._run, search)

    def _must_stop(self, deadline: float, turn_ends: float) -> bool:
        crowded = self._in_turns and self._queue
        return perf_counter() >= (min(deadline, turn_ends) if crowded else deadline)

    def _run(self, search: _Search) -> None:
        begun, result, fault = perf_counter(), None, None
        try:
            if (seconds := min(search.seconds, search.deadline - begun)) <= 0:
                raise Unavailable(Reason.BUSY)
            result = run(search.job, Budget(seconds=seconds, memory=MEMORY, cancel=search.cancel))
        except Exception as error:
            fault = error
        ended = perf_counter()
        search.seconds_run += ended - begun
        search.turns += 1
        late = ended >= search.deadline
        interrupted = self._in_turns and search.cancel.was_set() and not late
        if self._leave(search, again=interrupted):
            return
        if interrupted or (late and search.seconds_run < search.seconds / 2):
            _refuse([search])
        elif fault:
            search.future.set_exception(fault)
        else:
            search.future.set_result(result)

    def _leave(self, search: _Search, again: bool) -> bool:
        """Free its thread, and say whether it is back in the queue."""
        with self._lock:
            self._running.remove(search)
            wanted = self._latest.get(search.owner) is search
            if wanted and again:
                self._queue.append(search)
            elif wanted:
                del self._latest[search.owner]
            self._start_next()
        return wanted and again


def _refuse(searches: list[_Search]) -> None:
    for search in searches:
        search.future.set_exception(Unavailable(Reason.BUSY))
