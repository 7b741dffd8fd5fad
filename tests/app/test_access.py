"""Profiles, and what keeps one browser out of another's games."""

import mimetypes

import pytest

from tests.app.calls import FOX, ON_BOTH, OWL, address, do, ok, open_solitaire, open_war, send

pytestmark = ON_BOTH


def test_one_browser_can_neither_read_nor_move_in_anothers_games(client, stranger):
    for table in (open_solitaire(client), open_war(client)):
        assert stranger.get(address(table)).status_code == 404
        assert send(stranger, table, "stop").status_code == 404
        assert ok(client.get(address(table))) == table
    assert (
        stranger.get(f"{address(open_solitaire(client))}/move?card=AS&target=t1").status_code == 404
    )


def test_one_browser_cannot_touch_anothers_profile(client, stranger):
    mine = ok(client.get("/api/profiles"))
    profile = mine["present"]["id"]
    assert stranger.patch(f"/api/profiles/{profile}", json={"present": True}).status_code == 404
    assert stranger.delete(f"/api/profiles/{profile}").status_code == 404
    table = {"options": {}, "seats": [FOX | {"profile": profile}, OWL]}
    assert stranger.post("/api/wars", json=table).status_code == 404
    assert ok(client.get("/api/profiles")) == mine


def test_profiles_keep_their_own_games_and_settings(client):
    fox = ok(client.get("/api/profiles"))["present"]["id"]
    his = do(client, open_solitaire(client), "d")
    ok(client.patch(f"/api/profiles/{fox}", json={"settings": {"clock": True}}))
    ada = ok(client.post("/api/profiles", json={"name": " Ada  L ", **OWL}))["present"]
    assert (ada["name"], ada["settings"]["clock"]) == ("Ada L", False)
    assert open_solitaire(client, resume=True)["id"] != his["id"]
    back = ok(client.patch(f"/api/profiles/{fox}", json={"present": True}))
    assert back["present"]["settings"]["clock"]
    assert open_solitaire(client, resume=True) == his


def test_deleting_a_profile_deletes_its_games(app, client):
    table = do(client, open_solitaire(client), "d")
    ok(client.delete(f"/api/profiles/{ok(client.get('/api/profiles'))['present']['id']}"))
    assert client.get(address(table)).status_code == 404
    with app.state.services.database.read() as transaction:
        assert transaction.connection.exec_driver_sql("SELECT count(*) FROM events").scalar() == 0


@pytest.mark.parametrize(
    "name", ['""', '"  "', '"fox"', f'"{"x" * 25}"', r'"a\u0000"', r'"\ud800"']
)
def test_a_bad_name_is_refused(client, name):
    body, headers = f'{{"name": {name}, "picture": "owl"}}', {"content-type": "application/json"}
    assert client.post("/api/profiles", content=body, headers=headers).status_code == 422


def test_requests_from_other_sites_and_for_other_names_are_refused(client):
    foreign = client.post("/api/wars/resume", headers={"origin": "http://elsewhere.test"})
    assert (foreign.status_code, foreign.headers.get("set-cookie")) == (403, None)
    assert client.get("/", headers={"host": "elsewhere.test"}).status_code == 403
    ok(client.post("/api/wars/resume", headers={"origin": "http://testserver"}))


def test_a_large_request_is_refused(client):
    assert client.post("/api/profiles", json={"name": "x" * 20_000}).status_code == 413


def test_health_the_api_description_and_a_missing_page(client):
    assert ok(client.get("/healthz")) == {"status": "ok"}
    assert "/api/solitaires/{game_id}/commands" in ok(client.get("/openapi.json"))["paths"]
    missing = client.get("/learn/war/snap")
    assert (missing.status_code, "Back to the games" in missing.text) == (404, True)


def test_a_script_is_served_as_one_whatever_the_system_calls_it(request, database_url):
    mimetypes.add_type("text/plain", ".js")
    script = request.getfixturevalue("client").get("/static/js/site.js")
    assert script.headers["content-type"].startswith("text/javascript")
