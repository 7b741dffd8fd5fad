"""What play needs of a store. Solo play needs no more than `Store` and its `Transaction`."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Literal, Protocol, TypedDict, Unpack, runtime_checkable

from tallydeck.store.documents import SolitaireSetup, Summary, WarSetup
from tallydeck.store.outlines import Outline
from tallydeck.store.records import (
    Addition,
    Alike,
    Answer,
    Code,
    Event,
    GameRecord,
    Played,
    ProfileRecord,
    PupilAtGame,
    StoredSolitaire,
    StoredWar,
)

Trouble = Literal["full", "unreachable", "damaged", "gone", "held", "other"]


class StorageError(Exception):
    """The store could not be read or written just now. The transaction is whole or absent."""

    def __init__(self, cause: str, kind: Trouble = "other") -> None:
        super().__init__(cause)
        self.kind = kind


class Profiles(Protocol):
    def of_browser(self, browser: str) -> list[ProfileRecord]:
        """The oldest first."""

    def with_ids(self, ids: Collection[str]) -> list[ProfileRecord]:
        """Each once for every browser that holds it."""

    def save(self, record: ProfileRecord) -> None:
        """Add or change it, and `hold` it."""

    def hold(self, browser: str, profile_id: str, chosen_at: float) -> None: ...
    def release(self, browser: str, profile_id: str) -> None: ...
    def remove(self, profile_id: str) -> None:
        """Its answers go with it, and so do the games that are still its own."""


class GameChange(TypedDict, total=False):
    setup: SolitaireSetup | WarSetup
    summary: Summary
    summary_version: int
    opened_at: float
    profile_id: str | None
    pupil_id: str
    challenge: str


class Games(Protocol):
    """A query that promises solitaires or Wars passes over those saved under newer rules."""

    def add(self, record: StoredSolitaire | StoredWar) -> None: ...
    def find(self, game_id: str) -> GameRecord | None: ...
    def with_ids(self, ids: Collection[str]) -> list[GameRecord]:
        """The oldest first."""

    def of_profile(self, profile_id: str, limit: int | None = None) -> list[GameRecord]:
        """Those that it owns or is a player of, in any order."""

    def latest(
        self, profile_id: str, kind: str, number: int | None = None, limit: int | None = 1
    ) -> list[StoredSolitaire]:
        """A profile's solitaires of a kind, and of any deal number given, the last opened first."""

    def dailies(self, profile_id: str) -> list[StoredSolitaire]:
        """A profile's solitaires that were dealt as some day's deal, the oldest first."""

    def outlines(self, profile_id: str) -> list[Outline]:
        """Of all a profile's solitaires, in any order."""

    def with_old_summaries(self) -> list[str]: ...
    def change(self, game_id: str, **values: Unpack[GameChange]) -> None: ...
    def remove(self, ids: Collection[str]) -> None:
        """Their logs and players go too. The answers stay."""

    def log(self, game_id: str, after: int = 0) -> list[Event]: ...
    def commands(self, game_ids: Collection[str], ids: Collection[str]) -> set[tuple[str, str]]:
        """The pairs of a game and a command's id that are in the logs."""

    def append(self, additions: Sequence[Addition]) -> None:
        """Each game counts as opened now."""


class Players(Protocol):
    """The profiles at a War: each one with a seat, and the one that opened it."""

    def add(self, game_id: str, profile_ids: Collection[str]) -> None:
        """They count as playing now. Those who are there already stay as they are."""

    def at(self, game_id: str) -> set[str]: ...
    def latest(self, profile_id: str, limit: int = 1) -> list[Played]:
        """The last played first."""

    def note_seen(
        self, lengths: Mapping[tuple[str, str], int], playing: bool = False, at: float = 0
    ) -> None:
        """How much of a log has been seen, by profile and game. It adds no player.

        With `playing`, they count as having played it last at that time, or else now.
        """


class Answers(Protocol):
    def add(self, records: Sequence[Answer]) -> None: ...
    def of_profile(self, profile_id: str, variant: str, last: int) -> list[Answer]:
        """The oldest first."""

    def all_of_profile(self, profile_id: str, since: float = 0) -> list[Answer]:
        """Those of every known variant, given at this time or later, the oldest first."""

    def alike_of_profile(self, profile_id: str) -> list[Alike]:
        """In the order in which each kind first came."""

    def finished_games(self, profile_id: str) -> dict[str, int]:
        """For each variant, how many of the games that a profile answered in are over.

        A copy of a game, at which it is a player, stands for that game: see `origins.py`.
        """


class Transaction(Protocol):
    profiles: Profiles
    games: Games
    players: Players
    answers: Answers

    def lock(self, *keys: str) -> None:
        """Hold more keys. A store that has one writer at a time need do nothing."""

    def announce(self, kind: Literal["table", "class"], key: str, news: object = None) -> None:
        """Tell any who listen to the topic "kind key", if and when this write is committed."""


class Store(Protocol):
    is_shared: bool  # by several processes, if need be

    def read(self) -> AbstractContextManager[Transaction]: ...
    def write(self, *keys: str) -> AbstractContextManager[Transaction]:
        """Saved whole when the block ends, unless it raises. Those that share a key take turns."""

    def write_first(self, *keys: str) -> AbstractContextManager[Transaction]:
        """A write that goes ahead of those that are waiting, where they wait in one queue."""
        return self.write(*keys)

    def forget_deleted(self) -> None:
        """Leave no copy of what has been deleted, as far as the store can see to that."""


class Codes(Protocol):
    def add(self, code: Code) -> None: ...
    def find(self, **values: str) -> Code | None:
        """One that has not expired."""

    def remove(self, **values: str) -> None: ...


class Sightings(Protocol):
    def save(self, seen: Mapping[str, float]) -> None: ...
    def last_seen(self, subjects: Collection[str]) -> dict[str, float]: ...


@runtime_checkable
class SharedTransaction(Protocol):
    """What a server's store adds, for play between devices and in a class."""

    codes: Codes
    sightings: Sightings

    def pupils_at(self, game_ids: Collection[str]) -> list[PupilAtGame]: ...
    def pupil_at_home(self, pupil_id: str) -> tuple[str, frozenset[str]]:
        """Their label, and the browsers at which they are signed in for homework."""

    def games_in(self, challenge_id: str) -> list[GameRecord]:
        """The oldest first."""

    def profile_names(self) -> dict[str, str]: ...
    def answers_of_pupil(self, pupil_id: str) -> list[Answer]:
        """The oldest first."""


def shared(transaction: Transaction) -> SharedTransaction:
    """Solo play never calls this."""
    if not isinstance(transaction, SharedTransaction):
        raise TypeError("this store is for solo play only")
    return transaction
