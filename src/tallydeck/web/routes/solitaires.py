"""The solitaires, their advisers, and same-deal challenges."""

from asyncio import to_thread, wrap_future
from collections.abc import Callable
from concurrent.futures import Future
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query

from tallydeck.analysis.coaching import Coaching
from tallydeck.analysis.consulting import Consultation
from tallydeck.analysis.frames import Frame
from tallydeck.analysis.review import Review
from tallydeck.coaches.advice import Advice
from tallydeck.play.solitaire.challenges import Challenge
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.solitaire.service import SolitaireTable
from tallydeck.solvers.finding import Verdict
from tallydeck.web.routes import bodies
from tallydeck.web.routes.bodies import REFUSALS
from tallydeck.web.server.services import Visit, Visiting

router = APIRouter(responses=REFUSALS)
Answer = TypeVar("Answer")
Short = Annotated[str, Query(max_length=8)]


@router.post("/api/solitaires")
def open_solitaire(visit: Visiting, body: bodies.OpenSolitaire) -> SolitaireTable:
    return visit.services.solitaires.open(visit.household(), DealRequest(**body.model_dump()))


@router.get("/api/solitaires/{game_id}")
def show_solitaire(visit: Visiting, game_id: str) -> SolitaireTable:
    return visit.services.solitaires.show(visit.browser, game_id)


@router.post("/api/solitaires/{game_id}/commands")
def command_solitaire(
    visit: Visiting, game_id: str, body: bodies.SolitaireCommand
) -> SolitaireTable:
    """A move, `undo`, `redo`, `restart`, `back N`, `hint`, `coach`, `solver` or `finish`."""
    return visit.services.solitaires.command(visit.browser, game_id, body.event(), body.version)


@router.get("/api/solitaires/{game_id}/move")
def find_move(visit: Visiting, game_id: str, card: Short, target: Short) -> dict[str, str]:
    """The move that would carry a card to a pile, or why there is none. Nothing is played."""
    return {"move": visit.services.solitaires.move_for(visit.browser, game_id, card, target)}


async def _consult(
    visit: Visit, game_id: str, question: Callable[[Consultation], Future[Answer]]
) -> Answer:
    """Wait for a search without holding one of the threads that answer moves."""
    solitaires = visit.services.solitaires
    search = await to_thread(lambda: question(solitaires.consult(visit.browser, game_id)))
    return await wrap_future(search)


@router.get("/api/solitaires/{game_id}/verdict")
async def show_verdict(visit: Visiting, game_id: str) -> dict[str, Verdict]:
    """Whether the game can still be won, with every card known. Send `solver` first."""
    return {"verdict": await _consult(visit, game_id, Consultation.verdict)}


@router.get("/api/solitaires/{game_id}/review")
async def show_review(visit: Visiting, game_id: str) -> Review:
    """The move that lost the game, if one did, and a win to watch. Send `solver` first."""
    return await _consult(visit, game_id, Consultation.review)


@router.get("/api/solitaires/{game_id}/advice")
async def show_advice(visit: Visiting, game_id: str) -> Advice:
    """The coach's move, chances and plan, from the cards seen so far. Send `coach` first."""
    return await _consult(visit, game_id, Consultation.advice)


@router.get("/api/solitaires/{game_id}/coaching")
async def show_coaching(visit: Visiting, game_id: str) -> Coaching:
    """The winning chance through the game, and the costliest decisions. Send `coach` first."""
    return await _consult(visit, game_id, Consultation.coaching)


@router.get("/api/solitaires/{game_id}/demonstration")
async def show_demonstration(visit: Visiting, game_id: str) -> tuple[Frame, ...]:
    """How the coach would play on from here. The game stays as it is. Send `coach` first."""
    return await _consult(visit, game_id, Consultation.demonstration)


@router.post("/api/solitaires/{game_id}/challenge")
def issue_challenge(visit: Visiting, game_id: str) -> Challenge:
    """Let friends play this deal, and see each other's results."""
    return visit.services.challenges.issue(visit.household(), visit.browser, game_id)


@router.get("/api/challenges/{challenge_id}")
def show_challenge(visit: Visiting, challenge_id: str) -> Challenge:
    return visit.services.challenges.show(visit.household(), challenge_id)


@router.post("/api/challenges/{challenge_id}/entries")
def accept_challenge(
    visit: Visiting, challenge_id: str, body: bodies.Joining | None = None
) -> Challenge:
    """Deal a profile its game, unless it has one."""
    return visit.services.challenges.accept(
        visit.browser, challenge_id, body.name if body else None
    )
