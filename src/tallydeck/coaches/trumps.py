"""The computer's decisions in Trumps, from its own held cards alone."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import Call, merit
from tallydeck.arithmetic.huge import Value
from tallydeck.cards import Card, read_card
from tallydeck.games.war import Variant, WarView
from tallydeck.games.war.trumps import CALLS, calls_in


def decide(variant: Variant, view: WarView, seat: int) -> str:
    """Call whatever its best hand would win most often, and play its best hand for the call."""
    cards = [read_card(card) for card in view.seats[seat - 1].held]
    values = {
        places: _value(variant, [cards[n] for n in places])
        for places in combinations(range(len(cards)), view.hand_size)
    }

    def best(call: Call) -> tuple[int, ...]:
        return max(values, key=lambda places: merit(values[places], call))

    def hands_beaten(word: str) -> int:
        mine = merit(values[best(CALLS[word])], CALLS[word])
        return sum(mine > merit(other, CALLS[word]) for other in _all(variant, view.hand_size))

    if view.call is None:
        return f"call {max(calls_in(variant), key=hands_beaten)}"
    return "play " + " ".join(str(n + 1) for n in best(view.call))


def _value(variant: Variant, cards: Sequence[Card]) -> Value:
    tree = variant.expression(cards)
    assert tree, "a wild game has no Trumps"
    return evaluate(tree)


@cache
def _all(variant: Variant, size: int) -> list[Value]:
    faces = [Card(rank, suit) for rank in range(1, 11) for suit in "SH"[: 1 + variant.signed]]
    return [_value(variant, hand) for hand in combinations_with_replacement(faces, size)]
