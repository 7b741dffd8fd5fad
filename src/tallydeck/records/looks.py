"""The felts, card backs and decks that a player can choose, each with its title.

Profiles store the names, so a name is never changed. The empty name is the usual one.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace

from tallydeck.language import N_
from tallydeck.store.documents import Settings
from tallydeck.tutor.rewards.prizes import CARD_BACKS, PRIZES

FELTS = {
    "": N_("Usual felt"),
    "ocean": N_("Ocean"),
    "wine": N_("Wine"),
    "plum": N_("Plum"),
    "walnut": N_("Walnut"),
    "slate": N_("Slate"),
}
DECKS = {"": N_("Modern"), "traditional": N_("Traditional"), "large-print": N_("Large print")}
FREE_BACKS = {
    "": N_("Plain back"),
    "lattice": N_("Lattice"),
    "rosette": N_("Rosette"),
    "fans": N_("Fans"),
    "tartan": N_("Tartan"),
    "tiles": N_("Tiles"),
}
BACKS = (*FREE_BACKS, *sorted(CARD_BACKS))


def backs_on_offer(rewards: Collection[str]) -> Mapping[str, str]:
    """The free backs, and those among a profile's rewards.

    >>> [*backs_on_offer(["hedgehog", "rainbow"])][-2:]
    ['tiles', 'rainbow']
    """
    earned = (prize for prize in PRIZES if prize.id in CARD_BACKS and prize.id in rewards)
    return FREE_BACKS | {prize.id: prize.title for prize in earned}


def with_known_looks(settings: Settings) -> Settings:
    """A name that this release does not know, as from a later one's copy, shows as the usual one.

    >>> shown = with_known_looks(Settings(felt="tweed", deck="traditional"))
    >>> shown.felt, shown.deck
    ('', 'traditional')
    """
    return replace(
        settings,
        felt=settings.felt if settings.felt in FELTS else "",
        deck=settings.deck if settings.deck in DECKS else "",
        card_back=settings.card_back if settings.card_back in BACKS else "",
    )
