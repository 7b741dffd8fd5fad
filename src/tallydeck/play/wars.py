"""Opening a War table on one screen, and playing it one command at a time."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from tallydeck.accounts import PICTURES, Household, NotFound, Picture
from tallydeck.arithmetic.legality import OPERATIONS
from tallydeck.arithmetic.tree import Expression
from tallydeck.coaches.war import Level, choose_move, winning_hand
from tallydeck.errors import BadInput, IllegalMove, Reason, require_one_of
from tallydeck.games.war import Variant, War, WarPosition, WarView
from tallydeck.games.war.position import Player
from tallydeck.play.journal import Journal, Replayed
from tallydeck.store import Database, games
from tallydeck.store.games import Event, GameRecord, Json
from tallydeck.tutor.facts import FirstTry, first_try
from tallydeck.tutor.help import Help, help_for
from tallydeck.tutor.hindsight import Hindsight, hindsight

COMPUTERS = "computers"
"""The command that lets the computer's seats act. The page sends it, and so sets the pace."""


@dataclass(frozen=True, slots=True)
class Seat:
    """A profile, a guest, or the computer at some level."""

    picture: Picture
    profile: str | None = None
    computer: Level | None = None


@dataclass(frozen=True, slots=True)
class SeatAtTable:
    name: str
    picture: Picture
    profile: str | None
    computer: Level | None
    help: Help | None
    tree: Expression | None  # of a person's hand of three cards or more, for its picture


@dataclass(frozen=True, slots=True)
class WarTable:
    id: str
    version: int
    options: dict[str, Any]
    variant: Variant
    pointing: bool  # the seats to act point at a hand, and give no value
    operations: tuple[str, ...]
    seats: tuple[SeatAtTable, ...]
    view: WarView
    elapsed_ms: int


@dataclass(frozen=True, slots=True)
class Campaign:
    """A War in progress."""

    game: War
    seats: tuple[Seat, ...]
    position: WarPosition
    elapsed_ms: int = 0
    tries: tuple[tuple[int, FirstTry], ...] = ()  # by the seats that profiles have

    @classmethod
    def begin(cls, record: GameRecord) -> Self:
        game = War(**record.options)
        seats = tuple(Seat(**seat) for seat in record.setup["seats"])
        return cls(game, seats, game.start(record.deal))

    def follow(self, event: Event) -> Self:
        position = self.game.apply(self.position, event.action, event.seat)
        elapsed_ms, tries = (
            self.elapsed_ms + event.spent_ms,
            self.tries + self._tried(event, position),
        )
        return replace(self, position=position, elapsed_ms=elapsed_ms, tries=tries)

    def _tried(self, event: Event, after: WarPosition) -> tuple[tuple[int, FirstTry], ...]:
        was, now = (position.players[event.seat - 1] for position in (self.position, after))
        if now.asked == was.asked or not self.seats[event.seat - 1].profile:
            return ()
        view, given = self.game.view(self.position, event.seat), event.action.partition(" ")[2]
        right = now.right_first > was.right_first
        return ((event.seat, first_try(self.game.row, view, event.seat, given, right)),)

    def summary(self) -> Json:
        return {
            "over": self.position.phase == "over",
            "asked": [player.asked for player in self.position.players],
            "right_first": [player.right_first for player in self.position.players],
            "tries": [[seat, *tried] for seat, tried in self.tries],
        }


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
    ) -> WarTable:
        """A new table. Without a deal number, nobody can know the order of the cards."""
        for name in options:
            require_one_of("an option of war", name, asdict(War()))
        _check_seats(household, seats)
        game = replace(War(**options), players=len(seats))
        deal = game.deal(secrets.randbits(64) if number is None else number)
        setup = {"seats": [asdict(seat) for seat in seats]}
        with self._database.write() as transaction:
            created = self._journal.create(
                transaction, household, "war", asdict(game), deal, number, setup
            )
        return _table(household, created)

    def resume(self, household: Household) -> WarTable:
        """The last table if it is unfinished, or else its rematch. A newcomer gets Addition War."""
        last = self.last(household)
        if last is None:
            return self.open(household, {"variant": "addition"}, first_seats(household))
        if last.view.phase != "over":
            return last
        seats = [Seat(seat.picture, seat.profile, seat.computer) for seat in last.seats]
        return self.open(household, last.options, seats)

    def last(self, household: Household) -> WarTable | None:
        with self._database.read() as transaction:
            records = games.latest(transaction, household.present.id, "war")
        return self.show(household, records[0].id) if records else None

    def show(self, household: Household, game_id: str) -> WarTable:
        with self._database.read() as transaction:
            return _table(household, self._journal.load(transaction, household, game_id))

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
                return _table(household, game)
            if round_ != game.state.position.round:
                raise IllegalMove(Reason.OUT_OF_DATE)
            if events := _events_for(game.state, event):
                game = self._journal.append(transaction, game, events)
        return _table(household, game)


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


def _table(household: Household, replayed: Replayed[Campaign]) -> WarTable:
    campaign = replayed.state
    game, position = campaign.game, campaign.position
    view = game.view(position, seat=0)
    # One screen shows each person what their own seat may see, and nothing of the computer's.
    own = tuple(
        seen if seat.computer else game.view(position, seen.seat).seats[seen.seat - 1]
        for seat, seen in zip(campaign.seats, view.seats, strict=True)
    )
    view = replace(view, seats=own)
    pointing = view.phase == "compare" or game.row.compare_only
    missed = any(seat.hand.misses for seat in view.seats)
    winner = winning_hand(game.row, view) if pointing and missed else None
    seats = tuple(
        _seat_at_table(household, seat, help_for(game.row, view, player.seat, winner), player)
        for player, seat in zip(position.players, campaign.seats, strict=True)
    )
    return WarTable(
        id=replayed.record.id,
        version=replayed.version,
        options=replayed.record.options,
        variant=game.row,
        pointing=pointing,
        operations=OPERATIONS[game.ops] if game.row.wild else (),
        seats=seats,
        view=view,
        elapsed_ms=campaign.elapsed_ms,
    )


def _seat_at_table(
    household: Household, seat: Seat, help_: Help | None, player: Player
) -> SeatAtTable:
    profile = household.find(seat.profile)
    name = profile.name if profile else ("Robo " if seat.computer else "") + seat.picture.title()
    tree = player.hand.expression if len(player.hand.cards) > 2 and not seat.computer else None
    owner = profile.id if profile else None
    return SeatAtTable(name, seat.picture, owner, seat.computer, help_, tree)
