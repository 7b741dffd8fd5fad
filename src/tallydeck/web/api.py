"""The HTTP API. A browser reaches only the profiles and games of its own cookie."""

from asyncio import to_thread, wrap_future
from collections.abc import Callable
from concurrent.futures import Future
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query

from tallydeck.accounts import Household
from tallydeck.coaches.advice import Advice
from tallydeck.play.campaign import Seat
from tallydeck.play.coaching import Coaching
from tallydeck.play.consulting import Consultation
from tallydeck.play.frames import Frame
from tallydeck.play.review import Review
from tallydeck.play.solitaires import SolitaireTable
from tallydeck.play.statistics import Statistics
from tallydeck.play.war_table import WarTable
from tallydeck.play.wishes import Wish
from tallydeck.solvers.finding import Verdict
from tallydeck.tutor.hindsight import Hindsight
from tallydeck.web import bodies
from tallydeck.web.services import Visit, Visiting

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": bodies.Refusal, "description": meaning}
    for status, meaning in {
        404: "No such game or profile for this browser",
        409: "The rules refuse it",
        422: "It cannot be read",
        503: "It could not be saved",
    }.items()
}
router = APIRouter(responses=_REFUSALS)
Answer = TypeVar("Answer")
Short = Annotated[str, Query(max_length=8)]


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/api/profiles")
def list_profiles(visit: Visiting) -> Household:
    return visit.household()


@router.post("/api/profiles")
def add_profile(visit: Visiting, body: bodies.NewProfile) -> Household:
    """Add a profile, and make it the present one."""
    return visit.services.households.add(visit.token, body.name, body.picture)


@router.patch("/api/profiles/{profile_id}")
def change_profile(visit: Visiting, profile_id: str, body: bodies.ProfileChange) -> Household:
    changes = body.model_dump(exclude_none=True)
    return visit.services.households.change(visit.token, profile_id, **changes)


@router.delete("/api/profiles/{profile_id}")
def remove_profile(visit: Visiting, profile_id: str) -> Household:
    """Delete a profile and all its games."""
    return visit.services.households.remove(visit.token, profile_id)


@router.get("/api/statistics")
def show_statistics(visit: Visiting) -> Statistics:
    return visit.statistics()


@router.post("/api/solitaires")
def open_solitaire(visit: Visiting, body: bodies.OpenSolitaire) -> SolitaireTable:
    return visit.services.solitaires.open(visit.household(), Wish(**body.model_dump()))


@router.get("/api/solitaires/{game_id}")
def show_solitaire(visit: Visiting, game_id: str) -> SolitaireTable:
    return visit.services.solitaires.show(visit.household(), game_id)


@router.post("/api/solitaires/{game_id}/commands")
def command_solitaire(
    visit: Visiting, game_id: str, body: bodies.SolitaireCommand
) -> SolitaireTable:
    """A move, `undo`, `redo`, `restart`, `back N`, `hint`, `coach`, `solver` or `finish`."""
    return visit.services.solitaires.command(visit.household(), game_id, body.event(), body.version)


@router.get("/api/solitaires/{game_id}/move")
def find_move(visit: Visiting, game_id: str, card: Short, target: Short) -> dict[str, str]:
    """The move that would carry a card to a pile, or why there is none. Nothing is played."""
    return {"move": visit.services.solitaires.move_for(visit.household(), game_id, card, target)}


async def _consult(
    visit: Visit, game_id: str, question: Callable[[Consultation], Future[Answer]]
) -> Answer:
    """Wait for a search without holding one of the threads that answer moves."""
    solitaires = visit.services.solitaires
    search = await to_thread(lambda: question(solitaires.consult(visit.household(), game_id)))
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


@router.post("/api/wars")
def open_war(visit: Visiting, body: bodies.OpenWar) -> WarTable:
    seats = [Seat(**seat.model_dump()) for seat in body.seats]
    return visit.services.wars.open(
        visit.household(), body.options, seats, body.number, body.highest, body.practice
    )


@router.post("/api/wars/resume")
def resume_war(visit: Visiting) -> WarTable:
    """The profile's unfinished table, or else a rematch of its last one."""
    return visit.services.wars.resume(visit.household())


@router.get("/api/wars/{game_id}")
def show_war(visit: Visiting, game_id: str) -> WarTable:
    return visit.services.wars.show(visit.household(), game_id)


@router.get("/api/wars/{game_id}/hindsight")
def show_hindsight(visit: Visiting, game_id: str) -> list[Hindsight]:
    """How close each person's last wild expression came to the best one."""
    return visit.services.wars.look_back(visit.household(), game_id)


@router.post("/api/wars/{game_id}/commands")
def command_war(visit: Visiting, game_id: str, body: bodies.WarCommand) -> WarTable:
    """The action is a seat's move, or `computers`, which lets the computer's seats act."""
    return visit.services.wars.command(
        visit.household(), game_id, body.event(body.seat), body.round
    )
