"""After one wrong try, a nudge. After two, the worked answer."""

from dataclasses import dataclass

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.values import write_value
from tallydeck.games.war import Variant, WarView


@dataclass(frozen=True, slots=True)
class Help:
    nudge: str
    answer: str | None  # a value, or when pointing a seat's number or `tie`


def help_for(variant: Variant, view: WarView, seat: int, winner: int | None) -> Help | None:
    """Help for a seat that has missed its present question. `winner` is `None` in a tie."""
    hand = view.seats[seat - 1].hand
    if not hand.misses or seat not in view.to_act:
        return None
    worked = hand.misses > 1
    if view.phase == "compare" or variant.compare_only:
        return Help(_comparing(variant), str(winner or "tie") if worked else None)
    value = write_value(evaluate(parse(hand.expression))) if worked and hand.expression else None
    return Help(_working(variant, hand.numbers), value)


def _comparing(variant: Variant) -> str:
    if variant.form == "card":
        return "Which card has more dots?"
    if variant.compare_only:
        return "Which bar is filled further?"
    if variant.goal == "nearest-zero":
        return "Which is nearest to 0? The sign does not matter."
    if variant.signed or variant.wild:
        return "Which is furthest right on a number line?"
    return "Which is the most? Equal best hands tie."


def _working(variant: Variant, numbers: tuple[int, ...]) -> str:
    negatives = sum(number < 0 for number in numbers)
    match variant.form:
        case "sum" if negatives == 1:
            return "Each + cancels a −. What is left over?"
        case "sum" if negatives:
            return "Both are below zero. Go further down."
        case "sum":
            return f"Start at {max(numbers)} and count on."
        case "difference":
            return f"Count up from {min(numbers)} to {max(numbers)}."
        case "product" if negatives:
            return "Like signs make a positive. Unlike signs make a negative."
        case "product" if len(numbers) == 2:
            return f"Count in {max(numbers)}s, one for each row."
        case "product":
            return "Multiply the two easiest cards first."
    return "Brackets first, then powers, then × and ÷, then + and −."
