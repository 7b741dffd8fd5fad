"""A player's statistics."""

from time import time

from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.catalogue import SOLITAIRES
from tallydeck.lab.estimates import wilson
from tallydeck.records import skill
from tallydeck.records.by_rules import records_by_rules
from tallydeck.records.known_facts import OWN_SKILL, known_facts
from tallydeck.records.patterns import recent_patterns
from tallydeck.records.statistics import counted_games, statistics_of
from tallydeck.web.pages import past_games
from tallydeck.web.pages.rendering import page

routes = Routes(past_games.routes)


@routes.at("GET", "/statistics")
def show_statistics(visit: SoloVisit, player: str | None = None) -> str:
    whose = visit.player(player)
    with visit.services.store.read() as transaction:
        games = transaction.games.outlines(whose.id)
        counted = counted_games(games)
        found = statistics_of(transaction, whose.id, counted)
        answers = transaction.answers.all_of_profile(whose.id)
    return page(
        "statistics.html",
        visit,
        player=whose,
        is_present=whose.id == visit.household().present.id,
        statistics=found,
        by_rules=records_by_rules(games, counted, wilson),
        first_coached=next(
            (k for k, some in counted.items() if some and SOLITAIRES[k].coach), None
        ),
        skill=skill,
        known=known_facts(answers, time(), whose.settings.utc_offset, whose.settings.use_pace),
        patterns=recent_patterns(answers, time()),
        OWN_SKILL=OWN_SKILL,
    )
