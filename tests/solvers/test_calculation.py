"""The Calculation solver against the plain rules."""

import csv
import os
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, pairwise, product
from pathlib import Path
from threading import Event

import pytest

from tallydeck import Calculation, SirTommy
from tallydeck.cards import Card
from tallydeck.games.calculation import SEQUENCES, STEPS
from tallydeck.games.calculation_family import CalculationPosition
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.calculation import lone_foundation, search, shorten
from tallydeck.solvers.calculation.beam import LOST, WON
from tallydeck.solvers.calculation.ordering import ORDERING_BYTES, Ordering
from tallydeck.solvers.calculation.puzzle import Form
from tallydeck.solvers.calculation.searching import Pass, run_pass
from tallydeck.solvers.finding import Blockage
from tallydeck.solvers.satisfying import SATISFIED, UNSATISFIABLE
from tests.positions import IMPOSSIBLE

DEALS = Path(__file__).parents[2] / "benchmarks" / "data" / "calculation.tsv"


def small_position(chance, piles, cards):
    """Foundations that lack so many cards, which lie about in an awkward order."""
    heights = dict.fromkeys(STEPS, 13)
    weights = [chance.random() ** 2 + 0.01 for _ in STEPS]
    ranks = []
    while len(ranks) < cards:
        if heights[step := chance.choices(STEPS, weights)[0]]:
            heights[step] -= 1
            ranks.append(SEQUENCES[step][heights[step]])
    if chance.random() < 0.5:
        chance.shuffle(ranks)
    else:
        ranks.reverse()
        late = chance.randint(1, 4)
        ranks = ranks[late:] + ranks[:late]
        for _ in range(chance.randrange(4)):
            ranks.insert(chance.randrange(cards), ranks.pop(chance.randrange(cards)))
    wastes = [[] for _ in range(piles)]
    for _ in range(chance.choice([0, chance.randint(0, cards), cards // 2])):
        chance.choice(wastes).append(ranks.pop(chance.randrange(len(ranks))))

    def pile(ranks):
        return tuple(Card(rank, "S") for rank in ranks)

    foundations = tuple(pile(SEQUENCES[step][: heights[step]]) for step in STEPS)
    return CalculationPosition(pile(ranks), foundations, tuple(map(pile, wastes)))


def can_win(game, position):
    """Try every legal move."""
    seen, waiting = set(), [position]
    while waiting:
        position = waiting.pop()
        if is_won(position):
            return True
        wastes = sorted(tuple(card.rank for card in waste) for waste in position.wastes)
        if (key := (*map(len, position.foundations), len(position.stock), *wastes)) not in seen:
            seen.add(key)
            waiting += [game.apply(position, move) for move in game.legal_moves(position)[::-1]]
    return False


def is_won(position):
    return all(len(foundation) == 13 for foundation in position.foundations)


def wins(game, position, moves):
    for move in moves:
        position = game.apply(position, move)
    return is_won(position)


def check_as_clauses(game, position, winnable):
    ordering = Ordering(position, game.must_play)
    assert ordering.formula.run(10**9) == (SATISFIED if winnable else UNSATISFIABLE), position
    if winnable:
        moves = ordering.moves()
        assert wins(game, position, moves)
        assert wins(game, position, shorten(game, position, moves))


def check(game, position, winnable):
    """The search, and each game that it may try, however soon the search itself ends."""
    finding = search(game, position, Budget())
    assert finding.verdict == ("winnable" if winnable else "unwinnable")
    itself = Form(must_play=game.must_play)
    assert run_pass(Pass(position, itself, 20_000), Budget())[0] == (WON if winnable else LOST)
    check_as_clauses(game, position, winnable)
    if winnable:
        moves = finding.moves()
        assert wins(game, position, moves)
        assert wins(game, position, shorten(game, position, moves))
        assert lone_foundation(game, position) is None
        easier = [Form(steps) for size in (1, 2, 3, 4) for steps in combinations(STEPS, size)]
        for form in [*easier, Form(roomy=True)]:
            assert (
                run_pass(
                    Pass(position, form, 20_000 if len(form.foundations) == 4 else 200), Budget()
                )[0]
                != LOST
            )


# What `can_win` says where it takes a minute. With TALLYDECK_THOROUGH=1 it is asked again.
ANSWERED = {
    Calculation(piles=3): "WWWWWWWWLWWWWLWWWWWWWWLWWWWWLWLWWWLWWWWWWWLWWLWWWWWLWLLWLWWW",
    Calculation(piles=4): "WLWLWWWWLWWWLWWWWWWWWWWWWWWWWWWWWWWWWWWWLWWWWWLLWWWWWWWWLWWW",
}


@pytest.mark.parametrize("must_play", [False, True])
@pytest.mark.parametrize("piles", range(1, 7))
def test_small_positions_agree_with_exhaustive_search(piles, must_play):
    game, chance = Calculation(piles=piles, must_play=must_play), random.Random(piles)
    verdicts, known = set(), not os.environ.get("TALLYDECK_THOROUGH") and ANSWERED.get(game)
    for n in range(60):
        position = small_position(chance, piles, chance.randint(6, 16 - piles))
        verdicts.add(winnable := known[n] == "W" if known else can_win(game, position))
        check(game, position, winnable)
    assert verdicts == {True, False}


@pytest.mark.parametrize("must_play", [False, True])
@pytest.mark.parametrize("piles", [3, 4])
def test_a_slip_late_in_a_won_game_agrees_with_exhaustive_search(piles, must_play):
    game, chance = Calculation(piles=piles, must_play=must_play), random.Random(piles)
    verdicts = set()
    for number in range(1, 9):
        position = game.start(game.deal(number))
        for move in search(game, position, Budget(states=100_000)).moves():
            if len(position.stock) in (2, 3, 4):
                slip = game.apply(position, chance.choice(game.legal_moves(position)))
                verdicts.add(winnable := can_win(game, slip))
                check(game, slip, winnable)
            position = game.apply(position, move)
    assert verdicts == {True, False}


@pytest.mark.parametrize("must_play", [False, True])
@pytest.mark.parametrize("piles", [1, 2, 3])
def test_the_clauses_agree_with_a_beam_that_discards_nothing(piles, must_play):
    """The positions are too large for `can_win`."""
    game, chance = Calculation(piles=piles, must_play=must_play), random.Random(piles)
    results = Counter()
    for _ in range(60):
        position = small_position(chance, piles, chance.randint(16, 26))
        result = run_pass(Pass(position, Form(must_play=must_play), 5000), Budget())[0]
        if result in (WON, LOST):
            check_as_clauses(game, position, result == WON)
            results[result] += 1
    assert results[WON] and results[LOST] and results.total() >= 50


def test_deals_with_two_piles_that_beams_leave_open_are_settled():
    game, budget = Calculation(piles=2), Budget(states=300_000)
    lost, won = (game.start(game.deal(number)) for number in (6, 8))
    assert search(game, lost, budget).verdict == "unwinnable"
    assert wins(game, won, search(game, won, budget).short_moves())
    assert search(game, won, replace(budget, memory=ORDERING_BYTES)).verdict == "unknown"


@pytest.mark.parametrize(
    "game", [Calculation(piles=6, starters=False), SirTommy(piles=6)], ids=repr
)
def test_the_largest_formula_fits_its_memory(game):
    ordering = Ordering(game.start(game.deal(1)), must_play=True)
    assert ORDERING_BYTES / 2 < ordering.formula.nbytes <= ORDERING_BYTES


def recorded_deals():
    with DEALS.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [
        row
        for number, row in enumerate(rows)
        if row["verdict"] == "unwinnable" or (row["verdict"] == "winnable" and number % 20 == 0)
    ]


def test_recorded_verdicts():
    for row in recorded_deals():
        game = Calculation(piles=int(row["piles"]), must_play=row["must_play"] == "1")
        position = game.start(row["deal"])
        finding = search(game, position, Budget())
        assert finding.verdict == row["verdict"], row
        if finding.verdict == "winnable":
            assert wins(game, position, finding.moves())
            assert wins(game, position, shorten(game, position, finding.moves()))


@pytest.mark.parametrize("must_play", [False, True])
def test_without_starters(must_play):
    game = Calculation(piles=6, starters=False, must_play=must_play)
    position = game.start(game.deal(1))
    assert wins(game, position, search(game, position, Budget()).moves())


def test_a_won_position_needs_no_moves():
    position = small_position(random.Random(0), piles=4, cards=1)
    game = Calculation()
    won = game.apply(position, game.legal_moves(position)[0])
    finding = search(game, won, Budget())
    assert (finding.verdict, finding.moves(), shorten(game, won, [])) == ("winnable", [], [])


def ending(stock, *wastes):
    """Only the first foundation is unfinished."""
    piles = [tuple(Card(rank, "S") for rank in ranks) for ranks in (stock, *wastes)]
    built = [tuple(Card(rank, "S") for rank in SEQUENCES[step]) for step in STEPS]
    foundations = (built[0][: 13 - sum(map(len, piles))], *built[1:])
    return CalculationPosition(piles[0], foundations, tuple(piles[1:]))


@pytest.mark.parametrize("must_play", [False, True])
def test_shortening_lifts_a_waste_card_first_to_spare_a_detour(must_play):
    game, position = Calculation(piles=2, must_play=must_play), ending([13], [12], [])
    assert shorten(game, position, ["s-w2", "w1-f1", "w2-f1"]) == ["w1-f1", "s-f1"]


def test_shortening_keeps_a_card_parked_that_waits_for_a_later_one():
    game, position = Calculation(piles=2), ending([11, 13, 12], [], [])
    moves = ["s-w1", "s-w2", "w1-f1", "s-w1", "w1-f1", "w2-f1"]
    assert shorten(game, position, moves) == ["s-f1", "s-w2", "s-f1", "w2-f1"]


def test_one_foundation_refutes_the_deal_built_to_be_lost():
    game = Calculation()
    blockage = lone_foundation(game, game.start(IMPOSSIBLE))
    assert blockage == Blockage(step=1, waits_for=2, chain=tuple(range(3, 14)))


def test_a_buried_card_is_a_blockage_without_a_story():
    assert lone_foundation(Calculation(piles=2), ending([], [12, 13], [])) == Blockage(1, 0, ())


def test_every_story_holds_whichever_copies_are_used():
    stories = 0
    for row in recorded_deals():
        game = Calculation(piles=int(row["piles"]))
        position = game.start(row["deal"])
        if (blockage := lone_foundation(game, position)) and blockage.chain:
            stories += 1
            assert len(blockage.chain) > game.piles
            places = [
                SEQUENCES[blockage.step].index(r) for r in (blockage.waits_for, *blockage.chain)
            ]
            assert places == sorted(set(places))
            for ranks in pairwise((*blockage.chain, blockage.waits_for)):
                turns = [[n for n, c in enumerate(position.stock) if c.rank == r] for r in ranks]
                assert all(sooner < later for sooner, later in product(*turns))
    assert stories


def test_a_spent_budget_gives_unknown():
    game = Calculation(piles=2)
    position = game.start(game.deal(1))
    cancel = Event()
    cancel.set()
    for budget in Budget(cancel=cancel), Budget(seconds=0), Budget(memory=0), Budget(memory=25_000):
        assert search(game, position, budget).verdict == "unknown"
    finding = search(game, position, Budget(states=100))
    assert (finding.verdict, finding.states) == ("unknown", 100)


def test_threads_find_what_one_thread_finds():
    game = Calculation(piles=3)

    def solve(number):
        finding = search(game, game.start(game.deal(number)), Budget(states=20_000))
        return replace(finding, moves=finding.moves(), short_moves=finding.short_moves())

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, range(1, 25))) == list(map(solve, range(1, 25)))
