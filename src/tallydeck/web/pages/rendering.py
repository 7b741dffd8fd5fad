"""Filling in the templates."""

from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tallydeck.accounts.names import name_for
from tallydeck.api.visit import SoloVisit
from tallydeck.catalogue import SOLITAIRES
from tallydeck.language import capital, gettext, language, ngettext, pgettext
from tallydeck.language.catalogues import LANGUAGES, for_scripts
from tallydeck.records.looks import DECKS, FELTS, backs_on_offer, with_known_looks
from tallydeck.tutor.curriculum import PATH
from tallydeck.tutor.rewards.prizes import CARD_BACKS, COMPANIONS

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1] / "templates"),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _as_markup(message: str, /, **values: object) -> Markup:
    """A message may hold tags. Its values stay text."""
    return Markup(gettext(message)).format(**values)


def _day(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", LANGUAGES[language()].locale)


templates.globals.update(
    SOLITAIRES=SOLITAIRES,
    OPTION_NAMES=sorted({each.name for entry in SOLITAIRES.values() for each in entry.options}),
    titles=lambda: {name: gettext(entry.rules.title) for name, entry in SOLITAIRES.items()},
    PATH=PATH,
    CARD_BACKS=CARD_BACKS,
    FELTS=FELTS,
    DECKS=DECKS,
    backs_on_offer=backs_on_offer,
    COMPANIONS=COMPANIONS,
    served=True,  # and not the static edition
    LANGUAGES=LANGUAGES,
    _=_as_markup,
    ngettext=ngettext,
    pgettext=pgettext,
    language=language,
    for_scripts=for_scripts,
    name_for=name_for,
)
templates.filters.update(capital=capital, day=_day, name_for=name_for)


def page(template: str, visit: SoloVisit, **context: Any) -> str:
    found = visit.household()
    household = asdict(found)
    household["present"]["settings"] = asdict(with_known_looks(found.present.settings))
    html = templates.get_template(template).render(household=household, **context)
    # A visitor's own text cannot match, since the templates escape its quotation marks.
    return html.replace('="/static/', f'="{visit.services.files}')


def trouble(message: str) -> str:
    """An error page, which needs nothing from the database."""
    return templates.get_template("trouble.html").render(household=None, message=message)
