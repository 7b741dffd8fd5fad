"""Playing a War one command at a time, on one screen or several."""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace

from tallydeck.errors import IllegalMove, Reason, TallydeckError
from tallydeck.language import speaking
from tallydeck.live.batches import Batches
from tallydeck.live.presence import Presence
from tallydeck.play.access import no_such_game
from tallydeck.play.journal import Journal
from tallydeck.play.war.changes import Changes
from tallydeck.play.war.commands import Command, Step, step_by, step_for
from tallydeck.play.war.seating import LoadedWar, with_occupants
from tallydeck.play.war.session import AWAY, BACK, WarSession
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Seat
from tallydeck.store.records import Event, StoredWar

SECONDS_UNTIL_GONE = 30
_REMEMBERED = 2048


class Wars:
    def __init__(self, store: Store, presence: Presence, threaded: bool) -> None:
        self._store, self._presence = store, presence
        self.journal = Journal(StoredWar, ["war"], WarSession.begin, _REMEMBERED)
        self._batches = Batches[Command, LoadedWar](self._carry_out, threaded)

    def create(self, transaction: Transaction, record: StoredWar) -> LoadedWar:
        table = with_occupants(transaction, [self.journal.create(transaction, record)])[0]
        self.expect(table, *range(1, len(record.setup.seats) + 1))
        return table

    def expect(self, table: LoadedWar, *seats: int) -> None:
        """Give the players of these seats time to arrive, before the computer may stand in."""
        if table.shared:
            self._presence.see(map(table.seat_key, seats))

    def load(self, transaction: Transaction, game_id: str) -> LoadedWar:
        return with_occupants(transaction, [self.journal.load(transaction, game_id)])[0]

    def find(self, game_id: str) -> LoadedWar:
        with self._store.read() as transaction:
            return self.load(transaction, game_id)

    def command(self, command: Command) -> Future[LoadedWar]:
        """The table once the command is on disk. Commands that come together share a commit."""
        return self._batches.submit(command)

    def reseat(
        self, transaction: Transaction, record: StoredWar, seats: Sequence[Seat], *events: Event
    ) -> None:
        """Say who sits where, and `steer` it by any events. The transaction must hold its key."""
        transaction.games.change(record.id, setup=replace(record.setup, seats=seats))
        transaction.announce("table", record.id)
        if events and not record.summary.over:
            self.steer(transaction, record.id, *events)

    def rename_pupils(
        self, transaction: Transaction, record: StoredWar, names: Mapping[str, str | None]
    ) -> None:
        """Each of these pupils' seats goes to another pupil, or to nobody."""
        if any(seat.pupil in names for seat in record.setup.seats):
            seats = [
                replace(s, pupil=names.get(s.pupil or "", s.pupil)) for s in record.setup.seats
            ]
            self.reseat(transaction, record, seats)

    def steer(self, transaction: Transaction, game_id: str, *events: Event) -> None:
        """Add events on a teacher's word, or the server's own, unless the game is over."""
        transaction.lock(game_id)
        game = self.journal.peek(transaction, transaction.games.find(game_id))
        table, changes = with_occupants(transaction, [game])[0], Changes()
        if not table.over:
            changes.add(table, step_by(table, *events))
        changes.save(transaction)
        transaction.announce("table", game_id)  # Its occupants may be about to change too.

    def _carry_out(self, commands: Sequence[Command]) -> list[LoadedWar | Exception]:
        ids, changes = {command.game_id for command in commands}, Changes()
        outcomes: list[LoadedWar | Exception] = []
        with self._store.write_first(*ids) as transaction:
            tables, unreadable = self._load_each(transaction, ids)
            done = transaction.games.commands(ids, [c.event.command_id or "" for c in commands])
            for command in commands:
                key = command.game_id, command.event.command_id or ""
                try:
                    with speaking(command.language):
                        if not (table := tables.get(command.game_id)):
                            raise unreadable.get(command.game_id) or no_such_game()
                        step = self._step_for(transaction, table, command, key in done)
                        tables[table.id] = changes.add(table, step, command)
                    done.add(key)
                    outcomes.append(tables[command.game_id])
                except Exception as refusal:  # Even a fault at one table spares the others.
                    outcomes.append(refusal)
            changes.save(transaction)
        for table in tables.values():
            self.journal.remember(table)
        return outcomes

    def _load_each(
        self, transaction: Transaction, ids: Collection[str]
    ) -> tuple[dict[str, LoadedWar], dict[str, TallydeckError]]:
        """The tables, and the refusal of each that is damaged or was saved under newer rules."""
        replayed, unreadable = [], {}
        for record in transaction.games.with_ids(ids):
            try:
                if record.kind == "war":
                    replayed.append(self.journal.replay(transaction, record))
            except TallydeckError as refusal:
                unreadable[record.id] = refusal
        return {table.id: table for table in with_occupants(transaction, replayed)}, unreadable

    def _step_for(
        self, transaction: Transaction, table: LoadedWar, command: Command, resent: bool
    ) -> Step:
        """A resent command counts once; one for another round, never."""
        mine = table.seats_of(command.browser)
        self._presence.see([*table.pupils_in(mine), *table.seat_keys(mine)])
        if resent:
            return step_by(table)
        timeless = command.event.action in (AWAY, BACK)
        if command.round != table.position.round and not timeless:
            raise IllegalMove(Reason.OUT_OF_DATE)

        def is_gone(seat: int) -> bool:
            key = table.seat_key(seat)
            return self._presence.unseen_for(transaction, [key])[key] > SECONDS_UNTIL_GONE

        return step_for(table, mine, command.event, is_gone)
