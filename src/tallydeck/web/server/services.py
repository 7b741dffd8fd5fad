"""What a route may ask for: the floors below, and the browser that is calling."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tallydeck.accounts import Caller, Household, Households
from tallydeck.accounts.household import Profile
from tallydeck.accounts.teachers import Teachers
from tallydeck.classroom.classes import Classes
from tallydeck.classroom.lessons import Lessons
from tallydeck.classroom.rooms import Rooms
from tallydeck.classroom.tables import Tables
from tallydeck.jobs.runner import JobRunner
from tallydeck.live.hub import Hub
from tallydeck.live.presence import Presence
from tallydeck.play.solitaire.challenges import Challenges
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.play.summaries import update_summaries
from tallydeck.play.war.lobby import WarLobby
from tallydeck.play.war.service import Wars
from tallydeck.play.war.withdrawal import withdraw
from tallydeck.records.statistics import Lately, Statistics, lately, statistics
from tallydeck.store.database import Database
from tallydeck.web.server.local_network import LocalNetwork


class Services:
    def __init__(self, database: Database, network: LocalNetwork, runner: JobRunner) -> None:
        self.database, self.network = database, network
        self.hub, self.presence, self.runner = Hub(database), Presence(database), runner
        self.solitaires = Solitaires(database, self.runner)
        self.challenges = Challenges(database, self.solitaires)
        self.wars = Wars(database, self.presence)
        update_summaries(database, self.solitaires.journal, self.wars.journal)
        self.lobby = WarLobby(database, self.wars)
        self.households = Households(database, partial(withdraw, self.wars))
        self.teachers = Teachers(database)
        tables = Tables(self.wars, self.solitaires)
        self.classes = Classes(database, tables)
        self.lessons = Lessons(database, tables, self.runner)
        self.rooms = Rooms(database, tables, self.presence)


@dataclass(frozen=True, slots=True)
class Visit:
    services: Services
    caller: Caller

    @property
    def browser(self) -> str:
        return self.caller.browser

    def household(self) -> Household:
        return self.services.households.of(self.browser)

    def player(self, profile_id: str | None) -> Profile:
        """The one of this browser's that an address names, or else the present one."""
        household = self.household()
        return household.find(profile_id) or household.present

    def statistics(self) -> Statistics:
        return statistics(self.services.database, self.household().present.id)

    def lately(self) -> Lately:
        present = self.household().present
        with self.services.database.read() as transaction:
            return lately(transaction, present.id)


async def _visit(connection: HTTPConnection) -> Visit:
    return Visit(connection.app.state.services, connection.state.caller)


Visiting = Annotated[Visit, Depends(_visit)]
