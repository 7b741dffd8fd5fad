"""Where a study's tasks run: here, in a pool of processes, or on a Dask cluster."""

import logging
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from contextlib import contextmanager
from itertools import islice, takewhile
from operator import call
from time import sleep
from typing import Any

from tallydeck.errors import bad_input
from tallydeck.kernels.batch import AHEAD_IN_A_STREAM, Result, in_order
from tallydeck.language import N_

_WORKER_DIED = N_("a worker died. Run the same study again, and it goes on from here")
_SCHEDULER_LOST = N_(
    "the scheduler {address} has stopped, or cannot be reached. Run the same study again, and it"
    " goes on from here"
)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results_of(
    tasks: Iterable[Callable[[], Result]], jobs: int, scheduler: str | None
) -> Generator[Result, None, None]:
    if scheduler:
        with _client_of(scheduler) as client:
            yield from _on_a_cluster(client, iter(tasks))
        return
    try:
        yield from in_order(call, tasks, jobs)
    except BrokenExecutor:
        raise bad_input(_WORKER_DIED) from None


def _on_a_cluster(client: Any, tasks: Iterator[Callable[[], Result]]) -> Iterator[Result]:
    """Dask runs a lost worker's tasks again on the others.

    Its `Executor` is of no use here, as a future of that never ends if the scheduler goes while
    its result is being fetched.
    """
    ahead, running = AHEAD_IN_A_STREAM * max(1, sum(client.nthreads().values())), deque[Any]()
    while True:
        more = islice(tasks, ahead - len(running))
        running.extend(client.submit(call, task, pure=False) for task in more)
        if not running:
            return
        while not running[0].done():
            if client.status != "running":
                raise CancelledError
            sleep(0.01)
        done = list(takewhile(lambda future: future.done(), running))
        yield from client.gather([running.popleft() for _ in done])


@contextmanager
def _client_of(address: str) -> Iterator[Any]:
    try:
        from distributed import Client, KilledWorker
        from distributed.utils import silence_logging_cmgr
    except ImportError:
        raise bad_input("--scheduler needs the extra: install tallydeck[cluster]") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise bad_input(
            "cannot reach the scheduler {address}: {error}", address=address, error=error
        ) from None
    # Dask logs a traceback for each connection that it loses.
    with silence_logging_cmgr(logging.CRITICAL), client:
        try:
            yield client
        except KilledWorker:
            raise bad_input(_WORKER_DIED) from None
        except Exception as error:  # Which one Dask raises depends on what it was doing.
            if client.status == "running" and not isinstance(error, CancelledError | OSError):
                raise
            raise bad_input(_SCHEDULER_LOST, address=address) from None
