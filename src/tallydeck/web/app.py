"""Putting the web app together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from tallydeck.accounts import NotFound
from tallydeck.errors import IllegalMove, TallydeckError
from tallydeck.store import Database, StorageError
from tallydeck.web import api, pages, printouts
from tallydeck.web.gate import Gate
from tallydeck.web.services import Services
from tallydeck.wording import explain


def create_app(database: Database, local_names: Sequence[str] | None = None) -> FastAPI:
    """With `local_names`, the app answers only to those and to this computer's own names."""
    app = FastAPI(
        title="Tallydeck",
        version=version("tallydeck"),
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        lifespan=_lifespan,
    )
    app.state.services = Services.over(database)
    app.include_router(api.router)
    app.include_router(pages.router)
    app.include_router(printouts.router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    for kind in (TallydeckError, RequestValidationError, HTTPException, StorageError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=6)
    app.add_middleware(Gate, local_names=local_names)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.services.desk.close()


def _refuse(request: Request, error: Exception) -> Response:
    status, code, message = _describe(error)
    if request.url.path.startswith(("/api/", "/static/")):
        headers = getattr(error, "headers", None)
        return JSONResponse({"code": code, "message": message}, status, headers)
    return pages.trouble(status, message)


def _describe(error: Exception) -> tuple[int, str, str]:
    match error:
        case IllegalMove():
            return 409, error.reason, explain(error)
        case NotFound():
            return 404, "not_found", explain(error)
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
