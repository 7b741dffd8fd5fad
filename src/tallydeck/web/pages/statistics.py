"""A player's statistics and past games."""

from time import time

from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.records.known_facts import OWN_SKILL, known_facts
from tallydeck.records.patterns import recent_patterns
from tallydeck.records.statistics import statistics
from tallydeck.web.pages.rendering import page

routes = Routes()


@routes.at("GET", "/statistics")
def show_statistics(visit: SoloVisit, player: str | None = None) -> str:
    whose = visit.player(player)
    found = statistics(visit.services.store, whose.id)
    with visit.services.store.read() as transaction:
        answers = transaction.answers.all_of_profile(whose.id)
    known = known_facts(answers, time(), whose.settings.utc_offset, whose.settings.use_pace)
    war = {"known": known, "patterns": recent_patterns(answers, time()), "OWN_SKILL": OWN_SKILL}
    return page("statistics.html", visit, statistics=found, player=whose, **war)
