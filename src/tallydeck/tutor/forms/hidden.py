"""Teaching the hidden card: division as a missing factor, and subtraction as a missing addend.

Here a hand's numbers are the total that the table shows, and then the card that lies face up.
"""

from collections.abc import Sequence

from tallydeck.arithmetic.tree import Binary, Expression, Number
from tallydeck.language import N_, gettext
from tallydeck.tutor.forms.base import WorkingTutor
from tallydeck.tutor.mistakes import Guesses, Held, Mistake, slips

_HIGHEST_CARD = 12


class HiddenTutor(WorkingTutor):
    headings = N_("My question"), N_("My value"), N_("Their value")

    def misjudged(self, chosen: Held, best: Held) -> Mistake | None:
        if sum(chosen.numbers) > sum(best.numbers):
            return Mistake("bigger-cards", gettext("Only the cards that were hidden count."))
        return None


class QuotientTutor(HiddenTutor):
    def nudge(self, numbers: Sequence[int]) -> str:
        total, shown = numbers
        return gettext("Count in {step}s up to {total}. How many steps?", step=shown, total=total)

    def way(self, small: int, large: int) -> list[Expression]:
        """Take out five lots, or ten."""
        shown, hidden = small, large // small
        if shown == 1 or hidden <= 5 or hidden == 10:
            return []
        lots = 10 if hidden > 10 else 5
        parts = lots, hidden - lots
        split = (Binary("/", Number(part * shown), Number(shown)) for part in parts)
        return [Binary("+", *split), Binary("+", *map(Number, parts))]

    def extra_factor(self, number: int) -> int:
        """The game is the times tables already, so the card gains a ten."""
        return number + 10

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        total, shown = numbers
        hidden, named = total // shown, {"total": total, "shown": shown}
        if shown == 1:
            yield 1, "divided-by-one", gettext("Dividing by 1 leaves a number as it is.")
        if hidden == 1:
            sentence = gettext("How many {shown}s fit into {total}?", **named)
            yield 0, "wrong-operation", sentence
        for near in (hidden - 1, hidden + 1):
            if near:
                yield near, "neighbour-quotient", _tried_times(shown, near, total)
        sentence = gettext("That is the card you can see. {shown} times what is {total}?", **named)
        yield shown, "shown-card", sentence
        sentence = gettext("That is what both cards make. {shown} times what is {total}?", **named)
        yield total, "whole-total", sentence
        sentence = gettext("That is take away. {shown} times what is {total}?", **named)
        yield total - shown, "wrong-operation", sentence
        for other in range(2, _HIGHEST_CARD + 1):
            if other != hidden and total % other == 0 and total // other <= _HIGHEST_CARD:
                sentence = gettext(
                    "{other} × {partner} is {total} too, but your card is {shown}.",
                    other=other,
                    partner=total // other,
                    **named,
                )
                yield other, "other-factors", sentence
        yield from slips(hidden)


class MissingTutor(HiddenTutor):
    def nudge(self, numbers: Sequence[int]) -> str:
        total, shown = numbers
        return gettext("Count up from {smaller} to {larger}.", smaller=shown, larger=total)

    def way(self, small: int, large: int) -> list[Expression]:
        """Up to ten, and on from there."""
        if not small < 10 < large:
            return []
        jumps = Binary("-", Number(10), Number(small)), Binary("-", Number(large), Number(10))
        return [Binary("+", *jumps), Binary("+", Number(10 - small), Number(large - 10))]

    def guesses(self, tree: Expression, numbers: list[int]) -> Guesses:
        total, shown = numbers
        hidden, named = total - shown, {"total": total, "shown": shown}
        sentence = gettext("That is adding them. {shown} and what make {total}?", **named)
        yield total + shown, "wrong-operation", sentence
        sentence = gettext("That is what both cards make. {shown} and what make {total}?", **named)
        yield total, "whole-total", sentence
        yield hidden + 1, "counted-marks", gettext("So close! Count the jumps, not the numbers.")
        yield hidden - 1, "one-off", gettext("So close! Jump all the way to {high}.", high=total)
        sentence = gettext("That is the card you can see. {shown} and what make {total}?", **named)
        yield shown, "shown-card", sentence
        if shown < 10 < total:
            sentence = gettext("That gets you to 10. Keep going to {total}.", total=total)
            yield 10 - shown, "stopped-at-ten", sentence
            sentence = gettext("That is from 10 to {total}. Start at {shown}.", **named)
            yield total - 10, "started-at-ten", sentence
        yield from slips(hidden)


def _tried_times(shown: int, given: int, total: int) -> str:
    return gettext(
        "Close! {shown} × {given} is {made}, and you need {total}.",
        shown=shown,
        given=given,
        made=shown * given,
        total=total,
    )
