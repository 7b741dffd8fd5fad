"""Sets of cards or slots as the bits of one signed 64-bit word."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic

from tallydeck.kernels.compiling import kernel


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing_context: Any, word: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


count = _instruction(lambda builder, word, _: builder.ctpop(word))
first = _instruction(lambda builder, word, zero_is_poison: builder.cttz(word, zero_is_poison))
_leading_zeros = _instruction(lambda builder, word, poison: builder.ctlz(word, poison))


@kernel
def last(word: int) -> int:
    """The number of the highest bit, or -1 for the empty set."""
    return 63 - _leading_zeros(word)


@kernel
def up_to_last(word: int) -> int:
    """The highest bit and all the bits below it."""
    return (1 << (last(word) + 1)) - 1


@kernel
def before_first(word: int) -> int:
    """All the bits below the lowest: every bit, for the empty set."""
    return (word - 1) & ~word


@kernel
def flood(seeds: int, passable: int) -> int:
    """The seeds, each spread upwards through passable bits and on to the bit after them."""
    return seeds | (((seeds & passable) + passable) ^ passable)


@kernel
def scramble(word: int) -> int:
    word = (word ^ (word >> 29)) * 0x2545F4914F6CDD1D
    return (word ^ (word >> 32)) * 0x5851F42D4C957F2D
