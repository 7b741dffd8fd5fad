"""Opening a War table on one screen, and playing it one command at a time."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace

from tallydeck.accounts import PICTURES, Household, NotFound
from tallydeck.cards import Shuffler
from tallydeck.coaches.war import choose_move
from tallydeck.errors import BadInput, IllegalMove, Reason, require_one_of
from tallydeck.games.war import War
from tallydeck.play.campaign import Campaign, Seat
from tallydeck.play.histories import Histories, Stored, histories, stored_wars
from tallydeck.play.journal import Journal
from tallydeck.play.war_table import WarTable, war_table
from tallydeck.store import Database, games
from tallydeck.store.games import Event, Json
from tallydeck.tutor.curriculum import Suggestion, suggestion
from tallydeck.tutor.hindsight import Hindsight, hindsight
from tallydeck.tutor.practice import cards_up_to, plain_deal, practice_deal

COMPUTERS = "computers"
"""The command that lets the computer's seats act. The page sends it, and so sets the pace."""


class Wars:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._journal = Journal(["war"], Campaign.begin, Campaign.follow, Campaign.summary)

    def open(
        self,
        household: Household,
        options: Json,
        seats: Sequence[Seat],
        number: int | None = None,
        highest: int = 10,
        practice: bool = False,
    ) -> WarTable:
        """A new table. Without a deal number, nobody can know the order of the cards."""
        for name in options:
            require_one_of("an option of war", name, asdict(War()))
        _check_seats(household, seats)
        game = replace(War(**options), players=len(seats))
        shuffler = Shuffler.for_deal("war", secrets.randbits(64) if number is None else number)
        cards = cards_up_to(game, highest)
        if practice:
            wars = self._stored(household)
            needs = [histories(s.profile, wars)[game.variant] for s in seats if s.profile]
            deal = practice_deal(game, cards, needs, shuffler)
        else:
            deal = plain_deal(game, cards, shuffler)
        setup = {"seats": list(map(asdict, seats)), "highest": highest, "practice": practice}
        with self._database.write() as transaction:
            created = self._journal.create(
                transaction, household, "war", asdict(game), deal, number, setup
            )
        return war_table(household, created)

    def resume(self, household: Household) -> WarTable:
        """The last table if it is unfinished, or else its rematch. A newcomer gets Addition War."""
        last = self.last(household)
        if last is None:
            return self.open(household, {"variant": "addition"}, first_seats(household))
        if last.view.phase != "over":
            return last
        seats = [Seat(s.picture, s.profile, s.computer, s.pictures, s.extra) for s in last.seats]
        return self.open(household, last.options, seats, None, last.highest, last.practice)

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

    def last(self, household: Household) -> WarTable | None:
        with self._database.read() as transaction:
            records = games.latest(transaction, household.present.id, "war")
        return self.show(household, records[0].id) if records else None

    def show(self, household: Household, game_id: str) -> WarTable:
        with self._database.read() as transaction:
            return war_table(household, self._journal.load(transaction, household, game_id))

    def look_back(self, household: Household, game_id: str) -> list[Hindsight]:
        """On each person's wild expression in the round that was settled last."""
        with self._database.read() as transaction:
            campaign = self._journal.load(transaction, household, game_id).state
        game, last = campaign.game, campaign.position.last
        return [
            hindsight(n, game.row.numbers(h.cards), h.expression, h.value, game.row.goal, game.ops)
            for n, h in enumerate(last.hands if last and game.row.wild else (), 1)
            if h.expression and h.value is not None and not campaign.seats[n - 1].computer
        ]

    def command(self, household: Household, game_id: str, event: Event, round_: int) -> WarTable:
        """Store and answer a command. A resent one counts once; one for another round, never."""
        with self._database.write() as transaction:
            game = self._journal.load(transaction, household, game_id)
            if event.command_id and games.has_command(transaction, game_id, event.command_id):
                return war_table(household, game)
            if round_ != game.state.position.round:
                raise IllegalMove(Reason.OUT_OF_DATE)
            if events := _events_for(game.state, event):
                game = self._journal.append(transaction, game, events)
        return war_table(household, game)


def first_seats(household: Household) -> list[Seat]:
    """The present profile against the computer."""
    present = household.present
    mine = next(picture for picture in PICTURES if picture == present.picture)
    other = next(picture for picture in PICTURES if picture != mine)
    return [Seat(mine, profile=present.id), Seat(other, computer="easy")]


def _check_seats(household: Household, seats: Sequence[Seat]) -> None:
    profiles = [seat.profile for seat in seats if seat.profile]
    if not all(map(household.find, profiles)):
        raise NotFound("this browser has no such player")
    if len(set(profiles)) < len(profiles):
        raise BadInput("a player can take only one seat")
    if any(seat.profile and seat.computer for seat in seats):
        raise BadInput("a seat is for a player or for the computer, not both")
    if any(seat.extra and seat.computer for seat in seats):
        raise BadInput("extra questions are for people")
    if len({seat.picture for seat in seats}) < len(seats):
        raise BadInput("each seat needs a picture of its own")


def _events_for(campaign: Campaign, event: Event) -> list[Event]:
    if event.action == COMPUTERS:
        moves = _computer_moves(campaign)
        first = [replace(event, action=move.action, seat=move.seat) for move in moves[:1]]
        return first + moves[1:]
    computers = [n for n, seat in enumerate(campaign.seats, 1) if seat.computer]
    if event.seat in computers and event.action not in ("stop", "play-on"):
        raise IllegalMove(Reason.NOT_YOUR_TURN)
    return [event]


def _computer_moves(campaign: Campaign) -> list[Event]:
    """The computer's moves up to the next change of phase, which the players should get to see."""
    game, stage = campaign.game, (campaign.position.round, campaign.position.phase)
    events = []
    while (campaign.position.round, campaign.position.phase) == stage:
        levels = [(n, campaign.seats[n - 1].computer) for n in game.to_act(campaign.position)]
        if not (due := [(n, level) for n, level in levels if level]):
            break
        seat, level = due[0]
        event = Event(choose_move(game.row, game.view(campaign.position, seat), seat, level), seat)
        events.append(event)
        campaign = campaign.follow(event)
    return events
