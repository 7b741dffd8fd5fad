"""A `JobRunner` in a process of its own, at low priority.

A thread would not do: while it held the GIL and waited for a core, every move would wait with it.
Jobs and their results travel pickled over the process's standard input and output.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count
from queue import SimpleQueue
from threading import Lock, Thread
from time import sleep
from typing import IO, Any

from tallydeck.errors import BadInput, IllegalMove, Reason, Refused
from tallydeck.jobs.runner import Job, JobRunner
from tallydeck.jobs.warm_up import Part, give_way, take_input

Subject = int | Part | None
"""What a message is about: a job, a part that has settled, or nothing, for a heartbeat."""

_SECONDS_BEFORE_A_START = 0.5  # The first page comes first.
_SECONDS_BETWEEN_BEATS = 1
_MOST_BEATS_MISSED, _MOST_BEATS_MISSED_WHILE_LOADING = 15, 60
"""Loading a library holds the GIL, and on a busy computer a low priority makes that slow."""


class ProcessRunner(JobRunner):
    """If the process dies or is stuck, its jobs are refused as busy, and another is started."""

    def __init__(self) -> None:
        super().__init__()
        self._process: subprocess.Popen[bytes] | None = None
        self._waiting: dict[int, Future[Any]] = {}
        # A write to a process that is not reading would block, so one thread does them all.
        self._outbox = SimpleQueue[bytes]()
        self._numbers, self._lock, self._beats_missed = count(), Lock(), 0

    def warm_up(self) -> None:
        Thread(target=self._keep_running, name="search-process", daemon=True).start()

    def begin(self, job: Job) -> Future[Any]:
        future, number = Future[Any](), next(self._numbers)
        message = pickle.dumps((number, job))
        with self._lock:
            self._waiting[number] = future
            self._outbox.put(message)
        return future

    def close(self) -> None:
        self._closed.set()
        if self._process:
            self._process.kill()

    def _keep_running(self) -> None:
        command = [sys.executable, "-P", "-m", "tallydeck.jobs.process"]
        while not self._closed.wait(_SECONDS_BEFORE_A_START):
            with (
                suppress(OSError),  # With no memory for a process now, there may be later.
                subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process,
            ):
                self._attend(process)

    def _attend(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout
        self._process, self._beats_missed = process, 0
        sender = Thread(target=_send_all, args=(self._outbox, process.stdin), daemon=True)
        sender.start()
        Thread(target=self._kill_if_stuck, args=(process,), daemon=True).start()
        try:
            for subject, fault, result in _messages(process.stdout):
                self._hear(subject, fault, result)
        finally:
            process.kill()
            self._refuse_all()
            sender.join()

    def _kill_if_stuck(self, process: subprocess.Popen[bytes]) -> None:
        """Beats are counted, not timed, so a laptop that has slept finds nothing wrong."""
        while process.poll() is None:
            sleep(_SECONDS_BETWEEN_BEATS)
            self._beats_missed += 1
            loaded = all(on.is_set() or part in self._faults for part, on in self.ready.items())
            most = _MOST_BEATS_MISSED if loaded else _MOST_BEATS_MISSED_WHILE_LOADING
            if self._beats_missed > most or self._closed.is_set():
                process.kill()

    def _hear(self, subject: Subject, fault: Exception | None, result: object) -> None:
        if subject is None:
            self._beats_missed = 0
        elif isinstance(subject, str):
            self.settle(subject, fault)
        elif fault:
            self._waiting.pop(subject).set_exception(fault)
        else:
            self._waiting.pop(subject).set_result(result)

    def _refuse_all(self) -> None:
        for ready in self.ready.values():
            ready.clear()
        with self._lock:
            self._outbox.put(b"")
            unanswered, self._waiting, self._outbox = self._waiting, {}, SimpleQueue()
        for future in unanswered.values():
            future.set_exception(IllegalMove(Reason.BUSY))


def _send_all(outbox: SimpleQueue[bytes], pipe: IO[bytes]) -> None:
    """Until an empty message, or the death of the reader."""
    with suppress(OSError), pipe:
        while message := outbox.get():
            pipe.write(message)
            pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _beat(runner: JobRunner, tell: Callable[[Subject], None]) -> None:
    while True:
        if not runner.is_stuck():
            tell(None)
        sleep(_SECONDS_BETWEEN_BEATS)


def _warm_up(runner: JobRunner) -> None:
    import_module(
        "tallydeck.analysis.consulting"
    )  # Or the first hint would spend its seconds on this.
    runner.warm_up()


def _serve() -> None:
    """Until standard input ends, as it does however the server stops."""
    give_way()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A job in plain Python would keep the GIL for 5 ms each time that a kernel wanted it back.
    sys.setswitchinterval(0.0005)
    jobs, output, sending = os.fdopen(take_input(), "rb"), os.fdopen(os.dup(1), "wb"), Lock()
    os.dup2(2, 1)  # Anything that a library prints must stay out of the messages.

    def tell(subject: Subject, fault: BaseException | None = None, result: object = None) -> None:
        if isinstance(fault, BadInput):
            fault = BadInput(str(fault))
        elif fault and not isinstance(fault, Refused):  # It might not unpickle.
            fault = RuntimeError(f"{type(fault).__name__}: {fault}")
        with sending, suppress(OSError):
            output.write(pickle.dumps((subject, fault, result)))
            output.flush()

    def finish(number: int, future: Future[Any]) -> None:
        tell(number, future.exception(), None if future.exception() else future.result())

    runner = JobRunner(on_settled=tell)
    Thread(target=_beat, args=(runner, tell), daemon=True).start()
    Thread(target=_warm_up, args=(runner,), daemon=True).start()
    for number, job in _messages(jobs):
        try:
            runner.begin(job).add_done_callback(partial(finish, number))
        except IllegalMove as refusal:
            tell(number, refusal)
    os._exit(0)  # Neither a search nor a kernel that is still being loaded is waited for.


if __name__ == "__main__":
    _serve()
