from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from tallydeck.play.warming import PARTS
from tallydeck.store import Database, default_url
from tallydeck.web.app import create_app


@pytest.fixture
def app(tmp_path):
    with closing(Database(default_url(tmp_path))) as database:
        yield create_app(database, local_names=["testserver"])


@pytest.fixture
def solver(app):
    """The app's solver, warmed up."""
    PARTS["solver"]()
    app.state.services.desk.ready["solver"].set()


@pytest.fixture
def coach(app):
    PARTS["coach"]()
    app.state.services.desk.ready["coach"].set()


@pytest.fixture
def client(app):
    with TestClient(app) as client:
        yield client


@pytest.fixture
def stranger(app):
    """Another browser."""
    with TestClient(app) as client:
        yield client
