"""The computer's seat at a War table. It always answers rightly; in wild games it has levels."""

from collections.abc import Sequence
from typing import Literal

from tallydeck.arithmetic.best import best_basic
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import Goal, best_of, merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import Binary, Expression, Number, write
from tallydeck.arithmetic.values import write_value
from tallydeck.cards import Shuffler
from tallydeck.coaches.trumps import decide
from tallydeck.games.war import Variant, WarView

Level = Literal["easy", "medium", "top"]
_IDEAS = {"easy": 2, "medium": 12}
"""How many expressions the lower levels think of before they pick the best."""


def choose_move(variant: Variant, view: WarView, seat: int, level: Level) -> str:
    """The next move for a seat that is to act, given that seat's own view."""
    if view.phase in ("call", "choose"):
        return decide(variant, view, seat)
    if variant.points_in(view.phase):
        return f"point {winning_hand(variant, view) or 'tie'}"
    hand = view.seats[seat - 1].hand
    if hand.expression is None:
        return f"build {write(_expression(hand.numbers, variant.goal, level, view.round))}"
    return f"answer {write_value(_value(hand.expression))}"


def winning_hand(variant: Variant, view: WarView) -> int | None:
    """The seat to point at, or `None` for a tie."""
    values = {
        seat.seat: _value(seat.hand.expression)
        for seat in view.seats
        if seat.hand.expression and seat.hand.counts
    }
    best = best_of(values, view.call or variant.goal)
    return best[0] if len(best) == 1 else None


def _value(expression: str) -> Value:
    return evaluate(parse(expression))


def _expression(numbers: Sequence[int], goal: Goal, level: Level, round_: int) -> Expression:
    if level == "top":
        return best_basic(numbers, goal)
    dice = Shuffler.from_text(f"{round_} {list(numbers)}")
    ideas = [_idea(numbers, goal, dice) for _ in range(_IDEAS[level])]
    return max(ideas, key=lambda idea: merit(evaluate(idea), goal))


def _idea(numbers: Sequence[int], goal: Goal, dice: Shuffler) -> Expression:
    """The cards in some order, joined one after another as a beginner would join them."""
    operations = "+*" if goal == "greatest" else "+--/"
    first, *others = dice.shuffled(numbers)
    idea: Expression = Number(first)
    for number in others:
        idea = Binary(operations[dice.below(len(operations))], idea, Number(number))
    return idea
