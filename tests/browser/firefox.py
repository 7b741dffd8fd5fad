"""A stock Firefox, driven by WebDriver BiDi."""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count
from time import sleep

from websockets.sync.client import connect

from check import find_firefox
from tests.browser.webdriver import DrivenPage

PREFERENCES = 'user_pref("ui.prefersReducedMotion", 1);\n'


@contextmanager
def firefox(profile, base_url, size):
    program = find_firefox()
    assert program, "Firefox is missing: install it, or name it in TALLYDECK_FIREFOX"
    (profile / "user.js").write_text(PREFERENCES, "utf-8")
    flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with (log := profile / "log").open("wb") as output:
        process = subprocess.Popen([program, *flags], stdout=output, stderr=output)
    try:
        while not (found := re.search(rb"BiDi listening on (\S+)\s", log.read_bytes())):
            assert process.poll() is None, log.read_text("utf-8")
            sleep(0.05)
        with connect(f"{found[1].decode()}/session", max_size=None, proxy=None) as socket:
            yield Page(socket, base_url, size)
    finally:
        process.terminate()
        process.wait()


class Page(DrivenPage):
    def __init__(self, socket, base_url, size):
        super().__init__()
        self._socket, self._base_url, self._ids = socket, base_url, count()
        self._faults = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self.viewport_size = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=self.viewport_size)

    def take_faults(self):
        self.evaluate("0")  # Events are read only on the way to a reply.
        faults, self._faults = self._faults, []
        return faults

    def goto(self, path):
        url = self._base_url + path
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def _await(self, expression):
        target = {"context": self._tab}
        done = self._ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"]["value"]

    def _capture(self):
        return self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]

    def _perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(60)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self._faults.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]
