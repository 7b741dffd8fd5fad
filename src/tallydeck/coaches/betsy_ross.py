"""Betsy Ross hints by rule of thumb, from the player's view alone."""

from tallydeck.coaches.advice import Advice
from tallydeck.coaches.calculation import building
from tallydeck.games.counting import CountingView
from tallydeck.language import gettext


def advise(view: CountingView) -> Advice:
    """Build whatever fits, on the foundation that is furthest behind."""
    if upward := [transfer for transfer in view.moves if transfer.move != "d"]:
        return building(view, min(upward, key=lambda transfer: len(view.piles[transfer.target])))
    if not view.moves:
        return Advice(None, gettext("No move is left."), "stuck")
    if view.piles["stock"]:
        return Advice("d", gettext("Nothing fits, so turn the next card."), "turn")
    return Advice("d", gettext("Turn the waste over, and go through it again."), "turn-over")
