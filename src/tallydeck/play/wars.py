"""Playing a War one command at a time, on one screen or several."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from time import time

from tallydeck.errors import IllegalMove, Reason
from tallydeck.games.war import War
from tallydeck.live.presence import Presence
from tallydeck.play.campaign import AWAY, BACK, Campaign, Seat
from tallydeck.play.journal import Journal
from tallydeck.play.seating import Seated, seated
from tallydeck.play.war_commands import events_for
from tallydeck.play.war_table import WarTable, war_table
from tallydeck.store import Database, Transaction, announce, games, lock, tries
from tallydeck.store.games import Event, Json
from tallydeck.store.tries import TryRecord
from tallydeck.tutor.hindsight import Hindsight, hindsight

SECONDS_UNTIL_GONE = 30
_REMEMBERED = 2048


class Wars:
    def __init__(self, database: Database, presence: Presence) -> None:
        self._database, self._presence = database, presence
        self._journal = Journal(
            ["war"], Campaign.begin, Campaign.follow, Campaign.summary, _REMEMBERED
        )

    def create(
        self,
        transaction: Transaction,
        game: War,
        seats: Sequence[Seat],
        deal: str,
        setup: Json,
        number: int | None = None,
        **owners: str,
    ) -> Seated:
        setup = {"seats": list(map(asdict, seats)), "highest": 10, "practice": False} | setup
        made = self._journal.create(transaction, "war", asdict(game), deal, number, setup, **owners)
        return seated(transaction, made)

    def load(self, transaction: Transaction, game_id: str) -> Seated:
        return seated(transaction, self._journal.load(transaction, game_id))

    def find(self, game_id: str) -> Seated:
        with self._database.read() as transaction:
            return self.load(transaction, game_id)

    def show(self, browser: str, game_id: str) -> WarTable:
        return war_table(self.find(game_id), browser)

    def look_back(self, browser: str, game_id: str) -> list[Hindsight]:
        """On this screen's wild expressions in the round that was settled last."""
        table = self.find(game_id)
        mine, campaign = table.seats_of(browser), table.game.state
        game, last = campaign.game, campaign.position.last
        return [
            hindsight(n, game.row.numbers(h.cards), h.expression, h.value, game.row.goal, game.ops)
            for n, h in enumerate(last.hands if last and game.row.wild else (), 1)
            if h.expression and h.value is not None and n in mine
        ]

    def command(self, browser: str, game_id: str, event: Event, round_: int) -> WarTable:
        """Store and answer a command. A resent one counts once; one for another round, never."""
        with self._database.write(game_id) as transaction:
            table = self.load(transaction, game_id)
            self._presence.see(table.who_is_at(browser))
            if event.command_id and games.has_command(transaction, game_id, event.command_id):
                return war_table(table, browser)
            if round_ != table.game.state.position.round and event.action not in (AWAY, BACK):
                raise IllegalMove(Reason.OUT_OF_DATE)

            def is_gone(who: str) -> bool:
                return self._presence.unseen_for(transaction, [who])[who] > SECONDS_UNTIL_GONE

            if events := events_for(table, browser, event, is_gone):
                table = self._append(transaction, table, events)
        self._journal.remember(table.game)
        return war_table(table, browser)

    def steer(self, transaction: Transaction, game_id: str, *events: Event) -> None:
        """Add events on a teacher's word, unless the game is over. Once a game in a transaction."""
        lock(transaction, game_id)
        table = self.load(transaction, game_id)
        if events and table.game.state.position.phase != "over":
            self._append(transaction, table, events)
        announce(transaction, "table", game_id)  # Its sitters may be about to change too.

    def _append(self, transaction: Transaction, table: Seated, events: Sequence[Event]) -> Seated:
        before, game = table.game.state, self._journal.append(transaction, table.game, events)
        record, variant = game.record, before.game.variant
        for seat, tried in game.state.tries[len(before.tries) :]:  # A command makes one at most.
            if pupil := table.sitters[seat - 1].seat.pupil:
                tries.add(
                    transaction, TryRecord(record.id, game.version, pupil, time(), variant, *tried)
                )
        table = replace(table, game=game)
        announce(transaction, "table", record.id, table)
        if record.class_id and game.state.last_skirmish and game.state.position.phase == "over":
            announce(transaction, "class", record.class_id)
        return table
