"""Turning a function into a Numba kernel, with a cache that cannot go stale or stay damaged."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.registry import CPUDispatcher

from tallydeck.kernels.cache import cache_folder, can_write
from tallydeck.kernels.checksums import CheckedCache

Function = TypeVar("Function", bound=Callable[..., Any])

_OURS = Path(__file__).parents[1]
_INTRINSICS = Path(__file__).with_name("intrinsics")
_OPTIONS: dict[str, object] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_IMPORT = re.compile(rb"^from tallydeck\.([\w.]+) import", re.MULTILINE)


def kernel(function: Function) -> Function:
    """Compile on first call. The kernel releases the GIL.

    It may use only kernels and constants from its own folder, from `intrinsics/` and from the
    packages of kernels that the folder imports, as only those name its cache.
    """
    return _compiled(function)


def inlined(function: Function) -> Function:
    """A kernel that Numba copies into its callers, which spares counting references to arrays."""
    return _compiled(function, inline="always")


def borrowing(function: Function) -> Function:
    """A kernel that makes no array, and nor do those that it calls. So none counts references."""
    return _compiled(function, _nrt=False)


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    """Other kernels call a twin of it, which is quicker to compile.

    The twin has no entry for Python, and no cache: a caller's cache holds all that it calls.
    """

    def __init__(self, function: Callable[..., Any], options: dict[str, object]) -> None:
        self._twin = numba.njit(no_cpython_wrapper=True, **options)(function)
        super().__init__(function, targetoptions={"nopython": True, **options})

    @property
    def _numba_type_(self) -> Any:
        return numba.typeof(self._twin)


def _compiled(function: Function, **options: object) -> Function:
    folder = _cache_for(Path(inspect.getfile(function)).parent)
    numba.config.CACHE_DIR = str(folder or "")
    compiled = _Kernel(function, _OPTIONS | options)
    if folder:
        compiled._cache = CheckedCache(function)  # as `cache=True` does with Numba's own
    return cast(Function, compiled)


@cache
def _cache_for(package: Path) -> Path | None:
    """A folder named by the package's sources, or `None` where nothing can be written.

    Numba's own cache does not notice when a callee or a constant in another module changes.
    """
    sources = b"".join(map(_sources, [_INTRINSICS, *_with_imported_kernels(package)]))
    folder = cache_folder() / f"{package.name}-{sha256(sources).hexdigest()[:16]}"
    return folder if can_write(folder) else None


def _with_imported_kernels(package: Path) -> list[Path]:
    """The package, then each package of kernels that it imports, directly or through another."""
    found = [package]
    for folder in found:
        for name in _IMPORT.findall(_sources(folder)):
            path = _OURS.joinpath(*name.decode().split("."))
            imported = path if path.is_dir() else path.parent
            if imported not in found and b"kernels.compiling" in _IMPORT.findall(
                _sources(imported)
            ):
                found.append(imported)
    return found


@cache
def _sources(package: Path) -> bytes:
    return b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
