"""The analysis board. Only its own page calls these routes."""

from concurrent.futures import Future
from typing import Annotated, Literal

from tallydeck.analysis.board import lines, opening, questions
from tallydeck.analysis.board.lines import Point
from tallydeck.analysis.board.opening import OpenedGame
from tallydeck.analysis.board.questions import Question, Terms
from tallydeck.analysis.coaching import Coaching, coaching
from tallydeck.analysis.consulting import require_adviser
from tallydeck.analysis.review import Review
from tallydeck.api.bodies import DealNumber
from tallydeck.api.fields import Body, Limits, Options, described
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.cards import read_card
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.advice import Advice
from tallydeck.formats.recorded import RecordedGame, write_game
from tallydeck.games.solitaire import AnySolitaire, split_moves
from tallydeck.jobs.runner import Part, Result
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.solvers.finding import Verdict

routes = Routes()
LONGEST_TEXT = 15_000
GameId = Annotated[str, Limits(pattern=r"^[\w.~-]{1,64}$")]
Short = Annotated[str, Limits(max_length=8)]
OneLine = Annotated[str, Limits(max_length=600)]
Long = Annotated[str, Limits(max_length=LONGEST_TEXT)]


class UnderRules(Body):
    game: Literal[tuple(SOLITAIRES)]  # type: ignore[valid-type]
    options: Options | None = None
    table: GameId | None = described("The stored game that is on the board.", None)

    def rules(self) -> AnySolitaire:
        return DealRequest(self.game, self.options).rules()


class OpenBoard(UnderRules):
    text: Long = described("A game, a position, a deal or a link, unless there is a table.", "")


class LineOfPlay(UnderRules):
    position: OneLine
    most_home: Annotated[int, Limits(ge=0, le=52)] = 0
    moves: Long = ""

    def line(self) -> SolitaireSession:
        rules = self.rules()
        start = rules.read(self.position)
        return lines.line_from(rules, start, split_moves(self.moves), self.most_home)


class TriedMove(LineOfPlay):
    move: Short | None = described("Left out: whichever carries the card to the target.", None)
    card: Short = ""
    target: Short = ""


class PlayedOn(LineOfPlay):
    by: Part


class Export(LineOfPlay):
    number: DealNumber | None = None
    cards: OneLine | None = described("The deal that the position is the start of.", None)


@routes.at("POST", "/api/analysis", described=False)
def open_board(visit: SoloVisit, body: OpenBoard) -> OpenedGame:
    if body.table is None:
        return opening.from_text(body.rules(), body.text)
    with visit.services.store.read() as transaction:
        stored = visit.services.solitaires.load(transaction, visit.browser, body.table)
        return opening.from_store(transaction, stored)


@routes.at("POST", "/api/analysis/move", described=False)
def try_move(visit: SoloVisit, body: TriedMove) -> Point:
    line = body.line()
    move = body.move or line.game.move_for(line.step.position, read_card(body.card), body.target)
    return lines.points_after(line, [move])[0]


@routes.at("POST", "/api/analysis/export", described=False)
def export(visit: SoloVisit, body: Export) -> dict[Literal["text", "board"], str]:
    """Without a deal's number it names the hidden cards, which is help as the solver's is."""
    line = body.line()
    if body.number is None and body.cards is None:
        _note_help(visit, body, "solver")
    moves = tuple(point.move.move for point in lines.points_of(line) if point.move)
    recorded = RecordedGame(line.game, line.steps[0].position, moves, body.number, body.cards)
    return {"text": write_game(recorded), "board": str(line.step.position)}


@routes.at("POST", "/api/analysis/chances", described=False)
async def show_chances(visit: SoloVisit, body: LineOfPlay) -> Advice:
    return await _ask(visit, body, Terms("coach", 20, "hint"), questions.chances)


@routes.at("POST", "/api/analysis/coaching", described=False)
async def weigh_decisions(visit: SoloVisit, body: LineOfPlay) -> Coaching:
    return await _ask(visit, body, Terms("coach", 30), coaching)


@routes.at("POST", "/api/analysis/verdicts", described=False)
async def show_verdicts(visit: SoloVisit, body: LineOfPlay) -> dict[str, Verdict]:
    return await _ask(visit, body, Terms("solver", 6), questions.verdicts)


@routes.at("POST", "/api/analysis/review", described=False)
async def find_losing_move(visit: SoloVisit, body: LineOfPlay) -> Review:
    return await _ask(visit, body, Terms("solver", 30), questions.losing_move)


@routes.at("POST", "/api/analysis/line", described=False)
async def play_on(visit: SoloVisit, body: PlayedOn) -> tuple[Point, ...]:
    if body.by == "coach":
        return await _ask(visit, body, Terms("coach", 30), lines.coachs_line)
    return await _ask(visit, body, Terms("solver", 10), lines.solvers_line)


def _note_help(visit: SoloVisit, body: UnderRules, part: Part) -> None:
    if body.table is not None:
        store, solitaires = visit.services.store, visit.services.solitaires
        questions.note_help(store, solitaires, visit.browser, body.table, part)


async def _ask(
    visit: SoloVisit, body: LineOfPlay, terms: Terms, question: Question[Result]
) -> Result:
    def start() -> Future[Result]:
        line = body.line()
        require_adviser(line, terms.part)
        _note_help(visit, body, terms.part)
        return questions.ask(visit.services.runner, visit.browser, terms, question, line)

    return await visit.services.search(start)
