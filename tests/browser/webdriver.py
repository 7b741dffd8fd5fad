"""The little of Playwright's `Page` that the players and the tour use, for any WebDriver.

Playwright drives only builds of its own of Firefox and WebKit, which package mirrors lack.
"""

import json
from abc import ABC, abstractmethod
from base64 import b64decode
from pathlib import Path
from types import SimpleNamespace

KEYS = {"Escape": "\ue00c", "Shift": "\ue008"}


class DrivenPage(ABC):
    def __init__(self):
        self.keyboard = SimpleNamespace(press=self._press)
        self.mouse = SimpleNamespace(
            move=lambda x, y, steps=1: self._point(_move_to(x, y)),
            down=lambda: self._point(_button("pointerDown")),
            up=lambda: self._point(_button("pointerUp")),
            click=lambda x, y: self._point(
                _move_to(x, y), _button("pointerDown"), _button("pointerUp")
            ),
        )

    @abstractmethod
    def _await(self, expression):
        """The string that a promise gives."""

    @abstractmethod
    def _perform(self, source):
        """One source's input actions."""

    @abstractmethod
    def _capture(self):
        """A PNG in base 64."""

    @property
    def url(self):
        return self.evaluate("location.href")

    def evaluate(self, script, argument=None):
        value = f"typeof it === 'function' ? await it({json.dumps(argument)}) : it"
        return json.loads(
            self._await(f"(async (it) => JSON.stringify(({value}) ?? null))({script})")
        )

    def screenshot(self, path):
        Path(path).write_bytes(b64decode(self._capture()))

    def _point(self, *actions):
        self._perform({"type": "pointer", "id": "mouse", "actions": actions})

    def _press(self, chord):
        keys = [KEYS.get(key, key.removeprefix("Digit")) for key in chord.split("+")]
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp") for key in keys]
        self._perform({"type": "key", "id": "keyboard", "actions": strokes})


def _move_to(x, y):
    return {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}


def _button(kind):
    return {"type": kind, "button": 0}
