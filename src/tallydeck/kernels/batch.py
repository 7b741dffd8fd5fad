"""One job for each of many items, on one core or several."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sized
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from itertools import islice
from threading import Thread
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

AHEAD_IN_A_STREAM, _AHEAD_IN_A_LIST = 32, 1024
"""Parcels in hand for each worker, to keep busy behind a slow one. A list's are small."""
_MOST_PROCESSES_ON_WINDOWS = 61


def in_order(
    job: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int,
    warm_up: Callable[[], None] | None = None,
) -> Generator[Result, None, None]:
    """Results in the order of the items. If a process dies, it raises `BrokenExecutor`."""
    if warm_up:
        warm_up()  # before any worker starts, so that kernels are compiled once
    size, ahead = 1, AHEAD_IN_A_STREAM
    if isinstance(items, Sized):
        jobs = max(1, min(jobs, len(items)))
        size, ahead = min(8, 1 + len(items) // (16 * jobs)), _AHEAD_IN_A_LIST
    if jobs == 1:
        yield from map(job, items)
        return
    with _processes(jobs, warm_up) as (executor, workers):
        left, running = iter(items), deque[Future[list[Result]]]()
        while parcel := list(islice(left, size)):
            running.append(executor.submit(_each, job, parcel))
            if len(running) >= ahead * workers:
                yield from _awaited(running.popleft())
        while running:
            yield from _awaited(running.popleft())


def _each(job: Callable[[Item], Result], parcel: list[Item]) -> list[Result]:
    return list(map(job, parcel))


def _awaited(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], timeout=0.2)  # On Windows, Ctrl+C cannot interrupt a wait.
    return future.result()


@contextmanager
def _processes(jobs: int, warm_up: Callable[[], None] | None) -> Iterator[tuple[Executor, int]]:
    """Not threads: the plain rules are Python, and often outlast the kernels."""
    from concurrent.futures import ProcessPoolExecutor  # Not at the top: a browser has neither.
    from multiprocessing import active_children, get_context

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_PROCESSES_ON_WINDOWS)
    others = set(active_children())
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _prepare_worker, (warm_up,))
    try:
        yield pool, jobs
    finally:
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _prepare_worker(warm_up: Callable[[], None] | None) -> None:
    """Ctrl+C is the parent's to handle, and a worker does not outlive it."""
    from multiprocessing import parent_process

    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()
    if warm_up:
        warm_up()
