"""Limits on requests and sockets. Those on files are in `tests/fuzz`."""

import json
import socket
import sys
from contextlib import ExitStack, closing

import httpx2
import psutil
import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tallydeck.accounts import Caller
from tallydeck.play.journal import LONGEST_LOG
from tallydeck.store.database import Database
from tallydeck.store.documents import SolitaireSummary
from tallydeck.store.records import Addition, Event
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tallydeck.web.server.rates import Rates
from tests.app.calls import address, do, ok, open_solitaire, open_war, send
from tests.app.school import at_the_server
from tests.serving import Server


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(database_url, clock):
    with closing(Database(database_url)) as database:
        yield create_app(database, Site("testserver"), rates=Rates(clock))


def spend_all(client):
    """It returns how many heavy requests were let through, and the refusal."""
    for done in range(200):
        if (response := client.post("/api/solitaires", json={})).status_code == 429:
            return done, response
    raise AssertionError("there is no limit")


def test_a_browser_that_floods_is_slowed_and_nobody_else_is(app, client, stranger, clock):
    table = open_solitaire(client)
    done, refusal = spend_all(client)
    assert (done, refusal.json()["code"], refusal.headers["retry-after"]) == (99, "too_fast", "1")
    assert send(client, table, "d").status_code == 429
    assert "Wait a moment" in client.get("/").text
    assert client.get("/static/css/base.css").status_code == 200
    do(stranger, open_solitaire(stranger), "d")
    clock.now += 1
    assert do(client, table, "d")["moves"] == 1
    with pytest.raises(AssertionError, match="no limit"):
        spend_all(at_the_server(app))


def test_dropping_the_cookie_gains_little_and_a_school_on_one_address_is_let_in(clock):
    rates = Rates(clock)

    def waits(browsers, address="10.0.0.1"):
        return [rates.wait_for(Caller(str(n), address, False, ""), 1) for n in browsers]

    assert not any(waits(range(3_000)))
    assert all(waits(range(3_000, 3_010)))
    assert not any(waits([5_000], "10.0.0.2"))
    for _ in range(60):  # Each of 2,000 pupils answers once a second.
        clock.now += 1
        assert not any(waits(range(2_000)))


def test_a_refused_browser_costs_its_address_nothing(clock):
    rates = Rates(clock)
    flooder, classmate = (Caller(name, "10.0.0.1", False, "") for name in "ab")
    waits = [rates.wait_for(flooder, 20) for _ in range(6_000)]
    assert (waits.count(0), waits[-1], rates.wait_for(classmate, 20)) == (100, 0.8, 0)


def test_only_the_latest_callers_are_remembered(clock, monkeypatch):
    monkeypatch.setattr("tallydeck.web.server.rates._REMEMBERED", 10)
    rates = Rates(clock)
    first, *others = (Caller(str(n), "10.0.0.1", False, "") for n in range(11))
    assert (rates.wait_for(first, 2_000), rates.wait_for(first, 25)) == (0, 1)
    assert not any(rates.wait_for(caller, 1) for caller in [*others, first])


def test_sockets_are_counted_and_one_that_floods_is_closed(client):
    path = f"/api/live?table={open_war(client)['id']}"
    with ExitStack() as sockets:
        for _ in range(20):
            sockets.enter_context(client.websocket_connect(path))
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(path):
            pass
    with client.websocket_connect(path) as flood, pytest.raises(WebSocketDisconnect) as closed:
        for _ in range(2_001):
            flood.send_text("here")
            flood.receive_text()
    assert (closed.value.code, "too much" in closed.value.reason) == (1008, True)


def test_a_game_with_a_full_log_says_so_and_can_still_be_looked_at(app, client):
    table = open_solitaire(client, options={"draw": 1})
    events = [Event(("d", "undo")[n % 2], 1, 0, str(n)) for n in range(LONGEST_LOG - 1)]
    with app.state.services.database.write() as transaction:
        transaction.games.append([Addition(table["id"], len(events), events, SolitaireSummary())])
    table = do(client, table, "d")
    refusal = send(client, table, "d").json()
    assert (refusal["code"], "20,000" in refusal["message"]) == ("game_too_long", True)
    assert ok(client.get(address(table)))["view"] == table["view"]


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    """A real server that may take only 200 MB more, and 20 seconds of processor time."""
    if sys.platform != "linux":
        pytest.skip("only Linux enforces both caps")
    server = Server(tmp_path_factory.mktemp("capped"))
    with httpx2.Client(base_url=server.url) as client:
        table = open_war(client)
        process = psutil.Process(server.pid)
        memory = process.memory_info().data + (200 << 20)
        process.rlimit(psutil.RLIMIT_DATA, (memory, memory))
        process.rlimit(psutil.RLIMIT_CPU, (seconds := int(sum(process.cpu_times())) + 20, seconds))
        yield server, client, table
        assert ok(client.get(address(table))) == table
    server.kill()


POST = b"POST /api/solitaires HTTP/1.1\r\nhost: localhost\r\n"


@pytest.mark.parametrize(
    ("opening", "piece", "refusal"),
    [
        (b"GET /", b"a" * 70_000, b"431"),
        (POST, b"a: b\r\n" * 12_000, b"431"),
        (POST + b"content-length: 1073741824\r\n\r\n", b" " * 70_000, b"413"),
        (POST + b"transfer-encoding: chunked\r\n\r\n", b"1\r\n \r\n" * 12_000, b"411"),
    ],
    ids=["address", "headers", "body", "chunks"],
)
def test_an_endless_request_is_refused_before_its_end(capped, opening, piece, refusal):
    with socket.create_connection(("127.0.0.1", capped[0].port), timeout=60) as connection:
        connection.sendall(opening + piece)
        assert connection.recv(4096).split()[1] == refusal


@pytest.mark.parametrize("body", ["[" * 16_000, '{"a":' * 3_000, '{"number":' + "9" * 9_000 + "}"])
def test_deep_or_long_json_is_refused(capped, body):
    headers = {"content-type": "application/json"}
    response = capped[1].post("/api/solitaires", content=body, headers=headers)
    assert response.status_code in (400, 422)
    assert 10 < len(response.json()["message"]) < 200


def test_a_deep_socket_message_is_refused_and_a_long_one_ends_the_socket(capped):
    server, client, table = capped
    url = f"ws://127.0.0.1:{server.port}/api/live?table={table['id']}"
    cookie = {"cookie": f"tallydeck={client.cookies['tallydeck']}"}
    with connect(url, additional_headers=cookie, proxy=None) as live:
        live.recv()
        live.send('{"a":' * 800)
        assert json.loads(live.recv())["refused"]["code"] == "bad_input"
        live.send("{" * 5_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            live.recv()
