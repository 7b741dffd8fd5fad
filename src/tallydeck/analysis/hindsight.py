"""Hindsight on a wild skirmish. Finding the best expression is a search, so it is a job."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from tallydeck.errors import Reason, Unavailable
from tallydeck.jobs.runner import JobRunner
from tallydeck.kernels.budget import Budget
from tallydeck.language import in_language, language
from tallydeck.play.war.seating import LoadedWar
from tallydeck.tutor.hindsight import Hindsight, searches

_SECONDS_TO_LOOK_BACK = 20


def look_back(runner: JobRunner, table: LoadedWar, browser: str) -> Future[list[Hindsight]]:
    """On this screen's wild expressions in the round that was settled last."""
    mine, session = table.seats_of(browser), table.session
    hands = list(searches(session.game, session.position, mine))
    if not hands:
        nothing = Future[list[Hindsight]]()
        nothing.set_result([])
        return nothing
    job = partial(in_language, language(), _each, hands)
    owner = f"{browser} {table.id}"
    return runner.submit(None, owner, _SECONDS_TO_LOOK_BACK, job, "hindsight")


def _each(hands: Sequence[Callable[[], Hindsight]], budget: Budget) -> list[Hindsight]:
    found = []
    for hand in hands:
        if budget.is_spent(0):
            raise Unavailable(Reason.BUSY)
        found.append(hand())
    return found
