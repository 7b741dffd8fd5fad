"""Blanking CPython's tables for Chinese, Japanese and Korean encodings in Pyodide's runtime.

They are 0.3 MB of its download, and no library holds an encoding that reads them. Unicode text
in those languages does not need them. This runs in Pyodide, on the folder that `libraries.py` has
prepared. The structures are those of CPython's `Modules/cjkcodecs/cjkcodecs.h`.
"""

import ctypes
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

RUNTIME = Path("/build/runtime")
_MODULES = "_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw"
_OF_ANOTHER_SHAPE = "__map_jisx0213_pair"
_BYTES_IN_A_CELL = 2
_SMALLEST = 2000
"""In bytes. A smaller table saves little, and something else might have the same bytes."""


class Row(ctypes.Structure):
    _fields_ = (("cells", ctypes.c_size_t), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class CharacterSet(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


def character_sets() -> Iterator[CharacterSet]:
    address_in = ctypes.pythonapi.PyCapsule_GetPointer
    address_in.argtypes, address_in.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_void_p
    for module in map(import_module, _MODULES):
        for name, capsule in vars(module).items():
            if name.startswith("__map_") and name != _OF_ANOTHER_SHAPE:
                yield CharacterSet.from_address(address_in(capsule, b"multibytecodec.map"))


def cells_of(rows: list[Row]) -> bytes:
    """A table's rows lie one after another, and their cells hold no pointers."""
    filled = [row for row in rows if row.cells]
    start = min(row.cells for row in filled)
    end = max(row.cells + _BYTES_IN_A_CELL * (row.last - row.first + 1) for row in filled)
    return ctypes.string_at(start, end - start).strip(b"\0")  # A file may leave these zeros out.


def main() -> None:
    runtime = RUNTIME.read_bytes()
    for each in character_sets():
        tables = (cells_of(rows.contents) for rows in (each.encoding, each.decoding) if rows)
        for table in (table for table in tables if len(table) >= _SMALLEST):
            if (count := runtime.count(table)) != 1:
                raise LookupError(f"The runtime has a table of {each.name} {count} times")
            runtime = runtime.replace(table, bytes(len(table)))
    RUNTIME.write_bytes(runtime)


if __name__ == "__main__":
    main()
