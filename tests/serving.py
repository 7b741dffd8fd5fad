"""A real server in a process of its own, for tests and benchmarks."""

import re
import subprocess
import sys
from pathlib import Path


class Server:
    def __init__(self, folder: Path, port: int = 0) -> None:
        self._folder = folder
        self._start(port)

    def _start(self, port: int) -> None:
        flags = ["--data", str(self._folder), "--port", str(port), "--no-browser"]
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tallydeck", "serve", *flags], stderr=subprocess.PIPE, text=True
        )
        assert self._process.stderr
        line = self._process.stderr.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/", line)
        assert found, line + self._process.stderr.read()
        self.url, self.port = found[1], int(found[2])

    def kill(self) -> None:
        """End it as `kill -9` does, with no chance to tidy up."""
        self._process.kill()
        _, log = self._process.communicate()
        assert "Traceback" not in log, log

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait()
        self.kill()

    def start_again(self) -> None:
        self._start(self.port)
