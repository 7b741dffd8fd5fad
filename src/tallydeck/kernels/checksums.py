"""Numba's cache, with a checksum at the end of each file.

Numba unpickles its files unguarded, and runs the machine code in them. So a file that is cut short
fails at every start, and one wrong bit can crash the process or change a verdict. Here a damaged
file counts as a missing one, which Numba compiles and saves again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile

from tallydeck.logs import log_failure

_LENGTH = sha256().digest_size


class CheckedCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _CheckedFiles(
            self.cache_path, self._impl.filename_base, self._impl.locator.get_source_stamp()
        )

    def save_overload(self, signature: object, compiled: object) -> None:
        with log_failure("Saving a kernel", OSError):  # On a full disk the kernel still runs.
            super().save_overload(signature, compiled)


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    def _load_index(self) -> Any:
        return super()._load_index() if _is_whole(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_whole(self._data_path(name)) else None

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[BytesIO]:
        """Unpickling stops before the checksum."""
        yield (content := BytesIO())
        with super()._open_for_write(path) as file:
            file.write(content.getvalue() + sha256(content.getvalue()).digest())


def _is_whole(path: str) -> bool:
    try:
        content = Path(path).read_bytes()
    except OSError:
        return False
    return sha256(content[:-_LENGTH]).digest() == content[-_LENGTH:]
