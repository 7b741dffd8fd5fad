"""The page of a player's own puzzles."""

from tallydeck.analysis.skill.rating import COACHED
from tallydeck.api.refusals import nothing_here
from tallydeck.api.routing import Routes
from tallydeck.api.skill import puzzles_of
from tallydeck.api.visit import SoloVisit
from tallydeck.web.pages.rendering import page

routes = Routes()


@routes.at("GET", "/puzzles")
def puzzles(visit: SoloVisit, game: str | None = None) -> str:
    """How many are waiting. With a game, the table on which its puzzles are played."""
    if game is None:
        household = visit.household()
        tallies = {kind: puzzles_of(visit).tally(household, kind) for kind in COACHED}
        return page("puzzles/index.html", visit, tallies=tallies)
    if game not in COACHED:
        raise nothing_here()
    return page("puzzles/table.html", visit, game=game)
