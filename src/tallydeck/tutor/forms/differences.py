"""Teaching subtraction."""

from collections.abc import Sequence

from tallydeck.arithmetic.tree import Expression
from tallydeck.language import gettext
from tallydeck.tutor.forms.base import WorkingTutor
from tallydeck.tutor.mistakes import Guesses, bigger_cards, slips


class DifferenceTutor(WorkingTutor):
    misjudged = staticmethod(bigger_cards)

    def nudge(self, numbers: Sequence[int]) -> str:
        low, high = sorted(numbers)
        return gettext("Count up from {smaller} to {larger}.", smaller=low, larger=high)

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        high, low = numbers
        sentence = gettext("That is adding. How far is {low} from {high}?", low=low, high=high)
        yield high + low, "wrong-operation", sentence
        sentence = gettext("So close! Count the jumps, not the numbers.")
        yield high - low + 1, "counted-marks", sentence
        yield high - low - 1, "one-off", gettext("So close! Jump all the way to {high}.", high=high)
        sentence = gettext("You take {low} away. How many are left?", low=low)
        yield low, "taken-away", sentence
        yield high, "one-card", gettext("That is just one card. Take {low} away from it.", low=low)
        yield from slips(high - low)
