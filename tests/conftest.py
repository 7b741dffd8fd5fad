import gc
import os
from contextlib import closing

import pytest

from tests.postgres import Postgres

# The tests read English, whatever their runner does.
os.environ["TALLYDECK_LANGUAGE"] = "en"


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as cluster:
        yield cluster


def pytest_collection_finish():
    """Every library is loaded by now, and the collector would go through them all at each turn."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 50)
