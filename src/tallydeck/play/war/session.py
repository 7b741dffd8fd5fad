"""One game of War in progress: its seats, its position and its marks."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.values import read_value, readings
from tallydeck.coaches.war import Level
from tallydeck.errors import IllegalMove, Reason
from tallydeck.games.war import Variant, War, WarPosition
from tallydeck.play.war.deals import war_rules
from tallydeck.play.war.seat_facts import facts_at
from tallydeck.store.documents import Seat, WarSummary
from tallydeck.store.records import Event, StoredWar
from tallydeck.tutor.extras import Extra, extra, extra_question
from tallydeck.tutor.facts import UNASKED, Tally

AWAY, BACK, LAST_SKIRMISH = "away", "back", "last-skirmish"
FOR_THE_TABLE = ("stop", "play-on")
_STAND_IN: Level = "medium"


@dataclass(frozen=True, slots=True)
class WarSession:
    """A War in progress."""

    game: War
    seats: tuple[Seat, ...]
    position: WarPosition
    marks: tuple[Tally, ...]  # by seat, without the computer's answers
    elapsed_ms: int = 0
    extras: tuple[tuple[int, bool], ...] = ()  # this round's tries: the seat, and if it was right
    away: frozenset[int] = frozenset()  # the seats for which the computer stands in
    last_skirmish: bool = False

    @classmethod
    def begin(cls, record: StoredWar) -> Self:
        seats = tuple(record.setup.seats)
        game = war_rules(record.options, len(seats))
        facts = facts_at(game, record.setup.highest, seats)
        position = game.start_with(record.deal, facts, record.setup.practice)
        return cls(game, seats, position, (UNASKED,) * len(seats))

    def follow(self, event: Event) -> Self:
        if (verb := event.verb) == "extra":
            return self._try_extra(event)
        if event.action in (AWAY, BACK):
            seat = {event.seat}
            return replace(self, away=self.away | seat if verb == AWAY else self.away - seat)
        if event.action == LAST_SKIRMISH:
            return replace(self, last_skirmish=True)
        if verb in ("answer", "build", "point") and self.extra_for(event.seat):
            raise IllegalMove(Reason.EXTRA_FIRST)
        position = self._apply(event)
        if self.last_skirmish and position.skirmish > self.position.skirmish:
            position = self.game.apply(position, "stop", event.seat)
        return replace(
            self,
            position=position,
            elapsed_ms=self.elapsed_ms + event.spent_ms,
            marks=self._marked(event.seat, position),
            extras=self.extras if position.round == self.position.round else (),
        )

    def as_meant(self, event: Event) -> Event:
        """What to log. An answer that is right by its second reading is written plainly."""
        value = self._second_reading(event)
        return replace(event, action=f"{event.verb} {value}") if value else event

    def variant_at(self, seat: int) -> Variant:
        return self.game.variant_at(self.position, seat)

    def computer_at(self, seat: int) -> Level | None:
        return _STAND_IN if seat in self.away else self.seats[seat - 1].computer

    def extra_for(self, seat: int) -> Extra | None:
        """The extra question that a seat has yet to get right."""
        asked = self.position.phase == "answer" and seat in self.game.to_act(self.position)
        excused = seat in self.away or (seat, True) in self.extras
        if not (asked and self.seats[seat - 1].extra) or excused:
            return None
        return extra(self.variant_at(seat), self._numbers(seat), self.extras.count((seat, False)))

    def _apply(self, event: Event) -> WarPosition:
        """In a log, 1,125 has only its first reading, though the rules would accept either."""
        if not self._second_reading(event):
            return self.game.apply(self.position, event.action, event.seat)
        position = self.game.apply(self.position, f"answer {read_value(event.given)}", event.seat)
        player = position.players[event.seat - 1]
        if position.round != self.position.round or not player.hand.wrong:
            return position
        return position.with_player(replace(player, hand=replace(player.hand, wrong=event.given)))

    def _second_reading(self, event: Event) -> Fraction | None:
        if event.given.isdigit() or (wanted := self._wanted(event.verb, event.seat)) is None:
            return None
        return next((each for each in readings(event.given)[1:] if each == wanted), None)

    def _wanted(self, verb: str, seat: int) -> Value | None:
        if verb == "extra" and self.extra_for(seat):
            return evaluate(extra_question(self.variant_at(seat), self._numbers(seat)))
        asked = self.position.phase == "answer" and seat in self.game.to_act(self.position)
        if verb == "answer" and asked and not self.variant_at(seat).points_in("answer"):
            return self.position.players[seat - 1].hand.value
        return None

    def _try_extra(self, event: Event) -> Self:
        if not self.extra_for(event.seat):
            raise IllegalMove(Reason.NOTHING_TO_DECIDE)
        question = extra_question(self.variant_at(event.seat), self._numbers(event.seat))
        extras = (*self.extras, (event.seat, read_value(event.given) == evaluate(question)))
        return replace(self, extras=extras, elapsed_ms=self.elapsed_ms + event.spent_ms)

    def _numbers(self, seat: int) -> list[int]:
        variant = self.variant_at(seat)
        return variant.numbers(variant.face_up(self.position.players[seat - 1].hand.cards))

    def _marked(self, seat: int, after: WarPosition) -> tuple[Tally, ...]:
        was, now = self.position.players[seat - 1], after.players[seat - 1]
        if now.asked == was.asked or self.computer_at(seat):
            return self.marks
        mark = self.marks[seat - 1] + Tally(now.right_first - was.right_first, 1)
        return (*self.marks[: seat - 1], mark, *self.marks[seat:])

    def summary(self) -> WarSummary:
        return WarSummary(
            over=self.position.phase == "over",
            skirmish=self.position.skirmish,
            due=list(self.game.to_act(self.position)),
            misses=[player.hand.misses for player in self.position.players],
            away=sorted(self.away),
        )
