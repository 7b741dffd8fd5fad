"""The pages. Looking at one changes no game: a table's script opens its game through the API."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tallydeck.accounts import LONGEST_NAME, PICTURES
from tallydeck.cards import RANKS
from tallydeck.games.calculation import SEQUENCES
from tallydeck.games.war import VARIANTS, War
from tallydeck.play.wars import first_seats
from tallydeck.tutor.course import course
from tallydeck.tutor.curriculum import PATH
from tallydeck.tutor.practice import has_facts, weak_facts
from tallydeck.tutor.variant_notes import notes
from tallydeck.web.services import Visit, Visiting

SOLITAIRES = {"calculation": "Calculation", "klondike": "Solitaire (Klondike)"}

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)
_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["SOLITAIRES"] = SOLITAIRES
_templates.globals["PATH"] = PATH


def _page(template: str, visit: Visit, **context: Any) -> str:
    return _templates.get_template(template).render(household=asdict(visit.household()), **context)


def trouble(status: int, message: str) -> HTMLResponse:
    """An error page, which needs nothing from the database."""
    page = _templates.get_template("trouble.html").render(household=None, message=message)
    return HTMLResponse(page, status)


@router.get("/")
def home(visit: Visiting) -> str:
    return _page("home.html", visit, statistics=visit.statistics())


@router.get("/calculation")
def calculation(visit: Visiting) -> str:
    return _page("solitaire.html", visit, game="calculation")


@router.get("/calculation/course")
def calculation_course(visit: Visiting) -> str:
    return _page("course.html", visit, lessons=[asdict(lesson) for lesson in course()])


@router.get("/klondike")
def klondike(visit: Visiting) -> str:
    return _page("solitaire.html", visit, game="klondike")


@router.get("/war")
def war(visit: Visiting) -> str:
    return _page("war.html", visit)


@router.get("/war/new")
def choose_war(visit: Visiting) -> str:
    household = visit.household()
    last = visit.services.wars.last(household)
    seats = last.seats if last else first_seats(household)
    setup = {
        "variants": {name: asdict(variant) for name, variant in VARIANTS.items()},
        "pictures": PICTURES,
        "options": last.options if last else asdict(War()),
        "deck": {"highest": last.highest if last else 10, "practice": bool(last and last.practice)},
        "practised": [name for name, variant in VARIANTS.items() if has_facts(variant)],
        "seats": [
            {
                "picture": s.picture,
                "profile": s.profile,
                "computer": s.computer,
                "pictures": s.pictures,
                "extra": s.extra,
            }
            for s in seats
        ],
    }
    return _page(
        "choose_war.html",
        visit,
        setup=setup,
        notes=notes(),
        suggested=visit.services.wars.suggest(household),
    )


@router.get("/learn/calculation")
def learn_calculation(visit: Visiting) -> str:
    sequences = {
        step: [RANKS[rank - 1].replace("T", "10") for rank in ranks]
        for step, ranks in SEQUENCES.items()
    }
    return _page("learn/calculation.html", visit, sequences=sequences)


@router.get("/learn/klondike")
def learn_klondike(visit: Visiting) -> str:
    return _page("learn/klondike.html", visit)


@router.get("/learn/war")
def learn_war(visit: Visiting) -> str:
    return _page("learn/war.html", visit, notes=notes())


@router.get("/learn/war/{variant}")
def learn_variant(visit: Visiting, variant: str) -> str:
    if variant not in VARIANTS:
        raise HTTPException(404)
    return _page("learn/variant.html", visit, note=notes()[variant])


@router.get("/print")
def printouts(visit: Visiting) -> str:
    weak = weak_facts(visit.services.wars.histories(visit.household()))
    return _page("print.html", visit, notes=notes(), has_weak_facts=bool(weak))


@router.get("/statistics")
def statistics(visit: Visiting) -> str:
    return _page("statistics.html", visit, statistics=visit.statistics())


@router.get("/players")
def players(visit: Visiting) -> str:
    return _page("players.html", visit, pictures=PICTURES, longest_name=LONGEST_NAME)
