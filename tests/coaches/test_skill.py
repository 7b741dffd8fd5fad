"""The measure of skill: what it forgives, and what cannot buy a better figure."""

from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.analysis.skill.decisions import Weighed
from tallydeck.analysis.skill.measure import measure
from tallydeck.analysis.skill.rating import rate
from tallydeck.catalogue import SOLITAIRES
from tallydeck.coaches import expert
from tallydeck.coaches.expert.versions import NOISE, VERSIONS
from tallydeck.errors import Unavailable
from tallydeck.kernels.budget import Budget
from tallydeck.lab.autoplay import play_out
from tallydeck.records.skill import skill_from, skill_of, skill_over
from tallydeck.store.documents import Rating, SolitaireSetup
from tallydeck.store.records import Event, StoredSolitaire
from tests.store.rated_games import careless_moves, coachs_moves

WEIGHTS = {
    "calculation": ["cc8eeee7158a774f", "e202adc920f74383"],
    "klondike": ["e7d5dd0a6889b293", "466efc7ce93c753a"],
    "sir_tommy": ["8bdd28f47af0302d"],
    "betsy_ross": ["4c3201d120d130ab"],
}
"""The SHA-256 of each version's weights, from version 1 on. Only ever add to a list."""


@pytest.mark.parametrize("package", [each.coach for each in SOLITAIRES.values() if each.coach])
def test_a_coach_with_new_weights_has_a_new_version(package):
    weights = (Path(expert.__file__).parent / package / "weights.npz").read_bytes()
    assert sha256(weights).hexdigest()[:16] == WEIGHTS[package][-1], "add it, and raise VERSIONS"
    assert VERSIONS[package] == len(WEIGHTS[package])
    assert NOISE[package] > 0


def rating_of(actions, game=None, number=1, budget=None):
    game = game or Calculation()
    stored = StoredSolitaire(game.name, game.options(), game.deal(number), number)
    return rate(stored, list(map(Event, actions)), budget or Budget())


@cache
def sloppy_win():
    """Six cards go on one pile, and then the coach saves the game."""
    moves = coachs_moves(Calculation(), 1, ["s-w1"] * 6)
    return moves, rating_of(moves)


@pytest.mark.parametrize(
    ("game", "number", "ending"), [(Calculation(), 1, "won"), (Klondike(), 6, "lost")]
)
def test_the_coachs_own_choices_score_100_whether_the_cards_let_it_win_or_not(game, number, ending):
    rating = rating_of(coachs_moves(game, number), game, number)
    assert (rating.skill, rating.ending, rating.is_fair, rating.mistakes) == (100, ending, True, [])
    assert (rating.weight == 1) == (ending == "won")


def test_a_sloppy_win_scores_less_and_a_game_thrown_away_less_still():
    won, lost = sloppy_win()[1], rating_of(careless_moves(1))
    assert (won.ending, lost.ending) == ("won", "lost")
    assert 0 < lost.skill < won.skill < 90
    assert lost.weight > 0.95


@pytest.mark.parametrize("stop", [5, 40])
def test_giving_up_scores_less_than_playing_on_and_a_restart_is_giving_up(stop):
    moves, whole = sloppy_win()
    left = rating_of(moves[:stop])
    assert left.skill < whole.skill / 2
    assert (left.weight, left.is_fair, left.mistakes) == (1, True, whole.mistakes)
    for back in (["restart"], ["undo"] * stop):
        again = rating_of([*moves[:stop], *back, *coachs_moves(Calculation(), 1)])
        assert (again.skill, again.ending) == (left.skill, "restarted")


def test_leaving_a_game_that_would_finish_itself_gives_nothing_away():
    moves, whole = sloppy_win()
    assert rating_of(moves[:-3]).skill == whole.skill


def test_a_move_that_is_taken_back_counts_once():
    perfect = coachs_moves(Calculation(), 1)
    detour = [*perfect[:10], "s-w1", "s-w1", "s-w1", "undo", "undo", "undo"]
    once = rating_of([*detour, *perfect[10:]])
    assert once.ending == "won"
    assert once.skill < 100
    assert rating_of([*detour, *detour[10:], *perfect[10:]]).skill == once.skill
    assert rating_of([*perfect[:10], "undo", "redo", *perfect[10:]]).skill == 100


def test_nothing_after_a_loss_changes_its_figure():
    lost = careless_moves(1)
    later = rating_of([*lost, "hint", "back 0", *coachs_moves(Calculation(), 1)])
    assert later == replace(rating_of(lost), checked=later.checked)


@pytest.mark.parametrize("asked", ["hint", "coach", "solver"])
def test_help_makes_a_game_unfair_unless_no_move_follows_it(asked):
    moves, _ = sloppy_win()
    assert not rating_of([*moves[:9], asked, *moves[9:12]]).is_fair
    assert rating_of([*moves[:12], asked]).is_fair


def test_a_look_at_a_deal_is_not_giving_up():
    perfect = coachs_moves(Calculation(), 1)
    look = rating_of(perfect[:4])
    assert (look.skill, look.is_fair) == (100, False)
    assert rating_of([*perfect[:2], "restart", *perfect]).ending == "won"


def test_a_hopeless_deal_weighs_nothing():
    game = Calculation(piles=1)
    assert rating_of(play_out(game, "folk", 0, game.deal(1)).moves, game).weight == 0


def test_turning_the_stock_round_and_round_earns_nothing():
    game = Klondike()
    once, often = (rating_of(["d"] * turns, game, 3) for turns in (9, 90))
    assert often.skill <= once.skill < 5


def test_a_move_counts_in_any_spelling_that_the_rules_accept():
    game = Klondike()
    moves = play_out(game, "folk", 0, game.deal(3)).moves
    assert rating_of([move.upper() for move in moves], game, 3) == rating_of(moves, game, 3)


def test_a_rating_that_runs_out_of_time_is_refused():
    with pytest.raises(Unavailable):
        rating_of(careless_moves(1), budget=Budget(seconds=0))


def test_the_coachs_noise_and_hopeless_positions_cost_nothing():
    slight = [Weighed(n, 0.5, 0.492, n / 50) for n in range(1, 50)]
    assert measure(slight, True, NOISE["klondike"]) == pytest.approx((100, 1))
    unlucky = [Weighed(0, 0.6, 0.6, 0.3), Weighed(1, 0.015, 0, 0.9)]
    assert measure(unlucky, False, NOISE["klondike"]) == pytest.approx((100, 0.3))


def stored(skill, weight=1.0, is_fair=True):
    setup = SolitaireSetup(rating=Rating(1, "lost", 9, 9, skill, weight, is_fair))
    return StoredSolitaire("klondike", {}, "", 1, id=f"{int(skill):016x}", setup=setup)


def test_a_game_with_help_can_lower_the_figure_but_never_raise_it():
    own = [stored(40), stored(60)]
    assert skill_over([*own, stored(100, is_fair=False)]) == skill_over(own)
    assert skill_over([*own, stored(20, is_fair=False)]).figure == pytest.approx(40)
    assert skill_over([stored(100, is_fair=False)]) is None
    assert skill_of(stored(100, is_fair=False)) is None


def test_a_deal_that_was_soon_hopeless_hardly_counts():
    assert skill_of(stored(100, weight=0.1)) is None
    assert skill_over([stored(45), stored(100, weight=0.1)]).figure == pytest.approx(50)


def test_the_interval_narrows_with_more_games():
    one, many = (skill_from([stored(50).setup.rating] * games) for games in (1, 40))
    assert one.interval[0] < 10 < 45 < many.interval[0] < 50 < many.interval[1] < 55
    assert (one.games, many.games) == (1, 40)
