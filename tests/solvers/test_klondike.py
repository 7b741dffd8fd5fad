"""The Klondike solver against the plain rules, which are the authority."""

import csv
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from pathlib import Path
from threading import Event

import numpy as np
import pytest

from tallydeck import Klondike
from tallydeck.cards import DECK, KING, SUITS, read_card
from tallydeck.errors import BadInput, IllegalMove
from tallydeck.games.klondike.layout import Column, KlondikePosition
from tallydeck.kernels.budget import MEGABYTE, Budget
from tallydeck.solvers.klondike import search, searching
from tallydeck.solvers.klondike.easier import easier_games
from tallydeck.solvers.klondike.exploring import Exploration, Workspace
from tallydeck.solvers.klondike.masks import NUMBERS
from tallydeck.solvers.klondike.moves import LAY, RAISE, SHIFT, WORRY_BACK
from tallydeck.solvers.klondike.spelling import spell
from tallydeck.solvers.klondike.states import encode
from tallydeck.solvers.klondike.walk import LOST, PAUSED, WON
from tests.positions import klondike, klondike_deal, play

RULES = [Klondike(draw=draw, passes=passes) for draw in (1, 3) for passes in (1, 2, 3, None)]
each_rule = pytest.mark.parametrize("game", RULES, ids=lambda g: f"draw{g.draw}-passes{g.passes}")


def recorded(draw):
    path = Path(__file__).parents[2] / "benchmarks" / "data" / f"klondike-draw{draw}.tsv"
    with path.open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def wins(game, position, moves):
    try:
        return game.outcome(play(game, position, " ".join(moves))) == "won"
    except IllegalMove:
        return False


def exhaustive(game, start, limit):
    """The verdict from trying every legal move, or None if there are too many positions."""

    def identity(position):
        turnovers = position.turnovers if game.pass_limit else 0
        return frozenset(position.columns), position.stock, position.waste, turnovers

    seen, pending = {identity(start)}, [start]
    while pending and len(seen) < limit:
        position = pending.pop()
        if min(position.heights) == KING:
            return "winnable"
        for move in sorted(game.legal_moves(position), key=lambda m: (m[-1] == "f", m[0] != "f")):
            following = game.apply(position, move)
            if identity(following) not in seen:
                seen.add(identity(following))
                pending.append(following)
    return None if pending else "unwinnable"


def small_deck(game, rng):
    """The foundations are already high, and low cards tend to be buried, so that many are lost."""
    base = rng.randint(7, 10)
    heights = tuple(base + rng.randint(-1, 1) for _ in SUITS)
    cards = [card for card in DECK if card.rank > heights[SUITS.index(card.suit)]]
    rng.shuffle(cards)
    talon = [cards.pop() for _ in range(rng.randint(0, min(9, len(cards) - 2)))]
    cards.sort(key=lambda card: card.rank + rng.uniform(0, 6))
    piles = [[] for _ in range(7)]
    for card in cards:
        roomy = [pile for n, pile in enumerate(piles) if len(pile) <= n]
        rng.choice(roomy[-rng.randint(1, 7) :]).append(card)
    waste = rng.randint(0, len(talon))
    return KlondikePosition(
        tuple(Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles),
        tuple(talon[waste:]),
        tuple(talon[:waste]),
        heights,
        rng.randrange(game.pass_limit or 3),
    )


def late_position(game, rng):
    """Part of the way along a win, and then some way off it."""
    while True:
        position = game.start(game.deal(rng.randint(1, 10**6)))
        moves = search(game, position, Budget(states=2000)).moves()
        if moves:
            return wander(game, play(game, position, " ".join(moves[: -rng.randint(5, 70)])), rng)


def wander(game, position, rng):
    for _ in range(rng.randint(0, 12)):
        if moves := game.legal_moves(position):
            position = game.apply(position, rng.choice(moves))
    return position


def check(game, position, limit):
    """Solve with and without the relaxed game. Return the verdict, if it could be confirmed."""
    findings = [search(game, position, Budget(), plain_states=n) for n in (0, 10**9)]
    verdict = findings[0].verdict
    assert findings[1].verdict == verdict, position
    if verdict == "winnable":
        for finding in findings:
            moves, shorter = finding.moves(), finding.short_moves()
            assert wins(game, position, moves), position
            assert wins(game, position, shorter), position
            assert len(shorter) <= len(moves)
        return verdict
    truth = exhaustive(game, position, limit)
    assert truth in (verdict, None), position
    return truth


@each_rule
def test_small_decks_agree_with_exhaustive_search(game):
    rng = random.Random(1)
    positions = (wander(game, small_deck(game, rng), rng) for _ in range(3000))
    verdicts = Counter(check(game, position, limit=500) for position in islice(positions, 30))
    for position in positions:  # Losses are rare, and they are what a wrong pruning would claim.
        if search(game, position, Budget()).verdict == "unwinnable":
            verdicts[check(game, position, limit=500)] += 1
        if verdicts["unwinnable"] >= 8:
            break
    assert verdicts["winnable"] >= 5
    assert verdicts["unwinnable"] >= 5


@each_rule
def test_late_positions_agree_with_exhaustive_search(game):
    rng = random.Random(2)
    verdicts = Counter(check(game, late_position(game, rng), limit=500) for _ in range(15))
    assert verdicts["winnable"]


def explored(deal, first):
    """One game's outcome, with a new path begun after every other state."""
    exploration = Exploration(Workspace(Budget()), deal, first)
    while (outcome := exploration.advance(2)) == PAUSED:
        exploration.split()
    return outcome


@each_rule
def test_an_easier_game_is_lost_only_where_exhaustive_search_finds_no_win(game):
    rng, seen = random.Random(4), Counter()
    for _ in range(1500):
        position = wander(game, small_deck(game, rng), rng)
        outcomes = [explored(*easy) for easy in easier_games(position, *encode(game, position))]
        assert outcomes == sorted(outcomes, key=[WON, LOST].index), position
        if LOST in outcomes:
            assert not search(game, position, Budget()).moves(), position
            if seen["unwinnable"] < 8:
                seen[exhaustive(game, position, 500)] += 1
        seen["games"] += len(outcomes)
    assert not seen["winnable"]
    has_easier_games = game != Klondike(draw=1)
    assert (seen["unwinnable"] >= 5, seen["games"] > 0) == (has_easier_games, has_easier_games)


@pytest.mark.parametrize("passes", [3, None])
def test_no_easier_game_is_lost_anywhere_along_a_win(passes):
    game, checked = Klondike(draw=3, passes=passes), 0
    for number in range(1, 13):
        position = game.start(game.deal(number))
        for move in search(game, position, Budget(states=50_000)).short_moves():
            if sum(len(column.down) for column in position.columns) <= 10:
                for easy in easier_games(position, *encode(game, position)):
                    assert explored(*easy) == WON, position
                    checked += 1
            position = game.apply(position, move)
    assert checked > 300


def test_the_first_cards_of_the_stock_refute_a_deal_that_takes_millions_of_states():
    game = Klondike(draw=3)
    assert search(game, game.start(game.deal(640)), Budget(states=50_000)).verdict == "unwinnable"


@each_rule
def test_many_paths_find_what_one_path_finds(game):
    rng, seen = random.Random(5), Counter()
    for _ in range(400):
        position = wander(game, small_deck(game, rng), rng)
        verdict = search(game, position, Budget(), plain_states=10**9).verdict
        assert explored(*encode(game, position)) == (WON if verdict == "winnable" else LOST)
        seen[verdict] += 1
    assert len(seen) == 2


def test_the_exhaustive_search_finds_wins_too():
    game = Klondike(draw=1)
    assert exhaustive(game, klondike("QS | KS / KH", home="KC KD QH JS"), 500) == "winnable"


@pytest.mark.parametrize("draw", [1, 3])
def test_recorded_verdicts_are_matched(draw):
    game = Klondike(draw=draw)
    for row in recorded(draw)[:80]:
        position = game.start(row["deal"])
        finding = search(game, position, Budget())
        assert finding.verdict == row["verdict"]
        assert wins(game, position, finding.moves()) == (row["verdict"] == "winnable")


def test_a_win_that_needs_a_card_back_from_its_foundation():
    game = Klondike(draw=1)
    columns = "AC / 6C 2C / AD 5C 2H / AH AS 4H 3C / KH 5H 3H 3S 2S / KD 4D 3D 2D 4C 6S"
    stock = " ".join(rank + suit for rank in "QJT987" for suit in SUITS)
    position = game.start(klondike_deal(columns + " / KC KS 6D 5D 5S 6H 4S", stock))
    assert check(game, position, limit=0) == "winnable"


def with_spare_cards_home(game, position):
    """Every card goes up that could come straight back, so the verdict stays the same."""
    for move in game.legal_moves(position):
        if move[0] == "t" and move[-1] == "f":
            raised = game.apply(position, move)
            if position in (game.apply(raised, back) for back in game.legal_moves(raised)):
                return with_spare_cards_home(game, raised)
    return position


@each_rule
def test_cards_that_went_up_too_soon_come_back_when_a_win_needs_them(game):
    returned = 0
    for number in range(1, 400):
        position = game.start(game.deal(number))
        for move in search(game, position, Budget(states=3000)).short_moves():
            if (raised := with_spare_cards_home(game, position)) != position:
                finding = search(game, raised, Budget(states=3000))
                assert finding.verdict != "unwinnable", raised
                returned += any(move[0] == "f" for move in finding.short_moves())
            position = game.apply(position, move)
        if returned >= 40:
            break
    assert returned >= 10


def test_a_win_keeps_within_the_passes():
    game, verdicts = Klondike(draw=3, scoring="vegas"), Counter()
    for row in recorded(3)[:40]:
        position = game.start(row["deal"])
        finding = search(game, position, Budget(states=200_000))
        verdicts[row["verdict"], finding.verdict] += 1
        if finding.verdict == "winnable":
            for moves in (finding.moves(), finding.short_moves()):
                end = play(game, position, " ".join(moves))
                assert game.outcome(end) == "won"
                assert end.turnovers <= 2
    assert verdicts["winnable", "winnable"]
    assert verdicts["winnable", "unwinnable"]


def test_a_won_game_needs_no_moves():
    game, position = Klondike(), klondike("", home="KC KD KH KS")
    finding = search(game, position, Budget())
    assert (finding.verdict, finding.moves(), finding.short_moves()) == ("winnable", [], [])


def test_a_position_that_no_deal_leads_to_is_refused():
    with pytest.raises(BadInput):
        search(Klondike(), replace(klondike(""), stock=DECK), Budget())


@each_rule
def test_no_move_or_two_of_a_shortened_win_can_be_left_out(game):
    rng = random.Random(3)
    position = late_position(game, rng)
    while (finding := search(game, position, Budget())).verdict != "winnable":
        position = late_position(game, rng)
    moves = finding.short_moves()
    for step, move in enumerate(moves):
        assert not wins(game, position, moves[step + 1 :])
        assert not wins(game, position, moves[step + 2 :])
        position = game.apply(position, move)


def test_shortening_drops_shifts_worry_backs_and_stock_cycles():
    game = Klondike(draw=1)
    position = klondike("KS QH / KC", stock="KH KD", home="QC QD JH QS")
    line = [(WORRY_BACK, "QD"), (RAISE, "QD"), (SHIFT, "KS"), (LAY, "KD"), (LAY, "KH")]
    line += [(RAISE, card) for card in ("QH", "KS", "KC", "KH", "KD")]
    coded = np.array([kind << 6 | NUMBERS[read_card(card)] for kind, card in line])
    long, short = (spell(position, *encode(game, position), coded, way) for way in (False, True))
    assert wins(game, position, long)
    assert wins(game, position, short)
    assert (len(long), len(short)) == (12, 7)


@pytest.fixture(scope="module")
def hard():
    game = Klondike(draw=3)
    return game, game.start(recorded(3)[128]["deal"])


def test_a_spent_budget_gives_unknown(hard):
    cancel = Event()
    cancel.set()
    for budget in (Budget(cancel=cancel), Budget(seconds=0), Budget(memory=0), Budget(states=0)):
        assert search(*hard, budget).verdict == "unknown"


def test_the_state_limit_is_kept(hard):
    finding = search(*hard, Budget(states=5000))
    assert finding.verdict == "unknown"
    assert 5000 <= finding.states <= 5100


def test_tables_that_outgrow_the_memory_give_unknown(hard):
    finding = search(*hard, Budget(memory=2 * MEGABYTE))
    assert finding.verdict == "unknown"
    assert finding.states > 1000


def test_a_search_under_way_can_be_cancelled(hard):
    class Later(Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks > 3

    finding = search(*hard, Budget(cancel=Later()))
    assert finding.verdict == "unknown"
    assert finding.states > 0


def test_pausing_often_changes_no_verdict(monkeypatch):
    monkeypatch.setattr(searching, "SLICE_STATES", 1)
    game = Klondike(draw=3)
    for row in recorded(3)[:20]:
        assert search(game, game.start(row["deal"]), Budget()).verdict == row["verdict"]


def test_threads_get_the_same_results():
    game = Klondike(draw=3)

    def solve(row):
        finding = search(game, game.start(row["deal"]), Budget())
        return finding.verdict, finding.states, finding.moves()

    rows = recorded(3)[:30]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, rows)) == [solve(row) for row in rows]
