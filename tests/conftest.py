import gc
import os
from contextlib import closing
from dataclasses import replace

import pytest

from tallydeck.catalogue import SOLITAIRES
from tests.hosting import build_site
from tests.postgres import Postgres

# The tests read English, whatever their runner does.
os.environ["TALLYDECK_LANGUAGE"] = "en"


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static edition, as `make_site.py` builds it."""
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def uncoached(monkeypatch):
    """The name of a game with no coach and no grades, as a newly added one may be."""
    entry = SOLITAIRES["sir-tommy"]
    monkeypatch.setattr(entry, "coach", None)
    monkeypatch.setattr(entry, "solver", replace(entry.solver, simple_player=None))
    return "sir-tommy"


def pytest_collection_finish():
    """Every library is loaded by now, and the collector would go through them all at each turn."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 50)
