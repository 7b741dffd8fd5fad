"""The solitaires and their advisers."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Annotated, Literal

from tallydeck.analysis.coaching import Coaching
from tallydeck.analysis.consulting import Consultation
from tallydeck.analysis.frames import Frame
from tallydeck.analysis.review import Review
from tallydeck.api import bodies
from tallydeck.api.fields import Limits
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.coaches.advice import Advice
from tallydeck.jobs.runner import Result
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.solitaire.service import SolitaireTable
from tallydeck.solvers.finding import Verdict

routes = Routes()
Short = Annotated[str, Limits(max_length=8)]


@routes.at("POST", "/api/solitaires")
def open_solitaire(visit: SoloVisit, body: bodies.OpenSolitaire) -> SolitaireTable:
    return visit.services.solitaires.open(visit.household(), DealRequest(**vars(body)))


@routes.at("GET", "/api/solitaires/{game_id}")
def show_solitaire(visit: SoloVisit, game_id: str) -> SolitaireTable:
    return visit.services.solitaires.show(visit.browser, game_id)


@routes.at("POST", "/api/solitaires/{game_id}/commands")
def command_solitaire(
    visit: SoloVisit, game_id: str, body: bodies.SolitaireCommand
) -> SolitaireTable:
    """A move, `undo`, `redo`, `restart`, `back N`, `hint`, `coach`, `solver` or `finish`."""
    return visit.services.solitaires.command(visit.browser, game_id, body.event(), body.version)


@routes.at("GET", "/api/solitaires/{game_id}/move")
def find_move(
    visit: SoloVisit, game_id: str, card: Short, target: Short
) -> dict[Literal["move"], str]:
    """The move that would carry a card to a pile, or why there is none. Nothing is played."""
    return {"move": visit.services.solitaires.move_for(visit.browser, game_id, card, target)}


async def _consult(
    visit: SoloVisit, game_id: str, question: Callable[[Consultation], Future[Result]]
) -> Result:
    def start() -> Future[Result]:
        session = visit.services.solitaires.session(visit.browser, game_id)
        return question(Consultation(visit.services.runner, game_id, session))

    return await visit.services.search(start)


@routes.at("GET", "/api/solitaires/{game_id}/verdict")
async def show_verdict(visit: SoloVisit, game_id: str) -> dict[Literal["verdict"], Verdict]:
    """Whether the game can still be won, with every card known. Send `solver` first."""
    return {"verdict": await _consult(visit, game_id, Consultation.verdict)}


@routes.at("GET", "/api/solitaires/{game_id}/review")
async def show_review(visit: SoloVisit, game_id: str) -> Review:
    """The move that lost the game, if one did, and a win to watch. Send `solver` first."""
    return await _consult(visit, game_id, Consultation.review)


@routes.at("GET", "/api/solitaires/{game_id}/advice")
async def show_advice(visit: SoloVisit, game_id: str) -> Advice:
    """The coach's move, chances and plan, from the cards seen so far. Send `coach` first."""
    return await _consult(visit, game_id, Consultation.advice)


@routes.at("GET", "/api/solitaires/{game_id}/coaching")
async def show_coaching(visit: SoloVisit, game_id: str) -> Coaching:
    """The winning chance through the game, and the costliest decisions. Send `coach` first."""
    return await _consult(visit, game_id, Consultation.coaching)


@routes.at("GET", "/api/solitaires/{game_id}/demonstration")
async def show_demonstration(visit: SoloVisit, game_id: str) -> tuple[Frame, ...]:
    """How the coach would play on from here. The game stays as it is. Send `coach` first."""
    return await _consult(visit, game_id, Consultation.demonstration)
