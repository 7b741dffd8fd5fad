"""Sir Tommy and Betsy Ross: their rules, and their solvers against trying every legal move."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tallydeck import BetsyRoss, IllegalMove, SirTommy
from tallydeck.cards import Card
from tallydeck.catalogue import solve
from tallydeck.games.betsy_ross import BetsyRossPosition
from tallydeck.games.calculation_family import CalculationPosition
from tallydeck.games.counting import sequence
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.betsy_ross import beam, walk
from tallydeck.solvers.betsy_ross.promise import promise_of
from tallydeck.solvers.tables import FIRST_DEAL
from tests.positions import play
from tests.solvers.test_calculation import check_as_clauses


def ranks(piles):
    return [[card[0] for card in pile] for pile in piles]


def test_betsy_ross_starts_on_2_4_6_8_and_has_three_passes_in_one_order():
    game = BetsyRoss()
    first = game.start(game.deal(1))
    piles = game.view(first).piles
    assert ranks(piles[f"f{n}"] for n in range(1, 5)) == [list(p) for p in ("A2", "24", "36", "48")]
    assert play(game, first, "d " * 45).stock == first.stock
    last = play(game, first, "d " * (44 * 3 + 2))
    with pytest.raises(IllegalMove, match="no_passes_left"):
        game.apply(last, "d")


def test_sir_tommy_counts_in_ones_on_any_foundation():
    game = SirTommy()
    start = game.start(" ".join("A23456789TJQK" * 4))
    assert game.legal_moves(start)[:4] == ["s-f1", "s-f2", "s-f3", "s-f4"]
    with pytest.raises(IllegalMove, match="needed=1"):
        play(game, start, "s-f3 s-f1")
    assert game.outcome(play(game, start, " ".join(f"s-f{n} " * 13 for n in (3, 1, 4, 2)))) == "won"


def late_position(game, dice):
    """A few cards from a win, with those cards in any order."""
    tommy = isinstance(game, SirTommy)
    steps = (1, 1, 1, 1) if tommy else (1, 2, 3, 4)
    heights = [dice.choice([8, 10, 10, 11, 13]) for _ in steps]
    runs = [
        [Card(rank, suit) for rank in sequence(s)] for s, suit in zip(steps, "SHDC", strict=True)
    ]
    built = tuple(tuple(run[:height]) for run, height in zip(runs, heights, strict=True))
    cards = [card for run, height in zip(runs, heights, strict=True) for card in run[height:]]
    dice.shuffle(cards)
    parked, stock = tuple(cards[:3]), tuple(cards[3:])
    if tommy:
        return CalculationPosition(
            stock, built, tuple(parked[n :: game.piles] for n in range(game.piles)), steps
        )
    return replace(BetsyRossPosition(stock, built, parked), turnovers=dice.randrange(game.passes))


def beam_wins(game, position):
    cards, heights = position.waste + position.stock, [len(pile) for pile in position.foundations]
    puzzle = walk.lay_out([card.rank for card in cards], game.passes)
    first = walk.begin(len(cards), heights, position.turnovers, len(position.waste))[0]
    promise = promise_of(puzzle, *first[walk.HEIGHTS : walk.TRIED].tolist())
    return beam.sweep(puzzle, first, promise, 1024, Budget(), 0)[0] is not None


@pytest.mark.parametrize(
    "game", [SirTommy(piles=1), SirTommy(piles=2), BetsyRoss(passes=2), BetsyRoss()], ids=repr
)
def test_the_verdict_is_that_of_trying_every_move(game):
    @cache
    def can_win(position):
        moves = game.legal_moves(position)
        return game.outcome(position) == "won" or any(
            can_win(game.apply(position, m)) for m in moves
        )

    dice, verdicts = random.Random(1), Counter()
    while min(verdicts["winnable"], verdicts["unwinnable"]) < 10:
        position = late_position(game, dice)
        if len(position.stock) <= (7 if isinstance(game, SirTommy) else 10):
            verdict = solve(game, position, Budget()).verdict
            assert verdict == ("winnable" if can_win(position) else "unwinnable"), position
            if isinstance(game, BetsyRoss):
                assert beam_wins(game, position) == can_win(position), position
            elif game.outcome(position) != "won":
                check_as_clauses(game, position, can_win(position))
            verdicts[verdict] += 1
        assert verdicts.total() < 2000


def test_whole_deals_are_won_and_a_rising_one_is_lost():
    for game in (SirTommy(), BetsyRoss()):
        assert solve(game, game.start(game.deal(4)), Budget()).verdict == "winnable"
    rising = " ".join(rank for rank in "23456789TJQKA" for _ in range(4))
    assert solve(SirTommy(), SirTommy().start(rising), Budget()).verdict == "unwinnable"


def test_betsy_ross_deals_that_the_walk_alone_leaves_open_are_mostly_won():
    game = BetsyRoss()
    left_open = [2, 56, 57, 71, 83, 84, 91, 136, 147, 159, 162, 175, 179, 180, 185, 199, 219, 232]
    left_open += [242, 244, 255, 271, 272, 280, 282, 292, 303, 318, 327, 341]
    starts = [game.start(game.deal(FIRST_DEAL + n)) for n in left_open]
    verdicts = Counter(solve(game, start, Budget(states=1_000_000)).verdict for start in starts)
    assert verdicts["winnable"] >= 20


@pytest.mark.parametrize("passes", range(1, 6))
def test_betsy_ross_keeps_to_its_budget_and_needs_no_beam_to_be_right(passes):
    game = BetsyRoss(passes=passes)
    for number in range(1, 9):
        start = game.start(game.deal(number))
        budgets = Budget(states=200_000), Budget(states=200_000, memory=0)
        solutions = [solve(game, start, budget) for budget in budgets]
        assert len({solution.verdict for solution in solutions} - {"unknown"}) <= 1
        assert max(solution.states for solution in solutions) <= 220_000
        assert solve(game, start, Budget(seconds=0)).verdict == "unknown"
