"""Queries about games and their logs."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from time import time
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.schema import events, games

Json = dict[str, Any]
SUMMARY_VERSION = 2
"""Raise it when a summary must hold more, and stored ones are derived again."""


@dataclass(frozen=True, slots=True)
class GameRecord:
    id: str
    kind: str
    rules_version: int
    options: Json
    deal: str
    number: int | None
    setup: Json
    summary: Json
    created_at: float
    opened_at: float
    length: int = 0
    profile_id: str | None = None
    class_id: str | None = None
    pupil_id: str | None = None
    challenge: str | None = None
    summary_version: int = SUMMARY_VERSION


class Event(NamedTuple):
    action: str
    seat: int = 1
    spent_ms: int = 0  # time at the table since the event before
    command_id: str | None = None
    at: float = 0  # when it came; left at 0, when it is stored


class Addition(NamedTuple):
    game_id: str
    length: int  # of the log, with these events
    events: Sequence[Event]
    summary: Json


# The statements behind every move are built once.
_GAME = select(games).where(games.c.id == bindparam("game"))
_LOG = (
    select(events.c.action, events.c.seat, events.c.spent_ms, events.c.command_id, events.c.at)
    .where(events.c.game_id == bindparam("game"), events.c.place > bindparam("after"))
    .order_by(events.c.place)
)
_IDS = bindparam("ids", expanding=True, type_=games.c.id.type)
_GAMES = select(games).where(games.c.id.in_(_IDS)).order_by(games.c.created_at)
_COMMANDS = select(events.c.game_id, events.c.command_id).where(
    events.c.game_id.in_(_IDS), events.c.command_id.in_(bindparam("commands", expanding=True))
)
_KINDS = select(games.c.id, games.c.kind).where(games.c.id.in_(_IDS))
_APPEND = insert(events)
_CHANGE = update(games).where(games.c.id == bindparam("game"))


def add(transaction: Transaction, record: GameRecord) -> None:
    transaction.execute(insert(games), asdict(record))


def find(transaction: Transaction, game_id: str) -> GameRecord | None:
    row = transaction.execute(_GAME, {"game": game_id}).first()
    return GameRecord(*row) if row else None


def latest(
    transaction: Transaction, profile_id: str, kind: str, number: int | None = None, limit: int = 1
) -> list[GameRecord]:
    """A profile's solitaires of one kind, and of a deal number if given, the last opened first."""
    query = select(games).filter_by(profile_id=profile_id, kind=kind)
    if number is not None:
        query = query.where(games.c.number == number)
    query = query.order_by(games.c.opened_at.desc()).limit(limit)
    return [GameRecord(*row) for row in transaction.execute(query)]


def any_opened(transaction: Transaction, profile_id: str) -> bool:
    query = select(games.c.id).filter_by(profile_id=profile_id).limit(1)
    return transaction.execute(query).first() is not None


def with_old_summaries(transaction: Transaction) -> list[str]:
    query = select(games.c.id).where(games.c.summary_version < SUMMARY_VERSION)
    return list(transaction.execute(query).scalars())


def where(transaction: Transaction, **values: str) -> list[GameRecord]:
    """The oldest first."""
    query = select(games).filter_by(**values).order_by(games.c.created_at)
    return [GameRecord(*row) for row in transaction.execute(query)]


def solitaires_of_class(transaction: Transaction, class_id: str, since: float) -> list[GameRecord]:
    """Those of its pupils, the oldest first."""
    theirs = select(games).filter_by(class_id=class_id).where(games.c.pupil_id.is_not(None))
    query = theirs.where(games.c.created_at >= since).order_by(games.c.created_at)
    return [GameRecord(*row) for row in transaction.execute(query)]


def with_ids(transaction: Transaction, ids: Collection[str]) -> list[GameRecord]:
    return [GameRecord(*row) for row in transaction.execute(_GAMES, {"ids": list(ids)})]


def kinds(transaction: Transaction, ids: Collection[str]) -> dict[str, str]:
    return {row.id: row.kind for row in transaction.execute(_KINDS, {"ids": list(ids)})}


def change(transaction: Transaction, game_id: str, **values: Any) -> None:
    transaction.execute(_CHANGE, {"game": game_id, **values})


def remove(transaction: Transaction, ids: Collection[str]) -> None:
    transaction.execute(delete(games).where(games.c.id.in_(ids)))


def log(transaction: Transaction, game_id: str, after: int = 0) -> list[Event]:
    return [Event(*row) for row in transaction.execute(_LOG, {"game": game_id, "after": after})]


def commands(
    transaction: Transaction, game_ids: Collection[str], command_ids: Collection[str]
) -> set[tuple[str, str | None]]:
    """The pairs of a game and a command that are in the logs."""
    rows = transaction.execute(_COMMANDS, {"ids": list(game_ids), "commands": list(command_ids)})
    return {(game_id, command_id) for game_id, command_id in rows}


def append(transaction: Transaction, additions: Sequence[Addition]) -> None:
    now = time()
    rows = [
        event._asdict() | {"game_id": game_id, "place": place, "at": event.at or now}
        for game_id, length, new, _ in additions
        for place, event in enumerate(new, length - len(new) + 1)
    ]
    changes = [
        {"game": game_id, "length": length, "summary": summary, "opened_at": now}
        for game_id, length, _, summary in additions
    ]
    transaction.execute(_APPEND, rows)
    transaction.execute(_CHANGE, changes)
