"""One solitaire in progress: the line of moves so far, with undo, redo and the clock."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from tallydeck.catalogue import SOLITAIRES
from tallydeck.catalogue.entry import AnyEntry
from tallydeck.errors import IllegalMove, Reason
from tallydeck.games.outcome import Outcome
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition
from tallydeck.store.documents import SolitaireSummary
from tallydeck.store.records import Event, StoredSolitaire


class Step(NamedTuple):
    position: SolitairePosition
    move: str  # that led here
    moves: int
    most_home: int  # the most cards that the foundations have held on the way here


@dataclass(frozen=True, slots=True)
class SolitaireSession:
    """What must outlast an undo, such as a win or the time spent, is kept out of the steps."""

    game: AnySolitaire
    timed: bool
    steps: tuple[Step, ...]  # those past `cursor` can be redone
    cursor: int = 0
    elapsed_ms: int = 0
    hints: int = 0
    peeked: bool = False  # the player has asked the solver
    first_win: SolitaireSummary | None = None
    best_loss: SolitaireSummary | None = None
    given_up: SolitaireSummary | None = None  # the furthest attempt taken back to the start
    started_at: float | None = None  # the times of the first move, and of the last before any win
    moved_at: float | None = None

    @classmethod
    def begin(cls, record: StoredSolitaire) -> Self:
        game = SOLITAIRES[record.kind].rules(**record.options)
        position = game.start(record.deal)
        return cls(game, record.setup.timed, (Step(position, "", 0, position.cards_home()),))

    @property
    def entry(self) -> AnyEntry:
        return SOLITAIRES[self.game.name]

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.step.position)

    @property
    def score(self) -> int | None:
        seconds = self.elapsed_ms // 1000 if self.timed else None
        return self.entry.score(self.game, self.step.position, seconds)

    def follow(self, event: Event) -> Self:
        """After a move, or one of the actions that `docs/developers/notation.md` lists."""
        after = self._act(event)
        if self.first_win or after.step is self.step:
            return after
        after = replace(after, started_at=self.started_at or event.at, moved_at=event.at)
        outcome = after.outcome
        if outcome == "won":
            return replace(after, first_win=after._standing())
        if outcome == "lost":
            return replace(after, best_loss=_further(self.best_loss, after._standing()))
        if after.cursor == 0:
            return replace(after, given_up=_further(self.given_up, self._standing()))
        return after

    def _act(self, event: Event) -> Self:
        now = replace(self, elapsed_ms=self.elapsed_ms + event.spent_ms)
        match event.action.split():
            case ["undo"] if self.cursor == 0:
                raise IllegalMove(Reason.NOTHING_TO_UNDO)
            case ["redo"] if self.cursor == len(self.steps) - 1:
                raise IllegalMove(Reason.NOTHING_TO_REDO)
            case ["undo"]:
                return replace(now, cursor=self.cursor - 1)
            case ["redo"]:
                return replace(now, cursor=self.cursor + 1)
            case ["restart"]:
                return replace(now, cursor=0, elapsed_ms=0)
            case ["hint" | "coach"]:
                return replace(now, hints=self.hints + 1)
            case ["solver"]:
                return replace(now, peeked=True)
            case ["back", place] if place in map(str, range(self.cursor + 1)):
                return replace(now, cursor=int(place))
            case ["finish", *moves] if moves:
                return now._play(moves)
        return now._play([event.action])

    def as_it_stands(self) -> Self:
        """Without the line that led here, which can be long to send to another process."""
        return replace(self, steps=(self.step,), cursor=0)

    def summary(self) -> SolitaireSummary:
        """The result. A loss stands until the game is won, and a win for good."""
        result = self.first_win or self.best_loss or _further(self.given_up, self._standing())
        return replace(
            result,
            started=len(self.steps) > 1,
            won=bool(self.first_win),
            lost=bool(self.best_loss and not self.first_win),
            no_move_now=self.outcome == "lost",
            started_at=self.started_at,
            moved_at=self.moved_at,
        )

    def _standing(self) -> SolitaireSummary:
        home, seconds = self.step.position.cards_home(), self.elapsed_ms // 1000
        return SolitaireSummary(self.step.moves, home, seconds, self.score, self.hints, self.peeked)

    def _play(self, moves: list[str]) -> Self:
        position = self.step.position
        for move in moves:
            position = self.game.apply(position, move)
        home = position.cards_home()
        step = Step(
            position, moves[-1], self.step.moves + len(moves), max(home, self.step.most_home)
        )
        return replace(self, steps=(*self.steps[: self.cursor + 1], step), cursor=self.cursor + 1)


def _further(earlier: SolitaireSummary | None, later: SolitaireSummary) -> SolitaireSummary:
    """An attempt keeps the help that it had, and gives way only to one that has gone further."""
    return max(earlier or later, later, key=lambda attempt: (attempt.home, attempt.moves))
