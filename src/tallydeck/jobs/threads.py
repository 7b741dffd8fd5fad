"""A job runner with threads for each lane."""

from collections.abc import Iterable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from subprocess import CalledProcessError
from threading import Semaphore, Thread, Timer
from time import perf_counter
from typing import Any, NamedTuple

from tallydeck.errors import Reason, Unavailable
from tallydeck.jobs.pool import MOST_JOBS, SearchPool
from tallydeck.jobs.runner import Job, JobRunner, Lane, Part, Result
from tallydeck.jobs.warm_up import compile_aside
from tallydeck.logs import log_failure

_WORKERS: dict[Lane, int] = {
    "deal": 2,
    "question": 2,
    "hint": 1,
    "hindsight": 1,
    "experiment": 1,
    "rating": 1,
}
MOST_THREADS_WAITING = 2 * MOST_JOBS
"""Deals and hints are waited for on the thread of their request. The other lanes are awaited."""
_SECONDS_TO_A_DEADLINE_AT_LEAST = 3
_SECONDS_OF_GRACE = 1
"""For a job that stops at its deadline to hand in what it has."""
_MINUTES_TO_WARM_UP = 15
"""A part that takes longer is reported as failed, until it does finish."""


class Submission(NamedTuple):
    part: Part | None
    owner: str
    seconds: float
    job: Job[Any]
    lane: Lane
    deadline: float  # a `perf_counter`, which is the same in every process


class ThreadRunner(JobRunner):
    def __init__(self) -> None:
        super().__init__()
        self._pools = {
            lane: SearchPool(workers, in_turns=lane == "deal") for lane, workers in _WORKERS.items()
        }
        self._places = {lane: Semaphore(MOST_JOBS) for lane in _WORKERS}

    def submit(
        self, part: Part | None, owner: str, seconds: float, job: Job[Result], lane: Lane = "deal"
    ) -> Future[Result]:
        """Whatever happens to the job, the future is done a moment after its seconds.

        That may be with a refusal as busy. A very brief job may first wait a few seconds.
        """
        self.require(part)
        if not self._places[lane].acquire(blocking=False):
            raise Unavailable(Reason.BUSY)
        patience = max(seconds, _SECONDS_TO_A_DEADLINE_AT_LEAST)
        answer = _refused_after(patience + _SECONDS_OF_GRACE)
        answer.add_done_callback(lambda _: self._places[lane].release())
        deadline = perf_counter() + patience
        try:
            begun = self.begin(Submission(part, owner, seconds, job, lane, deadline))
        except BaseException:
            answer.cancel()
            raise
        begun.add_done_callback(partial(_pass_on, answer))
        return answer

    def begin(self, new: Submission) -> Future[Any]:
        """Hand a job to whatever runs it. Unlike `submit`, this promises no answer in time."""
        self.require(new.part)
        return self._pools[new.lane].submit(new.owner, new.seconds, new.job, new.deadline)

    def load_in_turn(self, parts: Iterable[Part]) -> None:
        for part in parts:
            loading = Thread(target=self.load, args=(part,), name="warm-up", daemon=True)
            loading.start()
            loading.join(60 * _MINUTES_TO_WARM_UP)
            if loading.is_alive():
                self.settle(part, f"not ready after {_MINUTES_TO_WARM_UP} minutes")

    def load(self, part: Part) -> None:
        with log_failure(f"Compiling the {part}", OSError, CalledProcessError):
            compile_aside(part)
        super().load(part)

    def is_stuck(self) -> bool:
        return any(pool.is_stuck() for pool in self._pools.values())

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()


def _refused_after(seconds: float) -> Future[Any]:
    answer, refusal = Future[Any](), Future[Any]()
    refusal.set_exception(Unavailable(Reason.BUSY))
    timer = Timer(seconds, _pass_on, (answer, refusal))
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
