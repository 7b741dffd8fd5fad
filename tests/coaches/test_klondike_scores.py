"""Under standard and Vegas scoring the Klondike coach plays for the score."""

import random
from dataclasses import replace

import pytest

from tallydeck import Klondike
from tallydeck.analysis.coaching import demonstration
from tallydeck.analysis.skill.decisions import Decision, weigh
from tallydeck.coaches.expert.klondike import Coach, goals, planning, states, worth
from tallydeck.coaches.expert.klondike.encoding import encode
from tallydeck.coaches.expert.klondike.spelling import Line
from tallydeck.games.klondike.scoring import TARIFFS, turnover_points
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession, Step
from tests.coaches.test_klondike import reshuffled, wandered
from tests.positions import klondike, play

SCORED = [
    Klondike(draw=draw, scoring=scoring, passes=passes)
    for draw in (1, 3)
    for scoring, passes in [("standard", None), ("standard", 3), ("vegas", None), ("vegas", 40)]
]
each_rule = pytest.mark.parametrize(
    "game", SCORED, ids=lambda g: f"{g.draw}-{g.scoring}-{g.passes}"
)
# Only a new pass frees the 9 of clubs. That wins the game, but earns less than it costs.
ONE_CARD_A_PASS_AWAY = replace(
    klondike("QC KC KS|JC", waste="9C TC", home="8C KD KH QS", turnovers=4), points=300
)


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(planning, "EFFORT", planning.Effort(30, 0.1, ((2, 0.02, 0),)))
    monkeypatch.setattr(planning, "STOCK_SAMPLES", 2)


def unscored(game):
    return replace(game, scoring="none", passes=game.pass_limit)


def end_of(game, position, choose):
    for _ in range(1500):
        if (move := choose(position.as_seen())) is None:
            return position
        position = game.apply(position, move)
    raise AssertionError("the coach goes round in circles")


def test_the_search_knows_the_rules_own_points():
    tariff = TARIFFS["standard"]
    assert (tariff.to_foundation, tariff.turn_up, tariff.waste_to_column) == (
        goals.CARD_HOME,
        goals.CARD_TURNED,
        goals.CARD_LAID,
    )
    for draw in (1, 3):
        assert goals.pass_price(draw) == -turnover_points("standard", draw, 9)


@pytest.mark.parametrize("draw", [1, 3])
def test_a_step_banks_the_points_that_its_moves_earn(draw):
    game, paid = Klondike(draw=draw, scoring="standard"), 0
    for number in range(150):
        seen = wandered(game, number, number).as_seen()
        notes, state = encode(game, seen, goals.STANDARD)
        assert worth.in_hand(state) * goals.FULL_SCORE == pytest.approx(seen.points)
        assert worth.in_hand(state) + worth.to_gain(state) <= 1 + 1e-9
        for kind in range(4):
            cards = states.steps(state, states.offered(notes, state), kind)
            for step in (kind << 6 | card for card in range(52) if cards >> card & 1):
                (line := Line(game, seen))._step(step)
                _, real = encode(game, line.position, goals.STANDARD)
                reckoned = states.after(notes, state, step)
                assert (reckoned.banked, reckoned.free) == (real.banked, real.free)
                paid += line.position.points < seen.points
    assert paid > 0


@each_rule
def test_the_unseen_cards_change_no_advice(game):
    dice, position = random.Random(1), game.start(game.deal(11))
    for _ in range(50):
        advice = Coach(game).advise(position.as_seen())
        assert advice == Coach(game).advise(reshuffled(position, dice).as_seen())
        if advice.move is None:
            break
        position = game.apply(position, advice.move)


@each_rule
def test_fresh_hints_end_and_their_chances_are_those_of_winning(game):
    def hint(seen):
        advice = Coach(game).advise(seen)
        if advice.move and advice.topic != "lost":
            to_win = Coach(unscored(game))
            as_advised = to_win.advise(seen).chances.get(advice.move)
            after = to_win._chance_after(seen, advice.move)
            assert advice.chances[advice.move] in (as_advised, after)
        return advice.move

    for number in (3, 4):
        end_of(game, wandered(game, number, 40 * (number % 2)), hint)


def test_in_vegas_it_plays_to_win_while_it_may_and_then_for_cards():
    game, differing = Klondike(scoring="vegas"), []
    for number in range(30):
        position = game.start(game.deal(number))
        while move := Coach(game).advise(seen := position.as_seen()).move:
            if (to_win := Coach(unscored(game)).advise(seen)).move != move:
                differing.append(to_win.chances.get(to_win.move, 0))
            position = game.apply(position, move)
    assert differing
    assert max(differing) < 0.1


# In Vegas with draw 3 the gain is too small to show in a hundred games.
@pytest.mark.parametrize(
    "game", [g for g in SCORED if not g.passes and (g.draw, g.scoring) != (3, "vegas")], ids=repr
)
def test_it_scores_more_than_a_coach_that_plays_only_to_win(game):
    def points(rules):
        starts = (game.start(game.deal(number)) for number in range(100))
        return sum(end_of(game, start, Coach(rules).move).points for start in starts)

    assert points(game) > points(unscored(game))


def test_in_draw_1_it_looks_through_the_stock_while_the_score_has_nothing_to_lose():
    game = Klondike(draw=1, scoring="standard")
    position, advised = game.start(game.deal(3)), []
    while not position.turnovers:
        advised.append(Coach(game).advise(position.as_seen()))
        position = game.apply(position, advised[-1].move)
    assert [advice.move for advice in advised] == ["d"] * 25
    assert advised[-1].reason.startswith("Turn the waste over now, while you have no points")
    scoring = replace(play(game, game.start(game.deal(3)), "d"), points=15)
    assert "Look through" not in Coach(game).advise(scoring.as_seen()).reason


def test_it_pays_for_no_pass_that_cannot_earn_its_price():
    game, seen = Klondike(draw=1, scoring="standard"), ONE_CARD_A_PASS_AWAY.as_seen()
    assert Coach(unscored(game)).move(seen) == "d"
    assert Coach(game).move(seen) is None
    advice = Coach(game).advise(seen)
    assert (advice.move, advice.topic) == ("d", "stop")
    assert advice.reason.endswith("100 points. For the best score, the coach would stop here.")


def test_a_demonstration_ends_where_the_coach_would_stop():
    game = Klondike(draw=1, scoring="standard")
    session = SolitaireSession(game, False, (Step(ONE_CARD_A_PASS_AWAY, "", 0, 46),))
    [only] = demonstration(session, Budget())
    assert "the coach would stop here" in repr(only)


@each_rule
def test_the_measure_of_skill_finds_no_fault_with_the_coachs_own_choices(game):
    start = position = game.start(game.deal(5))
    decisions = []
    while (advice := Coach(game).advise(position.as_seen())).move:
        move = None if advice.topic == "stop" else advice.move
        decisions.append(Decision(len(decisions), position, move))
        position = game.apply(position, advice.move)
    weighed = list(weigh(game, Coach(game), start, decisions))
    assert len(weighed) > 5
    assert [each for each in weighed if each.left < each.best] == []
