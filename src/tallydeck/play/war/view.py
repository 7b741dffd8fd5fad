"""What one screen is shown of a War."""

from dataclasses import dataclass, replace
from typing import Any

from tallydeck.accounts import Picture
from tallydeck.arithmetic.tree import Expression
from tallydeck.coaches.war import Level, winning_hand
from tallydeck.games.war import Variant, WarView
from tallydeck.games.war.trumps import calls_in
from tallydeck.games.war.views import SeatView
from tallydeck.play.war.seating import LoadedWar
from tallydeck.tutor.extras import Extra
from tallydeck.tutor.help import Help, help_for
from tallydeck.tutor.variant_notes import worded


@dataclass(frozen=True, slots=True)
class SeatAtTable:
    """Only the screen that plays a seat is told its profile, its aids and its help."""

    name: str
    picture: Picture
    computer: Level | None
    remote: bool
    vacant: bool  # nobody has joined it yet
    away: bool  # the computer is standing in
    variant: Variant  # the table's, unless it is a mixed one
    tables: tuple[int, ...] = ()  # if it has chosen any
    profile: str | None = None
    pictures: bool = False
    extra: bool = False
    extra_question: Extra | None = None  # to be answered before the hand
    help: Help | None = None
    tree: Expression | None = None  # of a hand of three cards or more, for its picture


@dataclass(frozen=True, slots=True)
class WarTable:
    id: str
    version: int
    options: dict[str, Any]
    highest: int
    practice: bool
    variant: Variant
    mixed: bool  # the seats have different facts, so meters decide and nobody points
    pointing: bool  # the seats to act point at a hand, and give no value
    operations: tuple[str, ...]
    calls: list[str]  # in Trumps
    seats: tuple[SeatAtTable, ...]
    mine: tuple[int, ...]  # the seats that this screen plays
    shared: bool  # it is played on several devices
    rematch: bool  # somebody has opened one
    view: WarView
    elapsed_ms: int
    full: bool  # its log can take no more moves, so it can only be stopped and counted


def war_table(table: LoadedWar, browser: str) -> WarTable:
    record, session, mine = table.record, table.session, table.seats_of(browser)
    game, view = session.game, _view(table, mine)
    pointing = game.variant_rules.points_in(view.phase) and not table.position.mixed
    missed = any(seat.hand.misses for seat in view.seats)
    winner = winning_hand(game.variant_rules, view) if pointing and missed else None
    seats = tuple(
        _own_seat(table, seat, help_for(session.variant_at(seat), view, seat, winner))
        if seat in mine
        else _seat(table, seat)
        for seat in range(1, game.players + 1)
    )
    return WarTable(
        id=record.id,
        version=table.version,
        options=record.options,
        highest=10 if table.in_lesson else record.setup.highest,  # A pupil's range is private.
        practice=record.setup.practice,
        variant=worded(game.variant_rules),
        mixed=table.position.mixed,
        pointing=pointing,
        operations=game.operations,
        calls=calls_in(game.variant_rules) if game.trumps else [],
        seats=seats,
        mine=mine,
        shared=table.shared,
        rematch=table.moved_on,
        view=view,
        elapsed_ms=session.elapsed_ms,
        full=table.is_full,
    )


def _view(table: LoadedWar, mine: tuple[int, ...]) -> WarView:
    """What each of this screen's seats may see, and an onlooker's view of the rest."""
    game, position = table.game, table.position
    view = game.view(position, mine[0] if mine else 0)
    if len(mine) <= 1 and view.phase != "over":
        return view
    seats = list(view.seats)
    for seat in mine[1:]:
        seats[seat - 1] = game.view(position, seat).seats[seat - 1]
    if view.phase == "over":
        seats = [_with_marks(table, seat, seat.seat in mine) for seat in seats]
    return replace(view, seats=tuple(seats), can_play_on=view.can_play_on and not table.moved_on)


def _with_marks(table: LoadedWar, seat: SeatView, own: bool) -> SeatView:
    """Marks leave out a stand-in's answers, and show neither to others nor on a projector."""
    if not own or table.record.setup.host:
        return replace(seat, asked=None, right_first=None)
    marks = table.session.marks[seat.seat - 1]
    return replace(seat, asked=marks.asked, right_first=marks.right)


def _seat(table: LoadedWar, number: int, **own: Any) -> SeatAtTable:
    occupant, away = table.occupants[number - 1], number in table.session.away
    seat, variant = occupant.seat, worded(table.session.variant_at(number))
    name, vacant = occupant.name, occupant.vacant
    return SeatAtTable(name, seat.picture, seat.computer, seat.remote, vacant, away, variant, **own)


def _own_seat(table: LoadedWar, number: int, help_: Help | None) -> SeatAtTable:
    session, seat = table.session, table.occupants[number - 1].seat
    player = session.position.players[number - 1]
    return _seat(
        table,
        number,
        tables=player.facts.tables if player.facts else (),
        profile=seat.profile,
        pictures=seat.pictures,
        extra=seat.extra,
        extra_question=session.extra_for(number),
        help=help_,
        tree=player.hand.expression if len(player.hand.cards) > 2 else None,
    )
