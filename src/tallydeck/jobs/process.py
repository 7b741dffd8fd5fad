"""A `JobRunner` in a process of its own, at low priority.

A thread would not do: while it held the GIL and waited for a core, every move would wait with it.
Jobs and their results travel pickled over the process's standard input and output.

No library's pool will do. A search must be cancelled without losing the kernels that its process
has loaded: pebble cancels by ending the process, and loky and `concurrent.futures` cannot cancel a
running job. A busy worker of any of the three outlives a parent that is killed.
"""

import os
import pickle
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count
from queue import SimpleQueue
from threading import Event, Lock, Thread
from time import sleep
from typing import IO, Any

from tallydeck.errors import BadInput, Reason, Refused, Unavailable
from tallydeck.jobs.runner import PARTS, Part
from tallydeck.jobs.threads import Submission, ThreadRunner
from tallydeck.jobs.warm_up import give_way, take_input
from tallydeck.logs import log, log_failure, start_logging

Subject = int | Part | None
"""What a message is about: a job, a part that has settled, or nothing, for a heartbeat."""

_SECONDS_BEFORE_A_START = 0.5  # The first page comes first.
_MOST_SECONDS_BEFORE_A_START = 60
_MOST_DEATHS = 3
"""A part is left out once the process has died this often in a row while loading it."""
_SECONDS_BETWEEN_BEATS = 1
_MOST_BEATS_MISSED, _MOST_BEATS_MISSED_WHILE_LOADING = 15, 60
"""Loading a library holds the GIL, and on a busy computer a low priority makes that slow."""


class ProcessRunner(ThreadRunner):
    """If the process dies or is stuck, its jobs are refused as busy, and another is started."""

    def __init__(self) -> None:
        super().__init__()
        self._process: subprocess.Popen[bytes] | None = None
        self._waiting: dict[int, Future[Any]] = {}
        # A write to a process that is not reading would block, so one thread does them all.
        self._outbox = SimpleQueue[bytes]()
        self._numbers, self._lock, self._beats_missed = count(), Lock(), 0
        self._closed, self._deaths, self._pause = Event(), Counter[Part](), 0.0

    def warm_up(self) -> None:
        Thread(target=self._keep_running, name="search-process", daemon=True).start()

    def begin(self, new: Submission) -> Future[Any]:
        future, number = Future[Any](), next(self._numbers)
        message = pickle.dumps((number, new))
        with self._lock:
            self._waiting[number] = future
            self._outbox.put(message)
        return future

    def close(self) -> None:
        self._closed.set()
        if self._process:
            self._process.kill()

    def _keep_running(self) -> None:
        while not self._closed.wait(_SECONDS_BEFORE_A_START + self._pause):
            self._pause = min(2 * self._pause or 0.5, _MOST_SECONDS_BEFORE_A_START)  # until a beat
            parts = [part for part in PARTS if self._deaths[part] < _MOST_DEATHS]
            command = [sys.executable, "-P", "-m", "tallydeck.jobs.process", *parts]
            try:
                process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            except OSError as error:  # With no memory for a process now, there may be later.
                for part in parts:
                    self.settle(part, str(error))
            else:
                for part in parts:
                    self._failures.pop(part, None)
                with log_failure("Talking to the search process"), process:
                    self._attend(process)
                if not self._closed.is_set():
                    self._note_death(process.returncode)
            self._refuse_all()

    def _note_death(self, status: int) -> None:
        log.warning("The search process ended with status %s, and will be replaced", status)
        if part := self._loading():
            self._deaths[part] += 1
            if self._deaths[part] == _MOST_DEATHS:
                self.settle(part, f"its process keeps ending, with status {status}")

    def _loading(self) -> Part | None:
        return next(filter(self.is_warming_up, PARTS), None)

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
            self._outbox.put(b"")
            sender.join()

    def _kill_if_stuck(self, process: subprocess.Popen[bytes]) -> None:
        """Beats are counted, not timed, so a laptop that has slept finds nothing wrong."""
        while process.poll() is None:
            sleep(_SECONDS_BETWEEN_BEATS)
            self._beats_missed += 1
            most = _MOST_BEATS_MISSED_WHILE_LOADING if self._loading() else _MOST_BEATS_MISSED
            if self._beats_missed > most or self._closed.is_set():
                process.kill()

    def _hear(self, subject: Subject, fault: Exception | None, result: Any) -> None:
        if subject is None:
            self._beats_missed, self._pause = 0, 0
        elif isinstance(subject, str):
            self._deaths[subject] = 0
            self.settle(subject, result)
        elif fault:
            self._waiting.pop(subject).set_exception(fault)
        else:
            self._waiting.pop(subject).set_result(result)

    def _refuse_all(self) -> None:
        self._ready.clear()
        with self._lock:
            unanswered, self._waiting, self._outbox = self._waiting, {}, SimpleQueue()
        for future in unanswered.values():
            future.set_exception(Unavailable(Reason.BUSY))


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


class _Worker(ThreadRunner):
    """The runner inside the process."""

    def __init__(self, output: IO[bytes]) -> None:
        super().__init__()
        self._output, self._sending = output, Lock()

    def serve(self, jobs: IO[bytes]) -> None:
        Thread(target=self._beat, daemon=True).start()
        Thread(target=self._warm_up, daemon=True).start()
        for number, submission in _messages(jobs):
            try:
                self.begin(submission).add_done_callback(partial(self._finish, number))
            except Refused as refusal:
                self._tell(number, refusal)

    def settle(self, part: Part, failure: str | None = None) -> None:
        if not failure:  # A failure is the server's to log, and to refuse jobs for.
            super().settle(part)
        self._tell(part, result=failure)

    def _beat(self) -> None:
        while True:
            if not self.is_stuck():
                self._tell(None)
            sleep(_SECONDS_BETWEEN_BEATS)

    def _warm_up(self) -> None:
        with log_failure("Importing the jobs"):  # Or the first hint would spend its seconds on it.
            import_module("tallydeck.analysis.consulting")
        with log_failure("Warming up"):
            return self.load_in_turn(part for part in PARTS if part in sys.argv)
        os._exit(1)  # The server counts a death, where it would have waited for ever.

    def _finish(self, number: int, future: Future[Any]) -> None:
        fault = future.exception()
        if isinstance(fault, BadInput):
            fault = BadInput(str(fault))
        elif fault and not isinstance(fault, Refused):  # It might not unpickle.
            fault = RuntimeError(f"{type(fault).__name__}: {fault}")
        self._tell(number, fault, None if fault else future.result())

    def _tell(self, subject: Subject, fault: object = None, result: object = None) -> None:
        with self._sending, suppress(OSError):  # The server has gone.
            self._output.write(pickle.dumps((subject, fault, result)))
            self._output.flush()


def _serve() -> None:
    """Until standard input ends, as it does however the server stops."""
    give_way()
    start_logging()
    # A job in plain Python would keep the GIL for 5 ms each time that a kernel wanted it back.
    sys.setswitchinterval(0.0005)
    jobs, output = os.fdopen(take_input(), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Anything that a library prints must stay out of the messages.
    _Worker(output).serve(jobs)
    os._exit(0)  # Neither a search nor a kernel that is still being loaded is waited for.


if __name__ == "__main__":
    _serve()
