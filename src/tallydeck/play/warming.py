"""Fill the kernels' cache, at low priority: `python -m tallydeck.play.warming [PART]`."""

import os
import sys
from collections.abc import Callable
from typing import Literal

from tallydeck.coaches import expert
from tallydeck.solvers import solving

Part = Literal["solver", "coach"]
PARTS: dict[Part, Callable[[], None]] = {"solver": solving.warm_up, "coach": expert.warm_up}

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    for part, warm_up in PARTS.items():
        if sys.argv[1:] in ([], [part]):
            warm_up()
