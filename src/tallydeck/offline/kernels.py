"""Calling the kernels as WebAssembly, where there is no Numba. `js/kernels.js` attaches them.

`site_builder/kernels/entries.py` is the other half of each call, and describes the frame.
"""

import json
import pickle
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from importlib import import_module
from struct import Struct
from types import ModuleType
from typing import Any

FRAME_BYTES = 1 << 10
SCRATCH_BYTES = 1 << 20
"""All that a kernel may allocate in one call from Python."""

Kind = Any
"""A type in `kernels.json`: a `struct` code for a number, or else a dict."""
Entry = Callable[[int], int]
_COMPILERS = ("numba", "numba.core", "numba.extending", "llvmlite")


def attach(signatures: str, entry_for: Callable[[str], Entry]) -> None:
    """From now on, `@kernel` gives the compiled function of that name. NumPy is not yet needed."""
    compiled, frames = json.loads(signatures), list[Any]()

    def kernel(function: Callable[..., Any]) -> Callable[..., Any]:
        if (name := f"{function.__module__}.{function.__name__}") not in compiled:
            return partial(_refuse, name)
        if not frames:
            frames.append(import_module("numpy").zeros(FRAME_BYTES + SCRATCH_BYTES, "uint8"))
        return _caller(name, compiled[name], entry_for(name), frames[0])

    compiling = ModuleType("tallydeck.kernels.compiling")
    vars(compiling).update(kernel=kernel, inlined=kernel, borrowing=kernel)
    sys.modules[compiling.__name__] = compiling
    sys.modules.update({name: _AbsentModule(name) for name in _COMPILERS})


def _refuse(name: str, *_given: object) -> None:
    raise NotImplementedError(f"{name} was compiled only for other kernels to call")


def _caller(name: str, signature: Kind, entry: Entry, frame: Any) -> Callable[..., Any]:
    takes, gives = {"tuple": signature["takes"]}, signature["gives"]
    arguments, results = Struct(f"<{_codes(takes)}"), Struct(f"<{_codes(gives)}")
    flatten, memory = _flattener(takes), memoryview(frame)

    def call(*given: object) -> Any:
        slots: list[object] = []
        try:
            flatten(given, slots)
            arguments.pack_into(memory, 0, *slots)
        except Exception as mismatch:
            raise TypeError(f"{name} was not compiled for this call: {mismatch}") from mismatch
        if length := entry(id(frame)):
            kind, details, _place = pickle.loads(memory[:length])
            raise kind(*details or ())
        return gives and _built(gives, iter(results.unpack_from(memory)))

    return call


def _codes(kind: Kind) -> str:
    if kind is None:
        return ""
    if isinstance(kind, str):
        return "?7x" if kind == "?" else kind
    return "".join(map(_codes, kind["tuple"])) if "tuple" in kind else "Q"


def _flattener(kind: Kind) -> Callable[[Any, list[object]], None]:
    """It adds a value's slots to a list. Kernels trust their arrays, so each is checked here."""
    if isinstance(kind, str):
        return lambda number, slots: slots.append(number)
    if "tuple" not in kind:
        return _addresser(kind)
    parts = [_flattener(part) for part in kind["tuple"]]
    are_numbers = all(isinstance(part, str) for part in kind["tuple"])

    def flatten(values: Any, slots: list[object]) -> None:
        if len(values) != len(parts):
            raise TypeError(f"{len(values)} values were given for {len(parts)}")
        if are_numbers:
            slots += values
        else:
            for part, value in zip(parts, values, strict=False):
                part(value, slots)

    return flatten


def _addresser(kind: Mapping[str, Any]) -> Callable[[Any, list[object]], None]:
    numpy = import_module("numpy")
    dimensions, record_size = kind.get("dimensions", 0), kind.get("record")
    holder, dtype = numpy.ndarray if dimensions else numpy.void, numpy.dtype(kind.get("dtype"))

    def add_address(value: Any, slots: list[object]) -> None:
        if not (
            type(value) is holder
            and (value.itemsize == record_size if record_size else value.dtype == dtype)
            and (not dimensions or (value.ndim == dimensions and value.flags.c_contiguous))
        ):
            raise TypeError(f"it takes {kind}")
        slots.append(id(value))

    return add_address


def _built(kind: Kind, numbers: Iterator[object]) -> object:
    if isinstance(kind, str):
        return next(numbers)
    parts = [_built(part, numbers) for part in kind["tuple"]]
    if "class" in kind:
        module, name = kind["class"]
        return getattr(sys.modules[module], name)(*parts)
    return tuple(parts)


class _Absent(type):
    """Any part of a compiler. `kernels/intrinsics/` calls and subclasses these as it is imported,
    to define what only a kernel can use. So none of that has to work here.
    """

    def __getattr__(cls, name: str) -> "_Absent":
        return cls

    def __call__(cls, *_given: object) -> "_Absent":
        return cls


class _AbsentModule(ModuleType):
    def __getattr__(self, name: str) -> _Absent:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Absent(name, (), {})
