"""What a route may ask for: the floors below, and the browser that is calling."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tallydeck.accounts import Caller, Household, Households
from tallydeck.accounts.teachers import Teachers
from tallydeck.classroom.lessons import Lessons
from tallydeck.classroom.registers import Registers
from tallydeck.classroom.rooms import Rooms
from tallydeck.classroom.tables import Tables
from tallydeck.live.hub import Hub
from tallydeck.live.presence import Presence
from tallydeck.play.challenges import Challenges
from tallydeck.play.desk import Desk
from tallydeck.play.solitaires import Solitaires
from tallydeck.play.statistics import Statistics, statistics
from tallydeck.play.war_lobby import WarLobby
from tallydeck.play.wars import Wars
from tallydeck.store import Database
from tallydeck.web.network import Network


class Services:
    def __init__(self, database: Database, network: Network, desk: Desk) -> None:
        self.database, self.network = database, network
        self.hub, self.presence, self.desk = Hub(database), Presence(database), desk
        self.households, self.teachers = Households(database), Teachers(database)
        self.solitaires = Solitaires(database, self.desk)
        self.challenges = Challenges(database, self.solitaires)
        self.wars = Wars(database, self.presence)
        self.lobby = WarLobby(database, self.wars)
        tables = Tables(self.wars, self.solitaires)
        self.registers = Registers(database)
        self.lessons, self.rooms = Lessons(database, tables, self.desk), Rooms(database, tables)


@dataclass(frozen=True, slots=True)
class Visit:
    services: Services
    caller: Caller

    @property
    def browser(self) -> str:
        return self.caller.browser

    def household(self) -> Household:
        return self.services.households.of(self.browser)

    def statistics(self) -> Statistics:
        return statistics(self.services.database, self.household())


async def _visit(connection: HTTPConnection) -> Visit:
    return Visit(connection.app.state.services, connection.state.caller)


Visiting = Annotated[Visit, Depends(_visit)]
