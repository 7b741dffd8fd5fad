"""Events that War's rules have accepted, and the answers among them, stored in one commit."""

from time import time

from tallydeck.arithmetic.tree import write
from tallydeck.games.war import WarPosition
from tallydeck.play.war.commands import Command, Step
from tallydeck.play.war.seating import LoadedWar
from tallydeck.play.war.session import WarSession
from tallydeck.store import Transaction
from tallydeck.store.records import Addition, Answer
from tallydeck.tutor.facts import first_try
from tallydeck.tutor.help import mistake_in


class Changes:
    def __init__(self) -> None:
        self._additions: list[Addition] = []
        self._answers: list[Answer] = []
        self._seen: dict[tuple[str, str], int] = {}
        self._tables: dict[str, LoadedWar] = {}

    def add(self, table: LoadedWar, step: Step, command: Command | None = None) -> LoadedWar:
        """A step with no command is a teacher's, or the server's own."""
        events, after = step
        if not events:
            return table
        if command:
            self._answers += _answers_in(command, table.session, after)
            profiles = table.profiles_at(command.browser)
            self._seen |= {(each, after.id): after.version for each in profiles}
        self._additions.append(after.addition(events))
        self._tables[after.id] = after
        return after

    def save(self, transaction: Transaction) -> None:
        if self._additions:
            transaction.games.append(self._additions)
        transaction.answers.add(self._answers)
        transaction.players.note_seen(self._seen, playing=True)
        for game_id, table in self._tables.items():
            transaction.announce("table", game_id, table)
            class_id, session = table.record.class_id, table.session
            if class_id and session.last_skirmish and table.over:
                transaction.announce("class", class_id)


def _answers_in(command: Command, before: WarSession, after: LoadedWar) -> list[Answer]:
    """One, if the command was a first try by somebody who has a record; otherwise none."""
    seat, game, marks = command.event.seat, before.game, after.session.marks
    if marks == before.marks:
        return []
    occupant = after.occupants[seat - 1]
    if not occupant.person:
        return []
    verb, given = command.event.verb, command.event.given
    right = marks[seat - 1].right > before.marks[seat - 1].right
    variant = before.variant_at(seat)
    mistake = None if right else mistake_in(variant, game.view(before.position, seat), seat, given)
    numbers = variant.numbers(before.position.players[seat - 1].hand.cards)
    answer = Answer(
        after.id,
        after.version,
        time(),
        variant.id,
        *first_try(variant, numbers, verb == "point", right, mistake),
        question=_question(before.position, seat, verb == "point"),
        given=given,
        first_key_ms=command.first_key_ms,
        profile_id=occupant.seat.profile,
        pupil_id=occupant.seat.pupil,
        signed_in_at=occupant.signed_in_at,
    )
    return [answer]


def _question(position: WarPosition, seat: int, pointing: bool) -> str:
    hands = [player.hand if player.status == "in" else None for player in position.players]
    shown = hands if pointing else [hands[seat - 1]]
    return ";".join(write(hand.expression) if hand and hand.expression else "" for hand in shown)
