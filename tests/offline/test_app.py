"""The static edition's Python answers as the server does. Here it runs under CPython."""

import json
import re
from urllib.parse import urlencode

import pytest
from fastapi.testclient import TestClient

from tallydeck.games.war import VARIANTS
from tallydeck.jobs.runner import InlineRunner
from tallydeck.offline.app import App, Request
from tallydeck.offline.searches import search
from tallydeck.store.database import Database, default_url
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site

SEATS = [{"picture": "fox"}, {"picture": "owl", "computer": "top"}]
AN_ID = re.compile(r'"[0-9a-f]{16}"')


class Static:
    """It does what the scripts do, and opens the saved entries afresh for every request."""

    def __init__(self):
        self.entries, self.searches = {}, []

    def ask(self, method, path, body=None, languages="en", outcome=None):
        app = App("/", "static", list(self.entries), self.entries.__getitem__)
        content = b"" if body is None else json.dumps(body).encode()
        reply = app.answer(Request(method, path, languages, content, outcome))
        changed = self.entries | app.take_changes()
        self.entries = {key: text for key, text in changed.items() if text is not None}
        if reply.status != 202:
            return reply.status, json.loads(reply.body) if "json" in reply.kind else reply.body
        self.searches.append(json.loads(reply.kind)["lane"])
        return self.ask(method, path, body, languages, search(reply.body, lambda: True))


class Served:
    def __init__(self, client):
        self._client = client

    def ask(self, method, path, body=None):
        content = None if body is None else json.dumps(body)
        headers = {"content-type": "application/json"}
        reply = self._client.request(method, path, content=content, headers=headers)
        return reply.status_code, reply.json()


@pytest.fixture
def both(tmp_path):
    database = Database(default_url(tmp_path))
    with TestClient(create_app(database, Site(), InlineRunner()), "http://localhost") as client:
        yield Static(), Served(client)
    database.close()


def same(both, story):
    static, served = (AN_ID.sub("id", json.dumps(list(story(each.ask)))) for each in both)
    assert static == served
    return static


@pytest.mark.parametrize("game", ["calculation", "klondike", "sir-tommy", "betsy-ross"])
def test_a_solitaire_has_the_same_replies(both, game):
    def story(ask):
        _, table = ask("POST", "/api/solitaires", {"game": game, "number": "141"})
        at = f"/api/solitaires/{table['id']}"
        for n, action in enumerate(["hint", None, "hint", None, "undo", "solver", "w9-f9"]):
            action = action or table["advice"]["move"]
            yield (reply := ask("POST", f"{at}/commands", {"id": str(n), "action": action}))
            table = reply[1]
        yield ask("GET", f"{at}/move?{urlencode({'card': '7♥', 'target': 'f1'})}")
        for question in ("verdict", "review", "advice", "coaching", "demonstration"):
            yield ask("GET", f"{at}/{question}")
        yield ask("GET", "/api/statistics")

    assert '"moves": 1' in same(both, story)
    assert "hint" in both[0].searches


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_war_has_the_same_replies(both, variant):
    def story(ask):
        setup = {"options": {"variant": variant}, "seats": SEATS, "number": 3}
        yield (reply := ask("POST", "/api/wars", setup))
        at = f"/api/wars/{reply[1]['id']}"
        for n, action in enumerate(
            ["computers", "answer 99", "point 1", "away", "computers", "stop"]
        ):
            command = {"id": str(n), "action": action, "round": ask("GET", at)[1]["view"]["round"]}
            yield ask("POST", f"{at}/commands", command)
            yield ask("GET", f"{at}/hindsight")
        yield ask("GET", "/api/statistics")

    assert '"phase": "over"' in same(both, story)


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("solitaires", {"game": "klondike", "number": " 12 ", "timed": "no"}, 200),
        ("solitaires", {"game": "sir-tommy", "daily": "2027-03-04", "options": None}, 200),
        *(
            ("solitaires", {"game": "klondike", **wrong}, 422)
            for wrong in (
                *({"number": n} for n in ("", "x", "1e3", "١٢", -1, 2**53, 1.5, [], "9" * 5000)),
                *({"daily": day} for day in ("2027-02-30", "tomorrow", "2027-W01-1", "")),
                *({"options": each} for each in ([], {"draw": "3"}, {"draw": 3.0}, {"draw": {}})),
                *({"cards": each} for each in ("x" * 8001, 5, "\ud800")),
                *({"cards_of": "a b"}, {"cards_of": "a\n"}, {"grade": 6}, {"guided": None}),
                *({"game": "golf"}, {"colour": "red"}),
            )
        ),
        *(("solitaires", body, 422) for body in (None, {}, [], "klondike")),
        *(("wars", {"options": {}, "seats": s}, 422) for s in (SEATS[:1], SEATS * 5, [{}, {}])),
        ("profiles", {"name": "A" * 251, "picture": "fox"}, 422),
        ("solitaires/nobodys/commands", {"id": "1", "action": "d"}, 404),
        ("solitaires/nobodys/commands", {"id": "\0", "action": "d"}, 422),
        ("nothing", {}, 404),
    ],
)
def test_the_same_requests_are_refused(both, path, body, status):
    static, served = (each.ask("POST", f"/api/{path}", body) for each in both)
    assert (static[0], served[0]) == (status, status)
    assert static[1].get("code") == served[1].get("code")


@pytest.mark.parametrize("outcome", ["busy", "out of memory"])
def test_a_hint_counts_once_and_falls_back_if_no_search_can_run(outcome):
    static = Static()
    _, table = static.ask("POST", "/api/solitaires", {"game": "klondike", "number": 141})
    at = f"/api/solitaires/{table['id']}"
    _, table = static.ask("POST", f"{at}/commands", {"id": "1", "action": "hint"})
    assert (table["version"], bool(table["advice"]["chances"])) == (1, True)
    _, table = static.ask("POST", f"{at}/commands", {"id": "2", "action": "hint"}, outcome=outcome)
    assert (table["version"], table["advice"]["chances"]) == (2, {})
    status, refusal = static.ask("GET", f"{at}/advice", outcome=outcome)
    assert (status, outcome in refusal["message"]) == (409, True)


def test_the_language_is_the_browser_s_until_one_is_chosen():
    static = Static()
    assert '<html lang="es"' in static.ask("GET", "/players", languages="fr,es-MX,en")[1]
    assert static.ask("PUT", "/api/language", {"language": "en"}) == (200, None)
    assert '<html lang="en"' in static.ask("GET", "/players", languages="es")[1]
