"""The server's own part in serving under a sub-path."""

import pytest
from fastapi.testclient import TestClient

from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tests.app.calls import ok

SCHOOL = "https://school.example"


def under(app, root):
    served = create_app(app.state.services.database, Site(url=SCHOOL + root))
    return TestClient(served, base_url=SCHOOL, follow_redirects=False)


def test_the_limits_and_refusals_are_those_of_the_root(app):
    client = under(app, "/cards")
    assert client.get("/cards/api/nothing").json()["code"] == "not_found"
    assert 'href="/cards/"' in client.get("/cards/nothing").text
    assert "set-cookie" not in client.get("/cards/static/icon.svg").headers
    assert client.post("/cards/api/wars", content=b" " * 20_000).status_code == 413
    assert client.get("/cardsharp").status_code == 404


@pytest.mark.parametrize(("origin", "status"), [(SCHOOL, 200), ("https://other.example", 403)])
def test_the_origin_is_known_when_a_proxy_changes_the_host(app, origin, status):
    headers = {"origin": origin, "host": "127.0.0.1:8413"}
    assert under(app, "/cards").post("/api/wars/resume", headers=headers).status_code == status


def test_redirects_and_the_description_of_the_api_name_the_path(app):
    client = under(app, "/cards")
    assert client.get("/cards/print/?player=a").headers["location"] == "/cards/print?player=a"
    assert ok(client.get("/cards/openapi.json"))["servers"] == [{"url": "/cards"}]


def test_a_path_that_is_also_a_page(app):
    client = under(app, "/mathematics")
    assert "Play cards." in client.get("/mathematics").text
    assert "To go further" in client.get("/mathematics/mathematics").text


def test_a_name_that_looks_like_a_link_stays_as_it_is(app):
    client = under(app, "/cards")
    ok(client.post("/cards/api/profiles", json={"name": 'href="/x', "picture": "owl"}))
    page = client.get("/cards/players").text
    assert "href=&#34;/x" in page
    assert "/cards/x" not in page


def test_its_own_cookie_counts_before_one_for_the_whole_site(app):
    both = {"cookie": "tallydeck_language=es; tallydeck_language=en"}
    assert '<html lang="es">' in under(app, "/cards").get("/cards/", headers=both).text
