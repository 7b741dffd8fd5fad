from contextlib import closing

import pytest

from tallydeck.store.database import Database, default_url
from tests.store.memory import MemoryStore


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def store(request, tmp_path):
    """Every test here runs over each store. A new store is one more name."""
    if request.param == "memory":
        yield MemoryStore()
        return
    on_postgres = request.param == "postgres"
    url = (
        request.getfixturevalue("postgres").new_database() if on_postgres else default_url(tmp_path)
    )
    with closing(Database(url)) as database:
        yield database
