"""Help after wrong tries: first a nudge, then a picture, and then the worked answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from tallydeck.arithmetic.evaluation import evaluate, size_of
from tallydeck.arithmetic.goals import Call, merit
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.sizes import compare, sign
from tallydeck.arithmetic.tree import Expression, numbers_in, write
from tallydeck.arithmetic.unfolding import unfold
from tallydeck.arithmetic.values import read_value, write_value
from tallydeck.games.war import Variant, WarView
from tallydeck.games.war.views import HandView
from tallydeck.language import N_, gettext
from tallydeck.tutor.forms import TUTORS, WORKING_TUTORS
from tallydeck.tutor.mistakes import Held, Mistake

_LOOK_AGAIN = {
    "greatest": N_("Look again. Is another one just as big?"),
    "least": N_("Look again. Is another one just as low?"),
    "nearest-zero": N_("Look again. Is another one just as near?"),
}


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
    pointing = variant.points_in(view.phase)
    if pointing:
        usual = _comparing(variant, view.call or variant.goal)
    else:
        usual = WORKING_TUTORS[variant.form].nudge(_asked_about(hand))
    mistake = mistake_in(variant, view, seat, hand.wrong) if hand.wrong else None
    usual = gettext("Not yet.") + " " + usual
    nudge, likely = (mistake.sentence, mistake.id) if mistake else (usual, None)
    if hand.misses < 3 or not hand.expression:
        return Help(nudge, likely, hand.misses > 1, None)
    if pointing:
        return Help(nudge, likely, True, str(winner or "tie"))
    tree = parse(hand.expression)
    steps = _steps(variant, tree, _asked_about(hand))
    return Help(nudge, likely, True, write_value(evaluate(tree)), steps)


def mistake_in(variant: Variant, view: WarView, seat: int, wrong: str) -> Mistake | None:
    """The likely cause of a seat's wrong try, given the view in which it was made."""
    if not variant.points_in(view.phase):
        expression = view.seats[seat - 1].hand.expression
        return in_answer(variant, parse(expression), read_value(wrong)) if expression else None
    hands = {
        str(other.seat): Held(other.hand.numbers, evaluate(parse(other.hand.expression)))
        for other in view.seats
        if other.status == "in" and other.hand.expression and other.hand.counts
    }
    if len(hands) < 2 or wrong not in (*hands, "tie"):
        return None
    return _in_pointing(variant, view.call or variant.goal, [*hands.values()], hands.get(wrong))


def in_answer(variant: Variant, tree: Expression, given: Fraction) -> Mistake | None:
    """For a wrong value of a hand's expression."""
    if not isinstance(right := evaluate(tree), Fraction) or given == right:
        return None
    guesses = WORKING_TUTORS[variant.form].guesses(tree, numbers_in(tree))
    return next((Mistake(id_, text) for answer, id_, text in guesses if answer == given), None)


def _in_pointing(
    variant: Variant, goal: Call, hands: Sequence[Held], chosen: Held | None
) -> Mistake | None:
    """For pointing at the wrong hand, or wrongly calling a tie, which is `chosen=None`."""
    best, second, *_ = sorted(hands, key=lambda h: merit(h.value, goal), reverse=True)
    if chosen is None:
        return TUTORS[variant.form].false_tie(best, second)
    if merit(chosen.value, goal) == merit(best.value, goal):
        across = N_("Look on both sides of zero. Is another just as near?")
        sentence = _LOOK_AGAIN[goal] if sign(best.value) == sign(second.value) else across
        return Mistake("missed-tie", gettext(sentence))
    if goal == "least":
        return None
    if goal == "nearest-zero":
        sentence = gettext("That one is lower, but how far is it from zero?")
        return Mistake("lowest-for-nearest", sentence) if sign(chosen.value) < 0 else None
    if sign(chosen.value) < 0 and compare(size_of(chosen.value), size_of(best.value)) > 0:
        return Mistake("bigger-negative", gettext("The further below zero, the less it is."))
    return TUTORS[variant.form].misjudged(chosen, best)


def _asked_about(hand: HandView) -> Sequence[int]:
    """The cards' numbers; or, while one is hidden, what both make and then the one that shows."""
    return (
        numbers_in(parse(hand.expression)) if hand.face_down and hand.expression else hand.numbers
    )


def _steps(variant: Variant, tree: Expression, numbers: Sequence[int]) -> tuple[str, ...]:
    way = WORKING_TUTORS[variant.form].way(*sorted(numbers)) if len(numbers) == 2 else []
    lines = [tree, *way] if way else unfold(tree)
    return tuple(line for line in map(write, lines) if line != write_value(evaluate(tree)))


def _comparing(variant: Variant, goal: Call) -> str:
    if goal == "least":
        return gettext("Low was called. Which is the least?")
    if goal == "nearest-zero":
        return gettext("Which is nearest to 0? The sign does not matter.")
    if variant.signed:
        return gettext("Which is furthest right on a number line?")
    return gettext(TUTORS[variant.form].comparing)
