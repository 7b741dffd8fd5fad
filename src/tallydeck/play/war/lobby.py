"""A household's War tables: opening one, inviting friends to it, joining, and playing again."""

from collections.abc import Collection
from dataclasses import replace

from tallydeck.accounts import Household, codes
from tallydeck.accounts.household import player_called
from tallydeck.errors import IllegalMove, Reason
from tallydeck.logs import log_failure
from tallydeck.play import access
from tallydeck.play.war.seating import LoadedWar
from tallydeck.play.war.service import Wars
from tallydeck.play.war.session import BACK
from tallydeck.play.war.table_setup import (
    TableSetup,
    against_the_computer,
    check_seats,
    first_seats,
    set_table,
    setup_of,
)
from tallydeck.play.war.view import WarTable, war_table
from tallydeck.records.learners import Person, learner_of
from tallydeck.store import StorageError, Store, Transaction
from tallydeck.store.records import Event, GameRecord
from tallydeck.tutor.learner import Fact
from tallydeck.tutor.suggestion import QUOTED, Suggestion, suggestion


class WarLobby:
    def __init__(self, store: Store, wars: Wars) -> None:
        self._store, self._wars = store, wars

    def open(self, household: Household, browser: str, setup: TableSetup) -> WarTable:
        check_seats(household, setup.seats)
        me, seats = household.present.id, setup.seats
        if any(seat.remote for seat in seats):
            seats = [s if s.remote or s.computer else replace(s, browser=browser) for s in seats]
        with self._store.write(me) as transaction:
            table = set_table(self._wars, transaction, me, replace(setup, seats=seats))
            return war_table(table, browser)

    def show(self, browser: str, game_id: str) -> WarTable:
        table = self._wars.find(game_id)
        shown = war_table(table, browser)
        if table.over and table.shared and not table.in_lesson:
            self._try_to_note_seen(table, table.profiles_at(browser))
        return shown

    def resume(self, household: Household, browser: str) -> WarTable:
        """An ending that was missed; the last table if it is unfinished; or another like it."""
        me, missed = household.present.id, self._missed_ending(household)
        if missed:
            self._try_to_note_seen(missed, {me, *missed.profiles_at(browser)})
            return war_table(missed, browser)
        last = self._last(household)
        if not last or last.over:
            return self.open(household, browser, self.last_setup(household))
        if me not in last.profiles_at(browser) and last.shared:  # Their seat may be elsewhere.
            return self.join(browser, last.id)
        return war_table(last, browser)

    def last_setup(self, household: Household) -> TableSetup:
        """A newcomer gets Addition War. If the last rivals are elsewhere, the computer plays."""
        if not (last := self._last(household)):
            return TableSetup({"variant": "addition"}, first_seats(household))
        setup = setup_of(last, [profile.id for profile in household.profiles])
        missing = any(s.person and not household.find(s.person) for s in last.occupants)
        return against_the_computer(household, setup) if last.shared or missing else setup

    def rematch(self, browser: str, game_id: str) -> WarTable:
        """The same seats at a new table. Friends who each ask for it get the same one.

        A game between devices that is still going on is counted first, so nobody waits at it.
        """
        with self._store.write(game_id) as transaction:
            table = self._wars.load(transaction, game_id)
            here = table.profiles_at(browser)
            access.require_not_a_lessons(table.record)
            _note_seen(transaction, table.record, here)
            while again := self._rematch_of(transaction, table, browser):
                if not again.over:
                    return war_table(again, browser)
                table = again
            return war_table(self._deal_again(transaction, table, browser), browser)

    def invite(self, browser: str, game_id: str) -> str:
        """The table's short code."""
        with self._store.write(game_id) as transaction:
            access.require_place(self._open_to_friends(transaction, game_id), browser)
            return codes.issue(transaction, "table", game_id)

    def invitation(self, game_id: str) -> LoadedWar:
        with self._store.read() as transaction:
            return self._open_to_friends(transaction, game_id)

    def join(self, browser: str, game_id: str, name: str | None = None) -> WarTable:
        """Seat the player of this name, or the present one, unless they have a seat already."""
        with self._store.write(game_id, browser) as transaction:
            table = self._open_to_friends(transaction, game_id)
            me = player_called(transaction, browser, name).present.id
            record, seats = table.record, list(table.record.setup.seats)
            place = next((n for n, seat in enumerate(seats) if seat.profile == me), None)
            if place is None and me != record.profile_id:
                place = next((n for n, s in enumerate(table.occupants) if s.vacant), None)
                if place is None:
                    raise IllegalMove(Reason.TABLE_FULL)
            if place is not None and seats[place].remote:
                back = [] if seats[place].profile == me else [Event(BACK, place + 1)]
                seats[place] = replace(seats[place], profile=me, browser=browser)
                transaction.players.add(game_id, [me])
                self._wars.expect(table, place + 1)
                self._wars.reseat(transaction, record, seats, *back)
        return self.show(browser, game_id)

    def suggest(self, household: Household) -> Suggestion | None:
        """What the present profile might play next, once it has answered anything."""
        with self._store.read() as transaction:
            learner = learner_of(transaction, household.present)
            if not (last := learner.last_variant):
                return None
            recent = transaction.answers.of_profile(household.present.id, last, 3 * QUOTED)
        return suggestion(learner, recent) if recent else None

    def weak_facts(self, profile: Person) -> list[Fact]:
        with self._store.read() as transaction:
            return learner_of(transaction, profile).weak_facts()

    def _last(self, household: Household) -> LoadedWar | None:
        with self._store.read() as transaction:
            last = transaction.players.latest(household.present.id)
            return self._wars.load(transaction, last[0].game.id) if last else None

    def _missed_ending(self, household: Household) -> LoadedWar | None:
        """Of the last game with friends, if they finished it while this player was away."""
        with self._store.read() as transaction:
            recent = transaction.players.latest(household.present.id, limit=2)
        # A rematch that the friends have opened since does not hide it.
        for played in recent[: 1 if recent and recent[0].seen_length else 2][::-1]:
            game = played.game
            is_last = recent[0].game.id in (game.id, game.setup.rematch)
            missed = game.summary.over and played.seen_length < game.length
            if is_last and missed and game.setup.has_remote_seat:
                return self._wars.find(game.id)
        return None

    def _try_to_note_seen(self, table: LoadedWar, who: Collection[str]) -> None:
        """If that cannot be stored, they are only shown the ending once more."""
        task = "Noting that an ending was seen"
        with log_failure(task, StorageError), self._store.write(table.id) as transaction:
            _note_seen(transaction, table.record, who)

    def _rematch_of(
        self, transaction: Transaction, table: LoadedWar, browser: str
    ) -> LoadedWar | None:
        """On one screen, only one that has not begun: that request was sent twice."""
        transaction.lock(again_id := table.record.setup.rematch or "")
        record = transaction.games.find(again_id)
        if not record or (record.length and not table.shared):
            return None
        again = self._wars.load(transaction, record.id)
        return again if access.has_place(again, browser) else None

    def _deal_again(self, transaction: Transaction, table: LoadedWar, browser: str) -> LoadedWar:
        record = table.record
        assert record.profile_id
        seated = [occupant.person for occupant in table.occupants if occupant.person]
        held = [profile.id for profile in transaction.profiles.of_browser(browser)]
        host = record.profile_id if table.shared or record.profile_id in held else seated[0]
        new = set_table(self._wars, transaction, host, setup_of(table, seated))
        transaction.games.change(record.id, setup=replace(record.setup, rematch=new.id))
        transaction.announce("table", record.id)
        if table.shared:
            self._wars.steer(transaction, record.id, Event("stop"))
            for ended in transaction.games.with_ids([record.id]):
                _note_seen(transaction, ended, table.profiles_at(browser))
        return new

    def _open_to_friends(self, transaction: Transaction, game_id: str) -> LoadedWar:
        table = self._wars.load(transaction, game_id)
        access.require_open_to_friends(table)
        return table


def _note_seen(transaction: Transaction, game: GameRecord, profile_ids: Collection[str]) -> None:
    transaction.players.note_seen({(each, game.id): game.length for each in profile_ids})
