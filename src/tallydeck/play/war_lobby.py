"""A household's War tables: opening one, inviting friends to it, joining, and playing again."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace

from tallydeck.accounts import PICTURES, Household, NotFound, codes
from tallydeck.accounts.household import player_called
from tallydeck.errors import BadInput, IllegalMove, Reason
from tallydeck.language import gettext
from tallydeck.play.campaign import BACK, Seat
from tallydeck.play.histories import Histories, histories, profile_histories, recent_answers
from tallydeck.play.journal import no_such_game
from tallydeck.play.seating import Seated
from tallydeck.play.war_deals import war_deal, war_rules
from tallydeck.play.war_table import WarTable, war_table
from tallydeck.play.wars import Wars
from tallydeck.store import Database, Transaction, announce, games, lock, players, profiles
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
        me, seats = household.present.id, choice.seats
        if any(seat.remote for seat in seats):
            seats = [s if s.remote or s.computer else replace(s, browser=browser) for s in seats]
        with self._database.write(me) as transaction:
            return war_table(self._create(transaction, me, replace(choice, seats=seats)), browser)

    def show(self, browser: str, game_id: str) -> WarTable:
        table = self._wars.find(game_id)
        shown = war_table(table, browser)
        if table.over and table.shared and not table.in_lesson:
            with self._database.write(game_id) as transaction:
                players.note_seen(transaction, table.game.record, table.profiles_at(browser))
        return shown

    def resume(self, household: Household, browser: str) -> WarTable:
        """An ending that was missed; the last table if it is unfinished; or another like it."""
        if missed := self._missed_ending(household):
            return self.show(browser, missed)
        last = self._last(household)
        if last and not last.over and last.admits(browser):
            return war_table(last, browser)
        return self.open(household, browser, self.last_choice(household))

    def last_choice(self, household: Household) -> Choice:
        """A newcomer gets Addition War. After a game with friends, the rival is the computer."""
        if not (last := self._last(household)):
            return Choice({"variant": "addition"}, _first_seats(household))
        choice = _choice_of(last, [profile.id for profile in household.profiles])
        return replace(choice, seats=_first_seats(household)) if last.shared else choice

    def rematch(self, browser: str, game_id: str) -> WarTable:
        """The same seats at a new table. Friends who each ask for it get the same one.

        A game between devices that is still going on is counted first, so nobody waits at it.
        """
        with self._database.write(game_id) as transaction:
            table = self._wars.load(transaction, game_id)
            here = table.profiles_at(browser)
            if not table.game.record.profile_id:
                raise IllegalMove(Reason.TEACHER_DECIDES)
            players.note_seen(transaction, table.game.record, here)
            while again := self._rematch_of(transaction, table, browser):
                if not again.over:
                    return war_table(again, browser)
                table = again
            return war_table(self._deal_again(transaction, table, browser), browser)

    def invite(self, browser: str, game_id: str) -> str:
        """The table's short code."""
        with self._database.write(game_id) as transaction:
            self._open_to_friends(transaction, game_id).seats_of(browser)
            return codes.issue(transaction, "table", game_id)

    def invitation(self, game_id: str) -> Seated:
        """Whoever has a table's id has been invited."""
        with self._database.read() as transaction:
            return self._open_to_friends(transaction, game_id)

    def join(self, browser: str, game_id: str, name: str | None = None) -> WarTable:
        """Seat the player of this name, or the present one, unless they have a seat already."""
        with self._database.write(game_id, browser) as transaction:
            table = self._open_to_friends(transaction, game_id)
            me = player_called(transaction, browser, name).present.id
            record, seats = table.game.record, [sitter.seat for sitter in table.sitters]
            place = next((n for n, seat in enumerate(seats) if seat.profile == me), None)
            if place is None and me != record.profile_id:
                place = next((n for n, s in enumerate(table.sitters) if s.vacant), None)
                if place is None:
                    raise IllegalMove(Reason.TABLE_FULL)
            if place is not None and seats[place].remote:
                is_new = seats[place].profile != me
                seats[place] = replace(seats[place], profile=me, browser=browser)
                setup = record.setup | {"seats": list(map(asdict, seats))}
                games.change(transaction, game_id, setup=setup)
                players.add(transaction, game_id, [me])
                self._wars.expect(table, place + 1)
                self._wars.steer(transaction, game_id, *[Event(BACK, place + 1)] * is_new)
        return self.show(browser, game_id)

    def suggest(self, household: Household) -> Suggestion | None:
        """What the present profile might play next, once it has answered anything."""
        with self._database.read() as transaction:
            recent = recent_answers(transaction, household.present.id)
        return suggestion(recent[-1].variant, histories(recent)) if recent else None

    def histories(self, profile_id: str) -> Histories:
        with self._database.read() as transaction:
            return profile_histories(transaction, profile_id)

    def _last(self, household: Household) -> Seated | None:
        with self._database.read() as transaction:
            last = players.latest(transaction, household.present.id)
            return self._wars.load(transaction, last[0].game.id) if last else None

    def _missed_ending(self, household: Household) -> str | None:
        """Of the last game with friends, if they finished it while this player was away."""
        with self._database.read() as transaction:
            recent = players.latest(transaction, household.present.id, limit=2)
        # A rematch that the friends have opened since does not hide it.
        for game, seen_length in recent[: 1 if recent and recent[0].seen_length else 2][::-1]:
            is_last = recent[0].game.id in (game.id, game.setup.get("rematch"))
            with_friends = any(seat["remote"] for seat in game.setup["seats"])
            if is_last and with_friends and game.summary.get("over") and seen_length < game.length:
                return game.id
        return None

    def _rematch_of(self, transaction: Transaction, table: Seated, browser: str) -> Seated | None:
        """On one screen, only one that has not begun: that request was sent twice."""
        lock(transaction, again_id := table.game.record.setup.get("rematch", ""))
        record = games.find(transaction, again_id)
        if not record or (record.length and not table.shared):
            return None
        again = self._wars.load(transaction, record.id)
        return again if again.admits(browser) else None

    def _deal_again(self, transaction: Transaction, table: Seated, browser: str) -> Seated:
        record = table.game.record
        assert record.profile_id
        seated = [sitter.person for sitter in table.sitters if sitter.person]
        held = [profile.id for profile in profiles.of_browser(transaction, browser)]
        host = record.profile_id if table.shared or record.profile_id in held else seated[0]
        new = self._create(transaction, host, _choice_of(table, seated))
        games.change(transaction, record.id, setup=record.setup | {"rematch": new.game.record.id})
        announce(transaction, "table", record.id)
        if table.shared:
            self._wars.steer(transaction, record.id, Event("stop"))
            for ended in games.with_ids(transaction, [record.id]):
                players.note_seen(transaction, ended, table.profiles_at(browser))
        return new

    def _open_to_friends(self, transaction: Transaction, game_id: str) -> Seated:
        table = self._wars.load(transaction, game_id)
        if not any(sitter.seat.remote for sitter in table.sitters):
            raise no_such_game()
        return table

    def _create(self, transaction: Transaction, host: str, choice: Choice) -> Seated:
        game, needs = war_rules(choice.options, len(choice.seats)), None
        seated = [seat.profile for seat in choice.seats if seat.profile]
        if choice.practice:
            needs = [profile_histories(transaction, each)[game.variant] for each in seated]
        deal = war_deal(game, choice.highest, needs, choice.number)
        setup = {"highest": choice.highest, "practice": choice.practice}
        table = self._wars.create(
            transaction, game, choice.seats, deal, setup, choice.number, profile_id=host
        )
        players.add(transaction, table.game.record.id, [host, *seated])
        return table


def _choice_of(table: Seated, kept: Collection[str]) -> Choice:
    """A table's rules and seats, with none but the `kept` profiles in them."""
    record, seats = table.game.record, [sitter.seat for sitter in table.sitters]
    seats = [seat if seat.profile in kept else replace(seat, profile=None) for seat in seats]
    return Choice(record.options, seats, record.setup["highest"], record.setup["practice"])


def _first_seats(household: Household) -> list[Seat]:
    """The present profile against the computer."""
    present = household.present
    mine = next(picture for picture in PICTURES if picture == present.picture)
    other = next(picture for picture in PICTURES if picture != mine)
    return [Seat(mine, profile=present.id), Seat(other, computer="easy")]


def _check_seats(household: Household, seats: Sequence[Seat]) -> None:
    seated = [seat.profile for seat in seats if seat.profile]
    if not all(map(household.find, seated)):
        raise NotFound(gettext("this browser has no such player"))
    if len(set(seated)) < len(seated):
        raise BadInput(gettext("a player can take only one seat"))
    if any(sum(map(bool, (seat.profile, seat.computer, seat.remote))) > 1 for seat in seats):
        raise BadInput(
            gettext("a seat is for a player, the computer or another device: only one of them")
        )
    if any(seat.extra and seat.computer for seat in seats):
        raise BadInput(gettext("extra questions are for people"))
    if len({seat.picture for seat in seats}) < len(seats):
        raise BadInput(gettext("each seat needs a picture of its own"))
