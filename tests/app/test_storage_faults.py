"""Other programs at the database, and its file taken away, while a server runs."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from time import sleep

import httpx2
import pytest
from fastapi.testclient import TestClient

from tallydeck import BadInput
from tallydeck.store import StorageError
from tallydeck.store.backups import back_up, restore
from tallydeck.store.database import Database, default_url
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, open_war, send
from tests.app.test_cli import tallydeck
from tests.serving import Server

ON_POSTGRES = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
RESTORING = """
import sys
from tallydeck.store.database import Database

with Database(sys.argv[1]).write_alone() as transaction:
    transaction.connection.exec_driver_sql("CREATE TABLE restored (n INTEGER)")
    print("begun", flush=True)
    sys.stdin.read()
"""


@contextmanager
def restoring(url):
    command = [sys.executable, "-c", RESTORING, url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"begun"
        yield


def backup_of(url, path):
    with closing(Database(url)) as database:
        back_up(database, path)
    return path


@ON_BOTH
def test_a_restore_is_refused_under_a_server_until_that_is_killed(server, database_url, tmp_path):
    with httpx2.Client(base_url=server.url) as client:
        early = do(client, open_solitaire(client), "d")
        backup = backup_of(database_url, tmp_path / "backup")
        later = do(client, early, "d", "d")
        status, _, err = tallydeck("restore", str(backup), "--database", database_url, "--replace")
        assert (status, "running server" in err) == (2, True)
        assert do(client, later, "d")["moves"] == 4
        server.kill()
        assert tallydeck("restore", str(backup), "--database", database_url, "--replace")[0] == 0
        server.start_again()
        assert ok(client.get(address(early))) == early
        assert do(client, early, "d")["moves"] == 2


@ON_BOTH
def test_a_restore_into_an_empty_database_is_refused_under_a_server_too(
    client, database_url, tmp_path
):
    """The server may remember a game that has been deleted, and that the backup brings back."""
    backup = backup_of(database_url, tmp_path / "backup")
    with closing(Database(database_url)) as database, pytest.raises(BadInput, match="in use"):
        restore(backup, database, replace=False)


@ON_BOTH
def test_a_server_that_starts_during_a_restore_sees_all_of_it(database_url):
    def restored_rows():
        with closing(Database(database_url)) as database, database.read() as transaction:
            return transaction.connection.exec_driver_sql("SELECT n FROM restored").all()

    with ThreadPoolExecutor() as threads, restoring(database_url):
        starting = threads.submit(restored_rows)
        sleep(0.5)
        assert not starting.done()
    assert starting.result() == []


def test_a_start_that_tires_of_waiting_for_a_restore_says_so(database_url, monkeypatch):
    monkeypatch.setattr("tallydeck.store.engines._PATIENCE", 0)
    with restoring(database_url), pytest.raises(BadInput, match="as a restore does"):
        Database(database_url)


def test_a_second_server_on_one_file_starts_and_warns(server, database_url):
    second = Server(database_url)
    try:
        for each in (second, server):
            with httpx2.Client(base_url=each.url) as client:
                assert do(client, open_solitaire(client), "d")["moves"] == 1
    finally:
        said = second.kill()
    assert "do not hear of each other’s moves" in said
    assert "Warning" not in server.kill()
    server.start_again()
    ok(httpx2.get(f"{server.url}/healthz"))
    assert "Warning" not in server.kill()


def replace_with_a_copy(folder):
    shutil.copy(folder / "tallydeck.sqlite3", folder / "copy")
    (folder / "copy").replace(folder / "tallydeck.sqlite3")


def delete_and_start_another(folder):
    shutil.rmtree(folder)
    Database(default_url(folder)).close()


MISHAPS = {
    "the folder is deleted": shutil.rmtree,
    "the file is deleted": lambda folder: (folder / "tallydeck.sqlite3").unlink(),
    "the log is deleted": lambda folder: (folder / "tallydeck.sqlite3-wal").unlink(),
    "the file is replaced": replace_with_a_copy,
    "the folder is replaced": delete_and_start_another,
}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def player(folder):
    with closing(Database(default_url(folder))) as database:
        yield TestClient(create_app(database, Site("testserver")))


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")
@pytest.mark.parametrize("mishap", MISHAPS)
def test_no_move_is_acknowledged_once_its_file_has_gone(player, folder, mishap):
    table, war = do(player, open_solitaire(player), "d"), open_war(player)
    MISHAPS[mishap](folder)
    for refusal in (send(player, table, "d"), send(player, war, "answer 99")):
        assert (refusal.status_code, "deleted, moved or replaced" in refusal.text) == (503, True)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
def test_play_goes_on_when_a_moved_folder_is_put_back(player, folder, tmp_path):
    table, database = do(player, open_solitaire(player), "d"), player.app.state.services.database
    folder.rename(tmp_path / "bin")
    assert send(player, table, "d").status_code == 503
    with pytest.raises(StorageError, match="moved"), ExitStack() as readers:
        for _ in range(10):  # More than it has connections for.
            readers.enter_context(database.read())
    assert not folder.exists()
    (tmp_path / "bin").rename(folder)
    assert do(player, table, "d")["moves"] == 2


def test_a_commit_reaches_the_disk_itself_on_a_mac(app):
    with app.state.services.database.read() as transaction:
        assert transaction.connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@ON_POSTGRES
def test_the_first_move_after_postgresql_restarts_is_taken(postgres, app):
    client = TestClient(app)
    table = do(client, open_solitaire(client), "d")
    postgres.restart()
    assert do(client, table, "d")["moves"] == 2
