"""Filling in the templates."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tallydeck.games.catalogue import SOLITAIRES
from tallydeck.tutor.curriculum import PATH
from tallydeck.web.services import Visit

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["SOLITAIRES"] = {name: game.title for name, game in SOLITAIRES.items()}
_templates.globals["PATH"] = PATH


def page(template: str, visit: Visit, **context: Any) -> str:
    return _templates.get_template(template).render(household=asdict(visit.household()), **context)


def trouble(status: int, message: str) -> HTMLResponse:
    """An error page, which needs nothing from the database."""
    text = _templates.get_template("trouble.html").render(household=None, message=message)
    return HTMLResponse(text, status)
