"""The solvers and coaches, on whatever positions `read` accepts."""

import os
import random
from dataclasses import replace

import pytest

from tallydeck import Klondike, advise
from tallydeck.analysis.choices import survey
from tallydeck.catalogue import SOLITAIRES
from tallydeck.kernels.budget import Budget
from tests.fuzz.set_ups import RULES, set_up
from tests.positions import play

ROUNDS = int(os.environ.get("TALLYDECK_FUZZ", 5))


def positions(game, most_out, count):
    dice = random.Random(f"{game} {most_out} {ROUNDS}")
    return [game.read(set_up(game, dice, most_out)) for _ in range(count)]


def key_of(game, position):
    """What decides the rest of the game."""
    if not isinstance(game, Klondike):
        piles = game.view(position).piles
        ranks = [tuple(card and card[0] for card in pile) for pile in piles.values()]
        return (*ranks, tuple(c.rank for c in position.stock), getattr(position, "turnovers", 0))
    turnovers = position.turnovers if game.pass_limit else 0
    return replace(position, columns=tuple(sorted(position.columns)), turnovers=turnovers, points=0)


def can_be_won(game, start):
    """By trying everything, with the plain rules alone. `None` if that is too much."""
    todo, met = [start], {key_of(game, start)}
    while todo and len(met) < 3000:
        if game.outcome(position := todo.pop()) == "won":
            return True
        for move in reversed(game.legal_moves(position)):
            if (key := key_of(game, after := game.apply(position, move))) not in met:
                met.add(key)
                todo.append(after)
    return None if todo else False


@pytest.mark.parametrize("game", RULES, ids=repr)
def test_verdicts_agree_with_trying_everything(game):
    compared = 0
    for position in positions(game, 16, ROUNDS):
        found = survey(game, position, Budget())
        assert list(found.after) == game.legal_moves(position)
        cases = [(position, found.verdict)]
        cases += [(game.apply(position, move), verdict) for move, verdict in found.after.items()]
        for case, verdict in cases:
            if (truth := can_be_won(game, case)) is not None:
                compared += 1
                assert verdict == ("winnable" if truth else "unwinnable"), game.write(case)
        if found.verdict == "winnable" and SOLITAIRES[game.name].coach:
            assert advise(game, position).topic != "stuck", game.write(position)
    assert compared >= ROUNDS


@pytest.mark.parametrize("game", RULES, ids=repr)
def test_every_position_gets_an_answer(game):
    for position in positions(game, 70, ROUNDS):
        line, moves = game.write(position), game.legal_moves(position)
        assert game.read(line) == position == game.read(str(position))
        found, advice = survey(game, position, Budget(states=100_000)), advise(game, position)
        end = play(game, position, " ".join(found.win))
        assert (found.verdict == "winnable") == (game.outcome(end) == "won"), line
        assert advice.reason, line
        assert advice.move in (None, *moves), line
        assert list(advice.chances) == (moves if SOLITAIRES[game.name].coach else []), line
        assert all(0 <= chance <= 1 for chance in advice.chances.values()), line


@pytest.mark.parametrize("game", RULES, ids=repr)
def test_following_the_advice_comes_to_an_end(game):
    for position in positions(game, 30, 1 + ROUNDS // 5):
        line, met = game.write(position), set()
        while move := advise(game, position).move:
            seen = key_of(game, position), bool(getattr(position, "turnovers", 0))
            assert seen not in met, line
            met.add(seen)
            position = game.apply(position, move)
