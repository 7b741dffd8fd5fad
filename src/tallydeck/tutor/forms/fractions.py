"""Teaching the comparison of fractions, proper and improper."""

from dataclasses import dataclass

from tallydeck.language import N_, gettext
from tallydeck.tutor.forms.base import Tutor
from tallydeck.tutor.mistakes import Held, Mistake


@dataclass
class FractionTutor(Tutor):
    larger_above: bool
    comparing = N_("Think how big the pieces are, and how many.")
    headings = N_("My fraction"), N_("Their fraction")

    def false_tie(self, best: Held, second: Held) -> Mistake | None:
        gaps = {max(hand.numbers) - min(hand.numbers) for hand in (best, second)}
        sentence = gettext(
            "The top and bottom are equally far apart, but the pieces are different sizes."
        )
        return Mistake("equal-gaps", sentence) if len(gaps) == 1 else None

    def misjudged(self, chosen: Held, best: Held) -> Mistake | None:
        above, below = sorted(chosen.numbers, reverse=self.larger_above)
        best_above, best_below = sorted(best.numbers, reverse=self.larger_above)
        if above > best_above:
            sentence = gettext("It has more pieces, but how big is each piece?")
            return Mistake("bigger-numerator", sentence)
        if below > best_below:
            sentence = gettext("A bigger bottom number makes smaller pieces.")
            return Mistake("bigger-denominator", sentence)
        if below < best_below:
            sentence = gettext("Its pieces are bigger, but how many are there?")
            return Mistake("smaller-denominator", sentence)
        return None
