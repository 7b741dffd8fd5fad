import pytest
from playwright.sync_api import expect, sync_playwright

from check import find_browser
from tallydeck.web.server.local_network import local_addresses
from tests.serving import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    yield server
    server.stop()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, server):
    """Opens a page in a new browser. A script error or a request elsewhere fails the test."""
    contexts, faults = [], []
    own = (server.url, *(f"http://{address}:{server.port}" for address in local_addresses()))

    def open_page(
        path, size=(1366, 768), touch=False, motion=False, scheme="light", script="", **more
    ):
        context = chromium.new_context(
            base_url=server.url,
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if motion else "reduce",
            color_scheme=scheme,
            **{"locale": "en-GB"} | more,
        )
        contexts.append(context)
        context.add_init_script(script)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
