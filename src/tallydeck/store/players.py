"""Queries about which profiles are at which Wars."""

from collections.abc import Collection, Sequence
from time import time
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from tallydeck.store.database import Transaction
from tallydeck.store.games import GameRecord
from tallydeck.store.schema import games, players


class Played(NamedTuple):
    game: GameRecord
    seen_length: int


class Move(NamedTuple):
    profile: str
    game: str
    length: int  # of the log after it


_CHANGE = update(players).where(
    players.c.profile_id == bindparam("profile"), players.c.game_id == bindparam("game")
)


def add(transaction: Transaction, game_id: str, profile_ids: Collection[str]) -> None:
    """Those who are there already stay as they are."""
    row = {"game_id": game_id, "played_at": time(), "seen_length": 0}
    if new := set(profile_ids) - at(transaction, game_id):
        transaction.execute(insert(players), [row | {"profile_id": each} for each in new])


def at(transaction: Transaction, game_id: str) -> set[str]:
    query = select(players.c.profile_id).filter_by(game_id=game_id)
    return set(transaction.execute(query).scalars())


def latest(transaction: Transaction, profile_id: str, limit: int | None = 1) -> list[Played]:
    """A profile's Wars, the last played first."""
    query = select(games, players.c.seen_length).join(players)
    theirs = query.where(players.c.profile_id == profile_id).order_by(players.c.played_at.desc())
    rows = transaction.execute(theirs.limit(limit))
    return [Played(GameRecord(*game), seen_length) for *game, seen_length in rows]


def note_moves(transaction: Transaction, moves: Sequence[Move]) -> None:
    now = time()
    changes = [
        {"profile": profile, "game": game, "seen_length": length, "played_at": now}
        for profile, game, length in moves
    ]
    if changes:
        transaction.execute(_CHANGE, changes)


def note_seen(transaction: Transaction, game: GameRecord, profile_ids: Collection[str]) -> None:
    seen = update(players).filter_by(game_id=game.id).where(players.c.profile_id.in_(profile_ids))
    transaction.execute(seen.values(seen_length=game.length))
