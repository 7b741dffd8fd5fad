"""Bringing a copy into a browser's household. Logs only ever grow, and no game is deleted."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from time import time
from typing import Any

from tallydeck.accounts.household import shown_name
from tallydeck.play.copies.games import StoredGame, as_stored, replayed
from tallydeck.play.copies.layout import Copy, SavedGame, read_event
from tallydeck.play.copies.lines import Lines
from tallydeck.play.copies.players import Roll, add_answers
from tallydeck.play.copies.ratings import merge_rating
from tallydeck.play.copies.reading import read_copy
from tallydeck.play.copies.report import Arrival, Brought
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Summary
from tallydeck.store.records import Addition, StoredSolitaire, StoredWar


def open_copy(store: Store, browser: str, content: bytes) -> Brought:
    """All of it or nothing. The slow part, replaying, is done before any lock is taken."""
    copy = read_copy(content)
    summary_of = cache(lambda number: replayed(copy.games[number]))
    with store.read() as transaction:
        roll = Roll(transaction, browser, copy)
        matches = list(map(Lines(transaction, roll).match, copy.games))
    for number, match in enumerate(matches):
        if not match.ahead:
            summary_of(number)
    growing = [match.behind.id for match in matches if match.behind]
    with store.write(browser, *roll.ids.values(), *growing) as transaction:
        return _merge(transaction, Roll(transaction, browser, copy), copy, summary_of)


def _merge(
    transaction: Transaction, roll: Roll, copy: Copy, summary_of: Callable[[int], Summary | None]
) -> Brought:
    roll.save(transaction)
    lines, ids = Lines(transaction, roll), roll.ids
    games, parted, unplayable = set[tuple[str, str]](), set[str](), 0
    for number, game in enumerate(copy.games):
        ahead, behind, differs = lines.match(game)
        if record := ahead:
            if game.solitaire and record.opened_at < game.opened_at <= time():
                transaction.games.change(record.id, opened_at=game.opened_at)
        elif summary := summary_of(number):
            record = behind or _begin(transaction, as_stored(game, ids), summary)
            lines.note(record := _go_on(transaction, record, game, summary))
            games |= {(player, game.origin) for player in game.players}
            parted |= {game.origin} if differs and game.owner in roll.before else set()
        else:
            unplayable += 1
        if isinstance(record, StoredSolitaire) and game.solitaire and game.solitaire.rating:
            lines.note(merge_rating(transaction, record, game.solitaire.rating))
    arrivals = _arrivals(transaction, roll, copy, Counter(player for player, _ in games))
    return Brought(arrivals, len(parted), unplayable)


def _begin(transaction: Transaction, record: StoredGame, summary: Any) -> StoredGame:
    transaction.games.add(record := replace(record, summary=summary))
    if isinstance(record, StoredWar):
        transaction.players.add(record.id, _players_at(record))
    return record


def _go_on(
    transaction: Transaction, record: StoredGame, game: SavedGame, summary: Summary
) -> StoredGame:
    length = len(game.log)
    if events := list(map(read_event, game.log[record.length :])):
        transaction.games.append([Addition(record.id, length, events, summary)])
    # A game from a clock that runs ahead must not stay the latest until that time comes.
    opened_at = max(record.opened_at, min(game.opened_at, time()))
    transaction.games.change(record.id, opened_at=opened_at)
    if isinstance(record, StoredWar):
        seen = {(each, record.id): length for each in _players_at(record)}
        transaction.players.note_seen(seen, playing=True, at=opened_at)
    return replace(record, length=length, opened_at=opened_at)


def _players_at(war: StoredWar) -> set[str]:
    return set(filter(None, [war.profile_id, *(seat.profile for seat in war.setup.seats)]))


def _arrivals(
    transaction: Transaction, roll: Roll, copy: Copy, games: Counter[str]
) -> list[Arrival]:
    arrivals = []
    for player in copy.players:
        if not (now := roll.after.get(player.origin)):
            continue
        was = roll.before.get(player.origin)
        changed = was is not None and replace(was, changed_at=now.changed_at) != now
        counts = games[player.origin], add_answers(transaction, now.id, player)
        if not was or changed or any(counts):
            arrivals.append(Arrival(shown_name(now), now.picture, not was, changed, *counts))
    return arrivals
