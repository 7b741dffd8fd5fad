"""Teaching a fraction's lowest terms, which its player gives at a mixed table."""

from collections.abc import Sequence
from fractions import Fraction
from math import gcd

from tallydeck.arithmetic.tree import Expression
from tallydeck.language import gettext
from tallydeck.tutor.forms.base import WorkingTutor
from tallydeck.tutor.mistakes import Guesses


class LowestTermsTutor(WorkingTutor):
    def nudge(self, numbers: Sequence[int]) -> str:
        if gcd(*numbers) == 1:
            return gettext("Write your fraction. It is already as simple as it can be.")
        return gettext("Which number divides both the top and the bottom?")

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        above, below = numbers
        yield Fraction(below, above), "upside-down", gettext("That is upside down.")
        if (factor := gcd(above, below)) > 1:
            sentence = gettext("Divide the top and the bottom by the same number.")
            yield Fraction(above // factor, below), "one-part-divided", sentence
            yield Fraction(above, below // factor), "one-part-divided", sentence
