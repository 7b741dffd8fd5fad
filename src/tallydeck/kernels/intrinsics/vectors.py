"""A row of 32 floats that a kernel holds in vector registers.

Numba's own loops would keep every running sum in memory. LLVM cuts a vector to fit the
processor, and sums keep their written order. Rows are C-ordered, and no index is checked.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.memory import address, records

LANES = 32
Rows = NDArray[np.float32]


class Vector(Protocol):
    def __add__(self, other: "Vector") -> "Vector": ...
    def __mul__(self, other: "Vector") -> "Vector": ...


def blank_rows(count: int) -> Rows:
    """Zeros that start on a cache line, so that no load straddles two."""
    rows: Rows = records(np.dtype(np.float32), count * LANES)
    return rows.reshape(count, LANES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__("Vector")


_VECTOR = _VectorType()
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_FLOATS, None)
_INDEX = ir.IntType(32)

register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


def _define_operator(symbol: Callable[[Any, Any], Any], instruction: str) -> None:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return getattr(builder, instruction)(*given, flags=["contract"])

    type_callable(symbol)(
        lambda _: lambda left, right: _VECTOR if left == right == _VECTOR else None
    )
    lower_builtin(symbol, _VectorType, _VectorType)(emit)


_define_operator(operator.add, "fadd")
_define_operator(operator.mul, "fmul")


def _row(context: Any, builder: Any, kind: Any, given: Any) -> Any:
    """The address of the row that an intrinsic's first two arguments name."""
    if (kind.dtype, kind.ndim, kind.layout) != (types.float32, 2, "C"):
        raise TypeError(f"{kind} does not hold rows of floats")
    return address(context, builder, kind, given[0], _FLOATS, given[1])


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, _ZEROS, ir.Constant(ir.VectorType(_INDEX, LANES), order))


def _load(_typing: Any, rows: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.load(_row(context, builder, rows, given), align=4)

    return _VECTOR(rows, types.int64), emit


def _store(_typing: Any, rows: Any, index: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> None:
        builder.store(given[2], _row(context, builder, rows, given), align=4)

    return types.void(rows, types.int64, _VECTOR), emit


def _repeated(builder: Any, value: Any) -> Any:
    return _shuffled(builder, builder.insert_element(_ZEROS, value, _INDEX(0)), [0] * LANES)


def _spread(_typing: Any, value: Any) -> Any:
    return _VECTOR(types.float32), lambda _context, builder, _, given: _repeated(builder, given[0])


def _spread_from(_typing: Any, rows: Any, index: Any, lane: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        start = _row(context, builder, rows, given)
        floats = builder.bitcast(start, ir.FloatType().as_pointer())
        return _repeated(builder, builder.load(builder.gep(floats, [given[2]])))

    return _VECTOR(rows, types.int64, types.int64), emit


def _where_positive(_typing: Any, gate: Any, vector: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", given[0], _ZEROS), given[1], _ZEROS)

    return _VECTOR(_VECTOR, _VECTOR), emit


def _total(_typing: Any, vector: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, given: Any) -> Any:
        sums = given[0]
        for step in (16, 8, 4, 2, 1):
            sums = builder.fadd(sums, _shuffled(builder, sums, [n ^ step for n in range(LANES)]))
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(_VECTOR), emit


load: Callable[[Rows, int], Vector] = intrinsic(_load)
store: Callable[[Rows, int, Vector], None] = intrinsic(_store)
spread: Callable[[float], Vector] = intrinsic(_spread)
"""The number in every lane."""
spread_from: Callable[[Rows, int, int], Vector] = intrinsic(_spread_from)
"""One float of a row in every lane. Lanes past the row's end run on into the next rows."""
where_positive: Callable[[Vector, Vector], Vector] = intrinsic(_where_positive)
"""The second vector in the lanes where the first is positive, and zero in the others."""
total: Callable[[Vector], float] = intrinsic(_total)
"""The sum of the lanes."""


@kernel
def rectified(lanes: Vector) -> Vector:
    return where_positive(lanes, lanes)


@kernel
def four_products(layer: Rows, row: int, table: Rows, matrix: int) -> tuple[Vector, ...]:
    """Four rows of a layer times the square matrix at that row of a table.

    Four at once keep the multipliers busy, and each row of the matrix is loaded only once.
    """
    one = two = three = four = spread(0)
    for lane in range(LANES):
        line = load(table, matrix + lane)
        one = one + line * spread_from(layer, row, lane)
        two = two + line * spread_from(layer, row + 1, lane)
        three = three + line * spread_from(layer, row + 2, lane)
        four = four + line * spread_from(layer, row + 3, lane)
    return one, two, three, four
