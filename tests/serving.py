"""A real server in a process of its own, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil


class Server:
    def __init__(self, storage: Path | str, *flags: str, checkout: Path | None = None) -> None:
        """`storage` is a folder, or a database's URL. `checkout` has other code to run."""
        self._settings = {"PYTHONPATH": str(checkout / "src")} if checkout else {}
        self._flags = [
            "--data" if isinstance(storage, Path) else "--database",
            str(storage),
            *flags,
        ]
        self._start(0)

    def _start(self, port: int) -> None:
        flags = [*self._flags, "--port", str(port), "--no-browser"]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tallydeck", "serve", *flags],
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | self._settings,
            process_group=0,
        )
        self.pid, line = self._process.pid, self.read_line()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/", line)
        assert found, line + self._process.communicate()[1]
        self.url, self.port = found[1], int(found[2])

    def read_line(self) -> str:
        assert self._process.stderr
        return str(self._process.stderr.readline())

    def workers(self) -> list[int]:
        return self.helpers("spawn_main")

    def helpers(self, called: str) -> list[int]:
        """The processes that it has started, whose command holds these words."""
        found = []
        for process in psutil.process_iter():
            with suppress(OSError, psutil.Error):  # It has just ended.
                if os.getpgid(process.pid) == self.pid and called in " ".join(process.cmdline()):
                    found.append(process.pid)
        return found

    def kill(self) -> str:
        """End it and its workers as `kill -9` does, and return the rest of what it printed."""
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        assert self._process.stderr
        if self._process.stderr.closed:
            return ""
        with self._process:
            log = str(self._process.stderr.read())
        assert "Traceback" not in log, log
        return log

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()
        self.kill()

    def start_again(self) -> None:
        self._start(self.port)
