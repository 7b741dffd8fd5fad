"""A same-deal challenge: friends each play one solitaire deal, and see how the others did."""

import secrets
from dataclasses import dataclass, replace

from tallydeck.accounts import Household, NotFound, codes
from tallydeck.accounts.household import player_called
from tallydeck.errors import bad_input
from tallydeck.language import N_, gettext
from tallydeck.play.access import require_known_rules, require_not_a_lessons
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.records.results import Result
from tallydeck.store import Store, Transaction, shared
from tallydeck.store.records import GameRecord, StoredSolitaire, only

MOST_PLAYERS = 100


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    picture: str
    result: Result
    table: str | None  # of the present profile's own entry


@dataclass(frozen=True, slots=True)
class Challenge:
    id: str
    code: str | None
    game: str
    entries: list[Entry]  # in the order of joining


class Challenges:
    """Whoever has a challenge's id has been invited."""

    def __init__(self, store: Store, solitaires: Solitaires) -> None:
        self._store, self._solitaires = store, solitaires

    def issue(self, household: Household, browser: str, game_id: str) -> Challenge:
        with self._store.write(game_id) as transaction:
            record = self._solitaires.load(transaction, browser, game_id).record
            require_not_a_lessons(record)
            challenge_id = record.challenge or secrets.token_hex(8)
            transaction.games.change(game_id, challenge=challenge_id)
            codes.issue(transaction, "challenge", challenge_id)
            return _challenge(transaction, household, challenge_id)

    def show(self, household: Household, challenge_id: str) -> Challenge:
        with self._store.read() as transaction:
            return _challenge(transaction, household, challenge_id)

    def accept(self, browser: str, challenge_id: str, name: str | None = None) -> Challenge:
        """Deal the player of this name, or the present one, their game, unless they have one."""
        with self._store.write(challenge_id, browser) as transaction:
            household = player_called(transaction, browser, name)
            me = household.present.id
            records = _records(transaction, challenge_id)
            if own := [record for record in records if record.profile_id == me]:
                require_known_rules(own[0])
            elif len(records) >= MOST_PLAYERS:
                message = N_("a challenge is for {most_players} players at most")
                raise bad_input(message, most_players=MOST_PLAYERS)
            else:
                first = only(StoredSolitaire, records)[0]
                deal = first.kind, first.options, first.deal, first.number
                setup = replace(first.setup, rating=None)
                copy = StoredSolitaire(*deal, me, challenge=challenge_id, setup=setup)
                self._solitaires.journal.create(transaction, copy)
            return _challenge(transaction, household, challenge_id)


def _records(transaction: Transaction, challenge_id: str) -> list[GameRecord]:
    if not (records := shared(transaction).games_in(challenge_id)):
        raise NotFound(gettext("there is no such challenge"))
    require_known_rules(records[0])  # The others are copies of it.
    return records


def _challenge(transaction: Transaction, household: Household, challenge_id: str) -> Challenge:
    records = only(StoredSolitaire, _records(transaction, challenge_id))
    ids = [record.profile_id or "" for record in records]
    players = {profile.id: profile for profile in transaction.profiles.with_ids(ids)}
    entries = [
        Entry(
            players[who].name,
            players[who].picture,
            Result.of(record),
            record.id if who == household.present.id else None,
        )
        for who, record in zip(ids, records, strict=True)
        if who in players
    ]
    code = codes.standing(transaction, "challenge", challenge_id)
    return Challenge(challenge_id, code, records[0].kind, entries)
