"""Having the coach rate a profile's ended games, one at a time, as jobs."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from tallydeck import logs
from tallydeck.accounts import Household
from tallydeck.analysis.skill.attempts import ending_of, first_attempt
from tallydeck.analysis.skill.decisions import Weighed, weigh
from tallydeck.analysis.skill.measure import measure
from tallydeck.catalogue import SOLITAIRES, coach_for
from tallydeck.coaches.expert.versions import NOISE, VERSIONS
from tallydeck.errors import BadInput, IllegalMove, Reason, Unavailable
from tallydeck.jobs.runner import JobRunner
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.records.skill import standing_rating
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Mistake, Rating
from tallydeck.store.records import Event, StoredSolitaire

COACHED = [name for name, entry in SOLITAIRES.items() if entry.coach]
LOOKED_THROUGH = 100
"""The last opened games of each kind. Reading more would hold up a move in the static edition."""
CLEAR = 0.1
"""A move that gave away this much chance is a mistake beyond the coach's own error."""
_MOST_MISTAKES = 3
_SECONDS_FOR_A_GAME = 120


class Rated(NamedTuple):
    """It names its game: in the static edition another may be due by the time that it comes."""

    game: StoredSolitaire
    rating: Rating


def rate(game: StoredSolitaire, log: Sequence[Event], budget: Budget) -> Rating:
    """It raises `Unavailable` if the budget is spent first, since part of a game would mislead."""
    start = SolitaireSession.begin(game)
    attempt, earlier = first_attempt(start, log), game.setup.rating
    if earlier and attempt.length <= earlier.length:
        return replace(earlier, checked=len(log))
    weighed = []
    for each in weigh(start.game, coach_for(start.game), start.step.position, attempt.decisions):
        if budget.is_spent(0):
            raise Unavailable(Reason.BUSY)
        weighed.append(each)
    package = start.entry.coach or ""
    skill, weight = measure(weighed, attempt.ending == "won", NOISE[package])
    mistakes = _costliest([each for each in weighed if each.place < attempt.length])
    ended = attempt.ending, attempt.length, len(log)
    figures = round(skill, 2), round(weight, 4)
    return Rating(VERSIONS[package], *ended, *figures, attempt.is_fair, mistakes)


def _costliest(moves: Sequence[Weighed]) -> list[Mistake]:
    clear = (Mistake(m.place, round(m.best - m.left, 4)) for m in moves if m.best - m.left >= CLEAR)
    return nlargest(_MOST_MISTAKES, clear, key=lambda mistake: mistake.cost)


def _rated(game: StoredSolitaire, log: Sequence[Event], budget: Budget) -> Rated:
    """A game whose log is damaged gets a rating of no weight, so that it holds up no other."""
    try:
        return Rated(game, rate(game, log, budget))
    except (BadInput, IllegalMove):
        logs.log.exception("Game %s could not be rated", game.id)
        return Rated(game, Rating(0, "left", 0, len(log), 0, 0, False))


class Ratings:
    def __init__(self, store: Store, runner: JobRunner, solitaires: Solitaires) -> None:
        self._store, self._runner, self._journal = store, runner, solitaires.journal

    def start(
        self, household: Household, table: str | None, catch_up: bool
    ) -> Future[Rated] | None:
        """On the game at this table, if it has ended. To catch up, on the latest other that has."""
        with self._store.read() as transaction:
            game = _own(transaction, household, table)
            if not (game and _wants_rating(game) and self._has_ended(transaction, game)):
                others = self._unrated(transaction, household.present.id)
                game = next(others, None) if catch_up else None
            if not game:
                return None
            job = partial(_rated, game, transaction.games.log(game.id)[: game.length])
        owner = f"rating {game.id}"
        return self._runner.submit("coach", owner, _SECONDS_FOR_A_GAME, job, "rating")

    def keep(self, rated: Rated) -> None:
        """Nothing else about the game changes. One that has been deleted meanwhile stays so."""
        # A copy that is being opened holds the profile's key, and may bring a rating too.
        with self._store.write(rated.game.profile_id or "", rated.game.id) as transaction:
            if isinstance(game := transaction.games.find(rated.game.id), StoredSolitaire):
                rating = standing_rating(game.setup.rating, rated.rating)
                transaction.games.change(game.id, setup=replace(game.setup, rating=rating))

    def own(self, household: Household, table: str | None) -> StoredSolitaire | None:
        with self._store.read() as transaction:
            return _own(transaction, household, table)

    def _unrated(self, transaction: Transaction, profile_id: str) -> Iterator[StoredSolitaire]:
        """Games that have ended, or were left for another that has been played since."""
        for kind in COACHED:
            games = transaction.games.latest(profile_id, kind, limit=LOOKED_THROUGH)
            last_move = max((game.summary.moved_at or 0 for game in games), default=0)
            for game in filter(_wants_rating, games):
                is_left = game is not games[0] and (game.summary.moved_at or 0) < last_move
                if is_left or self._has_ended(transaction, game):
                    yield game

    def _has_ended(self, transaction: Transaction, game: StoredSolitaire) -> bool:
        """Only its log shows that a game with legal moves has no useful one."""
        if game.summary.won or game.summary.lost:
            return True
        try:
            return ending_of(self._journal.peek(transaction, game).session) is not None
        except (BadInput, IllegalMove):  # Its log is damaged, which its rating will report.
            return True


def _wants_rating(game: StoredSolitaire) -> bool:
    if game.kind not in COACHED or game.setup.guided or not game.summary.started:
        return False
    rating = game.setup.rating
    return not rating or (rating.ending == "left" and rating.checked < game.length)


def _own(
    transaction: Transaction, household: Household, table: str | None
) -> StoredSolitaire | None:
    """A lesson's game is no profile's."""
    game = transaction.games.find(table) if table else None
    return game if isinstance(game, StoredSolitaire) and household.find(game.profile_id) else None
