"""Queries about pupils' first tries."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import case, delete, func, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.schema import pupils, tries


class TryRecord(NamedTuple):
    game_id: str
    place: int  # in the game's log
    pupil_id: str
    at: float
    variant: str
    skill: str
    fact: str
    is_right: bool
    mistake: str | None


class Count(NamedTuple):
    pupil_id: str
    is_right: bool
    mistake: str | None
    times: int


class Alike(NamedTuple):
    variant: str
    skill: str
    fact: str
    is_right: bool
    mistake: str | None
    times: int


class Spell(NamedTuple):
    start: float
    right: int
    asked: int


_ADD = insert(tries)


def add(transaction: Transaction, records: Sequence[TryRecord]) -> None:
    if records:
        transaction.execute(_ADD, [record._asdict() for record in records])


def of_class(transaction: Transaction, class_id: str, since: float) -> list[TryRecord]:
    """The oldest first."""
    query = select(tries).join(pupils).where(pupils.c.class_id == class_id, tries.c.at >= since)
    return [TryRecord(*row) for row in transaction.execute(query.order_by(tries.c.at))]


def of_pupil(
    transaction: Transaction, pupil_id: str, since: float = 0, last: int | None = None
) -> list[TryRecord]:
    """The oldest first."""
    query = select(tries).where(tries.c.pupil_id == pupil_id, tries.c.at >= since)
    rows = transaction.execute(query.order_by(tries.c.at.desc(), tries.c.place.desc()).limit(last))
    return [TryRecord(*row) for row in reversed(rows.all())]


def alike(transaction: Transaction, pupil_id: str, since: float) -> list[Alike]:
    """In the order in which each kind first came."""
    kind = tries.c.variant, tries.c.skill, tries.c.fact, tries.c.is_right, tries.c.mistake
    query = select(*kind, func.count()).where(tries.c.pupil_id == pupil_id, tries.c.at >= since)
    rows = transaction.execute(query.group_by(*kind).order_by(func.min(tries.c.at)))
    return [Alike(*row) for row in rows]


def spells(transaction: Transaction, pupil_id: str, since: float) -> list[Spell]:
    """A pupil's tries in each game, the oldest game first."""
    start, right = func.min(tries.c.at), func.count().filter(tries.c.is_right)
    query = select(start, right, func.count()).group_by(tries.c.game_id).order_by(start)
    rows = transaction.execute(query.where(tries.c.pupil_id == pupil_id, tries.c.at >= since))
    return [Spell(*row) for row in rows]


def counts(transaction: Transaction, class_id: str, since: float) -> list[Count]:
    kind = tries.c.pupil_id, tries.c.is_right, tries.c.mistake
    query = select(*kind, func.count()).join_from(tries, pupils).group_by(*kind)
    rows = transaction.execute(query.where(pupils.c.class_id == class_id, tries.c.at >= since))
    return [Count(*row) for row in rows]


def exchange(transaction: Transaction, one: str, other: str, since: float) -> None:
    """Give two pupils each other's tries."""
    swapped = case((tries.c.pupil_id == one, other), else_=one)
    theirs = update(tries).where(tries.c.pupil_id.in_([one, other]), tries.c.at >= since)
    transaction.execute(theirs.values(pupil_id=swapped))


def remove_before(transaction: Transaction, class_id: str, moment: float) -> None:
    members = select(pupils.c.id).filter_by(class_id=class_id)
    transaction.execute(delete(tries).where(tries.c.pupil_id.in_(members), tries.c.at < moment))
