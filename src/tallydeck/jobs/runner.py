"""The server's use of the solvers and coaches: warming them up, and handing them jobs."""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from threading import Event, Semaphore, Thread, Timer
from time import perf_counter
from typing import Any, Literal, NamedTuple

from tallydeck.errors import IllegalMove, Reason
from tallydeck.jobs.pool import MOST_JOBS, WORKERS, Result, SearchPool
from tallydeck.jobs.warm_up import PARTS, Part, compile_aside, is_compiled
from tallydeck.kernels.budget import Budget
from tallydeck.kernels.cache import cache_folder, can_write

Lane = Literal["deal", "question", "hint", "hindsight", "experiment"]
"""No job waits behind one in another lane."""
_LANES: dict[Lane, int] = {
    "deal": WORKERS,
    "question": WORKERS,
    "hint": 1,
    "hindsight": 1,
    "experiment": 1,
}
MOST_THREADS_WAITING = 2 * MOST_JOBS
"""Deals and hints are waited for on the thread of their request. The other lanes are awaited."""
_SECONDS_TO_A_DEADLINE_AT_LEAST = 3
_SECONDS_OF_GRACE = 1
"""For a job that stops at its deadline to hand in what it has."""


class Job(NamedTuple):
    part: Part | None
    owner: str
    seconds: float
    work: Callable[[Budget], Any]
    lane: Lane
    deadline: float  # a `perf_counter`, which is the same in every process


class JobRunner:
    def __init__(self, on_settled: Callable[[Part, Exception | None], None] | None = None) -> None:
        self._on_settled = on_settled
        self.ready = {part: Event() for part in PARTS}
        self._pools = {
            lane: SearchPool(workers, in_turns=lane == "deal") for lane, workers in _LANES.items()
        }
        self._places = {lane: Semaphore(MOST_JOBS) for lane in _LANES}
        self._faults: dict[Part, Exception] = {}
        self._closed = Event()

    def warm_up(self) -> None:
        """Begin in the background."""
        Thread(target=self._load, name="warm-up", daemon=True).start()

    def submit(
        self,
        part: Part | None,
        owner: str,
        seconds: float,
        job: Callable[[Budget], Result],
        lane: Lane = "deal",
    ) -> Future[Result]:
        """`part` must be warm, and is `None` for a job that uses no kernel.

        The seconds count from now. Whatever happens to the job, the future is done a moment after
        them, if only with a refusal as busy. A very brief job may first wait a few seconds.
        """
        self.require(part)
        if not self._places[lane].acquire(blocking=False):
            raise IllegalMove(Reason.BUSY)
        patience = max(seconds, _SECONDS_TO_A_DEADLINE_AT_LEAST)
        answer = _refused_after(patience + _SECONDS_OF_GRACE)
        answer.add_done_callback(lambda _: self._places[lane].release())
        try:
            begun = self.begin(Job(part, owner, seconds, job, lane, perf_counter() + patience))
        except BaseException:
            answer.cancel()
            raise
        begun.add_done_callback(partial(_pass_on, answer))
        return answer

    def begin(self, job: Job) -> Future[Any]:
        """Hand a job to whatever runs it. Unlike `submit`, this promises no answer in time."""
        self.require(job.part)
        return self._pools[job.lane].submit(job.owner, job.seconds, job.work, job.deadline)

    def require(self, part: Part | None) -> None:
        if part is None or self.ready[part].is_set():
            return
        if fault := self._faults.get(part):
            raise IllegalMove(Reason.FAILED_TO_START, part=part, cause=str(fault)[:200])
        raise IllegalMove(Reason.WARMING_UP, part=part)

    def settle(self, part: Part, fault: Exception | None) -> None:
        """A part has warmed up, or has failed to."""
        if fault:
            self._faults[part] = fault
        else:
            self._faults.pop(part, None)
            self.ready[part].set()
        if self._on_settled:
            self._on_settled(part, fault)

    def is_stuck(self) -> bool:
        return any(pool.is_stuck() for pool in self._pools.values())

    def close(self) -> None:
        self._closed.set()
        for pool in self._pools.values():
            pool.close()

    def _load(self) -> None:
        for part, warm_up in PARTS.items():
            if can_write(cache_folder()) and not is_compiled(part):
                compile_aside(part, unless=self._closed)
            if self._closed.is_set():
                return
            try:
                warm_up()
            except Exception as fault:  # The games go on without it, and say why.
                self.settle(part, fault)
            else:
                self.settle(part, None)


def _refused_after(seconds: float) -> Future[Any]:
    answer = Future[Any]()

    def refuse() -> None:
        with suppress(InvalidStateError):
            answer.set_exception(IllegalMove(Reason.BUSY))

    timer = Timer(seconds, refuse)
    timer.daemon = True
    timer.start()
    answer.add_done_callback(lambda _: timer.cancel())
    return answer


def _pass_on(answer: Future[Result], done: Future[Result]) -> None:
    with suppress(InvalidStateError):  # It is too late, or nobody is waiting any more.
        if fault := done.exception():
            answer.set_exception(fault)
        else:
            answer.set_result(done.result())
