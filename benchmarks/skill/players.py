"""Simulated players, each with its own kind of weakness. None of them peeks."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tallydeck.analysis.skill.decisions import Decision
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches.expert import Coach
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition

MOST_MOVES = 400
"""A player who is still going is going round in circles, and gives up."""


@dataclass
class Turn:
    game: AnySolitaire
    coach: Coach
    chance: Random
    position: SolitairePosition
    most_home: int = 0

    def by_coach(self) -> str | None:
        return self.coach.move(SOLITAIRES[self.game.name].seen(self.game, self.position))

    def by_folk(self) -> str | None:
        entry = SOLITAIRES[self.game.name]
        return entry.folk_move(self.game, entry.seen(self.game, self.position), self.most_home)


Player = Callable[[Turn], str | None]


def careless(share: float) -> Player:
    """The coach, but for a share of moves that are made at random."""

    def move(turn: Turn) -> str | None:
        slips = turn.chance.random() < share
        return (
            turn.chance.choice(turn.game.legal_moves(turn.position)) if slips else turn.by_coach()
        )

    return move


def mixed(share: float) -> Player:
    """The coach, but for a share of moves that follow the folk advice."""
    return lambda turn: (turn.chance.random() < share and turn.by_folk()) or turn.by_coach()


def greedy(turn: Turn) -> str | None:
    """The coach, except that a card goes up to a foundation whenever one can."""
    if turn.position.cards_home() >= turn.most_home:
        for transfer in turn.game.transfers(turn.position):
            if transfer.target.startswith("f"):
                return transfer.move
    return turn.by_coach()


def impatient(share: float) -> Player:
    """The coach, except that it may walk away at any move."""
    return lambda turn: None if turn.chance.random() < share else turn.by_coach()


PLAYERS: dict[str, dict[str, Player]] = {
    "calculation": {
        "coach": Turn.by_coach,
        "greedy": greedy,
        "impatient": impatient(0.004),
        "careless": careless(0.06),
        "quarter folk": mixed(0.25),
        "half folk": mixed(0.5),
        "folk": Turn.by_folk,
    },
    "klondike": {
        "coach": Turn.by_coach,
        "greedy": greedy,
        "impatient": impatient(0.004),
        "careless": careless(0.15),
        "half folk": mixed(0.5),
        "folk": Turn.by_folk,
    },
}


def play(game: AnySolitaire, coach: Coach, name: str, number: int) -> tuple[bool, list[Decision]]:
    """Whether this player wins this deal, and how it played. An unfinished game is given up."""
    turn = Turn(game, coach, Random(f"{name} {number}"), game.start(game.deal(number)))
    decisions: list[Decision] = []
    while game.outcome(turn.position) == "playing":
        move = PLAYERS[game.name][name](turn) if len(decisions) < MOST_MOVES else None
        decisions.append(Decision(len(decisions), turn.position, move))
        if move is None:
            break
        turn.position = game.apply(turn.position, move)
        turn.most_home = max(turn.most_home, turn.position.cards_home())
    return game.outcome(turn.position) == "won", decisions
