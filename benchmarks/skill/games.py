"""Playing the simulated games, and keeping each in a file so that a run can be taken up again."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.skill.players import PLAYERS, play
from tallydeck.analysis.skill.decisions import weigh
from tallydeck.catalogue import SOLITAIRES, coach_for

ONE_IN = 6
"""Weighing a game's decisions costs far more than playing it, so only some games are weighed."""


class Game(NamedTuple):
    kind: str
    player: str
    number: int
    won: bool
    weighed: Sequence[tuple[int, float, float, float]] | None


def read(path: Path) -> list[Game]:
    """A last line that was cut short is left out."""
    lines = path.read_text(encoding="utf-8").split("\n")[:-1] if path.exists() else []
    return [Game(*json.loads(line)) for line in lines]


def play_missing(path: Path, numbers: range) -> None:
    """Deal by deal, so that every player has had as many games whenever it is stopped."""
    done = read(path)
    path.write_text("".join(f"{json.dumps(game)}\n" for game in done), encoding="utf-8")
    played = {game[:3] for game in done}
    for number in numbers:
        for kind, players in PLAYERS.items():
            rules = SOLITAIRES[kind].rules()
            for player in players:
                if (kind, player, number) in played:
                    continue
                coach = coach_for(rules)
                won, decisions = play(rules, coach, player, number)
                weighing = weigh(rules, coach, decisions[0].position, decisions)
                weighed = None if number % ONE_IN else list(weighing)
                with path.open("a", encoding="utf-8") as file:
                    print(json.dumps(Game(kind, player, number, won, weighed)), file=file)
