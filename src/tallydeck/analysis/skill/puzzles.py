"""A player's own costliest mistakes, posed again."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from time import time
from typing import NamedTuple

from tallydeck.accounts import Household, NotFound
from tallydeck.analysis.board.questions import note_help
from tallydeck.analysis.skill.posing import Puzzle, pose
from tallydeck.analysis.skill.rating import LOOKED_THROUGH
from tallydeck.jobs.runner import JobRunner
from tallydeck.kernels.budget import Budget
from tallydeck.language import gettext, in_language, language
from tallydeck.play.access import own_game
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.records.skill import with_tries
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Mistake
from tallydeck.store.origins import origin_of
from tallydeck.store.records import Event, StoredSolitaire

SECONDS_BEFORE_A_RETURN = 12 * 3600
_SECONDS_FOR_A_PUZZLE = 30


class Made(NamedTuple):
    game: StoredSolitaire
    mistake: Mistake


@dataclass(frozen=True, slots=True)
class PuzzleTally:
    waiting: int
    later: int  # missed, and not yet due again
    solved: int
    count_as_help: bool  # one that is waiting is from a game that has not been won


class Posed(NamedTuple):
    """It names its mistake: in the static edition another may be due by the time that it comes."""

    made: Made
    puzzle: Puzzle | None  # None if today's coach does not find the mistake clear


class Puzzles:
    def __init__(self, store: Store, runner: JobRunner, solitaires: Solitaires) -> None:
        self._store, self._runner, self._solitaires = store, runner, solitaires

    def tally(self, household: Household, kind: str) -> PuzzleTally:
        with self._store.read() as transaction:
            made = _mistakes(transaction, household.present.id, kind)
        due = [each for each in made if _is_due(each.mistake)]
        solved = sum(each.mistake.solved for each in made)
        unwon = any(not each.game.summary.won for each in due)
        return PuzzleTally(len(due), len(made) - len(due) - solved, solved, unwon)

    def start(self, household: Household, kind: str) -> Future[Posed] | None:
        """On the costliest mistake that is due, if any is."""
        with self._store.read() as transaction:
            made = _mistakes(transaction, household.present.id, kind)
            due = (each for each in made if _is_due(each.mistake))
            if not (worst := max(due, key=lambda each: each.mistake.cost, default=None)):
                return None
            job = partial(
                in_language, language(), _posed, worst, transaction.games.log(worst.game.id)
            )
        owner = f"puzzle {worst.game.id}"
        return self._runner.submit("coach", owner, _SECONDS_FOR_A_PUZZLE, job, "question")

    def hand_over(self, household: Household, browser: str, posed: Posed) -> Puzzle | None:
        """Any game can be taken back and won, so a puzzle from an unwon one is noted as help."""
        game, mistake = posed.made
        if posed.puzzle:
            note_help(self._store, self._solitaires, browser, game.id, "coach")
        else:
            self._change(household, game.id, mistake.place, None)
        return posed.puzzle

    def answer(self, household: Household, game_id: str, place: int, solved: bool) -> None:
        """One that has been solved stays so."""
        tried = Mistake(place, 0, solved=True) if solved else Mistake(place, 0, missed_at=time())
        if not self._change(household, game_id, place, tried):
            raise NotFound(gettext("this game has no such puzzle"))

    def _change(
        self, household: Household, game_id: str, place: int, tried: Mistake | None
    ) -> bool:
        """Add a try to the mistake at this place, or drop it. It says whether there was one."""
        with self._store.write(*(each.id for each in household.profiles), game_id) as transaction:
            game = own_game(transaction, household, game_id)
            if not isinstance(game, StoredSolitaire) or not (rating := game.setup.rating):
                return False
            if tried:
                mistakes = [
                    with_tries(m, tried) if m.place == place else m for m in rating.mistakes
                ]
            else:
                mistakes = [m for m in rating.mistakes if m.place != place]
            setup = replace(game.setup, rating=replace(rating, mistakes=mistakes))
            transaction.games.change(game_id, setup=setup)
        return any(mistake.place == place for mistake in rating.mistakes)


def _posed(made: Made, log: Sequence[Event], budget: Budget) -> Posed:
    return Posed(made, pose(made.game, log, made.mistake.place, budget))


def _is_due(mistake: Mistake) -> bool:
    return not mistake.solved and time() - mistake.missed_at >= SECONDS_BEFORE_A_RETURN


def _mistakes(transaction: Transaction, profile_id: str, kind: str) -> list[Made]:
    """None from a game that was left and has been taken up again.

    A mistake comes once, even if its game then went on differently on two devices.
    """
    games = transaction.games.latest(profile_id, kind, limit=LOOKED_THROUGH)
    found: dict[object, Made] = {}
    for game in games:
        if (rating := game.setup.rating) and not (game is games[0] and rating.ending == "left"):
            for mistake in rating.mistakes:
                key = origin_of(game.id), mistake.place, mistake.cost
                first = found.get(key, Made(game, mistake))
                found[key] = first._replace(mistake=with_tries(first.mistake, mistake))
    return list(found.values())
