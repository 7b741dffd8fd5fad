"""How the coach does on a deal, from the start and seeing only what a player sees."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from threading import Lock

from cachetools import LRUCache

from tallydeck.analysis.coaching import demonstration
from tallydeck.analysis.consulting import require_adviser
from tallydeck.errors import Reason, Unavailable, bad_input
from tallydeck.jobs.runner import JobRunner
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.store.records import Event

_SECONDS = 60


@dataclass(frozen=True, slots=True)
class CoachResult:
    won: bool
    home: int  # cards on the foundations
    moves: int
    score: int | None  # with no clock running


# A whole class plays one deal, and so does everybody on one day.
_played, _lock = LRUCache[SolitaireSession, CoachResult](64), Lock()


def coach_result(runner: JobRunner, game_id: str, session: SolitaireSession) -> Future[CoachResult]:
    """Only once the player has won. It can then tell them nothing, and so is no help."""
    require_adviser(session, "coach")
    if session.first_win is None:
        raise bad_input("this game has not been won")
    start = SolitaireSession(session.game, timed=False, steps=session.steps[:1])
    return runner.submit("coach", f"result {game_id}", _SECONDS, partial(_play, start), "question")


def _play(start: SolitaireSession, budget: Budget) -> CoachResult:
    with _lock:
        if known := _played.get(start):
            return known
    end = start
    for frame in demonstration(start, budget):
        if frame.move:
            end = end.follow(Event(frame.move.move))
    won = end.outcome == "won"
    if not won and budget.is_spent(0):  # A game that was cut short is not one that it lost.
        raise Unavailable(Reason.BUSY)
    result = CoachResult(won, end.step.position.cards_home(), end.step.moves, end.score)
    with _lock:
        _played[start] = result
    return result
