"""Putting the web app together."""

import socket
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from tallydeck.accounts import Denied, NotFound, TooManyGuesses
from tallydeck.errors import IllegalMove, TallydeckError
from tallydeck.play.desk import Desk
from tallydeck.store import Database, StorageError
from tallydeck.web import api, chores, class_pages, live, pages, printouts
from tallydeck.web.gate import Gate
from tallydeck.web.network import Network, Site
from tallydeck.web.rendering import trouble
from tallydeck.web.services import Services
from tallydeck.wording import explain


def create_app(database: Database, site: Site, desk: Desk | None = None) -> FastAPI:
    app = FastAPI(
        title="Tallydeck",
        version=version("tallydeck"),
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        lifespan=chores.lifespan,
    )
    app.state.services = Services(database, Network(site, database, app), desk or Desk())
    for part in (api, live, pages, class_pages, printouts):
        app.include_router(part.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (TallydeckError, RequestValidationError, HTTPException, StorageError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=6)
    computer = socket.gethostname()
    app.add_middleware(Gate, names=[site.host, computer, f"{computer}.local"], url=site.url)
    return app


def _refuse(request: Request, error: Exception) -> Response:
    status, code, message = _describe(error)
    if request.url.path.startswith(("/api/", "/static/")):
        headers = getattr(error, "headers", None)
        return JSONResponse({"code": code, "message": message}, status, headers)
    return trouble(status, message)


def _describe(error: Exception) -> tuple[int, str, str]:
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
