"""Asking the solver or the coach about a game. Neither changes it, or holds up a move."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from uuid import uuid4

from tallydeck.analysis.coaching import Coaching, advice_on, coaching, demonstration
from tallydeck.analysis.frames import Frame
from tallydeck.analysis.review import Review, review, verdict_on
from tallydeck.catalogue import solver_for
from tallydeck.coaches.advice import Advice
from tallydeck.errors import IllegalMove, Reason, bad_input
from tallydeck.jobs.runner import JobRunner, Part, Result
from tallydeck.kernels.budget import Budget
from tallydeck.language import gettext, in_language, language
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.solvers.finding import Verdict

_SECONDS_FOR_A_VERDICT = 10
_SECONDS_FOR_A_REVIEW, _SECONDS_FOR_EACH_IN_A_REVIEW = 30, 3
_SECONDS_FOR_A_HINT = 4
_SECONDS_FOR_THE_COACH = 30


class Consultation:
    """About one game as it stands. Asking a question again cancels the work on the last."""

    def __init__(self, runner: JobRunner, game_id: str, session: SolitaireSession) -> None:
        self._runner, self._game_id, self._session = runner, game_id, session

    def verdict(self) -> Future[Verdict]:
        return self._ask("solver", _SECONDS_FOR_A_VERDICT, verdict_on)

    def review(self) -> Future[Review]:
        return self._ask("solver", _SECONDS_FOR_A_REVIEW, paced_review, looks_back=True)

    def advice(self) -> Future[Advice]:
        return self._ask("coach", _SECONDS_FOR_THE_COACH, _advice)

    def coaching(self) -> Future[Coaching]:
        return self._ask("coach", _SECONDS_FOR_THE_COACH, coaching, looks_back=True)

    def demonstration(self) -> Future[tuple[Frame, ...]]:
        return self._ask("coach", _SECONDS_FOR_THE_COACH, demonstration)

    def _ask(
        self,
        part: Part,
        seconds: float,
        question: Callable[[SolitaireSession, Budget], Result],
        looks_back: bool = False,
    ) -> Future[Result]:
        if not (self._session.peeked if part == "solver" else self._session.hints):
            raise IllegalMove(Reason.NOT_ASKED, part=part)
        require_adviser(self._session, part)
        owner = f"{question.__name__} {self._game_id}"
        session = self._session if looks_back else self._session.as_it_stands()
        job = partial(in_language, language(), question, session)
        return self._runner.submit(part, owner, seconds, job, "question")


def require_adviser(session: SolitaireSession, part: Part) -> None:
    if part == "solver":
        solver_for(session.game)  # It refuses a game that has none.
    elif not session.entry.coach:
        raise bad_input("{game} has no coach", game=gettext(session.game.title))


def coach_hint(runner: JobRunner, session: SolitaireSession) -> Advice:
    """It raises `Unavailable` if the coach cannot answer within a few seconds."""
    job = partial(in_language, language(), _advice, session.as_it_stands())
    return runner.submit("coach", uuid4().hex, _SECONDS_FOR_A_HINT, job, "hint").result()


def paced_review(session: SolitaireSession, budget: Budget) -> Review:
    return review(session, replace(budget, seconds=_SECONDS_FOR_EACH_IN_A_REVIEW))


def _advice(session: SolitaireSession, _: Budget) -> Advice:
    if session.outcome == "won":
        raise IllegalMove(Reason.GAME_OVER)
    return advice_on(session)
