import sqlite3
from contextlib import closing
from threading import Timer

import httpx2
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tallydeck import BadInput
from tallydeck.store.database import Database, default_url
from tallydeck.store.schema import REVISION, metadata
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, open_war, send


@ON_BOTH
def test_the_migrations_make_the_schema(database_url):
    with closing(Database(database_url)) as database, database.read() as transaction:
        context = MigrationContext.configure(transaction.connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_a_folder_with_an_odd_name(tmp_path):
    folder = tmp_path / "Zoë's 100%25 #1 ?"
    Database(default_url(folder)).close()
    assert (folder / "tallydeck.sqlite3").exists()


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda path: path.write_text("shopping list " * 99), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "malformed|damaged"),
        (lambda path: sql(path, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
        (lambda path: sql(path, "DROP TABLE alembic_version"), "not a Tallydeck database"),
    ],
)
def test_a_damaged_newer_or_foreign_database_is_refused_and_left_alone(tmp_path, spoil, complaint):
    Database(default_url(tmp_path)).close()
    spoil(path := tmp_path / "tallydeck.sqlite3")
    before = path.read_bytes()
    with pytest.raises(BadInput, match=complaint):
        Database(default_url(tmp_path))
    assert path.read_bytes() == before


def test_a_move_that_cannot_be_saved_is_refused_and_leaves_no_trace(app, client):
    table = open_solitaire(client)
    path = app.state.services.database.place
    sql(path, "CREATE TRIGGER fault AFTER UPDATE ON games BEGIN SELECT json('{'); END")
    response = send(client, table, "d")
    assert (response.status_code, "Nothing was saved" in response.text) == (503, True)
    sql(path, "DROP TRIGGER fault")
    assert ok(client.get(address(table))) == table


@ON_BOTH
def test_every_acknowledged_move_survives_a_kill(server):
    with httpx2.Client(base_url=server.url) as client:
        table = open_solitaire(client, options={"draw": 1})
        for delay in (0.05, 0.13, 0.21):
            killer = Timer(delay, server.kill)
            killer.start()
            with pytest.raises(httpx2.TransportError):
                for _ in range(100_000):
                    table = do(client, table, "d")
            killer.join()
            server.start_again()
            resumed = open_solitaire(client, resume=True)
            # The last move may have been saved just before its answer could be sent.
            assert resumed["moves"] - table["moves"] in (0, 1)
            table = resumed
        assert table["moves"] > 0


@ON_BOTH
def test_after_a_restart_games_are_as_they_were(server):
    with httpx2.Client(base_url=server.url) as client:
        first = open_solitaire(client, number=100_000)
        moved = do(client, first, "d", "hint")
        war = do(client, open_war(client), "answer 99")
        server.kill()
        server.start_again()
        assert ok(client.post("/api/wars/resume")) == war
        assert open_solitaire(client, resume=True)["view"] == moved["view"]
        assert [do(client, first, "restart")["view"] for _ in range(2)] == [first["view"]] * 2
