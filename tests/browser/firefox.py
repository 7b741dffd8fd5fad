"""A stock Firefox, with the little of Playwright's `Page` that the players and the tour use.

Playwright needs a build of its own, which package mirrors lack. So this speaks WebDriver BiDi.
"""

import json
import re
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from time import sleep
from types import SimpleNamespace

from websockets.sync.client import connect

from check import find_firefox

KEYS = {"Escape": "\ue00c", "Shift": "\ue008"}
PREFERENCES = 'user_pref("ui.prefersReducedMotion", 1);\n'


@contextmanager
def firefox(profile, base_url):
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
            yield Page(socket, base_url)
    finally:
        process.terminate()
        process.wait()


class Page:
    def __init__(self, socket, base_url):
        self._socket, self._base_url, self._ids = socket, base_url, count()
        self.faults = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self.keyboard = SimpleNamespace(press=self._press)
        self.mouse = SimpleNamespace(
            move=self._move,
            down=lambda: self._point({"type": "pointerDown", "button": 0}),
            up=lambda: self._point({"type": "pointerUp", "button": 0}),
            click=lambda x, y: (self._move(x, y), self.mouse.down(), self.mouse.up()),
        )

    @property
    def url(self):
        return self.evaluate("location.href")

    def set_viewport_size(self, size):
        self.viewport_size = size
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def goto(self, path):
        url = self._base_url + path
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._ask("browsingContext.reload", context=self._tab, wait="complete")

    def evaluate(self, script, argument=None):
        value = f"typeof it === 'function' ? await it({json.dumps(argument)}) : it"
        call = f"(async (it) => JSON.stringify(({value}) ?? null))({script})"
        target = {"context": self._tab}
        done = self._ask("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def screenshot(self, path):
        picture = self._ask("browsingContext.captureScreenshot", context=self._tab)
        Path(path).write_bytes(b64decode(picture["data"]))

    def _move(self, x, y, steps=1):
        self._point({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0})

    def _point(self, action):
        self._perform({"type": "pointer", "id": "mouse", "actions": [action]})

    def _press(self, chord):
        keys = [KEYS.get(key, key.removeprefix("Digit")) for key in chord.split("+")]
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys]
        self._perform({"type": "key", "id": "keyboard", "actions": strokes})

    def _perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(60)))["type"] == "event":
            if reply["params"]["level"] == "error":
                self.faults.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]
