"""Fill the kernels' cache, at low priority: `python -m tallydeck.solvers`."""

import os
import sys

from tallydeck.solvers.solving import warm_up

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    warm_up()
