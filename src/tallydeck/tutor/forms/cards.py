"""Teaching the comparison of single cards."""

from tallydeck.language import N_, gettext
from tallydeck.tutor.forms.base import Tutor
from tallydeck.tutor.mistakes import Held, Mistake


class CardTutor(Tutor):
    comparing = N_("Which card has more dots?")
    headings = N_("My card"), N_("Their card")

    def misjudged(self, chosen: Held, best: Held) -> Mistake | None:
        return Mistake("ace-high", gettext("The Ace is just 1.")) if chosen.value == 1 else None
