"""A stored game as a file holds it, and back again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from tallydeck.catalogue import SOLITAIRES
from tallydeck.errors import TallydeckError
from tallydeck.play.copies.layout import (
    SavedGame,
    SavedPreference,
    SavedSeat,
    SavedSolitaire,
    SavedWar,
    checksum,
    read_event,
    write_event,
)
from tallydeck.play.copies.ratings import saved_rating
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.play.war.session import WarSession
from tallydeck.store.documents import OwnPreference, Seat, SolitaireSetup, Summary, WarSetup
from tallydeck.store.origins import id_of_a_copy, origin_of
from tallydeck.store.records import Event, StoredSolitaire, StoredWar

StoredGame = StoredSolitaire | StoredWar


def as_saved(game: StoredGame, log: Sequence[Event], origins: Mapping[str, str]) -> SavedGame:
    """It names only the profiles in `origins`. Anybody else's seat becomes a guest's."""
    war = _saved_war(game.setup, origins) if isinstance(game, StoredWar) else None
    seated = (seat.player for seat in (war.seats if war else ()) if seat.player)
    lines = list(map(write_event, log))
    return SavedGame(
        origin=origin_of(game.id),
        owner=origins.get(game.profile_id or "") or next(seated, ""),
        kind=game.kind,
        rules_version=game.rules_version,
        options=game.options,
        deal=game.deal,
        number=game.number,
        solitaire=_saved_solitaire(game) if isinstance(game, StoredSolitaire) else None,
        war=war,
        created_at=game.created_at,
        opened_at=game.opened_at,
        log=lines,
        checksum=checksum(game.kind, game.options, game.deal, lines),
    )


def _saved_war(setup: WarSetup, origins: Mapping[str, str]) -> SavedWar:
    seats = [
        SavedSeat(
            s.picture,
            origins.get(s.profile or ""),
            s.computer,
            s.pictures,
            s.extra,
            s.variant,
            s.highest,
            s.tables,
        )
        for s in setup.seats
    ]
    return SavedWar(seats, setup.highest, setup.practice)


def _saved_solitaire(game: StoredSolitaire) -> SavedSolitaire:
    setup, preference = game.setup, None
    if liked := setup.preference:
        preference = SavedPreference(liked.winnable, liked.grade, liked.of == game.profile_id)
    rating = saved_rating(setup.rating) if setup.rating else None
    return SavedSolitaire(
        setup.daily, setup.guided, setup.timed, setup.winnable, setup.grade, preference, rating
    )


def as_stored(game: SavedGame, ids: Mapping[str, str]) -> StoredGame:
    """With a new id, and no log or rating yet. `ids` has the profile for each player's origin."""
    owner = ids[game.owner]
    dealt = game.kind, dict(game.options), game.deal, game.number, owner
    record: StoredGame
    if war := game.war:
        seats = [
            Seat(
                s.picture,
                ids.get(s.player or ""),
                s.computer,
                s.pictures,
                s.extra,
                variant=s.variant,
                highest=s.highest,
                tables=s.tables,
            )
            for s in war.seats
        ]
        record = StoredWar(*dealt, setup=WarSetup(seats, war.highest, war.practice))
    else:
        assert game.solitaire
        record = StoredSolitaire(*dealt, setup=_stored_setup(game.solitaire, owner))
    return replace(record, id=id_of_a_copy(game.origin), created_at=game.created_at)


def _stored_setup(saved: SavedSolitaire, owner: str) -> SolitaireSetup:
    setup = SolitaireSetup(saved.daily, saved.guided, saved.timed, saved.winnable, saved.grade)
    if not (liked := saved.preference):
        return setup
    preference = OwnPreference(liked.winnable, liked.grade, owner if liked.own else "")
    return replace(setup, preference=preference)


def replayed(game: SavedGame) -> Summary | None:
    """What the rules make of it, or None if they refuse it."""
    record = as_stored(game, {origin: origin for origin in game.players})
    events, seats = list(map(read_event, game.log)), len(game.war.seats) if game.war else 1
    if any(each.seat > seats for each in events) or list(map(write_event, events)) != game.log:
        return None
    if not game.war and game.options.keys() - SOLITAIRES[game.kind].rules().options():
        return None
    kind: Any = WarSession if game.war else SolitaireSession
    try:
        summary: Summary = reduce(kind.follow, events, kind.begin(record)).summary()
    except TallydeckError:
        return None
    return summary
