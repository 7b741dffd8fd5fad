"""The companions and card backs, in the order in which stars earn them.

Profiles store the ids, so an id is never changed. Each names a drawing in `web/static/art/`.
"""

from typing import Literal, NamedTuple

from tallydeck.language import N_

Kind = Literal["companion", "card_back"]
"""Also the name of the setting that holds the chosen one."""


class Prize(NamedTuple):
    stars: int
    kind: Kind
    id: str
    title: str


PRIZES = (
    Prize(1, "companion", "hedgehog", N_("Pip the hedgehog")),
    Prize(45, "card_back", "rainbow", N_("Rainbow")),
    Prize(105, "companion", "penguin", N_("Tango the penguin")),
    Prize(170, "card_back", "rocket", N_("Lift-off")),
    Prize(240, "companion", "dragon", N_("Ember the dragon")),
    Prize(315, "card_back", "waves", N_("High seas")),
    Prize(395, "companion", "axolotl", N_("Lulu the axolotl")),
    Prize(480, "companion", "dinosaur", N_("Ollie the dinosaur")),
    Prize(570, "card_back", "butterfly", N_("Butterfly")),
    Prize(660, "companion", "raccoon", N_("Captain Bandit")),
    Prize(750, "card_back", "lightning", N_("Lightning")),
    Prize(840, "companion", "unicorn", N_("Nova the unicorn")),
    Prize(930, "companion", "octopus", N_("Otto the octopus")),
    Prize(1060, "card_back", "sunflower", N_("Sunflower")),
    Prize(1220, "companion", "mouse", N_("Fizz the wizard")),
    Prize(1400, "card_back", "aurora", N_("Northern lights")),
    Prize(1600, "companion", "dog", N_("Comet the space dog")),
    Prize(1850, "companion", "tortoise", N_("Moss the explorer")),
    Prize(2150, "card_back", "crown", N_("Royal gold")),
    Prize(2500, "companion", "phoenix", N_("Sol the phoenix")),
)
CARD_BACKS = frozenset(prize.id for prize in PRIZES if prize.kind == "card_back")
COMPANIONS = frozenset(prize.id for prize in PRIZES if prize.kind == "companion")
