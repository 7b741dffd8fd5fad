"""Putting right a lesson's work that was done under the wrong name."""

from tallydeck.classroom.ownership import held_games
from tallydeck.classroom.tables import Tables
from tallydeck.play.war.session import AWAY
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.records import StoredSolitaire, StoredWar
from tallydeck.store.transaction import SqlTransaction


def exchange(
    tables: Tables,
    transaction: SqlTransaction,
    record: ClassRecord,
    one: PupilRecord,
    other: PupilRecord,
) -> None:
    """For children who took each other's names: they trade devices, seats and the lesson's work."""
    swapped, since = {one.id: other.id, other.id: one.id}, record.lesson.started_at
    for game in held_games(transaction, record.id):
        if isinstance(game, StoredWar):
            tables.wars.rename_pupils(transaction, game, swapped)
        elif (
            isinstance(game, StoredSolitaire)
            and game.created_at >= since
            and (players := game.pupils)
        ):
            renamed = (p._replace(pupil_id=swapped.get(p.pupil_id, p.pupil_id)) for p in players)
            tables.solitaires.reassign(transaction, game, renamed)
    transaction.answers.exchange(one.id, other.id, since)
    _take_place(transaction, one, other)
    _take_place(transaction, other, one)


def give(
    tables: Tables,
    transaction: SqlTransaction,
    record: ClassRecord,
    wrong: PupilRecord,
    right: PupilRecord,
    signed_in_at: float | None,
) -> None:
    """Add the lesson's work under one name, or that of one sign-in, to another pupil's own.

    A child who is still playing under the wrong name goes on there, under the right one.
    """
    since, stored = record.lesson.started_at, held_games(transaction, record.id)
    transaction.answers.give(wrong.id, right.id, since, signed_in_at)
    for game in transaction.games.solitaires_of_class(record.id, since):
        players = [
            player._replace(pupil_id=right.id)
            if player.pupil_id == wrong.id and signed_in_at in (None, player.at)
            else player
            for player in game.pupils
        ]
        tables.solitaires.reassign(transaction, game, players)
    if signed_in_at not in (None, wrong.signed_in.at):
        return
    at = next((game for game in stored if game.id == wrong.game_id), None)
    if wrong.browser:
        tables.tell(transaction, [right], AWAY)
        if isinstance(at, StoredWar):
            tables.wars.rename_pupils(transaction, at, {wrong.id: right.id, right.id: None})
        _take_place(transaction, right, wrong)
    # An empty seat at a War still awaits the name's owner. A solitaire has gone with the work.
    if wrong.browser or (at and at.kind != "war"):
        transaction.classes.change_pupil(wrong.id, browser=None, game_id=None, signed_in_at=None)


def _take_place(transaction: SqlTransaction, pupil: PupilRecord, of: PupilRecord) -> None:
    place = {"browser": of.browser, "game_id": of.game_id, "signed_in_at": of.signed_in_at}
    transaction.classes.change_pupil(pupil.id, **place)
