"""Fill the kernels' cache, at low priority: `python -m tallydeck.jobs.warm_up [PART]`."""

import ctypes
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread

from tallydeck.jobs.runner import PARTS, Part
from tallydeck.kernels.cache import cache_folder, can_write

_BELOW_NORMAL = 0x4000
_WITH_ITS_PARENT = "--until-input-ends"


def give_way() -> None:
    """Lower this process's priority."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL)
    else:
        os.nice(15)


def take_input() -> int:
    """For a process that ends with its input, not with Ctrl+C. That moves to a new descriptor.

    On Windows, loading a library can wait for as long as a thread is reading standard input.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    taken = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return taken


def compile_aside(part: Part) -> None:
    """Compiling holds the GIL and much memory, so another process fills the cache, if need be.

    It ends when its standard input does, and so with this process, even if that is killed.
    Its errors go to standard error.
    """
    if can_write(cache_folder()) and not _is_compiled(part):
        command = [sys.executable, "-P", "-m", "tallydeck.jobs.warm_up", part, _WITH_ITS_PARENT]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            if status := process.wait():
                raise subprocess.CalledProcessError(status, "compiler")


def _is_compiled(part: Part) -> bool:
    """A guess, which spares a process at each start. A wrong one costs only time."""
    try:
        return _receipt(part).read_text("utf-8") == _this_code()
    except (OSError, ValueError):
        return False


def _receipt(part: Part) -> Path:
    return cache_folder() / f"{part}.compiled"


def _this_code() -> str:
    package = Path(__file__).parents[1]
    return repr((package, sys.version, max(path.stat().st_mtime for path in package.rglob("*.py"))))


def _exit_at_the_end_of(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)


if __name__ == "__main__":
    give_way()
    if _WITH_ITS_PARENT in sys.argv:
        Thread(target=_exit_at_the_end_of, args=(take_input(),), daemon=True).start()
    for part, warm_up in PARTS.items():
        if sys.argv[1:2] in ([], [part]):
            warm_up()
            with suppress(OSError):
                _receipt(part).write_text(_this_code(), "utf-8")
