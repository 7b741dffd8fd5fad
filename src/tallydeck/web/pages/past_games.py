"""The list of a player's past games."""

from typing import Annotated
from urllib.parse import urlencode

from tallydeck.api.fields import Limits
from tallydeck.api.routing import Routes
from tallydeck.api.visit import SoloVisit
from tallydeck.catalogue import SOLITAIRES
from tallydeck.errors import bad_input, require_one_of
from tallydeck.language import gettext, pgettext
from tallydeck.records import skill
from tallydeck.records.past_games import Filter, PastGames, Standing, past_games
from tallydeck.tutor.days import day_of
from tallydeck.web.pages.rendering import page as render

routes = Routes()
Menu = list[tuple[str, str]]


@routes.at("GET", "/games")
def show_past_games(
    visit: SoloVisit,
    player: str | None = None,
    game: str = "",
    rules: Annotated[str, Limits(max_length=200)] = "",
    result: str = "",
    page: Annotated[int, Limits(ge=1)] = 1,
) -> str:
    wanted, whose = _checked(Filter(game, rules, result)), visit.player(player)
    with visit.services.store.read() as transaction:
        found = past_games(transaction, whose.id, wanted, page)
    is_present = whose.id == visit.household().present.id

    def query(number: int) -> str:
        parts = {"player": "" if is_present else whose.id, **wanted._asdict(), "page": number}
        return urlencode({name: value for name, value in parts.items() if value})

    return render(
        "games.html",
        visit,
        player=whose,
        is_present=is_present,
        wanted=wanted,
        found=found,
        menus=_menus(found, wanted),
        standings=_standings(),
        query=query,
        day_of=day_of,
        skill=skill,
    )


def _checked(wanted: Filter) -> Filter:
    if wanted.game:
        require_one_of("game", wanted.game, SOLITAIRES)
    elif wanted.rules:
        raise bad_input("{place} is missing", place="game")
    if wanted.result:
        require_one_of("result", wanted.result, _standings())
    return wanted


def _standings() -> dict[Standing, str]:
    return {
        "won": gettext("Won"),
        "helped": gettext("Won with help"),
        "lost": gettext("Lost"),
        "left": pgettext("a game", "Left"),
        "playing": gettext("In progress"),
    }


def _menus(found: PastGames, wanted: Filter) -> dict[str, Menu]:
    """They offer the games and rules that have been played, and whatever the address names."""
    kinds = {wanted.game, *(rules.kind for rules in found.rule_sets)}
    games = [(name, gettext(entry.rules.title)) for name, entry in SOLITAIRES.items()]
    rules = {each.key: each.words for each in found.rule_sets if each.kind == wanted.game}
    if wanted.rules:
        rules.setdefault(wanted.rules, gettext("Other rules"))
    elif len(rules) == 1:
        rules = {}
    return {
        "game": [("", gettext("All games")), *(each for each in games if each[0] in kinds)],
        "rules": [("", gettext("All rules")), *rules.items()],
        "result": [("", gettext("Any result")), *_standings().items()],
    }
