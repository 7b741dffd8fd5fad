"""After a wild skirmish: how close a hand came to its best, and the way there."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from tallydeck.arithmetic.goals import Goal, merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.tree import Binary, Expression, Ops, Unary, numbers_in, parts, write
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.arithmetic.values import write_value
from tallydeck.arithmetic.wild_best import best_expression
from tallydeck.errors import IllegalMove
from tallydeck.games.war import War, WarPosition
from tallydeck.language import N_, gettext

_IDEAS = {
    "^": N_("Try a power."),
    "!": N_("Try a factorial."),
    "sqrt": N_("Try a square root."),
    "/": N_("Try dividing."),
    "-": N_("Try taking away."),
    "*": N_("Try multiplying."),
    "+": N_("Try adding."),
    "abs": N_("Try an absolute value."),
    "neg": N_("Try changing a sign."),
}


@dataclass(frozen=True, slots=True)
class Hindsight:
    seat: int
    expression: str
    value: str
    beaten: bool  # by an expression that the search found
    proved: bool  # that nothing beats `best`
    best: str  # the value
    share: float | None  # of the greatest value, where both are positive and short enough
    nudge: str
    steps: tuple[str, ...]  # the best expression, and its unfolding short of the value


def searches(
    game: War, position: WarPosition, seats: Container[int]
) -> Iterator[Callable[[], Hindsight]]:
    """One for each expression that these seats built in the round that was settled last."""
    variant = game.variant_rules
    for seat, hand in enumerate(position.last.hands if position.last else (), 1):
        tree, value = hand.expression, hand.value
        if seat in seats and tree and value is not None and not variant.expression(hand.cards):
            numbers = variant.numbers(hand.cards)
            yield partial(hindsight, seat, numbers, tree, value, variant.goal, game.ops)


def hindsight(
    seat: int, cards: Sequence[int], tree: Expression, value: Value, goal: Goal, ops: Ops
) -> Hindsight:
    best, beaten = best_expression(cards, goal, ops), False
    with suppress(IllegalMove):
        beaten = merit(best.value, goal) > merit(value, goal)
    way, reached = (best.expression, best.value) if beaten else (tree, value)
    share = None
    if goal == "greatest" and isinstance(value, Fraction) and isinstance(reached, Fraction):
        share = float(value / reached) if value > 0 else None
    written = write_value(reached)
    steps = tuple(line for line in map(write, unfold(way)) if line != written)
    nudge = _nudge(tree, way) if beaten else ""
    return Hindsight(
        seat, write(tree), write_value(value), beaten, best.proved, written, share, nudge, steps
    )


def _nudge(mine: Expression, better: Expression) -> str:
    """Something that the better expression uses, and the player's did not."""
    used, needed = (
        {part.operation for part in parts(tree) if isinstance(part, Unary | Binary)}
        for tree in (mine, better)
    )
    if idea := next((idea for sign, idea in _IDEAS.items() if sign in needed - used), None):
        return gettext(idea)
    if _has_joined_cards(better) and not _has_joined_cards(mine):
        return gettext("Try putting cards side by side, as digits.")
    if needed != used:
        return gettext("Try it with fewer kinds of sign.")
    return gettext("The same kinds of sign can do better. Try another arrangement.")


def _has_joined_cards(tree: Expression) -> bool:
    return any(abs(number) > 10 for number in numbers_in(tree))
