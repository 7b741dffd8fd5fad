"""A household's War tables: opening one, inviting friends to it, joining, and playing again."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from tallydeck.accounts import PICTURES, Household, NotFound, codes
from tallydeck.errors import BadInput, IllegalMove, Reason
from tallydeck.language import gettext
from tallydeck.play.campaign import BACK, Seat
from tallydeck.play.histories import Histories, Stored, histories, stored_wars
from tallydeck.play.journal import no_such_game
from tallydeck.play.seating import Seated
from tallydeck.play.war_deals import war_deal, war_rules
from tallydeck.play.war_table import WarTable, war_table
from tallydeck.play.wars import Wars
from tallydeck.store import Database, Transaction, announce, games
from tallydeck.store.games import Event, Json
from tallydeck.tutor.curriculum import Suggestion, suggestion


@dataclass(frozen=True, slots=True)
class Choice:
    """What a new table is to be."""

    options: Json
    seats: Sequence[Seat]
    highest: int = 10
    practice: bool = False
    number: int | None = None


class WarLobby:
    def __init__(self, database: Database, wars: Wars) -> None:
        self._database, self._wars = database, wars

    def open(self, household: Household, browser: str, choice: Choice) -> WarTable:
        _check_seats(household, choice.seats)
        me = household.present.id
        with self._database.write(me) as transaction:
            known = [profile.id for profile in household.profiles]
            return war_table(self._create(transaction, me, choice, known), browser)

    def show(self, browser: str, game_id: str) -> WarTable:
        return self._wars.show(browser, game_id)

    def resume(self, household: Household, browser: str) -> WarTable:
        """The last table if it is unfinished, or else another like it."""
        last = self._last(household)
        if last and last.game.state.position.phase != "over":
            return war_table(last, browser)
        return self.open(household, browser, self.last_choice(household))

    def last_choice(self, household: Household) -> Choice:
        """A newcomer gets Addition War. After a game with friends, the rival is the computer."""
        if not (last := self._last(household)):
            return Choice({"variant": "addition"}, _first_seats(household))
        choice = _choice_of(last)
        seats = [s if household.find(s.profile) else replace(s, profile=None) for s in choice.seats]
        return replace(choice, seats=_first_seats(household) if last.shared else seats)

    def rematch(self, browser: str, game_id: str) -> WarTable:
        """The same seats at a new table. Friends who each ask for it get the same one."""
        with self._database.write(game_id) as transaction:
            table = self._wars.load(transaction, game_id)
            record = table.game.record
            table.seats_of(browser)
            if not record.profile_id:
                raise IllegalMove(Reason.TEACHER_DECIDES)
            if again := games.find(transaction, record.setup.get("rematch", "")):
                return war_table(self._wars.load(transaction, again.id), browser)
            choice = _choice_of(table)
            known = [seat.profile for seat in choice.seats if seat.profile]
            new = self._create(transaction, record.profile_id, choice, [record.profile_id, *known])
            if table.shared:
                setup = record.setup | {"rematch": new.game.record.id}
                games.change(transaction, game_id, setup=setup)
                announce(transaction, "table", game_id)
            return war_table(new, browser)

    def invite(self, browser: str, game_id: str) -> str:
        """The table's short code."""
        with self._database.write(game_id) as transaction:
            self._open_to_friends(transaction, game_id).seats_of(browser)
            return codes.issue(transaction, "table", game_id)

    def invitation(self, game_id: str) -> Seated:
        """Whoever has a table's id has been invited."""
        with self._database.read() as transaction:
            return self._open_to_friends(transaction, game_id)

    def join(self, household: Household, browser: str, game_id: str) -> WarTable:
        """Seat the present profile, unless it has a seat already."""
        me = household.present.id
        with self._database.write(game_id) as transaction:
            table = self._open_to_friends(transaction, game_id)
            record, seats = table.game.record, [sitter.seat for sitter in table.sitters]
            if me != record.profile_id and all(seat.profile != me for seat in seats):
                free = next((n for n, s in enumerate(table.sitters) if s.vacant), None)
                if free is None:
                    raise IllegalMove(Reason.TABLE_FULL)
                seats[free] = replace(seats[free], profile=me)
                setup = record.setup | {"seats": list(map(asdict, seats))}
                games.change(transaction, game_id, setup=setup)
                games.add_guest(transaction, game_id, me)
                self._wars.steer(transaction, game_id, Event(BACK, free + 1))
        return self._wars.show(browser, game_id)

    def suggest(self, household: Household) -> Suggestion | None:
        """What the present profile might play next, once it has answered anything."""
        me = household.present.id
        wars = [war for war in self._stored(household) if any(histories(me, [war]).values())]
        return suggestion(wars[-1][0]["variant"], histories(me, wars)) if wars else None

    def histories(self, household: Household) -> Histories:
        return histories(household.present.id, self._stored(household))

    def _stored(self, household: Household) -> list[Stored]:
        with self._database.read() as transaction:
            return stored_wars(transaction, household)

    def _last(self, household: Household) -> Seated | None:
        with self._database.read() as transaction:
            records = games.latest(transaction, household.present.id, "war")
            return self._wars.load(transaction, records[0].id) if records else None

    def _open_to_friends(self, transaction: Transaction, game_id: str) -> Seated:
        table = self._wars.load(transaction, game_id)
        if not any(sitter.seat.remote for sitter in table.sitters):
            raise no_such_game()
        return table

    def _create(
        self, transaction: Transaction, owner: str, choice: Choice, known: Sequence[str]
    ) -> Seated:
        """A practice deck draws on the games of the `known` profiles."""
        game, needs = war_rules(choice.options, len(choice.seats)), None
        if choice.practice:
            wars = games.summaries(transaction, known, "war")
            needs = [histories(s.profile, wars)[game.variant] for s in choice.seats if s.profile]
        deal = war_deal(game, choice.highest, needs, choice.number)
        setup = {"highest": choice.highest, "practice": choice.practice}
        table = self._wars.create(
            transaction, game, choice.seats, deal, setup, choice.number, profile_id=owner
        )
        for sitter in table.sitters:
            if sitter.seat.remote and sitter.who:
                games.add_guest(transaction, table.game.record.id, sitter.who)
        return table


def _choice_of(table: Seated) -> Choice:
    record, seats = table.game.record, [sitter.seat for sitter in table.sitters]
    return Choice(record.options, seats, record.setup["highest"], record.setup["practice"])


def _first_seats(household: Household) -> list[Seat]:
    """The present profile against the computer."""
    present = household.present
    mine = next(picture for picture in PICTURES if picture == present.picture)
    other = next(picture for picture in PICTURES if picture != mine)
    return [Seat(mine, profile=present.id), Seat(other, computer="easy")]


def _check_seats(household: Household, seats: Sequence[Seat]) -> None:
    profiles = [seat.profile for seat in seats if seat.profile]
    if not all(map(household.find, profiles)):
        raise NotFound(gettext("this browser has no such player"))
    if len(set(profiles)) < len(profiles):
        raise BadInput(gettext("a player can take only one seat"))
    if any(sum(map(bool, (seat.profile, seat.computer, seat.remote))) > 1 for seat in seats):
        raise BadInput(
            gettext("a seat is for a player, the computer or another device: only one of them")
        )
    if any(seat.extra and seat.computer for seat in seats):
        raise BadInput(gettext("extra questions are for people"))
    if len({seat.picture for seat in seats}) < len(seats):
        raise BadInput(gettext("each seat needs a picture of its own"))
