"""War tables."""

from tallydeck.analysis.hindsight import look_back
from tallydeck.api import bodies
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit, result_of
from tallydeck.play.war.table_setup import TableSetup
from tallydeck.play.war.view import WarTable, war_table
from tallydeck.records.newly_learned import NewlyLearned, newly_learned
from tallydeck.store.documents import Seat
from tallydeck.tutor.hindsight import Hindsight

routes = Routes()


@routes.at("POST", "/api/wars/{game_id}/commands")
async def command_war(visit: SoloVisit, game_id: str, body: bodies.WarCommand) -> WarTable:
    """A seat's move, `away` or `back`; or for the table, `computers` or `stand-in`."""
    done = visit.services.wars.command(body.for_table(visit.browser, game_id))
    return war_table(await result_of(done), visit.browser)


@routes.at("POST", "/api/wars")
def open_war(visit: SoloVisit, body: bodies.OpenWar) -> WarTable:
    seats = [Seat(**vars(seat)) for seat in body.seats]
    setup = TableSetup(body.options, seats, body.highest, body.practice, body.number)
    return visit.services.lobby.open(visit.household(), visit.browser, setup)


@routes.at("POST", "/api/wars/resume")
def resume_war(visit: SoloVisit) -> WarTable:
    """The profile's unfinished table, an ending that it missed, or else another like its last."""
    return visit.services.lobby.resume(visit.household(), visit.browser)


@routes.at("GET", "/api/wars/{game_id}")
def show_war(visit: SoloVisit, game_id: str) -> WarTable:
    return visit.services.lobby.show(visit.browser, game_id)


@routes.at("GET", "/api/wars/{game_id}/hindsight")
async def show_hindsight(visit: SoloVisit, game_id: str) -> list[Hindsight]:
    """How close this screen's last wild expressions came to the best ones."""
    runner, wars = visit.services.runner, visit.services.wars
    return await visit.services.search(lambda: look_back(runner, wars.find(game_id), visit.browser))


@routes.at("GET", "/api/wars/{game_id}/learned", described=False)
def show_learned(visit: SoloVisit, game_id: str) -> list[NewlyLearned]:
    """For each of this screen's seats, once the game is over. Sooner, it could give marks away."""
    with visit.services.store.read() as transaction:
        table = visit.services.wars.load(transaction, game_id)
        seats = table.seats_of(visit.browser)
        return [newly_learned(transaction, table.record, seat) for seat in seats if table.over]


@routes.at("POST", "/api/wars/{game_id}/rematch")
def rematch_war(visit: SoloVisit, game_id: str) -> WarTable:
    """The same seats at a new table. Friends who each ask get the same one."""
    return visit.services.lobby.rematch(visit.browser, game_id)
