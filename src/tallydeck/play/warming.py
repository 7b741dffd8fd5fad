"""Fill the kernels' cache, at low priority: `python -m tallydeck.play.warming [PART]`."""

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Literal

from tallydeck.coaches import expert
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


if __name__ == "__main__":
    give_way()
    for part, warm_up in PARTS.items():
        if sys.argv[1:] in ([], [part]):
            warm_up()
