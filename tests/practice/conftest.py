from contextlib import closing

import pytest

from tallydeck.api.visit import SoloServices, SoloVisit
from tallydeck.jobs.runner import InlineRunner
from tallydeck.store.database import Database
from tests.practice.children import Clock
from tests.store.keyed import empty_store


def visit_to(store, browser="tablet"):
    return SoloVisit(SoloServices(store, InlineRunner(), threaded=False), browser)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def visit():
    return visit_to(empty_store())


@pytest.fixture(params=["keyed", "sqlite"])
def visit_to_each_store(request, tmp_path):
    if request.param == "keyed":
        yield visit_to(empty_store())
    else:
        with closing(Database(f"sqlite:///{tmp_path}/tallydeck.db")) as database:
            yield visit_to(database)
