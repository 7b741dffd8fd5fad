"""Transactions over the entries, and the changes that they leave for the host to save."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from tallydeck.errors import Reason, Unavailable
from tallydeck.store.interface import StorageError, Store, Transaction
from tallydeck.store.keyed.answers import KeyedAnswers
from tallydeck.store.keyed.entries import Committed, Draft
from tallydeck.store.keyed.games import KeyedGames, KeyedPlayers
from tallydeck.store.keyed.profiles import KeyedProfiles

LAYOUT_VERSION = 1


class KeyedTransaction(Transaction):
    def __init__(self, draft: Draft) -> None:
        self.profiles, self.games = KeyedProfiles(draft), KeyedGames(draft)
        self.players, self.answers = KeyedPlayers(draft), KeyedAnswers(draft)

    def lock(self, *keys: str) -> None:
        """There is one writer at a time."""

    def announce(self, kind: Literal["table", "class"], key: str, news: object = None) -> None:
        """Nobody listens."""


class KeyedStore(Store):
    """For solo play, on one thread. `keys` are those saved, and `read` gives the text of one.

    `keys` may leave out the logs, which are most of what is stored. If `read` then gives nothing
    for a page of one, the transaction fails, and the host may load that log and try again.

    It raises `Unavailable` for a newer layout. If its changes cannot be saved, make a new store.
    """

    is_shared = False

    def __init__(self, keys: Iterable[str], read: Callable[[str], str]) -> None:
        self._committed = Committed(keys, read)
        version = Draft(self._committed).get("version")
        if not isinstance(version, int | None):
            raise StorageError("the layout's version is not a number", "damaged")
        if version and version > LAYOUT_VERSION:
            raise Unavailable(Reason.SAVED_BY_NEWER)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        yield KeyedTransaction(Draft(self._committed))

    @contextmanager
    def write(self, *keys: str) -> Iterator[Transaction]:
        draft = Draft(self._committed)
        yield KeyedTransaction(draft)
        changes = draft.changes()
        if changes and draft.text("version") is None:
            changes["version"] = str(LAYOUT_VERSION)
        self._committed.apply(changes)

    def take_changes(self) -> dict[str, str | None]:
        """The entries that have been committed since the last call. None means deleted."""
        changes, self._committed.untaken = self._committed.untaken, {}
        return changes

    def forget_deleted(self) -> None:
        """A deleted entry is among the changes, and no other holds a copy."""
