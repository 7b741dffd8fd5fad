"""Where a study's tasks run: here, in a pool of processes, or on a Dask cluster."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from operator import call

from tallydeck.errors import BadInput
from tallydeck.kernels.batch import Result, Workers, in_order
from tallydeck.language import gettext


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results_of(
    tasks: Iterable[Callable[[], Result]], jobs: int, scheduler: str | None
) -> Generator[Result, None, None]:
    try:
        yield from in_order(call, tasks, jobs, elsewhere=_cluster(scheduler) if scheduler else None)
    except BrokenExecutor:
        raise BadInput(
            gettext("a worker died. Run the same study again, and it goes on from here")
        ) from None


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    """Dask runs a lost worker's tasks again on the others."""
    try:
        from distributed import Client
    except ImportError:
        raise BadInput(gettext("--scheduler needs the extra: install tallydeck[cluster]")) from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(
            gettext("cannot reach the scheduler {address}: {error}", address=address, error=error)
        ) from None
    with client:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
