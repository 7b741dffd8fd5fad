"""Help after wrong tries: first a nudge, then a picture, and then the worked answer."""

from dataclasses import dataclass

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.goals import Call
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import Binary, Expression, Number, chain, write
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.arithmetic.values import read_value, write_value
from tallydeck.games.war import Variant, WarView
from tallydeck.language import gettext
from tallydeck.tutor.mistakes import Held, Mistake, in_answer, in_pointing


@dataclass(frozen=True, slots=True)
class Help:
    nudge: str
    mistake: str | None  # the likely one, which may choose the picture
    pictured: bool
    answer: str | None  # a value, or when pointing a seat's number or `tie`
    steps: tuple[str, ...] = ()  # from the question towards the answer


def help_for(variant: Variant, view: WarView, seat: int, winner: int | None) -> Help | None:
    """Help for a seat that has missed its present question. `winner` is `None` in a tie."""
    hand = view.seats[seat - 1].hand
    if not hand.misses or seat not in view.to_act:
        return None
    pointing = view.phase == "compare" or variant.compare_only
    usual = (
        _comparing(variant, view.call or variant.goal)
        if pointing
        else _working(variant, hand.numbers)
    )
    mistake = mistake_in(variant, view, seat, hand.wrong) if hand.wrong else None
    usual = gettext("Not yet.") + " " + usual
    nudge, likely = (mistake.sentence, mistake.id) if mistake else (usual, None)
    if hand.misses < 3 or not hand.expression:
        return Help(nudge, likely, hand.misses > 1, None)
    if pointing:
        return Help(nudge, likely, True, str(winner or "tie"))
    tree = parse(hand.expression)
    steps = _steps(variant, tree, hand.numbers)
    return Help(nudge, likely, True, write_value(evaluate(tree)), steps)


def mistake_in(variant: Variant, view: WarView, seat: int, wrong: str) -> Mistake | None:
    """The likely cause of a seat's wrong try, given the view in which it was made."""
    if view.phase != "compare" and not variant.compare_only:
        expression = view.seats[seat - 1].hand.expression
        return in_answer(variant, parse(expression), read_value(wrong)) if expression else None
    hands = {
        str(other.seat): Held(other.hand.numbers, _value(other.hand.expression))
        for other in view.seats
        if other.status == "in" and other.hand.expression and other.hand.counts
    }
    if len(hands) < 2 or wrong not in (*hands, "tie"):
        return None
    return in_pointing(variant, view.call or variant.goal, list(hands.values()), hands.get(wrong))


def _value(expression: str) -> Value:
    return evaluate(parse(expression))


def _steps(variant: Variant, tree: Expression, numbers: tuple[int, ...]) -> tuple[str, ...]:
    """Two cards are worked as the picture shows them: by making a ten, or splitting at five."""
    small, large = min(numbers), max(numbers)
    way: list[Expression] = []
    if len(numbers) == 2 and variant.form == "sum" and large < 10 < small + large:
        way = unfold(chain("+", [Number(large), Number(10 - large), Number(small + large - 10)]))
    elif len(numbers) == 2 and variant.form == "product" and small > 2 and 5 < large < 10:
        halves = [Binary("*", Number(small), Number(part)) for part in (5, large - 5)]
        split = unfold(chain("+", halves))
        way = [split[0], *split[2:]]
    lines = [tree, *way] if way else unfold(tree)
    return tuple(line for line in map(write, lines) if line != write_value(evaluate(tree)))


def _comparing(variant: Variant, goal: Call) -> str:
    if goal == "least":
        return gettext("Low was called. Which is the least?")
    if variant.form == "card":
        return gettext("Which card has more dots?")
    if variant.compare_only:
        return gettext("Think how big the pieces are, and how many.")
    if goal == "nearest-zero":
        return gettext("Which is nearest to 0? The sign does not matter.")
    if variant.signed or variant.wild:
        return gettext("Which is furthest right on a number line?")
    return gettext("Which is the most? Equal best hands tie.")


def _working(variant: Variant, numbers: tuple[int, ...]) -> str:
    negatives = sum(number < 0 for number in numbers)
    match variant.form:
        case "sum" if negatives == 1:
            return gettext("One + cancels one −. What is left over?")
        case "sum" if negatives:
            return gettext("Both are below zero. Go further down.")
        case "sum":
            return gettext("Start at {larger} and count on.", larger=max(numbers))
        case "difference":
            return gettext(
                "Count up from {smaller} to {larger}.", smaller=min(numbers), larger=max(numbers)
            )
        case "product" if negatives:
            return gettext("Like signs make a positive. Unlike signs make a negative.")
        case "product" if len(numbers) == 2:
            return gettext("Count in {step}s.", step=max(numbers))
        case "product":
            return gettext("Multiply the two easiest cards first.")
    return gettext("Brackets first, then powers, then × and ÷, then + and −.")
