"""The parent's page."""

from time import time

from tallydeck.accounts import Profile
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.catalogue import SOLITAIRES
from tallydeck.games.war import VARIANTS
from tallydeck.language import gettext
from tallydeck.play.practice.today import is_done_today
from tallydeck.records.fact_grids import OPERATIONS
from tallydeck.records.progress import Progress, progress
from tallydeck.records.statistics import lately
from tallydeck.store import Transaction
from tallydeck.tutor.days import ENOUGH_FOR_A_DAY
from tallydeck.web.pages.rendering import page

routes = Routes()
ANSWERS_AT_ONCE = 5_000
"""Once this many have been replayed, the page is sent. Its script then asks for each other child,
while the parent reads about the first."""


@routes.at("GET", "/progress")
def show_progress(visit: SoloVisit, player: str | None = None) -> str:
    """Every player, or only the one that the address names. Those with no answers come last."""
    household = visit.household()
    named, spare = household.find(player), ANSWERS_AT_ONCE
    children: list[tuple[Profile, Progress | None]] = []
    solitaire_players = set()
    for profile in [named] if named else household.profiles:
        with visit.services.store.read() as transaction:
            if spare <= 0 and _has_answers(transaction, profile):
                children.append((profile, None))
                continue
            answers = transaction.answers.all_of_profile(profile.id)
            is_done = is_done_today(transaction, profile)
            if not answers and SOLITAIRES.keys() & lately(transaction, profile.id).tried:
                solitaire_players.add(profile.id)
        children.append((profile, progress(profile, answers, time(), is_done)))
        spare -= len(answers)
    return page(
        "progress/index.html",
        visit,
        children=sorted(children, key=lambda each: bool(each[1] and not each[1].has_answers)),
        solitaire_players=solitaire_players,
        topics_for=_topics_for,
        enough_for_a_day=ENOUGH_FOR_A_DAY,
    )


def _has_answers(transaction: Transaction, profile: Profile) -> bool:
    return any(transaction.answers.of_profile(profile.id, variant, 1) for variant in VARIANTS)


def _topics_for(profile: Profile) -> list[tuple[str, str]]:
    """The operations, and any other variant that has been chosen through the API."""
    names = {variant: operation.name for variant, operation in OPERATIONS.items()}
    if chosen := VARIANTS.get(profile.settings.focus_variant):
        names.setdefault(chosen.id, chosen.name)
    return [(variant, gettext(name)) for variant, name in names.items()]
