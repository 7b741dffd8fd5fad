"""Where a study's tasks run: here, in a pool of processes, or on a Dask cluster."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import TypeVar

from tallydeck.errors import BadInput

Result = TypeVar("Result")
_AHEAD = 32
"""Tasks in hand for each worker: enough to keep busy behind a slow one, at no cost in memory."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    tasks: Iterable[Callable[[], Result]], jobs: int, scheduler: str | None
) -> Generator[Result, None, None]:
    if jobs == 1 and not scheduler:
        yield from (task() for task in tasks)
        return
    with _cluster(scheduler) if scheduler else _processes(jobs) as (executor, workers):
        running: deque[Future[Result]] = deque()
        for task in tasks:
            running.append(executor.submit(task))
            if len(running) >= _AHEAD * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    others, pool = (
        active_children(),
        ProcessPoolExecutor(jobs, get_context("spawn"), _follow_parent),
    )
    try:
        yield pool, jobs
    except BrokenExecutor:
        raise BadInput(
            "a worker died. Run the same study again, and it goes on from here"
        ) from None
    finally:
        for worker in set(active_children()) - set(others):
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl+C is the parent's to handle, and a worker does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """Dask runs a lost worker's tasks again on the others."""
    try:
        from distributed import Client
    except ImportError:
        raise BadInput("--scheduler needs the extra: install tallydeck[cluster]") from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot reach the scheduler {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
