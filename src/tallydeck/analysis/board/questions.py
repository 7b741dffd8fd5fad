"""Asking the coach or the solver about a line. Advice on one's own game is noted as help."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from time import time
from typing import NamedTuple

from tallydeck.analysis import choices
from tallydeck.analysis.consulting import paced_review
from tallydeck.analysis.review import Review
from tallydeck.coaches.advice import Advice
from tallydeck.jobs.runner import JobRunner, Lane, Part, Result
from tallydeck.kernels.budget import Budget
from tallydeck.language import in_language, language
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.solvers.finding import Verdict
from tallydeck.store import Store
from tallydeck.store.records import Event

Question = Callable[[SolitaireSession, Budget], Result]


class Terms(NamedTuple):
    part: Part
    seconds: int
    lane: Lane = "question"


def ask(
    runner: JobRunner, asker: str, terms: Terms, question: Question[Result], line: SolitaireSession
) -> Future[Result]:
    """To ask the same question again cancels the work on the last."""
    job = partial(in_language, language(), question, line)
    owner = f"board {question.__name__} {asker}"
    return runner.submit(terms.part, owner, terms.seconds, job, terms.lane)


def note_help(store: Store, solitaires: Solitaires, browser: str, game_id: str, part: Part) -> None:
    """Once for each adviser. It does not open the game, so Play still leads where it did."""
    with store.write(game_id) as transaction:
        game = solitaires.load(transaction, browser, game_id, to_move=True)
        session = game.session
        if session.first_win or game.is_full or (session.hints, session.peeked)[part == "solver"]:
            return
        events = [Event(part, 1, 0, None, time())]
        transaction.games.append([game.following(events).addition(events)])
        transaction.games.change(game_id, opened_at=game.record.opened_at)


def chances(line: SolitaireSession, budget: Budget) -> Advice:
    return choices.chances(line.game, line.step.position, line.step.most_home, budget)


def verdicts(line: SolitaireSession, budget: Budget) -> dict[str, Verdict]:
    return choices.verdicts(line.game, line.step.position, budget)


def losing_move(line: SolitaireSession, budget: Budget) -> Review:
    """Without the win, which the board asks for as a line of its own."""
    return replace(paced_review(line, budget), win=())
