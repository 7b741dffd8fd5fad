"""Taking a profile that is about to be deleted out of the Wars that others play too."""

from dataclasses import replace

from tallydeck.play.war.service import Wars
from tallydeck.play.war.session import AWAY
from tallydeck.store import Transaction
from tallydeck.store.documents import Seat
from tallydeck.store.records import RULES_VERSION, Event, StoredWar, only


def withdraw(wars: Wars, transaction: Transaction, profile_id: str) -> None:
    """Its seats become nobody's, and a table that it opened passes to another player there."""
    stored = transaction.games.of_profile(profile_id)
    theirs = only(StoredWar, stored)
    transaction.lock(*(game.id for game in theirs if not game.summary.over))
    for game in theirs:
        if game.profile_id != profile_id or _others(game, profile_id) or game.setup.has_remote_seat:
            for current in only(StoredWar, transaction.games.with_ids([game.id])):
                _leave(wars, transaction, current, profile_id)
    for newer in stored:  # Its seats cannot be read, but it must not go with its owner.
        owned = newer.rules_version > RULES_VERSION and newer.profile_id == profile_id
        if owned and (heirs := transaction.players.at(newer.id) - {profile_id}):
            transaction.games.change(newer.id, profile_id=min(heirs))


def _others(game: StoredWar, profile_id: str) -> list[Seat]:
    """The other profiles' seats, those at the host's screen first."""
    seats = [seat for seat in game.setup.seats if seat.profile not in (None, profile_id)]
    return sorted(seats, key=lambda seat: seat.remote)


def _leave(wars: Wars, transaction: Transaction, game: StoredWar, profile_id: str) -> None:
    transaction.announce("table", game.id)
    before, host = game.setup.seats, game.profile_id
    alone = all(seat.computer or seat.profile == profile_id for seat in before)
    # A friend who was deleted under an earlier release may still be named in a seat.
    remaining = transaction.players.at(game.id)
    heirs = [seat for seat in _others(game, profile_id) if seat.profile in remaining]
    if alone or (host == profile_id and not heirs):
        transaction.games.remove([game.id])
        return
    seats = [_vacated(seat) if seat.profile == profile_id else seat for seat in before]
    if host == profile_id:
        transaction.games.change(game.id, profile_id=heirs[0].profile)
        if heirs[0].remote:  # Nobody is left at the host's screen, so its seats are for friends.
            seats = [s if s.remote or s.computer else _vacated(s, remote=True) for s in seats]
    left = [n for n, seat in enumerate(seats, 1) if seat.remote and seat != before[n - 1]]
    wars.reseat(transaction, game, seats, *(Event(AWAY, seat) for seat in left))


def _vacated(seat: Seat, remote: bool = False) -> Seat:
    """At the host's screen a guest can play it. Elsewhere it waits for a friend."""
    remote = remote or seat.remote
    return replace(seat, profile=None, remote=remote, browser=None if remote else seat.browser)
