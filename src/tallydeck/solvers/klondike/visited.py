"""The states met so far: open addressing, with linear probing.

A row of the table is a key (0 in a free row) and the stock places already offered there. Two
states that differ only in how far the stock is turned share a row: the second is searched only
for the stock cards that the first could not reach.
"""

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import scatter
from tallydeck.solvers.klondike.states import Array

KEY, PLACES = 0, 1


@kernel
def row_for(table: Array, key: int) -> int:
    """The key's row, or the free row where it belongs. The table's length is a power of two."""
    last = len(table) - 1
    row = scatter(key) >> 32 & last
    while table[row, KEY] != key and table[row, KEY] != 0:
        row = row + 1 & last
    return row


@kernel
def copy_rows(table: Array, larger: Array, start: int, stop: int) -> None:
    for old in range(start, min(stop, len(table))):
        key = table[old, KEY]
        if key:
            new = row_for(larger, key)
            larger[new, KEY] = key
            larger[new, PLACES] = table[old, PLACES]
