"""One job for each of many deals, on one core or several."""

import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from typing import TypeVar

Result = TypeVar("Result")


def in_order(
    job: Callable[[str], Result], deals: Sequence[str], jobs: int, warm_up: Callable[[], None]
) -> Iterator[Result]:
    warm_up()  # before any worker starts, so that kernels are compiled once
    if (workers := min(jobs, len(deals))) == 1:
        yield from map(job, deals)
        return
    # Processes, not threads: the plain rules are Python, and often outlast the kernels.
    with get_context("spawn").Pool(workers, _prepare_worker, (warm_up,)) as pool:
        yield from pool.imap(job, deals, chunksize=min(8, 1 + len(deals) // (16 * workers)))


def _prepare_worker(warm_up: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    warm_up()
