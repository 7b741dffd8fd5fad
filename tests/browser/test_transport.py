"""With another `transport.js`, a web worker answers the pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import call, settle
from tests.browser.test_together import press

pytestmark = pytest.mark.served_only("the static edition has its own transport already")
WORKER = """onmessage = async ({data: [path, sending], ports: [port]}) => {
  const response = await fetch(path, sending);
  port.postMessage([await response.text(), response.status, [...response.headers]]);
};"""
TRANSPORT = """const worker = new Worker("/static/worker.js");
export const send = (path, {method, headers, body}) => new Promise((resolve) => {
  const {port1, port2} = new MessageChannel();
  port1.onmessage = ({data: [text, status, headers]}) =>
    resolve(new Response(text, {status, headers}));
  worker.postMessage([path, {method, headers, body}], [port2]);
});
export function connect() { throw new Error("no sockets"); }"""
CUT_OFF = """for (const way of ["fetch", "WebSocket", "EventSource", "XMLHttpRequest"])
  window[way] = function () { reportError(new Error(`The page itself used ${way}`)); };"""


def through_a_worker(visit, path):
    page = visit("/healthz", script=CUT_OFF)
    for name, text in (("js/transport", TRANSPORT), ("worker", WORKER)):
        page.context.route(
            f"**/static*/{name}.js",
            lambda route, _, text=text: route.fulfill(body=text, content_type="text/javascript"),
        )
    page.goto(path)
    return page


def test_a_solitaire_is_played_and_refused(visit):
    page = through_a_worker(visit, "/klondike?deal=none")
    expect(page.locator("#toast")).to_contain_text("That link does not name a deal")
    settle(page)
    page.keyboard.press("d")
    expect(page.locator("#moves output")).to_have_text("1")


def test_a_room_hears_of_changes(visit):
    teacher = visit("/")
    group = call(teacher, "POST", "/api/classes", {})
    pupil = through_a_worker(visit, f"/room/{group['room']}")
    press(pupil, "Give me a name")
    expect(pupil.get_by_text("Your game will start here")).to_be_visible()
    call(teacher, "POST", f"/api/classes/{group['id']}/signals", {"signal": "pause"})
    expect(pupil.get_by_text("Eyes on your teacher")).to_be_visible()
