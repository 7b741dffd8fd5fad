"""Scripts, styles and drawings under the address that browsers may keep them by."""

import re

import pytest

from tallydeck.web.server import lasting_files
from tallydeck.web.server.lasting_files import FOLDER, lasting_address
from tests.app.calls import ok
from tests.app.test_sub_path import under


@pytest.mark.parametrize("root", ["", "/cards", "/static"])
def test_a_page_names_its_files_by_their_version_and_they_may_be_kept(app, root):
    client = under(app, root)
    found = re.findall(
        rf'(?:href|src)="({root}/static[-/][^"]+\.\w+)"', client.get(f"{root}/war").text
    )
    assert len(found) > 10
    for address in found:
        reply, name = client.get(address), address.removeprefix(root + lasting_address())
        assert reply.content == (FOLDER / name).read_bytes()
        assert "immutable" in reply.headers["cache-control"]
        assert "set-cookie" not in reply.headers


@pytest.mark.parametrize("name", ["js/site.js", "css/base.css", "icon.svg"])
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_a_file_comes_as_it_does_from_its_plain_address(client, name, encoding):
    lasting, plain = (
        client.get(folder + name, headers={"accept-encoding": encoding})
        for folder in (lasting_address(), "/static/")
    )
    assert lasting.content == plain.content
    assert lasting.headers.get("content-encoding", "identity") == encoding
    for header in ("content-type", "content-security-policy", "x-content-type-options"):
        assert lasting.headers[header] == plain.headers[header]
    assert plain.headers["cache-control"] == "no-cache"


def test_a_page_of_another_release_gets_todays_file_and_may_not_keep_it(client):
    reply = client.get("/static-0123456789/js/site.js")
    assert reply.content == (FOLDER / "js" / "site.js").read_bytes()
    assert reply.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("name", ["", "js", "nothing.js", "%2e%2e/__init__.py"])
def test_what_is_no_such_file_is_not_found(client, name):
    reply = client.get(lasting_address() + name)
    assert (reply.status_code, reply.headers["cache-control"]) == (404, "no-cache")


def test_the_address_changes_with_any_file(monkeypatch):
    files = lasting_files._files()
    assert lasting_address.__wrapped__() == lasting_address()
    monkeypatch.setattr(lasting_files, "_files", lambda: files | {"js/live.js": b"newer"})
    assert lasting_address.__wrapped__() != lasting_address()


def test_a_name_that_looks_like_such_an_address_stays_as_it_is(client):
    ok(client.post("/api/profiles", json={"name": 'a="/static/', "picture": "owl"}))
    page = client.get("/players").text
    assert "a=&#34;/static/" in page
    assert 'a=\\"/static/' in page
