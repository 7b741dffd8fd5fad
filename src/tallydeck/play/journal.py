"""A stored game is its deal and an append-only log. Its state is the log, replayed."""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from threading import Lock
from time import time
from typing import Generic, TypeVar

from cachetools import LRUCache

from tallydeck.accounts import NotFound
from tallydeck.errors import IllegalMove, Reason, TallydeckError
from tallydeck.language import gettext
from tallydeck.store import Transaction
from tallydeck.store.records import SUMMARY_VERSION, Addition, Event, GameRecord, Json

RULES_VERSION = 1
"""Stored with each game. A ruling that changes what an old log means needs a new version."""

LONGEST_LOG = 20_000
State = TypeVar("State")


def no_such_game() -> NotFound:
    return NotFound(gettext("this browser has no such game"))


@dataclass(frozen=True, slots=True)
class Replayed(Generic[State]):
    record: GameRecord
    version: int  # the length of the log
    state: State

    @property
    def is_full(self) -> bool:
        return self.version >= LONGEST_LOG

    def require_room(self) -> None:
        """For a player's command. A game that is full can still be ended, and looked at."""
        if self.is_full:
            raise IllegalMove(Reason.GAME_TOO_LONG, most=LONGEST_LOG)


class Journal(Generic[State]):
    """Loads and extends the logs of some kinds of game.

    It remembers recent states so as to replay only new events. The database stays the authority.
    """

    def __init__(
        self,
        kinds: Collection[str],
        begin: Callable[[GameRecord], State],
        follow: Callable[[State, Event], State],
        summarise: Callable[[State], Json],
        remembered: int,
    ) -> None:
        self._kinds, self._begin, self._follow, self._summarise = kinds, begin, follow, summarise
        self._recent, self._lock = LRUCache[str, tuple[int, State]](remembered), Lock()

    def create(
        self,
        transaction: Transaction,
        kind: str,
        options: Json,
        deal: str,
        number: int | None,
        setup: Json,
        **owners: str | None,
    ) -> Replayed[State]:
        now = time()
        record = GameRecord(
            id=secrets.token_hex(8),
            kind=kind,
            rules_version=RULES_VERSION,
            options=options,
            deal=deal,
            number=number,
            setup=setup,
            summary={},
            created_at=now,
            opened_at=now,
            length=0,
            summary_version=SUMMARY_VERSION,
            **owners,
        )
        state = self._begin(record)
        record = replace(record, summary=self._summarise(state))
        transaction.games.add(record)
        return Replayed(record, 0, state)

    def load(self, transaction: Transaction, game_id: str) -> Replayed[State]:
        return self.replay(transaction, transaction.games.find(game_id))

    def replay(self, transaction: Transaction, record: GameRecord | None) -> Replayed[State]:
        """Never after adding events in one transaction, for it must remember only saved states."""
        game = self.peek(transaction, record)
        self.remember(game)
        return game

    def peek(self, transaction: Transaction, record: GameRecord | None) -> Replayed[State]:
        """As `replay`, but nothing is remembered, so the transaction may have added events."""
        if not record or record.kind not in self._kinds:
            raise no_such_game()
        with self._lock:
            known = self._recent.get(record.id)
        version, state = known or (0, self._begin(record))
        events = transaction.games.log(record.id, version) if version < record.length else []
        return self.follow(Replayed(record, version, state), events)

    def summarise_again(self, transaction: Transaction, record: GameRecord) -> None:
        """If it is of these kinds. A game whose log is damaged keeps the summary that it has."""
        if record.kind not in self._kinds:
            return
        try:
            summary = self._summarise(self.peek(transaction, record).state)
        except TallydeckError:
            summary = record.summary
        transaction.games.change(record.id, summary=summary, summary_version=SUMMARY_VERSION)

    def remember(self, game: Replayed[State]) -> None:
        """A state whose events have been committed."""
        with self._lock:
            self._recent[game.record.id] = (game.version, game.state)

    def follow(self, game: Replayed[State], events: Sequence[Event]) -> Replayed[State]:
        """If the rules accept them all; otherwise it raises. Nothing is stored."""
        state = reduce(self._follow, events, game.state)
        return Replayed(game.record, game.version + len(events), state)

    def addition(self, game: Replayed[State], events: Sequence[Event]) -> Addition:
        """What to store of a game that has followed these events."""
        return Addition(game.record.id, game.version, events, self._summarise(game.state))
