"""What Numba does not spell: counting bits, and vectors of floats that stay in registers.

LLVM cuts a vector to fit whatever processor it compiles for. Sums keep their written order.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 32
Vector = Any
"""`LANES` float32 values. It exists only inside a kernel."""

_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_FLOATS, None)
_INDEX = ir.IntType(32)
_CACHE_LINE = 64


class _VectorType(types.Type):  # type: ignore[misc]
    pass


@register_model(_VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS)


_VECTOR = _VectorType("CalculationVector")


def records(kind: np.dtype[np.void], length: int) -> Any:
    """Zeroed records, the first of which starts a cache line.

    Kernels take records because a record is one bare pointer, with no references to count.
    """
    size = kind.itemsize * length
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(kind)


def _instruction(define: Callable[..., Any]) -> Callable[..., Any]:
    made: Callable[..., Any] = intrinsic(define)
    return made


def _pure(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, arguments: emit(builder, *arguments)


@_instruction
def count(typing: Any, word: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), _pure(lambda builder, bits: builder.ctpop(bits))


@_instruction
def first(typing: Any, word: Any) -> Any:
    """The number of the lowest bit that is set."""
    defined = cgutils.false_bit
    return types.int64(types.int64), _pure(lambda builder, bits: builder.cttz(bits, defined))


@_instruction
def word_at(typing: Any, octets: Any, index: Any) -> Any:
    """Eight bytes of a contiguous array, from byte `8 * index`, as one word."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = context.make_array(octets)(context, builder, arguments[0]).data
        words = builder.bitcast(start, ir.IntType(64).as_pointer())
        return builder.load(builder.gep(words, [arguments[1]]), align=1)

    return types.int64(octets, types.int64), emit


@_instruction
def copy(typing: Any, record: Any, source: Any) -> Any:
    """Overwrite a record with another of its kind."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cgutils.raw_memmove(builder, *arguments, cgutils.intp_t(record.size), 1)
        return context.get_dummy_value()

    return types.none(record, record), emit


def _address(context: Any, builder: Any, kind: Any, table: Any, row: Any) -> Any:
    start = context.make_array(kind)(context, builder, table).data
    return builder.gep(builder.bitcast(start, _FLOATS.as_pointer()), [row])


@_instruction
def load(typing: Any, table: Any, row: Any) -> Any:
    """A row of a contiguous float32 table that is `LANES` wide."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, table, *arguments), align=4)

    return _VECTOR(table, types.int64), emit


@_instruction
def store(typing: Any, table: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, table, *arguments[:2]), align=4)
        return context.get_dummy_value()

    return types.none(table, types.int64, _VECTOR), emit


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.Constant(ir.VectorType(_INDEX, LANES), lanes))


@_instruction
def spread(typing: Any, number: Any) -> Any:
    """The number in every lane."""

    def emit(builder: Any, value: Any) -> Any:
        return _shuffled(builder, builder.insert_element(_ZEROS, value, _INDEX(0)), [0] * LANES)

    return _VECTOR(types.float32), _pure(emit)


@_instruction
def add(typing: Any, left: Any, right: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), _pure(
        lambda build, a, b: build.fadd(a, b, flags=["contract"])
    )


@_instruction
def times(typing: Any, left: Any, right: Any) -> Any:
    return _VECTOR(_VECTOR, _VECTOR), _pure(
        lambda build, a, b: build.fmul(a, b, flags=["contract"])
    )


@_instruction
def where_positive(typing: Any, gate: Any, vector: Any) -> Any:
    """The vector in the lanes where the gate is positive, and zero in the others."""

    def emit(builder: Any, gates: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", gates, _ZEROS), values, _ZEROS)

    return _VECTOR(_VECTOR, _VECTOR), _pure(emit)


@_instruction
def total(typing: Any, vector: Any) -> Any:
    """The sum of the lanes."""

    def emit(builder: Any, sums: Any) -> Any:
        half = LANES
        while half := half // 2:
            sums = builder.fadd(sums, _shuffled(builder, sums, [n ^ half for n in range(LANES)]))
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(_VECTOR), _pure(emit)
