"""The Calculation course: lessons, each with positions in which one choice is clearly best."""

import json
import tomllib
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

from tallydeck.games.calculation import Calculation
from tallydeck.games.counting import CountingView

PUZZLES = Path(__file__).with_name("puzzles.json")
"""Written by `python -m training.puzzles`."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    view: CountingView
    advice: dict[str, Any]  # the coach's


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    title: str
    text: str
    puzzles: tuple[Puzzle, ...]


@cache
def course() -> tuple[Lesson, ...]:
    lessons = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    puzzles = json.loads(PUZZLES.read_text("utf-8"))
    return tuple(
        Lesson(name, **words, puzzles=tuple(_puzzle(p) for p in puzzles if p["lesson"] == name))
        for name, words in lessons.items()
    )


def _puzzle(stored: dict[str, Any]) -> Puzzle:
    game = Calculation()
    position = reduce(game.apply, stored["moves"].split(), game.start(game.deal(stored["deal"])))
    return Puzzle(game.view(position), stored["advice"])
