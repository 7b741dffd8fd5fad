"""The events that a screen's command to a War stands for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from tallydeck.coaches.war import choose_move
from tallydeck.play.access import require_allowed, require_seat
from tallydeck.play.war.seating import LoadedWar
from tallydeck.play.war.session import AWAY, BACK, FOR_THE_TABLE, WarSession
from tallydeck.store.records import Event

COMPUTERS = "computers"
"""Lets the computer's seats act. The page sends it, and so sets the pace."""
STAND_IN = "stand-in"
"""Hands to the computer each awaited seat whose player has gone."""


class Command(NamedTuple):
    browser: str
    game_id: str
    event: Event
    round: int
    language: str  # for its refusal, which is made on another thread
    first_key_ms: int | None = None


class Step(NamedTuple):
    events: Sequence[Event]
    table: LoadedWar  # once it has followed them


def step_by(table: LoadedWar, *events: Event) -> Step:
    return Step(events, table.following(events))


def step_for(
    table: LoadedWar, mine: tuple[int, ...], event: Event, is_gone: Callable[[int], bool]
) -> Step:
    """`mine` has the seats of the screen that sent the event."""
    require_allowed(table, event.action)
    if event.action == COMPUTERS:
        return _computer_moves(table, event)
    if event.action == STAND_IN:
        return step_by(table, *_under_one_id(event, _departures(table, mine, is_gone)))
    if event.action in FOR_THE_TABLE:
        return step_by(table, event)
    require_seat(table, mine, event)
    if table.over and event.action in (AWAY, BACK):
        return step_by(table)
    returning = event.seat in table.session.away and event.action not in (AWAY, BACK)
    back = [Event(BACK, event.seat)] if returning else []
    return step_by(table, *back, reduce(WarSession.follow, back, table.session).as_meant(event))


def _under_one_id(command: Event, events: list[Event]) -> list[Event]:
    return [replace(command, action=e.action, seat=e.seat) for e in events[:1]] + events[1:]


def _departures(
    table: LoadedWar, mine: tuple[int, ...], is_gone: Callable[[int], bool]
) -> list[Event]:
    session = table.session
    awaited = [n for n in session.game.to_act(session.position) if not session.computer_at(n)]
    others = {n: table.occupants[n - 1] for n in awaited if n not in mine}
    return [
        Event(AWAY, n)
        for n, occupant in others.items()
        if not occupant.vacant and (not occupant.browsers or is_gone(n))
    ]


def _computer_moves(table: LoadedWar, command: Event) -> Step:
    """The computer's moves up to the next change of phase, which the players should get to see."""
    game, stage = table.game, (table.position.round, table.position.phase)
    events: list[Event] = []
    while (table.position.round, table.position.phase) == stage:
        levels = [(n, table.session.computer_at(n)) for n in game.to_act(table.position)]
        if not (due := [(n, level) for n, level in levels if level]):
            break
        seat, level = due[0]
        view = game.view(table.position, seat)
        move = Event(choose_move(table.session.variant_at(seat), view, seat, level), seat)
        events = _under_one_id(command, [*events, move])
        table = table.following(events[-1:])
    return Step(events, table)
