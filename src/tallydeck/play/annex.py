"""A `Desk` in a process of its own, at low priority.

A thread would not do: while it held the GIL and waited for a core, every move would wait with it.
Jobs and their results travel pickled over the process's standard input and output.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from itertools import count
from threading import Event, Lock, Thread
from typing import IO, Any

from tallydeck.errors import BadInput, IllegalMove, Reason
from tallydeck.kernels.budget import Budget
from tallydeck.kernels.pool import Result
from tallydeck.play.desk import Desk, Lane
from tallydeck.play.warming import Part, give_way

_SECONDS_BEFORE_A_START = 0.5  # The first page comes first.


class Annex(Desk):
    """If the process dies, its jobs are refused as busy, and another is started."""

    def __init__(self) -> None:
        super().__init__()
        self._process: subprocess.Popen[bytes] | None = None
        self._waiting: dict[int, Future[Any]] = {}
        self._numbers, self._sending, self._stopped = count(), Lock(), Event()

    def warm_up(self) -> None:
        Thread(target=self._keep_running, name="annex", daemon=True).start()

    def submit(
        self,
        part: Part,
        owner: str,
        seconds: float,
        job: Callable[[Budget], Result],
        lane: Lane = "search",
    ) -> Future[Result]:
        future = Future[Result]()
        with self._sending:
            self.require(part)
            assert self._process and self._process.stdin
            self._waiting[number := next(self._numbers)] = future
            with suppress(OSError):  # It has died, and the job will be refused with the others.
                _send(self._process.stdin, (number, part, owner, seconds, job, lane))
        return future

    def close(self) -> None:
        self._stopped.set()
        with self._sending, suppress(OSError):
            for ready in self.ready.values():
                ready.clear()
            if self._process and self._process.stdin:
                self._process.stdin.close()

    def _keep_running(self) -> None:
        command = [sys.executable, "-P", "-m", "tallydeck.play.annex"]
        while not self._stopped.wait(_SECONDS_BEFORE_A_START):
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            ) as process:
                self._process = process
                assert process.stdout
                for subject, fault, result in _messages(process.stdout):
                    self._hear(subject, fault, result)
                self._refuse_all()

    def _hear(self, subject: int | Part, fault: Exception | None, result: object) -> None:
        if isinstance(subject, str):
            return self.settle(subject, fault)
        future = self._waiting.pop(subject)
        with suppress(InvalidStateError):  # Nobody is waiting any more.
            return future.set_exception(fault) if fault else future.set_result(result)

    def _refuse_all(self) -> None:
        with self._sending, suppress(OSError):
            for ready in self.ready.values():
                ready.clear()
            for number in list(self._waiting):
                self._hear(number, IllegalMove(Reason.BUSY), None)
            assert self._process and self._process.stdin
            self._process.stdin.close()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _serve() -> None:
    """Until standard input ends, as it does however the server stops."""
    give_way()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs, output, sending = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"), Lock()
    # On Windows, loading a library can wait for as long as a thread is reading standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # Anything that a library prints must stay out of the messages.

    def tell(subject: int | Part, fault: BaseException | None, result: object = None) -> None:
        if isinstance(fault, BadInput):
            fault = BadInput(str(fault))
        elif fault and not isinstance(fault, IllegalMove):  # It might not unpickle.
            fault = RuntimeError(f"{type(fault).__name__}: {fault}")
        with sending, suppress(OSError):
            _send(output, (subject, fault, result))

    def finish(number: int, future: Future[Any]) -> None:
        tell(number, future.exception(), None if future.exception() else future.result())

    desk = Desk(on_settled=tell)
    desk.warm_up()
    for number, *job in _messages(jobs):
        try:
            desk.submit(*job).add_done_callback(partial(finish, number))
        except IllegalMove as refusal:
            tell(number, refusal)
    desk.close()
    os._exit(0)  # A kernel that is still being loaded is not waited for.


if __name__ == "__main__":
    _serve()
