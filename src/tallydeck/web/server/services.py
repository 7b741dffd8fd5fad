"""What a served route may ask for: solo play's services, and those that need a server."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from tallydeck.accounts import Caller
from tallydeck.accounts.teachers import Teachers
from tallydeck.api.visit import SoloServices, SoloVisit
from tallydeck.classroom.classes import Classes
from tallydeck.classroom.homework.doing import HomeworkAtHome
from tallydeck.classroom.homework.setting import HomeworkSetter
from tallydeck.classroom.lessons import Lessons
from tallydeck.classroom.open_class import School
from tallydeck.classroom.rooms import Rooms
from tallydeck.jobs.runner import JobRunner
from tallydeck.live.hub import Hub
from tallydeck.play.solitaire.challenges import Challenges
from tallydeck.store.database import Database
from tallydeck.web.server.lasting_files import lasting_address
from tallydeck.web.server.local_network import LocalNetwork


class Services(SoloServices):
    def __init__(self, database: Database, network: LocalNetwork, runner: JobRunner) -> None:
        super().__init__(database, runner, threaded=True)
        self.database, self.network, self.hub = database, network, Hub(database)
        self.files = lasting_address()
        self.challenges = Challenges(database, self.solitaires)
        self.teachers = Teachers(database)
        school = School(database, self.wars, self.solitaires)
        self.classes = Classes(school)
        self.lessons = Lessons(school, self.runner)
        self.rooms = Rooms(school, self.presence)
        self.setter, self.at_home = HomeworkSetter(school), HomeworkAtHome(school)


@dataclass(frozen=True, slots=True)
class Visit(SoloVisit):
    services: Services
    caller: Caller


async def _visit(connection: HTTPConnection) -> Visit:
    caller = connection.state.caller
    return Visit(connection.app.state.services, caller.browser, caller)


Visiting = Annotated[Visit, Depends(_visit)]
