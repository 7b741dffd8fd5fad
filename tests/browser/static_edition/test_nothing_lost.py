"""A move is stored before it counts, whatever becomes of the tab, the worker or the storage."""

import random
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from check import find_browser
from tests.browser.static_edition.visits import (
    NO_SERVICE_WORKER,
    keep_for_offline,
    moves,
    open_table,
    stop_service_worker,
    turn_stock,
)
from tests.hosting import Files, Host

IN_EITHER_WORKER = pytest.mark.parametrize(
    "script", ["", NO_SERVICE_WORKER], ids=["service worker", "own worker"]
)
# Turns the stock as fast as it can, and tells of each move once the page has counted it.
PLAY_ON = """() => {
  const counter = document.querySelector("#moves output");
  const key = {key: "d", bubbles: true};
  const turn = () => document.body.dispatchEvent(new KeyboardEvent("keydown", key));
  let counted = counter.textContent;
  new MutationObserver(() => {
    if (counter.textContent === counted) return;
    console.log(`counted ${counted = counter.textContent}`);
    turn();
  }).observe(counter, {childList: true});
  turn();
}"""

# A move that lands after the page has begun to leave, as the computer's may.
ANSWER_AS_IT_LEAVES = """() => addEventListener("beforeunload", () => {
  for (const key of ["0", "Enter"]) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  }
})"""


def play_on(page, chance):
    """It gives the list of the moves that the page has counted, which goes on growing."""
    counted = []
    page.on("console", lambda line: line.text.startswith("counted") and counted.append(line.text))
    with page.expect_console_message(lambda line: line.text.startswith("counted")):
        page.evaluate(PLAY_ON)
    page.wait_for_timeout(chance.uniform(0, 150))
    return counted


def last_of(counted):
    return int(counted[-1].split()[1])


@IN_EITHER_WORKER
def test_a_tab_closed_at_any_moment_keeps_every_counted_move(device, host, script):
    context, chance, known = device(script), random.Random(14), 0
    for turn in range(8):
        page = open_table(context, host)
        assert moves(page) >= known
        counted = play_on(page, chance)
        page.close()
        known = last_of(counted)
        if turn % 3 == 1:
            stop_service_worker(context.new_page())
    assert moves(open_table(context, host)) >= known >= 8


def test_a_browser_killed_at_any_moment_keeps_every_counted_move(chromium, host, tmp_path):
    chance, known, profile = random.Random(14), 0, str(tmp_path)
    for _ in range(4):
        context = chromium.browser_type.launch_persistent_context(
            profile, executable_path=find_browser()
        )
        page = open_table(context, host)
        assert moves(page) >= known
        counted = play_on(page, chance)
        browser = next(p for p in psutil.Process().children(True) if is_browser(p, profile))
        with context.expect_event("close"):
            for process in [browser, *browser.children(True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        known = last_of(counted)
    assert known >= 4


def is_browser(process, profile):
    with suppress(psutil.Error):
        return f"--user-data-dir={profile}" in " ".join(process.cmdline())
    return False


def test_play_goes_on_when_the_service_worker_is_stopped_in_the_middle_of_it(device, host):
    page = open_table(device(), host)
    for _ in range(30):
        page.keyboard.press("d")
    stop_service_worker(page)
    assert turn_stock(page, 5) == 35
    page.reload()
    assert moves(page) == 35


@IN_EITHER_WORKER
def test_two_tabs_at_one_game_and_at_two(device, host, script):
    context = device(script)
    first, second = open_table(context, host), open_table(context, host)
    assert turn_stock(first, 2) == 2
    assert turn_stock(second) == 2  # It had not seen those moves, so it is shown them instead.
    expect(second.locator("#toast")).not_to_be_empty()
    assert turn_stock(second) == 3

    other = open_table(context, host, "/klondike/?deal=7&draw=1")
    for _ in range(20):
        second.keyboard.press("d")
        other.keyboard.press("d")
    assert (moves(second), moves(other)) == (23, 20)
    for page in (first, second, other):
        page.reload()
    assert [moves(page) for page in (first, second, other)] == [23, 23, 20]


def test_with_no_room_a_move_is_refused_and_later_play_goes_on(device, host):
    context = device()
    tools = context.new_cdp_session(keep_for_offline(context, host))
    page, origin = open_table(context, host), f"http://127.0.0.1:{host.port}"
    counted = turn_stock(page, 2)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium looks at the quota again only every half minute.
    for _ in range(200):
        if turn_stock(page) == counted:
            break
        counted += 1
        page.wait_for_timeout(500)
    expect(page.locator("#toast")).to_contain_text("this device has no room left")
    assert turn_stock(page) == counted

    page.reload()
    expect(page.locator("#toast")).to_contain_text("this device has no room left")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert moves(page) == counted
    assert turn_stock(page) == counted + 1
    page.reload()
    assert moves(page) == counted + 1


class Refusing(Files):
    """It serves a browser that refuses a site every kind of storage, as "Block all cookies" does.

    Chromium's headless shell has no such setting, so each script is given what that does.
    """

    REFUSALS = """{
      const refuse = () => { throw new DOMException("", "SecurityError"); };
      for (const name of ["localStorage", "sessionStorage", "caches"]) {
        Object.defineProperty(globalThis, name, {get: refuse});
      }
      IDBFactory.prototype.open = refuse;
      const workers = globalThis.ServiceWorkerContainer?.prototype ?? {};
      workers.register = workers.getRegistration = async () => refuse();
    }"""

    def do_GET(self):
        if self.path == "/another-site":
            time.sleep(3)  # The page that is being left plays on meanwhile.
        if not self.path.endswith("/worker.js"):
            return super().do_GET()
        script = self.REFUSALS.encode() + Path(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.send_header("content-type", "text/javascript")
        self.send_header("content-length", len(script))
        self.end_headers()
        return self.wfile.write(script)


def test_a_browser_that_refuses_storage_says_so_and_still_plays(device, site):
    host = Host(site, files=Refusing)
    page = open_table(device(Refusing.REFUSALS), host)
    expect(page.locator("#not-saving")).to_contain_text("does not let Tallydeck save")
    page.click("#not-saving button")
    assert turn_stock(page, 2) == 2
    page.reload()
    assert moves(page) == 2

    page.click("#home")
    page.click("#not-saving button")
    expect(page.locator("#klondike-door")).to_contain_text("Carry on")
    page.click("[data-do=more]")
    page.locator("#more a[href$='/war/new/']").press("Enter")
    page.click("#not-saving button")
    page.click(".tile[data-variant=product]")
    page.click("#setup .submit button")
    page.wait_for_selector(".pad button")
    expect(page.locator("h1")).to_contain_text("Product War")
    expect(page.locator("#not-saving")).to_be_visible()

    page.evaluate(ANSWER_AS_IT_LEAVES)
    page.goto(f"http://localhost:{host.port}/another-site")
    assert page.evaluate("[window.name, history.state]") == ["", None]
    page.go_back()
    expect(page.locator("h1")).to_contain_text("Product War", timeout=60_000)
    host.stop()


def test_clearing_the_site_s_data_in_the_middle_of_a_game_is_told(device, host):
    page = open_table(device(), host)
    assert turn_stock(page) == 1
    cleared = {"origin": f"http://127.0.0.1:{host.port}", "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", cleared)
    assert turn_stock(page) == 1
    expect(page.locator("#toast")).not_to_be_empty()
    page.reload()
    assert turn_stock(page, moves(page) + 1) == 1
