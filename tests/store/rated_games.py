"""A household whose games the real coach rates, through the routes."""

import asyncio

from tallydeck import Calculation
from tallydeck.api import skill
from tallydeck.api.visit import SoloVisit
from tallydeck.catalogue import SOLITAIRES, coach_for
from tests.store.families import Family


def careless_moves(number):
    """A Calculation that is lost by parking every card on the first pile."""
    game = Calculation()
    position, moves = game.start(game.deal(number)), []
    while game.outcome(position) == "playing":
        legal = game.legal_moves(position)
        moves.append("s-w1" if "s-w1" in legal else legal[0])
        position = game.apply(position, moves[-1])
    return moves


def coachs_moves(game, number, first=()):
    """After these first moves, each is the one that a hint would show."""
    coach, position, moves = coach_for(game), game.start(game.deal(number)), []
    while game.outcome(position) == "playing":
        seen = SOLITAIRES[game.name].seen(game, position)
        move = first[len(moves)] if len(moves) < len(first) else coach.advise(seen).move
        if not move:
            break
        moves.append(move)
        position = game.apply(position, move)
    return moves


class Player(Family):
    @property
    def visit(self):
        return SoloVisit(self, self.browser)

    def make(self, table, actions):
        for action in actions:
            table = self.move(table, action)
        return table

    def game(self, number, actions, kind="calculation", **wanted):
        return self.make(self.deal(kind, number=number, **wanted), actions)

    def lose(self, number=1):
        return self.game(number, careless_moves(number))

    def rate(self, table=None):
        wanted = skill.RateGame(table=table and table.id, catch_up=not table)
        return asyncio.run(skill.rate_game(self.visit, wanted))

    def stored(self, table):
        with self.store.read() as transaction:
            return transaction.games.find(table.id)

    def all_stored(self, kind="calculation"):
        me = self.household.present.id
        with self.store.read() as transaction:
            return transaction.games.latest(me, kind, limit=None)

    def rating(self, table):
        return self.stored(table).setup.rating

    def puzzle(self, kind="calculation"):
        return asyncio.run(skill.pose_puzzle(self.visit, skill.NextPuzzle(game=kind))).puzzle

    def tally(self, kind="calculation"):
        return skill.puzzles_of(self.visit).tally(self.household, kind)

    def attempt(self, puzzle, solved):
        tried = skill.PuzzleAnswer(table=puzzle.table, place=puzzle.place, solved=solved)
        skill.answer_puzzle(self.visit, tried)
