"""The server's use of the solvers: warming them up, and handing them jobs."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Lock, Thread

from tallydeck.errors import IllegalMove, Reason
from tallydeck.kernels.budget import Budget
from tallydeck.kernels.pool import Result, SearchPool
from tallydeck.solvers.solving import warm_up


class SolverDesk:
    def __init__(self) -> None:
        self.ready = Event()
        self._pool = SearchPool()
        self._compiler: subprocess.Popen[bytes] | None = None
        self._fault: Exception | None = None
        self._closed = False
        self._lock = Lock()

    def warm_up(self) -> None:
        """Begin in the background. Compiling holds the GIL, so another process does that part."""
        with self._lock, suppress(OSError):
            self._compiler = subprocess.Popen(
                [sys.executable, "-P", "-m", "tallydeck.solvers"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        Thread(target=self._load, name="warm-up", daemon=True).start()

    def submit(self, owner: str, seconds: float, job: Callable[[Budget], Result]) -> Future[Result]:
        if self._fault:
            raise IllegalMove(Reason.SOLVER_FAILED, cause=str(self._fault)[:200])
        if not self.ready.is_set():
            raise IllegalMove(Reason.WARMING_UP)
        return self._pool.submit(owner, seconds, job)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._compiler:
                self._compiler.terminate()
        self._pool.close()

    def _load(self) -> None:
        if self._compiler:
            self._compiler.wait()
        if self._closed:
            return
        try:
            warm_up()
        except Exception as fault:  # The games go on without a solver, and say why.
            self._fault = fault
        else:
            self.ready.set()
