"""The deals of the day, and the sheet after a win."""

from concurrent.futures import Future
from datetime import date
from time import time

from tallydeck.analysis.coach_result import CoachResult, coach_result
from tallydeck.analysis.wins import Win, win_of
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.records.days import Calendar, Dailies

routes = Routes()


@routes.at("GET", "/api/days", described=False)
def show_calendar(visit: SoloVisit, today: date, day: date | None = None) -> Calendar:
    """The streak, and the month that holds `day`, or else `today`, the player's own date."""
    me = visit.household().present.id
    with visit.services.store.read() as transaction:
        dailies = Dailies(transaction.games.dailies(me))
    return dailies.calendar(me, day or today, today, time())


@routes.at("GET", "/api/solitaires/{game_id}/win", described=False)
def show_win(visit: SoloVisit, game_id: str, today: date) -> Win:
    """Of a game that has been won. `today` is the player's own date."""
    with visit.services.store.read() as transaction:
        game = visit.services.solitaires.load(transaction, visit.browser, game_id)
        return win_of(transaction, game.record, game.session, today, time())


@routes.at("GET", "/api/solitaires/{game_id}/coach-result", described=False)
async def show_coach_result(visit: SoloVisit, game_id: str) -> CoachResult:
    """How the coach does on the deal of a game that has been won. It does not count as help."""

    def start() -> Future[CoachResult]:
        session = visit.services.solitaires.session(visit.browser, game_id)
        return coach_result(visit.services.runner, game_id, session)

    return await visit.services.search(start)
