"""Real servers, sockets and workers, and what is left when one is killed."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from time import sleep
from uuid import uuid4

import httpx2
import pytest
from websockets.sync.client import connect

from tallydeck.accounts.callers import fingerprint
from tallydeck.play.war.service import Command
from tallydeck.store.database import Database, default_url
from tallydeck.store.records import Event
from tallydeck.store.schema import metadata
from tallydeck.web.server.local_network import local_addresses
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, open_war
from tests.app.school import NAMES, PASSWORD, Class, right_move
from tests.serving import Server


@pytest.fixture
def browser():
    with ExitStack() as browsers:
        yield lambda url: browsers.enter_context(httpx2.Client(base_url=url, timeout=60))


def watch(url, pupil, table, more=""):
    path = f"/api/live?table={table['id']}&room={pupil.key}{more}"
    cookie = {"cookie": f"tallydeck={pupil.client.cookies['tallydeck']}"}
    return connect(url.replace("http", "ws") + path, additional_headers=cookie, proxy=None)


def until(socket, name, wanted):
    while True:
        message = json.loads(socket.recv(timeout=30))
        if name in message and wanted(message[name]):
            return message[name]


def ask(socket, command):
    socket.send(json.dumps(command))
    while (message := json.loads(socket.recv(timeout=30))).get("reply") != command["id"]:
        pass
    return message


def insist(ask):
    """As a page does: the same request again, until it is answered."""
    for _ in range(600):
        with suppress(httpx2.TransportError):
            if (reply := ask()).status_code != 503:
                return reply
        sleep(0.1)
    raise AssertionError("the server does not come back")


def tallydeck(*arguments):
    command = [sys.executable, "-m", "tallydeck", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@ON_BOTH
def test_answers_pauses_and_a_freed_seat_are_pushed(server, browser):
    group = Class(browser(server.url), lambda: browser(server.url))
    ava, partner = group.pair()
    with watch(server.url, partner, ava.table()) as socket:
        until(socket, "table", bool)
        version = ava.act()["version"]
        assert until(socket, "table", lambda table: table["version"] == version) == partner.table()
        command = {"id": "1", "action": "answer 99", "round": 1, "seat": partner.table()["mine"][0]}
        for _ in range(2):
            assert ask(socket, command)["table"]["version"] == version + 1
        stolen = command | {"id": "2", "seat": 3 - command["seat"]}
        assert ask(socket, stolen)["refused"]["code"] == "not_your_turn"
        group.signal("pause")
        until(socket, "room", lambda room: room["paused"])
        group.seat(partner, "free")
        until(socket, "table", lambda table: table is None)
        assert ask(socket, command | {"id": "3"})["refused"]["code"] == "not_found"


class Patching:
    """A socket that asked for changes, which puts each table together as a page does."""

    def __init__(self, socket):
        self.send, self._recv, self.table, self.changes = socket.send, socket.recv, None, []

    def recv(self, timeout):
        message = json.loads(self._recv(timeout=timeout))
        if "changed" in message:
            assert "table" not in message
            self.changes.append(message["changed"])
            message["table"] = self.table | message["changed"]
        self.table = message.get("table", self.table)
        return json.dumps(message)


@ON_BOTH
def test_a_socket_that_asks_for_changes_can_make_every_table_from_them(server, browser):
    group = Class(browser(server.url), lambda: browser(server.url))
    ava, partner = group.pair()
    with watch(server.url, partner, ava.table(), "&changes=true") as plain:
        socket = Patching(plain)
        assert until(socket, "table", bool) == partner.table()
        for turn in range(30):
            table = partner.table()
            if (seat := table["mine"][0]) in table["view"]["to_act"]:
                action = right_move(table) if turn % 3 or table["pointing"] else "answer 99"
                command = {"action": action, "round": table["view"]["round"], "seat": seat}
                heard = ask(socket, last := command | {"id": f"{turn}"})["table"]
            else:
                version = ava.act()["version"]
                heard = until(socket, "table", lambda each, at=version: each["version"] == at)
            assert heard == partner.table()
        assert len(socket.changes) == 30  # Its own moves came once.
        assert not any({"id", "options", "variant"} & set(each) for each in socket.changes)
        assert any("seats" in each for each in socket.changes)
        assert ask(socket, last)["table"] == partner.table()
        assert socket.changes[-1] == {}
        group.seat(partner, "free")
        until(socket, "table", lambda table: table is None)


def test_answers_are_saved_ahead_of_other_writes_that_wait(tmp_path):
    order = []

    def save(write, name):
        with write():
            order.append(name)
            sleep(0.1)

    database = Database(default_url(tmp_path))
    with closing(database), ThreadPoolExecutor(13) as pool, database.write():
        for _ in range(12):
            pool.submit(save, database.write, "a deal")
        sleep(0.3)
        pool.submit(save, database.write_first, "answers")
        sleep(0.3)
    assert len(order) == 13
    assert order.index("answers") < 10


@ON_BOTH
def test_commands_that_share_a_commit_are_each_judged_alone(app, client):
    tables, browser = [open_war(client) for _ in range(3)], fingerprint(client.cookies["tallydeck"])
    sent = [
        (table["id"], action, key)
        for table in tables
        for action, key in [
            ("answer 99", "a"),
            ("answer 99", "a"),
            ("nonsense", "b"),
            ("answer 98", "c"),
        ]
    ]
    with app.state.services.database.write(*(table["id"] for table in tables)):  # They pile up.
        results = [
            app.state.services.wars.command(
                Command(browser, game, Event(action, 1, 0, key), 1, "en")
            )
            for game, action, key in [*sent, ("missing", "stop", "d")]
        ]
    assert [bool(result.exception()) for result in results] == [0, 0, 1, 0] * 3 + [1]
    assert [ok(client.get(address(table)))["version"] for table in tables] == [2, 2, 2]


def test_the_searches_process_is_replaced_if_it_dies_and_ends_with_the_server(server, browser):
    client = browser(server.url)
    path = f"{address(do(client, open_solitaire(client, number=101), 'solver'))}/verdict"
    for _ in range(2):
        while (reply := client.get(path)).status_code == 409:
            assert reply.json()["code"] in ("warming_up", "busy")
            sleep(0.2)
        assert ok(reply)["verdict"] == "winnable"
        os.kill(*server.helpers("jobs.process"), signal.SIGKILL)
    while not server.helpers("jobs.process"):
        sleep(0.1)
    os.kill(server.pid, signal.SIGKILL)
    assert any(sleep(0.1) or not server.helpers("jobs.process") for _ in range(300))


def test_bad_input_is_named_also_when_a_search_would_meet_it(server, browser):
    request = {"game": "calculation", "winnable": True, "options": {"draw": 1}}
    refusal = browser(server.url).post("/api/solitaires", json=request)
    assert (refusal.status_code, "draw" in refusal.text) == (422, True)


def test_news_travels_between_machines_also_after_the_database_restarts(postgres, browser):
    url = postgres.new_database()
    with ExitStack() as servers:
        one, other = Server(url), Server(url)
        servers.callback(one.kill), servers.callback(other.kill)
        ava, partner = Class(browser(one.url), lambda: browser(one.url)).pair()
        with watch(other.url, partner, table := ava.table()) as socket:
            until(socket, "table", bool)
            ava.act()
            until(socket, "table", lambda table: table["version"] == 1)
            postgres.restart()
            body = {"id": "1", "action": "answer 99", "round": 1, "seat": 3 - table["mine"][0]}
            ok(insist(lambda: partner.client.post(f"{address(table)}/commands", json=body)))
            until(socket, "table", lambda table: table["version"] == 2)


def play_through(group, mishap):
    """Six pupils answer through a mishap. Each acknowledged answer must be there once."""
    pupils = [group.enter(name) for name in NAMES[:6]]
    group.deal()
    paths, answered = {pupil.id: address(pupil.table()) for pupil in pupils}, {}

    def play(pupil):
        answered[pupil.id] = 0
        while (table := ok(insist(lambda: pupil.client.get(paths[pupil.id]))))["view"][
            "phase"
        ] != "over":
            if move := right_move(table):
                body = {
                    "id": uuid4().hex,
                    "action": move,
                    "round": table["view"]["round"],
                    "seat": table["mine"][0],
                }
                for _ in range(2):
                    ok(
                        insist(
                            lambda body=body: pupil.client.post(
                                f"{paths[pupil.id]}/commands", json=body
                            )
                        )
                    )
                answered[pupil.id] += 1
            sleep(0.02)

    with ThreadPoolExecutor(6) as room:
        games = [room.submit(play, pupil) for pupil in pupils]
        while sum(answered.values()) < 20 and not any(game.done() for game in games):
            sleep(0.01)
        assert sum(answered.values()) < 100
        mishap()
        [game.result() for game in games]
    rows = ok(insist(lambda: group.teacher.get(group.path)))["pupils"]
    assert {row["id"]: row["right"] for row in rows if row["asked"]} == answered
    assert sum(row["asked"] for row in rows) == sum(answered.values()) > 120


@ON_BOTH
def test_a_lesson_outlives_its_server(server, browser):
    group = Class(browser(server.url), lambda: browser(server.url))
    play_through(group, lambda: (server.kill(), server.start_again()))


def test_a_lesson_outlives_a_worker(postgres, browser):
    server = Server(postgres.new_database(), "--workers", "2")
    try:
        group = Class(browser(server.url), lambda: browser(server.url))
        workers = server.workers()
        assert len(workers) == 2
        play_through(group, lambda: os.kill(workers[0], signal.SIGKILL))
        assert workers[1] in server.workers()
    finally:
        server.kill()


@pytest.mark.skipif(not local_addresses(), reason="this computer is on no network")
def test_the_network_is_opened_from_the_server_stays_open_over_a_restart_and_closes(
    server, browser
):
    own, tablet = browser(server.url), browser(f"http://{local_addresses()[0]}:{server.port}")
    with pytest.raises(httpx2.ConnectError):
        tablet.get("/healthz")
    assert ok(own.put("/api/network"))["origins"][0] == str(tablet.base_url)
    assert "<svg" in own.get("/api/qr.svg?path=/join").text
    assert own.get("/api/qr.svg?path=@elsewhere.test").status_code == 422
    assert tablet.delete("/api/network").status_code == 403
    body = {"name": "Pupil", "password": PASSWORD}
    assert tablet.post("/api/teachers", json=body, headers={"host": "localhost"}).status_code == 403
    server.kill(), server.start_again()
    ok(own.get("/healthz")), ok(insist(lambda: tablet.get("/healthz")))
    assert ok(own.delete("/api/network"))["origins"] == []
    with pytest.raises(httpx2.TransportError):
        tablet.get("/healthz")


def contents(url):
    with closing(Database(url)) as database, database.read() as transaction:
        tables = [table for table in metadata.sorted_tables if table.name != "sightings"]
        return [
            sorted(map(str, transaction.connection.execute(table.select()))) for table in tables
        ]


def test_a_lesson_moves_from_sqlite_to_postgresql_and_back(server, postgres, browser, tmp_path):
    group = Class(browser(server.url), lambda: browser(server.url))
    ava, _ = group.pair()
    table, game = ava.act(), do(ava.client, open_solitaire(ava.client), "d")
    first, second, url = tmp_path / "first", tmp_path / "second", postgres.new_database()
    assert tallydeck("backup", first, "--data", tmp_path).returncode == 0
    assert "overwrites nothing" in tallydeck("backup", first, "--data", tmp_path).stderr
    assert tallydeck("restore", first, "--database", url).returncode == 0
    assert "--replace" in tallydeck("restore", first, "--database", url).stderr
    assert tallydeck("restore", first, "--database", url, "--replace").returncode == 0
    assert tallydeck("backup", second, "--database", url).returncode == 0
    assert tallydeck("restore", second, "--data", tmp_path / "back").returncode == 0
    assert (
        contents(url) == contents(default_url(tmp_path / "back")) == contents(default_url(tmp_path))
    )
    moved = Server(url)
    try:
        ava.client.base_url = group.teacher.base_url = moved.url
        assert (ava.table(), ok(ava.client.get(address(game)))) == (table, game)
        assert group.row(ava)["asked"] == 1
    finally:
        moved.kill()


def test_a_bad_backup_or_database_is_refused(tmp_path):
    (junk := tmp_path / "junk").write_text("shopping list " * 99)
    for arguments, cause in [
        (["restore", junk, "--data", tmp_path / "a"], "not a database"),
        (["backup", tmp_path / "b", "--data", tmp_path / "nowhere"], "no such file"),
        (["serve", "--port", 0, "--data", tmp_path, "--workers", 2], "needs a PostgreSQL"),
        (["serve", "--port", 0, "--data", tmp_path, "--url", "cards.example.org"], "--url takes"),
        (["serve", "--port", 0, "--data", tmp_path, "--url", "http://a.org/b/../c"], "--url takes"),
        (["serve", "--port", 0, "--data", tmp_path, "--url", "http://a.org/b?c=d"], "--url takes"),
        (
            ["serve", "--port", 0, "--database", f"postgresql://me:hush@/x?host={tmp_path}"],
            "cannot use",
        ),
    ]:
        done = tallydeck(*arguments)
        assert (done.returncode, cause in done.stderr, "hush" in done.stderr) == (2, True, False)
