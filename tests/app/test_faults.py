"""Mishaps in the middle of things. Kills during play are in `test_storage` and `test_live`."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx2
import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient

from tallydeck import BadInput, store
from tallydeck.store.database import Database
from tallydeck.store.schema import REVISION, metadata
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, open_war, send

DYING = """
import os, signal, sys
from sqlalchemy import Engine, event
from tallydeck.store import database

url, last_words, later_release = sys.argv[1:]
if later_release:
    database.__file__, database.REVISION = later_release, "9000"

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if last_words in statement:
        os.kill(os.getpid(), signal.SIGKILL)

database.Database(url)
"""
LATER_MIGRATION = f"""
from alembic import op

revision, down_revision = "9000", "{REVISION}"

def upgrade():
    op.execute("ALTER TABLE games ADD COLUMN later TEXT")
    op.execute("UPDATE events SET action = 'changed'")
    op.execute("DROP TABLE strikes")
"""


def start_until(url, last_words, later_release=""):
    command = [sys.executable, "-c", DYING, url, last_words, str(later_release)]
    return subprocess.run(command, check=False).returncode


def assert_whole(url):
    with closing(Database(url)) as database, database.read() as transaction:
        assert compare_metadata(MigrationContext.configure(transaction.connection), metadata) == []


@ON_BOTH
def test_a_kill_during_the_first_migration_leaves_nothing_half_made(database_url):
    for last_words in ("CREATE TABLE events", "INSERT INTO alembic_version"):
        assert start_until(database_url, last_words) == -signal.SIGKILL
    assert_whole(database_url)


@ON_BOTH
def test_a_kill_during_an_upgrade_leaves_the_old_format_whole(database_url, client, tmp_path):
    table = do(client, open_solitaire(client), "d", "d")
    scripts = shutil.copytree(Path(store.__file__).with_name("migrations"), tmp_path / "migrations")
    (scripts / "versions" / "v9000.py").write_text(LATER_MIGRATION, "utf-8")
    for last_words in ("UPDATE events", "UPDATE alembic_version"):
        assert start_until(database_url, last_words, scripts) == -signal.SIGKILL
        assert_whole(database_url)
        with closing(Database(database_url)) as database:
            again = TestClient(create_app(database, Site("testserver")), cookies=client.cookies)
            assert ok(again.get(address(table)))["view"] == table["view"]
    assert start_until(database_url, "never said", scripts) == 0
    with pytest.raises(BadInput, match="newer"):
        Database(database_url)


@pytest.mark.skipif(sys.platform != "linux", reason="sets a running process's limits")
def test_when_no_file_can_grow_moves_are_refused_and_none_is_lost(server):
    process = psutil.Process(server.pid)
    with httpx2.Client(base_url=server.url) as client:
        table, war = do(client, open_solitaire(client, options={"draw": 1}), "d"), open_war(client)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (400_000, usual[1]))
        for _ in range(500):
            if (response := send(client, table, "d")).status_code != 200:
                break
            table = response.json()
        for refusal in (response, send(client, war, "answer 99"), httpx2.get(server.url + "/war")):
            assert (refusal.status_code, "disk is full" in refusal.text) == (503, True)
        assert ok(client.get(address(table)))["view"] == table["view"]
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        table, war = do(client, table, "d"), do(client, war, "answer 99")
        server.kill()
        server.start_again()
        assert ok(client.get(address(table)))["moves"] == table["moves"]
        assert ok(client.get(address(war))) == war


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_while_postgresql_is_down_the_player_is_told_and_then_plays_on(postgres, client):
    table, war = do(client, open_solitaire(client), "d"), open_war(client)
    with postgres.crashed():
        for refusal in (send(client, table, "d"), send(client, war, "answer 99"), client.get("/")):
            assert (refusal.status_code, "cannot be reached" in refusal.text) == (503, True)
    assert do(client, table, "d")["moves"] == 2
    assert do(client, war, "answer 99")["version"] == 1


def test_damage_while_serving_is_named_and_the_file_is_then_left_alone(app, client, database_url):
    table, database = do(client, open_solitaire(client), "d"), app.state.services.database
    with closing(sqlite3.connect(database.place)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, ["events"]).fetchone()
    database.forget_deleted()
    database._backend.engine.dispose()  # Its connections hold good copies of the pages.
    with Path(database.place).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    refusal = send(client, table, "d")
    assert (refusal.status_code, "restore a backup" in refusal.text) == (503, True)
    before = Path(database.place).read_bytes()
    with pytest.raises(BadInput, match=r"damaged|malformed"):
        Database(database_url)
    assert Path(database.place).read_bytes() == before


def test_a_second_tab_cannot_answer_a_skirmish_that_is_over(client):
    stale = open_war(client, "basic")
    table = stale
    while table["view"]["round"] == stale["view"]["round"]:
        values = [seat["hand"]["numbers"] for seat in table["view"]["seats"]]
        winner = "tie" if values[0] == values[1] else values.index(max(values)) + 1
        table = do(client, table, f"point {winner}", seat=table["view"]["to_act"][0])
    refusal = send(client, stale, "point 1")
    assert (refusal.status_code, refusal.json()["code"]) == (409, "out_of_date")
    assert ok(client.get(address(table))) == table
