"""War's hands, counted exactly where they can be, and the length of its games."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, prod

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.legality import OPERATIONS
from tallydeck.arithmetic.wild_best import best_expression
from tallydeck.cards import Card
from tallydeck.games.war import War, dealing
from tallydeck.games.war.decks import DECKS
from tallydeck.games.war.position import Cards
from tallydeck.lab.estimates import NO, YES
from tallydeck.lab.measures import Measure


def worth(game: War, cards: Cards) -> Value:
    """A wild hand plays its best expression."""
    tree = game.variant_rules.expression(cards)
    return evaluate(tree) if tree else _best(game, tuple(sorted(game.variant_rules.numbers(cards))))


@lru_cache(maxsize=50_000)
def _best(game: War, numbers: tuple[int, ...]) -> Value:
    return evaluate(best_expression(numbers, game.variant_rules.goal, game.ops).expression)


@cache
def _hands(game: War) -> list[tuple[Cards, int]]:
    """Each different hand, and in how many ways the deck holds it."""
    copies = Counter(
        Card(c.rank, "SH"[c.red and game.variant_rules.signed]) for c in DECKS[game.deck]
    )
    hands = combinations_with_replacement(sorted(copies), game.hand_size)
    counted = ((h, prod(comb(copies[card], n) for card, n in Counter(h).items())) for h in hands)
    held = [(hand, ways) for hand, ways in counted if ways]
    if not game.variant_rules.form_rules.face_down:
        return held
    # Either card may be the hidden one.
    return [(hand[::step], ways) for hand, ways in held for step in (1, -1)]


@dataclass(frozen=True)
class Values(Measure):
    """Of every first hand. Where the goal is 0, a value is its distance from there."""

    batch, is_share = 200, False
    game: War

    def cases(self) -> int:
        return len(_hands(self.game))

    def outcome(self, number: int) -> str:
        value = worth(self.game, _hands(self.game)[number][0])
        assert isinstance(value, Fraction), "only the basic operations are counted"
        return str(abs(value) if self.game.variant_rules.goal == "nearest-zero" else value)

    def tally(self, seed: int, first: int, end: int) -> Counter[str]:
        ways = Counter[str]()
        for number in range(first, end):
            ways[self.outcome(number)] += _hands(self.game)[number][1]
        return ways


@dataclass(frozen=True)
class Ties(Values):
    """Each player has a deck of their own, so every pair of first hands is equally likely."""

    is_share = True

    def counts(self, tally: Counter[str]) -> Counter[str]:
        ties = sum(ways**2 for ways in tally.values())
        return Counter({YES: ties, NO: tally.total() ** 2 - ties})


@dataclass(frozen=True)
class SampledTies(Measure):
    game: War

    def outcome(self, number: int) -> str:
        game = self.game
        hands = (player.hand.cards for player in game.start(game.deal(number)).players)
        one, other = (merit(worth(game, cards), game.variant_rules.goal) for cards in hands)
        return YES if one == other else NO


def ties(game: War) -> Measure:
    """Counted exactly, unless a hand may use more than the basic operations."""
    return Ties(game) if {*game.operations} <= {*OPERATIONS["basic"]} else SampledTies(game)


@dataclass(frozen=True)
class Length(Measure):
    """In skirmishes, with every answer right."""

    batch, is_share = 5, False
    game: War

    def outcome(self, number: int) -> str:
        game = self.game
        position = game.start(game.deal(number))
        while position.phase != "over":
            for player in (p for p in position.playing if p.hand.value is None):
                hand = replace(player.hand, value=worth(game, player.hand.cards))
                position = position.with_player(replace(player, hand=hand))
            position = dealing.settle(position, game.variant_rules, game.hand_size)
        return str(position.skirmish)
