"""A signed 64-bit word as a set of bits, or as a key to hash."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from tallydeck.kernels.compiling import kernel

SCATTER = 0x2545F4914F6CDD1D
_ZERO_IS_POISON = cgutils.false_bit  # so an empty word has a defined answer


def _of_a_word(emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_typing: Any, word: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _, given: emit(builder, *given)

    return intrinsic(typed)


count: Callable[[int], int] = _of_a_word(lambda builder, word: builder.ctpop(word))
"""How many bits are set."""
lowest: Callable[[int], int] = _of_a_word(lambda builder, word: builder.cttz(word, _ZERO_IS_POISON))
"""The number of the lowest bit that is set, or 64 if none is."""
highest: Callable[[int], int] = _of_a_word(
    lambda builder, word: builder.sub(word.type(63), builder.ctlz(word, _ZERO_IS_POISON))
)
"""The number of the highest bit that is set, or -1 if none is."""


@kernel
def up_to_last(word: int) -> int:
    """The highest bit and all the bits below it."""
    return (1 << (highest(word) + 1)) - 1


@kernel
def before_first(word: int) -> int:
    """All the bits below the lowest: every bit, for the empty set."""
    return (word - 1) & ~word


@kernel
def flood(seeds: int, passable: int) -> int:
    """The seeds, each spread upwards through passable bits and on to the bit after them."""
    return seeds | (((seeds & passable) + passable) ^ passable)


@kernel
def scatter(word: int) -> int:
    """A quick hash, of which only the upper half is well mixed."""
    return (word ^ word >> 29) * SCATTER


@kernel
def scramble(word: int) -> int:
    word = scatter(word)
    return (word ^ word >> 32) * 0x5851F42D4C957F2D
