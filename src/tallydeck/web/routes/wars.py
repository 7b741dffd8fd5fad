"""War tables."""

from asyncio import to_thread, wrap_future

from fastapi import APIRouter

from tallydeck.analysis.hindsight import look_back
from tallydeck.play.war.session import Seat
from tallydeck.play.war.table_setup import TableSetup
from tallydeck.play.war.view import WarTable, war_table
from tallydeck.tutor.hindsight import Hindsight
from tallydeck.web.routes import bodies
from tallydeck.web.routes.bodies import REFUSALS
from tallydeck.web.server.services import Visiting

router = APIRouter(prefix="/api/wars", responses=REFUSALS)


@router.post("/{game_id}/commands")
async def command_war(visit: Visiting, game_id: str, body: bodies.WarCommand) -> WarTable:
    """A seat's move, `away` or `back`; or for the table, `computers` or `stand-in`."""
    done = visit.services.wars.command(body.for_table(visit.browser, game_id))
    return war_table(await wrap_future(done), visit.browser)


@router.post("")
def open_war(visit: Visiting, body: bodies.OpenWar) -> WarTable:
    seats = [Seat(**seat.model_dump()) for seat in body.seats]
    choice = TableSetup(body.options, seats, body.highest, body.practice, body.number)
    return visit.services.lobby.open(visit.household(), visit.browser, choice)


@router.post("/resume")
def resume_war(visit: Visiting) -> WarTable:
    """The profile's unfinished table, an ending that it missed, or else another like its last."""
    return visit.services.lobby.resume(visit.household(), visit.browser)


@router.get("/{game_id}")
def show_war(visit: Visiting, game_id: str) -> WarTable:
    return visit.services.lobby.show(visit.browser, game_id)


@router.get("/{game_id}/hindsight")
async def show_hindsight(visit: Visiting, game_id: str) -> list[Hindsight]:
    """How close this screen's last wild expressions came to the best ones."""
    table = await to_thread(visit.services.wars.find, game_id)
    return await wrap_future(look_back(visit.services.runner, table, visit.browser))


@router.post("/{game_id}/code")
def invite_to_war(visit: Visiting, game_id: str) -> dict[str, str]:
    """The short code of a table that has a seat for a friend."""
    return {"code": visit.services.lobby.invite(visit.browser, game_id)}


@router.post("/{game_id}/seats")
def join_war(visit: Visiting, game_id: str, body: bodies.Joining | None = None) -> WarTable:
    """Give a profile a friend's seat. Knowing the table's id is the invitation."""
    return visit.services.lobby.join(visit.browser, game_id, body.name if body else None)


@router.post("/{game_id}/rematch")
def rematch_war(visit: Visiting, game_id: str) -> WarTable:
    """The same seats at a new table. Friends who each ask get the same one."""
    return visit.services.lobby.rematch(visit.browser, game_id)
