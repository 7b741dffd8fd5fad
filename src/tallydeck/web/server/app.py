"""Putting the web app together."""

import mimetypes
import socket
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from tallydeck.errors import TallydeckError
from tallydeck.jobs.runner import JobRunner
from tallydeck.jobs.threads import ThreadRunner
from tallydeck.store import StorageError
from tallydeck.store.database import Database
from tallydeck.web import routes
from tallydeck.web.pages import class_homework, teaching, together
from tallydeck.web.routes import languages, live
from tallydeck.web.server import background
from tallydeck.web.server.crowds import CrowdMiddleware
from tallydeck.web.server.lasting_files import FOLDER, LastingFilesMiddleware
from tallydeck.web.server.local_network import LocalNetwork, Site
from tallydeck.web.server.middleware import SecurityMiddleware
from tallydeck.web.server.proxies import ProxyMiddleware
from tallydeck.web.server.rates import Rates
from tallydeck.web.server.refusals import describe, response_for
from tallydeck.web.server.services import Services
from tallydeck.web.server.storage_probe import StorageProbe
from tallydeck.web.server.sub_path import SubPathMiddleware


def create_app(
    database: Database, site: Site, runner: JobRunner | None = None, rates: Rates | None = None
) -> FastAPI:
    app = FastAPI(
        title="Tallydeck",
        version=version("tallydeck"),
        docs_url=None,  # These two pages load scripts from other hosts.
        redoc_url=None,
        servers=[{"url": site.root}] if site.root else None,
        lifespan=background.lifespan,
    )
    app.state.services = Services(
        database, LocalNetwork(site, database, app), runner or ThreadRunner()
    )
    app.state.storage_probe = StorageProbe(database)
    parts = languages, live, together, teaching, class_homework
    for router in (*routes.ROUTERS, routes.solo_pages, *(part.router for part in parts)):
        # `include_router` would build every route's validators again, on the first request.
        app.routes.extend(router.routes)
    app.mount("/static", _static_files())
    for kind in (TallydeckError, RequestValidationError, HTTPException, StorageError):
        app.add_exception_handler(kind, _refuse)
    computer = socket.gethostname()
    names = [site.host, computer, f"{computer}.local"]
    app.add_middleware(CrowdMiddleware)
    app.add_middleware(SecurityMiddleware, names=names, url=site.url, rates=rates or Rates())
    if site.root:
        app.add_middleware(SubPathMiddleware, root=site.root)
    app.add_middleware(ProxyMiddleware, proxies=site.proxies, hosted=bool(site.url))
    app.add_middleware(GZipMiddleware, minimum_size=500, compresslevel=6)
    app.add_middleware(LastingFilesMiddleware, root=site.root)
    return app


def _static_files() -> StaticFiles:
    # Windows's registry may call a script plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    return StaticFiles(directory=FOLDER)


def _refuse(request: Request, error: Exception) -> Response:
    return response_for(request.url.path, describe(error), getattr(error, "headers", None))
