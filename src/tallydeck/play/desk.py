"""The server's use of the solvers and coaches: warming them up, and handing them jobs."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Literal

from tallydeck.errors import IllegalMove, Reason
from tallydeck.kernels.budget import Budget
from tallydeck.kernels.cache import cache_folder, can_write
from tallydeck.kernels.pool import WORKERS, Result, SearchPool
from tallydeck.play.warming import PARTS, Part, is_compiled

Lane = Literal["search", "hint", "experiment"]
"""No job waits behind one in another lane."""
_LANES: dict[Lane, int] = {"search": WORKERS, "hint": 1, "experiment": 1}


class Desk:
    def __init__(self, on_settled: Callable[[Part, Exception | None], None] | None = None) -> None:
        self._on_settled = on_settled
        self.ready = {part: Event() for part in PARTS}
        self._pools = {lane: SearchPool(workers) for lane, workers in _LANES.items()}
        self._compiler: subprocess.Popen[bytes] | None = None
        self._faults: dict[Part, Exception] = {}
        self._closed = False
        self._lock = Lock()

    def warm_up(self) -> None:
        """Begin in the background."""
        Thread(target=self._load, name="warm-up", daemon=True).start()

    def submit(
        self,
        part: Part,
        owner: str,
        seconds: float,
        job: Callable[[Budget], Result],
        lane: Lane = "search",
    ) -> Future[Result]:
        self.require(part)
        return self._pools[lane].submit(owner, seconds, job)

    def require(self, part: Part) -> None:
        if fault := self._faults.get(part):
            raise IllegalMove(Reason.FAILED_TO_START, part=part, cause=str(fault)[:200])
        if not self.ready[part].is_set():
            raise IllegalMove(Reason.WARMING_UP, part=part)

    def settle(self, part: Part, fault: Exception | None) -> None:
        """A part has warmed up, or has failed to."""
        if fault:
            self._faults[part] = fault
        else:
            self.ready[part].set()
        if self._on_settled:
            self._on_settled(part, fault)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._compiler:
                self._compiler.terminate()
        for pool in self._pools.values():
            pool.close()

    def _load(self) -> None:
        for part, warm_up in PARTS.items():
            if can_write(cache_folder()) and not is_compiled(part):
                self._compile(part)
            if self._closed:
                return
            try:
                warm_up()
            except Exception as fault:  # The games go on without it, and say why.
                self.settle(part, fault)
            else:
                self.settle(part, None)

    def _compile(self, part: Part) -> None:
        """Compiling holds the GIL and much memory, so another process fills the cache."""
        with self._lock, suppress(OSError):
            if not self._closed:
                self._compiler = subprocess.Popen(
                    [sys.executable, "-P", "-m", "tallydeck.play.warming", part],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                )
        if self._compiler:
            self._compiler.wait()
