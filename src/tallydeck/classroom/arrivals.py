"""Giving a pupil who arrives a game, without costing anybody the one that they have."""

from collections.abc import Sequence

from tallydeck.classroom.tables import Tables
from tallydeck.play.war.session import AWAY
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.records import GameRecord, StoredSolitaire, StoredWar
from tallydeck.store.transaction import SqlTransaction


def seat_arrival(
    tables: Tables,
    transaction: SqlTransaction,
    record: ClassRecord,
    pupil: PupilRecord,
    friend: PupilRecord | None,
) -> None:
    """One who comes back has their old seat, and a latecomer plays at once.

    Sharing a `friend`'s device, they play together if that ends no game. Otherwise each keeps
    their own, and the device shows one at a time.
    """
    own, dealing = transaction.games.find(pupil.game_id or ""), record.lesson.stage == "playing"
    if own and (not friend or friend.game_id == own.id):
        tables.seat_at(transaction, own, pupil)
    elif dealing and not friend:
        tables.deal(transaction, record, [pupil])
    elif friend:
        under_way = {each.id: game_under_way(transaction, each) for each in (friend, pupil)}
        kept = [game for game in under_way.values() if game]
        if dealing and not kept:
            deal_together(tables, transaction, record, [friend, pupil])
        elif len(kept) == 1 and kept[0].kind != "war":
            for each in (friend, pupil):
                tables.seat_at(transaction, transaction.games.find(kept[0].id) or kept[0], each)
        elif own and own.kind != "war":
            tables.seat_at(transaction, own, pupil)
        else:
            tables.tell(transaction, [pupil], AWAY)


def deal_together(
    tables: Tables, transaction: SqlTransaction, record: ClassRecord, pupils: Sequence[PupilRecord]
) -> None:
    """The computer takes over the seats that they leave."""
    tables.tell(transaction, pupils, AWAY)
    tables.deal(transaction, record, pupils)


def game_under_way(transaction: SqlTransaction, pupil: PupilRecord) -> GameRecord | None:
    """A pupil's game, if it is unfinished and they have begun it, or a partner is at it."""
    game = transaction.games.find(pupil.game_id or "")
    if isinstance(game, StoredSolitaire):
        return game if game.summary.started and not game.summary.won else None
    if not isinstance(game, StoredWar) or game.summary.over:
        return None
    last = transaction.answers.of_pupil(pupil.id, last=1)
    partners = [p for p in transaction.classes.at_games([game.id]) if p.pupil_id != pupil.id]
    begun = bool(last) and last[0].game_id == game.id
    return game if begun or any(partner.browser for partner in partners) else None
