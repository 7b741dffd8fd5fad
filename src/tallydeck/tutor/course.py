"""The Calculation course: units, each with positions in which one choice is clearly best."""

import json
import tomllib
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

from tallydeck.coaches.advice import Advice
from tallydeck.games.calculation import Calculation
from tallydeck.games.counting import CountingView
from tallydeck.language import gettext, language

PUZZLES = Path(__file__).with_name("puzzles.json")
"""Written by `python -m training.puzzles`."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str  # kept in a profile's settings once it is solved
    view: CountingView
    advice: Advice


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    title: str
    text: str
    puzzles: tuple[Puzzle, ...]


def course() -> tuple[Unit, ...]:
    return _course_in(language())


@cache
def _course_in(_language: str) -> tuple[Unit, ...]:
    units = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    puzzles = json.loads(PUZZLES.read_text("utf-8"))
    return tuple(
        Unit(
            name,
            gettext(words["title"]),
            gettext(words["text"]),
            tuple(_puzzle(puzzle) for puzzle in puzzles if puzzle["lesson"] == name),
        )
        for name, words in units.items()
    )


def _puzzle(stored: dict[str, Any]) -> Puzzle:
    game = Calculation()
    number, moves, advice = stored["deal"], stored["moves"].split(), stored["advice"]
    view = game.view(reduce(game.apply, moves, game.start(game.deal(number))))
    worded = Advice(**advice | {"reason": gettext(advice["reason"])})
    return Puzzle(f"{number}-{len(moves)}", view, worded)
