"""One game of War in progress: its seats, its position and its first tries."""

from dataclasses import dataclass, replace
from typing import Self

from tallydeck.accounts import Picture
from tallydeck.coaches.war import Level
from tallydeck.games.war import War, WarPosition
from tallydeck.store.games import Event, GameRecord, Json
from tallydeck.tutor.facts import FirstTry, first_try


@dataclass(frozen=True, slots=True)
class Seat:
    """A profile, a guest, or the computer at some level."""

    picture: Picture
    profile: str | None = None
    computer: Level | None = None
    pictures: bool = False  # shown with every question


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
