"""Each released format opens for ever. The `.json` holds what the API said of the `.sql`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from tallydeck.store import Database, default_url
from tallydeck.web.app import create_app
from tallydeck.web.network import Site
from tests.app.calls import ok
from tests.app.school import PASSWORD

DATA = Path(__file__).parents[1] / "data"


def cut_to(old, new):
    """A new reply without the fields that have been added since the old one."""
    if isinstance(old, dict):
        return {key: cut_to(value, new[key]) for key, value in old.items()}
    if isinstance(old, list):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("name", ["format-1"])
def test_a_stored_format_opens_whole(tmp_path, name):
    with closing(sqlite3.connect(tmp_path / "tallydeck.sqlite3")) as connection:
        connection.executescript((DATA / f"{name}.sql").read_text(encoding="utf-8"))
    with closing(Database(default_url(tmp_path))) as database:
        client = TestClient(
            create_app(database, Site("testserver")), cookies={"tallydeck": "f" * 43}
        )
        ok(client.put("/api/teachers/me", json={"name": "Ms Bell", "password": PASSWORD}))
        for path, reply in json.loads((DATA / f"{name}.json").read_bytes()).items():
            assert cut_to(reply, ok(client.get(path))) == reply
