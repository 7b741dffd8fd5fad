"""The analysis board's pages."""

from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.catalogue import SOLITAIRES
from tallydeck.web.pages.rendering import page

routes = Routes()


def _add_board(name: str) -> None:
    @routes.at("GET", f"/{name}/analysis")
    def board(visit: SoloVisit) -> str:
        return page("analysis.html", visit, game=name, entry=SOLITAIRES[name])


for _name in SOLITAIRES:
    _add_board(_name)
