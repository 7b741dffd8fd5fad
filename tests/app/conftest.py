from contextlib import closing
from time import time

import pytest
from fastapi.testclient import TestClient

from tallydeck.jobs.runner import PARTS
from tallydeck.store.database import Database, default_url
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tests.app.school import Class, at_the_server
from tests.serving import Server


@pytest.fixture
def database_url(request, tmp_path):
    """SQLite's, and under the mark `ON_BOTH` also PostgreSQL's."""
    if getattr(request, "param", None) == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return default_url(tmp_path)


@pytest.fixture
def server(database_url):
    server = Server(database_url)
    yield server
    server.kill()


@pytest.fixture
def app(database_url):
    with closing(Database(database_url)) as database:
        yield create_app(database, Site("testserver"))


@pytest.fixture
def solver(app):
    """The app's solver, warmed up."""
    PARTS["solver"]()
    app.state.services.runner.settle("solver")


@pytest.fixture
def coach(app):
    PARTS["coach"]()
    app.state.services.runner.settle("coach")


@pytest.fixture
def client(app):
    with TestClient(app) as client:
        yield client


@pytest.fixture
def stranger(app):
    """Another browser."""
    with TestClient(app) as client:
        yield client


@pytest.fixture
def group(app):
    """A class of seven, whose lesson has started."""
    return Class(at_the_server(app), lambda: TestClient(app))


@pytest.fixture
def unseen(app, monkeypatch):
    """Makes it as if nobody had been seen for a minute."""

    def wait():
        app.state.services.presence.save()
        monkeypatch.setattr("tallydeck.live.presence.time", lambda: time() + 60)

    return wait
