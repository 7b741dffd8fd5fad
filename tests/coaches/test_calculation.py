"""The expert Calculation coach, against the plain rules."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, permutations, product

import numpy as np
import pytest

from tallydeck.cards import KING
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.calculation import Coach
from tallydeck.coaches.expert.calculation.judge import new_judge
from tallydeck.coaches.expert.calculation.learned import calibration_for, network_for
from tallydeck.coaches.expert.calculation.network import LOST, WON
from tallydeck.coaches.expert.calculation.order import is_sound
from tallydeck.coaches.expert.calculation.plans import PLAN, clear, park
from tallydeck.games.calculation import SEQUENCES, STEPS, Calculation
from tallydeck.games.calculation_family import CalculationPosition
from tallydeck.kernels.intrinsics.memory import records

EVERY_RULE = [
    Calculation(piles=piles, starters=starters, must_play=must_play)
    for piles, starters, must_play in product(range(1, 7), (True, False), (False, True))
]
NAMES = ["", "Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
RANK_NAMED = {NAMES[rank]: rank for rank in range(1, KING + 1)}
Labels = list[tuple[int, ...]]


def is_won(position: CalculationPosition) -> bool:
    return not position.stock and not any(position.wastes)


def played(game: Calculation, number: int, slips: float = 0) -> Iterator[CalculationPosition]:
    """A game by the coach, with some random moves, and no others once it is lost."""
    chance, coach = random.Random(number), Coach(game)
    position = game.start(game.deal(number))
    yield position
    while moves := game.legal_moves(position):
        move = coach.move(game.view(position))
        if move is None or chance.random() < slips:
            move = chance.choice(moves)
        position = game.apply(position, move)
        yield position


def can_be_followed(position: CalculationPosition, labels: Labels) -> bool:
    """Whether the waste cards can go where labelled, if the stock comes in the kindest order."""
    heights = {step: len(position.foundations[step - 1]) for step in STEPS}
    piles = [
        [(step, card.rank) for step, card in zip(steps, waste, strict=True)]
        for steps, waste in zip(labels, position.wastes, strict=True)
    ]
    kept = {label for pile in piles for label in pile}
    for _, step in product(range(52), STEPS):
        if heights[step] < KING:
            needed = (step, SEQUENCES[step][heights[step]])
            holder = next((pile for pile in piles if pile[-1:] == [needed]), None)
            if holder:
                holder.pop()
                heights[step] += 1
            elif needed not in kept:
                heights[step] += 1
    return not any(piles)


@cache
def most_cards_up(game: Calculation, position: CalculationPosition) -> int:
    """By trying every line of play, with the stock known."""
    later = (most_cards_up(game, game.apply(position, m)) for m in game.legal_moves(position))
    return max(later, default=sum(map(len, position.foundations)))


@cache
def advised() -> list[tuple[Calculation, CalculationPosition, Advice]]:
    """Advice on good, bad and lost positions under every rule."""
    games = [(game, n, 0.1) for n, game in enumerate(EVERY_RULE, 1)]
    games += [(Calculation(piles=3 + n % 2), n, 0.0) for n in range(30, 36)]
    return [
        (game, position, Coach(game).advise(game.view(position)))
        for game, number, slips in games
        for position in islice(played(game, number, slips), 0, None, 5 if slips else 3)
        if game.legal_moves(position)
    ]


@pytest.mark.parametrize("game", [Calculation(), Calculation(piles=3, starters=False)], ids=str)
def test_cards_not_yet_seen_change_nothing(game: Calculation) -> None:
    one = game.start(game.deal(7))
    other = replace(one, stock=one.stock[:20] + one.stock[:19:-1])
    coaches, last = (Coach(game, seed=3), Coach(game, seed=3)), len(one.stock) - 20
    while len(one.stock) > last:
        views = game.view(one), game.view(other)
        assert coaches[0].advise(views[0]) == coaches[1].advise(views[1])
        move = coaches[0].move(views[0])
        assert move is not None
        assert move == coaches[1].move(views[1])
        one, other = game.apply(one, move), game.apply(other, move)
    assert one.stock != other.stock


def test_advice_does_not_depend_on_what_the_coach_was_shown_before() -> None:
    game = Calculation()
    coach = Coach(game)
    for position in islice(played(game, 2, slips=0.05), 0, 40, 4):
        coach.move(seen := game.view(position))
        assert coach.advise(seen) == Coach(game).advise(seen)


@pytest.mark.parametrize(
    ("game", "least"),
    [(Calculation(), 28), (Calculation(piles=3), 20), (Calculation(must_play=True), 20)],
    ids=str,
)
def test_it_wins_most_of_thirty_games(game: Calculation, least: int) -> None:
    assert sum(is_won([*played(game, number)][-1]) for number in range(1, 31)) >= least


def test_following_fresh_hints_wins() -> None:
    game = Calculation()
    position = game.start(game.deal(4))
    while move := Coach(game).advise(game.view(position)).move:
        position = game.apply(position, move)
    assert is_won(position)
    assert Coach(game).advise(game.view(position)).topic == "won"


def test_every_legal_move_has_a_chance_and_the_advised_one_has_the_best() -> None:
    for game, position, advice in advised():
        assert sorted(advice.chances) == sorted(game.legal_moves(position))
        assert all(0 <= chance <= 1 for chance in advice.chances.values())
        assert advice.chances[str(advice.move)] == max(advice.chances.values())


def test_the_plan_can_be_followed_and_is_empty_only_when_the_game_looks_lost() -> None:
    for _, position, advice in advised():
        if advice.topic == "lost":
            assert not advice.plan
            assert "looks lost" in advice.reason
            assert not any(advice.chances.values())
        else:
            assert can_be_followed(position, list(advice.plan.values()))


def test_with_the_last_card_turned_the_chances_are_exact() -> None:
    outcomes = Counter[float]()
    for game, position, advice in advised():
        if not position.stock or (len(position.stock) == 1 and game.piles < 5):
            for move, chance in advice.chances.items():
                assert chance == (most_cards_up(game, game.apply(position, move)) == 52)
                outcomes[chance] += 1
    assert outcomes[0] and outcomes[1]


def test_a_lost_ending_gets_the_most_cards_up() -> None:
    game, choices = Calculation(piles=6), 0
    for number in range(1, 41):
        chance, position = random.Random(number), game.start(game.deal(number))
        while position.stock:
            position = game.apply(position, f"s-w{chance.randint(1, 6)}")
        counts = {
            m: most_cards_up(game, game.apply(position, m)) for m in game.legal_moves(position)
        }
        if counts:
            assert counts[str(Coach(game).advise(game.view(position)).move)] == max(counts.values())
            choices += len(set(counts.values())) > 1
    assert choices


def check_parking(position: CalculationPosition, advice: Advice, pile: str) -> None:
    def wait(rank: int, step: int) -> int:
        return SEQUENCES[step].index(rank) - len(position.foundations[step - 1])

    reason, card, waste = advice.reason, position.stock[0], position.wastes[int(pile[1]) - 1]
    step, *other_steps = map(int, re.findall(r"\+(\d)", reason))
    named = re.findall(r"(?:[Tt]his|[Tt]he|a) (\d+|Ace|Jack|Queen|King)\b", reason)
    ranks = [RANK_NAMED[name] for name in named]
    assert ranks == [card.rank, *(c.rank for c in waste[-1:])][: len(ranks)]
    labels = [(*steps, step) if name == pile else steps for name, steps in advice.plan.items()]
    wastes = [(*w, card) if f"w{n}" == pile else w for n, w in enumerate(position.wastes, 1)]
    assert can_be_followed(replace(position, wastes=tuple(wastes)), labels)
    assert (" fits " in reason) == bool(position.foundations_needing(card))
    assert ("can wait here" in reason) == (wait(card.rank, step) == 0)
    if "can wait here" in reason:
        return
    assert ("empty pile" in reason) == (not waste)
    if waste:
        its_step = advice.plan[pile][-1]
        gap = wait(waste[-1].rank, its_step) - wait(card.rank, step)
        assert ("that follows it" in reason) == (its_step == step and gap == 1)
        assert ("needs it before" in reason) == (its_step == step and gap > 1)
        assert gap > 0 or "longer to wait" not in reason
        assert set(other_steps) <= {its_step}


def check_building(game: Calculation, position: CalculationPosition, advice: Advice) -> None:
    step, after = int(str(advice.move)[-1]), game.apply(position, str(advice.move))
    built = after.foundations[step - 1]
    verb = "fits" if len(built) > 1 else "starts"
    assert advice.reason.startswith(f"The {NAMES[built[-1].rank]} {verb} the +{step} pile")
    if follower := re.search(r"The (\w+) from the waste can follow", advice.reason):
        assert RANK_NAMED[follower[1]] == after.needed(step)
        assert any(waste and waste[-1].rank == after.needed(step) for waste in after.wastes)


def test_reasons_are_true() -> None:
    for game, position, advice in advised():
        target = str(advice.move)[-2:]
        if advice.topic != "lost" and target[0] == "w":
            check_parking(position, advice, target)
        elif advice.topic != "lost":
            check_building(game, position, advice)
        assert "%" not in advice.reason
        assert advice.reason.count(".") <= 2
    assert {advice.topic for _, _, advice in advised()} == {
        *("fits", "wraps", "from-waste", "empty", "in-order", "king"),
        *("sooner", "can-wait", "hold-back", "lost"),
    }


def test_soundness_agrees_with_playing_the_labels_out() -> None:
    game, verdicts = Calculation(piles=3, starters=False), Counter[bool]()
    judge, plan = new_judge(network_for(game), 3, False), records(PLAN, 1)[0]
    for number in range(1, 301):
        chance, position = random.Random(number), game.start(game.deal(number))
        steps = {rank: list(chance.choice([*permutations(STEPS)])) for rank in range(1, KING + 1)}
        labels: Labels = [(), (), ()]
        clear(plan, 0)
        for card in position.stock[:7]:
            pile, step = chance.randrange(3), steps[card.rank].pop()
            position = game.apply(position, f"s-w{pile + 1}")
            labels[pile] += (step,)
            park(plan, KING * (step - 1) + SEQUENCES[step].index(card.rank), pile)
        verdicts[sound := is_sound(judge, plan)] += 1
        assert sound == can_be_followed(position, labels)
    assert min(verdicts[True], verdicts[False]) > 50


def test_the_chances_are_the_calibrated_odds() -> None:
    for game, position, advice in advised()[::10]:
        odds, calibration = Coach(game).odds(game.view(position)), calibration_for(game)
        expected = {move: calibration.chance(odds.get(move, LOST)) for move in advice.chances}
        assert advice.chances == expected


@pytest.mark.parametrize("game", EVERY_RULE, ids=str)
def test_better_odds_are_never_a_worse_chance(game: Calculation) -> None:
    chances = [calibration_for(game).chance(odds) for odds in np.linspace(LOST, WON, 121)]
    assert chances == sorted(chances)
    assert chances[0] == 0 < chances[1] and chances[-1] == 1
