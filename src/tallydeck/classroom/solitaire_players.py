"""Whose an assigned solitaire is. Two pupils on one device play it together, and it is both's."""

from collections.abc import Iterable
from typing import NamedTuple

from tallydeck.store.answers import UNKNOWN_SIGN_IN
from tallydeck.store.classes import PupilRecord
from tallydeck.store.records import GameRecord
from tallydeck.store.transaction import SqlTransaction


class Player(NamedTuple):
    pupil_id: str
    signed_in_at: float


def as_player(pupil: PupilRecord) -> Player:
    return Player(pupil.id, pupil.signed_in_at or UNKNOWN_SIGN_IN)


def players_of(game: GameRecord) -> list[Player]:
    """A pupil comes once for each time that their name was tapped while it was their game."""
    only = [(game.pupil_id, UNKNOWN_SIGN_IN)] if game.pupil_id else []
    return [Player(*each) for each in game.setup.get("pupils", only)]


def set_players(transaction: SqlTransaction, game: GameRecord, players: Iterable[Player]) -> None:
    """A game that is left with none is deleted."""
    if not (distinct := list(dict.fromkeys(players))):
        transaction.games.remove([game.id])
    elif distinct != players_of(game):
        setup = game.setup | {"pupils": distinct}
        transaction.games.change(game.id, pupil_id=distinct[0].pupil_id, setup=setup)
