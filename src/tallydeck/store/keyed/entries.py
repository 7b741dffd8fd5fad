"""Entries of JSON under keys that look like paths: those committed, and a transaction's draft."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from tallydeck.store.interface import StorageError

_TEXTS_REMEMBERED = 1024  # twice the pages of the longest log
Parsed = TypeVar("Parsed")
_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def sortable(time: float) -> str:
    """A time as part of a key.

    >>> sortable(12.5)
    '000000000012.5000000'
    """
    return f"{time:020.7f}"


def parse(key: str, text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        raise StorageError(f"the entry {key} is not JSON", "damaged") from error


def _folder(key: str) -> str:
    return key[: key.rfind("/") + 1]


class Committed:
    """It keeps what it has written, so `read` may lag behind the changes that were taken."""

    def __init__(self, keys: Iterable[str], read: Callable[[str], str]) -> None:
        self._read = lru_cache(_TEXTS_REMEMBERED)(read)
        self._written: dict[str, str] = {}
        self.untaken: dict[str, str | None] = {}
        self.parsed: dict[str, Any] = {}  # by key, until that entry changes
        self.without_outlines = set[str]()  # games that have been found to have none saved
        self.folders = defaultdict[str, set[str]](set)
        for key in keys:
            self.folders[_folder(key)].add(key)

    def text(self, key: str) -> str | None:
        if key not in self.folders.get(_folder(key), ()):
            return None
        return self._written.get(key) or self._read(key)

    def unlisted(self, key: str) -> str | None:
        """An entry that should be there, though the host did not list its key."""
        try:
            return self._read.__wrapped__(key)
        except KeyError:
            return None

    def apply(self, changes: dict[str, str | None]) -> None:
        self.untaken |= changes
        for key, text in changes.items():
            self.parsed.pop(key, None)
            if text is None:
                self.folders[_folder(key)].discard(key)
                self._written.pop(key, None)
            else:
                self.folders[_folder(key)].add(key)
                self._written[key] = text


class Draft:
    """What one transaction sees. Each `get` parses afresh, so the caller may change its result."""

    def __init__(self, committed: Committed) -> None:
        self._committed = committed
        self._folders = defaultdict[str, dict[str, str | None]](dict)
        self.without_outlines = committed.without_outlines

    def text(self, key: str) -> str | None:
        drafted = self._folders.get(_folder(key), {})
        return drafted[key] if key in drafted else self._committed.text(key)

    def get(self, key: str) -> Any:
        """None if there is no such entry."""
        text = self.text(key)
        return None if text is None else parse(key, text)

    def page(self, key: str) -> str:
        """The text of a page that a game's log must have."""
        if text := self.text(key) or self._committed.unlisted(key):
            return text
        raise StorageError(f"the entry {key} is missing", "damaged")

    def parsed(
        self, keys: Collection[str], make: Callable[[list[str]], list[Parsed]]
    ) -> list[Parsed]:
        """What `make` gives for each key. It is remembered, so nobody may change it."""
        known = {} if self._folders else self._committed.parsed
        if new := [key for key in keys if key not in known]:
            known.update(zip(new, make(new), strict=True))
        return [known[key] for key in keys]

    def put(self, key: str, value: object) -> None:
        self._folders[_folder(key)][key] = _encode(value)

    def delete(self, key: str) -> None:
        self._folders[_folder(key)][key] = None

    def under(self, folder: str) -> list[str]:
        """The keys in a folder, and in the folders inside it, in order."""
        return sorted(self.all_under(folder))

    def all_under(self, folder: str) -> set[str]:
        found = set[str]()
        for name, keys in self._committed.folders.items():
            if name.startswith(folder):
                found |= keys
        for name, drafted in self._folders.items():
            if name.startswith(folder):
                found |= drafted.keys()
                found -= {key for key, text in drafted.items() if text is None}
        return found

    def changes(self) -> dict[str, str | None]:
        drafted = (item for folder in self._folders.values() for item in folder.items())
        return {
            key: text
            for key, text in drafted
            if text != self._committed.text(key) or key.startswith("log/")  # It may be unlisted.
        }
