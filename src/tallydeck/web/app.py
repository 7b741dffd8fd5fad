"""Putting the web app together."""

import mimetypes
import socket
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from tallydeck.errors import TallydeckError
from tallydeck.play.desk import Desk
from tallydeck.store import Database, StorageError
from tallydeck.web import api, chores, class_pages, live, pages, printouts
from tallydeck.web.api import languages
from tallydeck.web.gate import Gate
from tallydeck.web.network import Network, Site
from tallydeck.web.rates import Rates
from tallydeck.web.refusals import describe, response_for
from tallydeck.web.services import Services


def create_app(
    database: Database, site: Site, desk: Desk | None = None, rates: Rates | None = None
) -> FastAPI:
    app = FastAPI(
        title="Tallydeck",
        version=version("tallydeck"),
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        lifespan=chores.lifespan,
    )
    app.state.services = Services(database, Network(site, database, app), desk or Desk())
    parts = languages, live, pages, class_pages, printouts
    for router in (*api.ROUTERS, *(part.router for part in parts)):
        # `include_router` would build every route's validators again, on the first request.
        app.routes.extend(router.routes)
    app.mount("/static", _static_files())
    for kind in (TallydeckError, RequestValidationError, HTTPException, StorageError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=6)
    computer = socket.gethostname()
    names = [site.host, computer, f"{computer}.local"]
    app.add_middleware(Gate, names=names, url=site.url, rates=rates or Rates())
    return app


def _static_files() -> StaticFiles:
    # Windows's registry may call a script plain text, which a browser then refuses to run.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, suffix)
    return StaticFiles(directory=Path(__file__).with_name("static"))


def _refuse(request: Request, error: Exception) -> Response:
    return response_for(request.url.path, describe(error), getattr(error, "headers", None))
