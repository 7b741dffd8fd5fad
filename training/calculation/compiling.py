"""Kernels for training."""

from typing import cast

import numba

from tallydeck.kernels.compiling import Function


def uncached(function: Function) -> Function:
    """Compile afresh on each run: a cache would not notice a change in the coach's kernels."""
    return cast(Function, numba.njit(error_model="numpy")(function))
