"""Fill the kernels' cache, at low priority: `python -m tallydeck.play.warming [PART]`."""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tallydeck.coaches import expert
from tallydeck.kernels.cache import cache_folder
from tallydeck.solvers import solving

Part = Literal["solver", "coach"]
PARTS: dict[Part, Callable[[], None]] = {"solver": solving.warm_up, "coach": expert.warm_up}

_BELOW_NORMAL = 0x4000


def give_way() -> None:
    """Lower this process's priority."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), _BELOW_NORMAL)
    else:
        os.nice(15)


def is_compiled(part: Part) -> bool:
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


if __name__ == "__main__":
    give_way()
    for part, warm_up in PARTS.items():
        if sys.argv[1:] in ([], [part]):
            warm_up()
            with suppress(OSError):
                _receipt(part).write_text(_this_code(), "utf-8")
