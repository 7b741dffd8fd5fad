"""Whose an assigned solitaire is. Two pupils on one device play it together, and it is both's."""

from collections.abc import Iterable
from dataclasses import replace

from tallydeck.store.documents import SignedIn
from tallydeck.store.records import StoredSolitaire
from tallydeck.store.transaction import SqlTransaction


def set_players(
    transaction: SqlTransaction, game: StoredSolitaire, players: Iterable[SignedIn]
) -> None:
    """A game that is left with none is deleted."""
    if not (distinct := list(dict.fromkeys(players))):
        transaction.games.remove([game.id])
    elif distinct != game.pupils:
        setup = replace(game.setup, pupils=distinct)
        transaction.games.change(game.id, pupil_id=distinct[0].pupil_id, setup=setup)
