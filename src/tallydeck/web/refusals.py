"""An error as a status, a code and a sentence."""

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from tallydeck.accounts import Denied, NotFound, TooManyGuesses
from tallydeck.errors import IllegalMove, TallydeckError
from tallydeck.wording import explain


def describe(error: Exception) -> tuple[int, str, str]:
    match error:
        case IllegalMove():
            return 409, error.reason, explain(error)
        case NotFound():
            return 404, "not_found", explain(error)
        case Denied():
            return 403, "denied", explain(error)
        case TooManyGuesses():
            return 429, "too_many_guesses", explain(error)
        case TallydeckError():
            return 422, "bad_input", explain(error)
        case RequestValidationError():
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"][1:])) or "the request"
            return 422, "bad_input", f"{place}: {fault['msg']}.".encode(errors="replace").decode()
        case HTTPException(status_code=404):
            return 404, "not_found", "There is nothing at this address."
        case HTTPException():
            return error.status_code, "bad_request", f"{error.detail}."
    return 503, "storage", f"Nothing was saved, because the database says: {error}."
