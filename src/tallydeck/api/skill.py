"""The measure of skill, and a player's own puzzles."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Annotated, Literal

from tallydeck.analysis.skill.posing import Puzzle
from tallydeck.analysis.skill.puzzles import Puzzles, PuzzleTally
from tallydeck.analysis.skill.rating import COACHED, Ratings
from tallydeck.api.fields import Body, Limits, described
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit, result_of
from tallydeck.jobs.runner import Result
from tallydeck.language import gettext
from tallydeck.records.skill import label, shown, skill_of
from tallydeck.store.records import StoredSolitaire

routes = Routes()
TableId = Annotated[str, Limits(pattern=r"^\w{1,32}$")]


class RateGame(Body):
    table: TableId | None = described("Rate this game first, if it has ended.", None)
    catch_up: bool = described("Otherwise rate one of the profile's other ended games.", False)


class NextPuzzle(Body):
    game: Literal[tuple(COACHED)]  # type: ignore[valid-type]


class PuzzleAnswer(Body):
    table: TableId
    place: Annotated[int, Limits(ge=0, le=2**31 - 1)]
    solved: bool


@dataclass(frozen=True, slots=True)
class SkillFigure:
    label: str
    value: str


@dataclass(frozen=True, slots=True)
class RatingDone:
    rated: bool  # a game was, so another may be waiting
    skill: SkillFigure | None  # of the game at `table`


@dataclass(frozen=True, slots=True)
class PuzzleTurn:
    puzzle: Puzzle | None  # None with some waiting: one has been dropped, so ask again
    tally: PuzzleTally


def puzzles_of(visit: SoloVisit) -> Puzzles:
    return Puzzles(visit.services.store, visit.services.runner, visit.services.solitaires)


async def _aside(visit: SoloVisit, work: Callable[[], Result]) -> Result:
    """Use the store from an `async` route: on a thread, where there are any."""

    def done() -> Future[Result]:
        future = Future[Result]()
        future.set_result(work())
        return future

    return await visit.services.search(done)


@routes.at("POST", "/api/ratings", described=False)
async def rate_game(visit: SoloVisit, body: RateGame) -> RatingDone:
    """Have the coach rate one game that has ended. A game in progress is never rated."""
    ratings = Ratings(visit.services.store, visit.services.runner, visit.services.solitaires)
    household = await _aside(visit, visit.household)
    job = await _aside(visit, lambda: ratings.start(household, body.table, body.catch_up))
    if job:
        rated = await result_of(job)
        await _aside(visit, lambda: ratings.keep(rated))
    game = await _aside(visit, lambda: ratings.own(household, body.table))
    return RatingDone(job is not None, _figure(game) if game else None)


def _figure(game: StoredSolitaire) -> SkillFigure | None:
    if (figure := skill_of(game)) is None or not game.setup.rating:
        return None
    won_later = game.summary.won and game.setup.rating.ending != "won"
    return SkillFigure(gettext("Skill, first try") if won_later else label(), shown(figure))


@routes.at("POST", "/api/puzzles", described=False)
async def pose_puzzle(visit: SoloVisit, body: NextPuzzle) -> PuzzleTurn:
    """The costliest mistake that is due. If its game has not been won, this counts as help."""
    puzzles, puzzle = puzzles_of(visit), None
    household = await _aside(visit, visit.household)
    if job := await _aside(visit, lambda: puzzles.start(household, body.game)):
        posed = await result_of(job)
        puzzle = await _aside(visit, lambda: puzzles.hand_over(household, visit.browser, posed))
    return PuzzleTurn(puzzle, await _aside(visit, lambda: puzzles.tally(household, body.game)))


@routes.at("POST", "/api/puzzles/answers", described=False)
def answer_puzzle(visit: SoloVisit, body: PuzzleAnswer) -> None:
    """A puzzle that is missed comes back after twelve hours."""
    puzzles_of(visit).answer(visit.household(), body.table, body.place, body.solved)
