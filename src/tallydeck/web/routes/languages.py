"""A browser's choice of language."""

from typing import Literal

from fastapi import APIRouter, Response

from tallydeck.language.catalogues import LANGUAGES
from tallydeck.web.routes.bodies import Body
from tallydeck.web.server.callers import LANGUAGE_COOKIE, set_cookie
from tallydeck.web.server.services import Visiting

router = APIRouter(prefix="/api/language", include_in_schema=False)


class LanguageChoice(Body):
    language: Literal[tuple(LANGUAGES)]  # type: ignore[valid-type]


@router.put("")
def choose_language(visit: Visiting, response: Response, body: LanguageChoice) -> None:
    """The server sets the cookie, since Safari keeps one that a script sets for only a week."""
    set_cookie(response.headers, LANGUAGE_COOKIE, body.language, visit.services.network.site.url)
