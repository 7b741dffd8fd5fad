"""A stored game is its deal and an append-only log. Its state is the log, replayed."""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from threading import Lock
from time import time
from typing import Any, Generic, Protocol, Self, TypeVar

from cachetools import LRUCache

from tallydeck.errors import IllegalMove, Reason, TallydeckError
from tallydeck.logs import log_failure
from tallydeck.play.access import no_such_game, require_known_rules
from tallydeck.store import Transaction
from tallydeck.store.documents import Summary
from tallydeck.store.records import SUMMARY_VERSION, Addition, Event, GameRecord, Stored

LONGEST_LOG = 20_000


class GameSession(Protocol):
    def follow(self, event: Event) -> Self: ...
    def summary(self) -> Summary: ...


Session = TypeVar("Session", bound=GameSession)


@dataclass(frozen=True, slots=True)
class Replayed(Generic[Stored, Session]):
    record: Stored
    version: int  # the length of the log
    session: Session

    @property
    def is_full(self) -> bool:
        return self.version >= LONGEST_LOG

    def require_room(self) -> None:
        """For a player's command. A game that is full can still be ended, and looked at."""
        if self.is_full:
            raise IllegalMove(Reason.GAME_TOO_LONG, most=LONGEST_LOG)

    def following(self, events: Sequence[Event]) -> Self:
        """If the rules accept them all; otherwise it raises. Nothing is stored."""
        session = self.session
        for event in events:
            session = session.follow(event)
        return replace(self, version=self.version + len(events), session=session)

    def addition(self, events: Sequence[Event]) -> Addition:
        """What to store of a game that has followed these events."""
        return Addition(self.record.id, self.version, events, self.session.summary())


class Journal(Generic[Stored, Session]):
    """Loads and extends the logs of some kinds of game.

    It remembers recent states so as to replay only new events. The database stays the authority.
    """

    def __init__(
        self,
        stored: type[Stored],
        kinds: Collection[str],
        begin: Callable[[Stored], Session],
        remembered: int,
    ) -> None:
        self._stored, self._kinds, self._begin = stored, kinds, begin
        self._recent, self._lock = LRUCache[str, tuple[int, Session]](remembered), Lock()

    def create(
        self, transaction: Transaction, record: Stored, game_id: str | None = None
    ) -> Replayed[Stored, Session]:
        """A new game with the deal, the setup and the owners of this record.

        An id that is given must never have been that of another game.
        """
        session, now = self._begin(record), time()
        summary: Any = session.summary()  # Of the record's own kind, which types cannot state.
        game_id = game_id or secrets.token_hex(8)
        record = replace(record, id=game_id, created_at=now, opened_at=now, summary=summary)
        transaction.games.add(record)
        return Replayed(record, 0, session)

    def load(self, transaction: Transaction, game_id: str) -> Replayed[Stored, Session]:
        return self.replay(transaction, transaction.games.find(game_id))

    def replay(
        self, transaction: Transaction, record: GameRecord | None
    ) -> Replayed[Stored, Session]:
        """Never after adding events in one transaction, for it must remember only saved states."""
        game = self.peek(transaction, record)
        self.remember(game)
        return game

    def peek(
        self, transaction: Transaction, record: GameRecord | None
    ) -> Replayed[Stored, Session]:
        """As `replay`, but nothing is remembered, so the transaction may have added events."""
        if record:
            require_known_rules(record)
        if not isinstance(record, self._stored) or record.kind not in self._kinds:
            raise no_such_game()
        with self._lock:
            known = self._recent.get(record.id)
        version, session = known or (0, self._begin(record))
        events = transaction.games.log(record.id, version) if version < record.length else []
        return Replayed(record, version, session).following(events)

    def summarise_again(self, transaction: Transaction, record: GameRecord) -> None:
        """If it is of these kinds. A game whose log is damaged keeps the summary that it has."""
        if not isinstance(record, self._stored) or record.kind not in self._kinds:
            return
        with log_failure(f"Summarising game {record.id}", TallydeckError):
            summary = self.peek(transaction, record).session.summary()
            transaction.games.change(record.id, summary=summary)
        transaction.games.change(record.id, summary_version=SUMMARY_VERSION)

    def remember(self, game: Replayed[Stored, Session]) -> None:
        """A state whose events have been committed."""
        with self._lock:
            self._recent[game.record.id] = (game.version, game.session)
