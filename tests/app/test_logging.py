"""A failure reaches the log without a child's name, and the work that failed is tried again."""

import asyncio
import socket
import subprocess
import sys
from contextlib import closing
from time import time

import httpx2
import pytest
from fastapi.testclient import TestClient

from tallydeck import study
from tallydeck.store.database import Database
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tests.app.calls import FOX, OWL, address, do, ok, open_war
from tests.app.jobs import NAME, until
from tests.app.people import look, me, take_turn
from tests.app.school import Class, at_the_server

ON_POSTGRES = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
REFUSE_PUPILS = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS
$$ BEGIN RAISE EXCEPTION USING MESSAGE = NEW.name, ERRCODE = '42000'; END $$;
CREATE TRIGGER refuse BEFORE INSERT ON pupils FOR EACH ROW EXECUTE FUNCTION refuse()
"""
FAILING_OFTEN = """
import asyncio, sys
from tallydeck.logs import log_failure, start_logging

async def crash():
    raise ExceptionGroup(sys.argv[1], [KeyError(sys.argv[1])])

async def main():
    asyncio.create_task(crash())
    await asyncio.sleep(0.01)

start_logging()
asyncio.run(main())
for _ in range(100):
    with log_failure("Opening", OSError):
        open(sys.argv[1])
"""


def execute(database, statement):
    with database.write() as transaction:
        return transaction.connection.exec_driver_sql(statement)


def class_ids(database):
    with database.read() as transaction:
        return set(transaction.connection.exec_driver_sql("SELECT id FROM classes").scalars())


@pytest.fixture
def database(app):
    return app.state.services.database


@ON_POSTGRES
def test_a_request_that_crashes_is_logged_without_its_message(server, database_url):
    with httpx2.Client(base_url=server.url) as teacher:
        group = Class(teacher, None)
        with closing(Database(database_url)) as database:
            execute(database, REFUSE_PUPILS)
        with pytest.raises(AssertionError, match="Internal Server Error"):
            group.paste(f"{NAME} Vega")
    printed = ""
    while not printed.endswith("ProgrammingError\n") and (line := server.read_line()):
        printed += line
    assert "Traceback" in printed
    assert NAME not in printed + server.kill()


@ON_POSTGRES
def test_a_row_that_postgresql_quotes_is_left_out(group, database, caplog):
    execute(database, "ALTER TABLE pupils ADD CONSTRAINT nobody CHECK (false) NOT VALID")
    with pytest.raises(AssertionError, match="storage"):
        group.paste(f"{NAME} Vega")
    assert "A request failed: new row" in caplog.text
    assert NAME not in caplog.text


def test_a_value_that_sqlite_quotes_is_left_out(group, database, caplog):
    execute(database, f"UPDATE pupils SET name = CAST(x'{NAME.encode().hex()}ff' AS TEXT)")
    assert group.teacher.get(group.path).status_code == 503
    assert caplog.messages == ["A request failed: Could not decode to UTF-8 column"]


def test_a_lost_task_is_logged_without_its_message_and_a_repeated_failure_once(tmp_path):
    command = [sys.executable, "-c", FAILING_OFTEN, NAME]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert all(words in printed.stderr for words in ("A task failed", "in crash", "KeyError"))
    assert printed.stderr.count("Opening failed") in (1, 2)  # A new minute may have begun.
    assert NAME not in printed.stderr


@pytest.fixture
def expired(app, monkeypatch):
    """Two classes that are due to be deleted, by a sweep that comes often."""
    monkeypatch.setattr("tallydeck.web.server.background._SECONDS_BETWEEN_SWEEPS", 0.05)
    monkeypatch.setattr("tallydeck.web.server.background.time", lambda: time() + 2 * 24 * 3600)
    return [Class(at_the_server(app), None, account=None).id for _ in range(2)]


def test_a_class_that_cannot_be_swept_spares_the_next_and_goes_later(
    app, database, expired, caplog
):
    execute(
        database,
        f"CREATE TRIGGER stuck BEFORE DELETE ON classes WHEN old.id = '{expired[0]}'"
        " BEGIN SELECT RAISE(ABORT, 'stuck'); END",
    )
    with TestClient(app):
        until(lambda: class_ids(database) == {expired[0]})
        assert f"Sweeping class {expired[0]} failed: stuck" in caplog.messages
        execute(database, "DROP TRIGGER stuck")
        until(lambda: not class_ids(database))


def test_a_sweep_that_crashes_comes_again(app, database, expired, caplog):
    execute(database, "UPDATE classes SET plan = '?' || plan")
    with TestClient(app):
        until(lambda: "Sweeping failed" in caplog.messages)
        execute(database, "UPDATE classes SET plan = substr(plan, 2)")
        until(lambda: not class_ids(database))


def test_deleted_rows_that_cannot_be_forgotten_are_logged(tmp_path, database, caplog):
    database.close()
    (tmp_path / "tallydeck.sqlite3").unlink()
    database.forget_deleted()
    assert "Emptying SQLite's log failed: its file has been deleted" in caplog.text


@ON_POSTGRES
def test_the_relay_logs_an_outage_and_a_crash_and_goes_on(postgres, database_url, caplog):
    heard = []

    def hear(topic, _):
        heard.append(topic)
        if topic == "table bad":
            raise KeyError(topic)

    def is_relayed(key):
        with sender.write() as transaction:
            transaction.announce("table", key)
        return f"table {key}" in heard

    with closing(Database(database_url)) as listener, closing(Database(database_url)) as sender:
        listener.listen(hear)
        until(lambda: heard)
        with postgres.crashed():
            until(lambda: "Listening to PostgreSQL failed: connection" in caplog.text)
        until(lambda: is_relayed("bad"))
        until(lambda: is_relayed("good"))
    assert "Listening to PostgreSQL failed" in caplog.messages


def test_a_watched_table_that_cannot_be_loaded_is_tried_again(client, database, caplog):
    table = open_war(client)
    execute(database, "UPDATE games SET setup = '?' || setup")
    with client.websocket_connect(f"/api/live?table={table['id']}") as live:
        until(lambda: "Loading a table or a room failed" in caplog.messages)
        execute(database, "UPDATE games SET setup = substr(setup, 2)")
        assert live.receive_json()["table"]["id"] == table["id"]


def test_a_crash_while_pushing_a_table_is_logged(client, monkeypatch, caplog):
    table = open_war(client)
    monkeypatch.setattr("tallydeck.web.routes.feeds._WRITERS", None)
    with client.websocket_connect(f"/api/live?table={table['id']}"):
        until(lambda: "Pushing failed" in caplog.messages)


def test_an_ending_that_cannot_be_noted_as_seen_is_shown(client, stranger, database, caplog):
    table = open_war(client, seats=[FOX | {"profile": me(client)}, OWL | {"remote": True}])
    ok(stranger.post(f"{address(table)}/seats"))
    do(client, take_turn(client, table), "stop")
    execute(
        database,
        "CREATE TRIGGER stuck BEFORE UPDATE ON players BEGIN SELECT RAISE(ABORT, 'stuck'); END",
    )
    assert look(stranger, table)["view"]["phase"] == "over"
    assert caplog.messages == ["Noting that an ending was seen failed: stuck"]


def test_an_address_that_cannot_be_reopened_is_logged(database, monkeypatch, caplog):
    monkeypatch.setattr("tallydeck.web.server.local_network.local_addresses", lambda: ["127.0.0.1"])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        network = create_app(database, Site(port=taken.getsockname()[1])).state.services.network
        network._remember(time())
        asyncio.run(network.reopen())
    assert "Reopening to the network failed: port" in caplog.text


def test_a_study_that_cannot_save_its_progress_finishes(tmp_path, monkeypatch, caplog):
    (tmp_path / "studies").touch()
    monkeypatch.setenv("TALLYDECK_CACHE", str(tmp_path))
    monkeypatch.setattr("tallydeck.lab.running._SECONDS_BETWEEN_SAVES", -1)
    assert sum(study("patience-sorting", deals=10)[0].counts.values()) == 10
    assert "Saving progress failed" in caplog.text
