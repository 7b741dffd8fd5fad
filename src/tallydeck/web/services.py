"""What a route may ask for: the floors below, and the browser that is calling."""

from dataclasses import dataclass
from typing import Annotated, Self

from fastapi import Depends, Request

from tallydeck.accounts import Household, Households
from tallydeck.play.desk import Desk
from tallydeck.play.solitaires import Solitaires
from tallydeck.play.statistics import Statistics, statistics
from tallydeck.play.wars import Wars
from tallydeck.store import Database


@dataclass(frozen=True, slots=True)
class Services:
    database: Database
    households: Households
    desk: Desk
    solitaires: Solitaires
    wars: Wars

    @classmethod
    def over(cls, database: Database) -> Self:
        desk = Desk()
        return cls(database, Households(database), desk, Solitaires(database, desk), Wars(database))


@dataclass(frozen=True, slots=True)
class Visit:
    services: Services
    token: str

    def household(self) -> Household:
        return self.services.households.of(self.token)

    def statistics(self) -> Statistics:
        return statistics(self.services.database, self.household())


async def _visit(request: Request) -> Visit:
    return Visit(request.app.state.services, request.state.token)


Visiting = Annotated[Visit, Depends(_visit)]
