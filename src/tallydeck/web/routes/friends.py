"""Play across devices: a friend's seat, a same-deal challenge, and a profile on two browsers."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tallydeck.api.fields import Text
from tallydeck.play.solitaire.challenges import Challenge
from tallydeck.play.war.view import WarTable
from tallydeck.web.routes.bodies import REFUSALS
from tallydeck.web.server.services import Visiting

router = APIRouter(prefix="/api", responses=REFUSALS)


class Joining(BaseModel):
    """Without a name, it is the present profile that joins."""

    name: Text | None = Field(
        None, description="A profile of this browser, or a new one. It becomes the present one."
    )


@router.post("/wars/{game_id}/code")
def invite_to_war(visit: Visiting, game_id: str) -> dict[Literal["code"], str]:
    """The short code of a table that has a seat for a friend."""
    return {"code": visit.services.lobby.invite(visit.browser, game_id)}


@router.post("/wars/{game_id}/seats")
def join_war(visit: Visiting, game_id: str, body: Joining | None = None) -> WarTable:
    """Give a profile a friend's seat. Knowing the table's id is the invitation."""
    return visit.services.lobby.join(visit.browser, game_id, body.name if body else None)


@router.post("/solitaires/{game_id}/challenge")
def issue_challenge(visit: Visiting, game_id: str) -> Challenge:
    """Let friends play this deal, and see each other's results."""
    return visit.services.challenges.issue(visit.household(), visit.browser, game_id)


@router.get("/challenges/{challenge_id}")
def show_challenge(visit: Visiting, challenge_id: str) -> Challenge:
    return visit.services.challenges.show(visit.household(), challenge_id)


@router.post("/challenges/{challenge_id}/entries")
def accept_challenge(visit: Visiting, challenge_id: str, body: Joining | None = None) -> Challenge:
    """Deal a profile its game, unless it has one."""
    return visit.services.challenges.accept(
        visit.browser, challenge_id, body.name if body else None
    )


@router.post("/profiles/{profile_id}/code")
def carry_profile(visit: Visiting, profile_id: str) -> dict[Literal["code"], str]:
    """A code that puts this profile on another browser too. It works once, for 15 minutes."""
    return {"code": visit.services.households.code_for(visit.browser, profile_id)}
