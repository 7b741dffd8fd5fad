"""Laying out arrays for kernels, and reading and copying them in whole pieces."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_CACHE_LINE = 64


def records(kind: np.dtype[Any], length: int) -> Any:
    """Zeroed records, the first of which starts a cache line. Call it outside a kernel.

    Kernels take records because a record is one bare pointer, with no references to count.
    """
    size = kind.itemsize * length
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(kind)


class Blocks:
    """Shares out the rows of a table, in the order in which they are asked for."""

    def __init__(self) -> None:
        self.rows = 0

    def add(self, size: int) -> int:
        """Set so many rows aside, and give the first."""
        self.rows += size
        return self.rows - size


def address(context: Any, builder: Any, kind: Any, array: Any, piece: Any, index: Any) -> Any:
    """Where a contiguous array has this piece, if it is cut into pieces of the given LLVM type."""
    start = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(start, piece.as_pointer()), [index])


def _word_at(_typing: Any, octets: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        word = context.get_value_type(types.int64)
        return builder.load(address(context, builder, octets, given[0], word, given[1]), align=1)

    return types.int64(octets, types.int64), emit


def _copy(_typing: Any, record: Any, source: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> None:
        cgutils.raw_memmove(builder, *given, cgutils.intp_t(record.size), 1)

    return types.void(record, record), emit


word_at: Callable[[Any, int], int] = intrinsic(_word_at)
"""Eight bytes of a contiguous array, from byte `8 * index`, as one word."""
copy: Callable[[Any, Any], None] = intrinsic(_copy)
"""Overwrite a record with another of its kind."""
