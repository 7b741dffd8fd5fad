"""A row of 32 floats that a kernel holds in vector registers.

Numba's own loops would keep every running sum in memory. These work inside kernels only, on
C-ordered float32 arrays that are `WIDTH` wide, and check no index.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

WIDTH = 32
Rows = NDArray[np.float32]


class Lanes(Protocol):
    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __mul__(self, other: "Lanes") -> "Lanes": ...


def blank_rows(count: int) -> Rows:
    """Zeros that start on a cache line, so that no load straddles two."""
    spare = np.zeros((count + 1) * WIDTH, np.float32)
    start = -spare.ctypes.data % 64 // spare.itemsize
    return spare[start : start + count * WIDTH].reshape(count, WIDTH)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_LANES = _LanesType()
_ROWS = types.Array(types.float32, 2, "C")
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_INDEX = ir.IntType(32)

register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _define_operator(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return getattr(builder, instruction)(*given, flags=["contract"])

    type_callable(symbol)(lambda _: lambda left, right: _LANES if left == right == _LANES else None)
    lower_builtin(symbol, _LanesType, _LanesType)(emit)


_define_operator(operator.add, "fadd")
_define_operator(operator.mul, "fmul")


def _address(context: Any, builder: Any, rows: Any, index: Any) -> Any:
    first = context.make_array(_ROWS)(context, builder, rows).data
    return builder.gep(builder.bitcast(first, _VECTOR.as_pointer()), [index])


def _shuffled(builder: Any, lanes: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(lanes, _ZEROS, ir.Constant(ir.VectorType(_INDEX, WIDTH), order))


def _row(_typing: Any, rows: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.load(_address(context, builder, *given), align=4)

    return _LANES(_ROWS, types.int64), emit


def _put(_typing: Any, rows: Any, index: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> None:
        builder.store(given[2], _address(context, builder, *given[:2]), align=4)

    return types.void(_ROWS, types.int64, _LANES), emit


def _repeated(builder: Any, value: Any) -> Any:
    return _shuffled(builder, builder.insert_element(_ZEROS, value, _INDEX(0)), [0] * WIDTH)


def _filled(_typing: Any, value: Any) -> Any:
    return _LANES(types.float32), lambda _context, builder, _, given: _repeated(builder, given[0])


def _spread(_typing: Any, rows: Any, index: Any, lane: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        start = _address(context, builder, *given[:2])
        floats = builder.bitcast(start, ir.FloatType().as_pointer())
        return _repeated(builder, builder.load(builder.gep(floats, [given[2]])))

    return _LANES(_ROWS, types.int64, types.int64), emit


def _gated(_typing: Any, lanes: Any, gate: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", given[1], _ZEROS), given[0], _ZEROS)

    return _LANES(_LANES, _LANES), emit


def _total(_typing: Any, lanes: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        sums = given[0]
        for step in (16, 8, 4, 2, 1):
            sums = builder.fadd(sums, _shuffled(builder, sums, [n ^ step for n in range(WIDTH)]))
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(_LANES), emit


row: Callable[[Rows, int], Lanes] = intrinsic(_row)
put: Callable[[Rows, int, Lanes], None] = intrinsic(_put)
filled: Callable[[float], Lanes] = intrinsic(_filled)
spread: Callable[[Rows, int, int], Lanes] = intrinsic(_spread)
"""One float of a row, in every lane."""
gated: Callable[[Lanes, Lanes], Lanes] = intrinsic(_gated)
"""The first argument where the second is positive, and zero elsewhere."""
total: Callable[[Lanes], float] = intrinsic(_total)
