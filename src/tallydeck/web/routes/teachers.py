"""Teachers' accounts."""

from fastapi import APIRouter, Response

from tallydeck.accounts.guesses import strike
from tallydeck.accounts.teachers import SIGN_IN_SECONDS
from tallydeck.api.fields import Text
from tallydeck.language import gettext, tell_console
from tallydeck.web.routes.bodies import Body
from tallydeck.web.server.callers import TEACHER_COOKIE, set_cookie
from tallydeck.web.server.services import Visit, Visiting

router = APIRouter(prefix="/api/teachers", include_in_schema=False)
_CODES_PRINTED = 5


class Credentials(Body):
    name: Text
    password: Text


class Enrolment(Credentials):
    code: Text = ""
    reset: bool = False


def _hand_over(visit: Visit, response: Response, secret: str) -> None:
    seconds, url = SIGN_IN_SECONDS if secret else 0, visit.services.network.site.url
    set_cookie(response.headers, TEACHER_COOKIE, secret, url, seconds)


@router.post("")
def enrol(visit: Visiting, response: Response, body: Enrolment) -> None:
    _hand_over(visit, response, visit.services.teachers.enrol(visit.caller, **body.model_dump()))


@router.post("/code")
def print_code(visit: Visiting) -> None:
    """To the server's own console, and never to the caller."""
    strike(
        visit.services.database, {"printed codes": _CODES_PRINTED}, gettext("look for the last one")
    )
    code = visit.services.teachers.new_code(unless_standing=True)
    tell_console("A teacher asks for a code to make or reset an account: {code}", code=code)


@router.put("/me")
def sign_in(visit: Visiting, response: Response, body: Credentials) -> None:
    _hand_over(visit, response, visit.services.teachers.sign_in(visit.caller, **body.model_dump()))


@router.post("/me/sign-out")
def sign_out(visit: Visiting, response: Response) -> None:
    visit.services.teachers.sign_out(visit.caller)
    _hand_over(visit, response, "")


@router.delete("/me")
def close_account(visit: Visiting, response: Response) -> None:
    visit.services.classes.close_account(visit.caller)
    _hand_over(visit, response, "")
