"""A newcomer's first shuffles of each solitaire can be won, and the easiest come first."""

from collections.abc import Sequence
from dataclasses import replace

from tallydeck.catalogue import SOLITAIRES, solver_for
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.solitaire.preferences import has_chosen
from tallydeck.store.records import StoredSolitaire

GRADES = 1, 1, 2, 2, 3
"""One for each of the first games. A deal that is left without a move uses none up."""


def for_a_newcomer(request: DealRequest, games: Sequence[StoredSolitaire]) -> DealRequest | None:
    """What to deal in place of a plain shuffle, if anything. `games` are all the player's so far.

    Only a table is drawn from, so that nobody waits for a solver that they did not ask for.
    """
    if request.names_a_deal or request.winnable or request.grade or has_chosen(games):
        return None
    played = sum(g.summary.started and not (g.setup.guided or g.setup.daily) for g in games)
    rules = request.rules()
    if played >= len(GRADES) or not SOLITAIRES[request.game].deal_table(rules):
        return None
    grade = GRADES[played] if solver_for(rules).simple_player else None
    return replace(request, winnable=True, grade=grade)
