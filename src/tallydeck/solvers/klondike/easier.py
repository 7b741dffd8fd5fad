"""Easier games, in which only the first few cards of the stock have to be turned to.

The others are *at hand*: they can be had at any time. Which of the first cards come up does not
depend on the cards behind them, and passes are unlimited. So every real win is a win here too.
"""

from collections.abc import Iterator

from tallydeck.games.klondike import KlondikePosition
from tallydeck.solvers.klondike.masks import NUMBERS, Cards
from tallydeck.solvers.klondike.states import UNLIMITED, Deal, State

TURNED_CARDS = (3, 6, 9, 12)


def real_game(deal: Deal, first: State) -> Deal:
    """In draw 1 with unlimited passes, the whole stock really is at hand."""
    is_free = deal["draw"] == 1 and first.turnovers == UNLIMITED
    return _with_at_hand(deal, first.stock) if is_free else deal


def easier_games(
    position: KlondikePosition, deal: Deal, first: State
) -> Iterator[tuple[Deal, State]]:
    """Each is harder than the one before, and easier than the real game."""
    talon = position.waste + position.stock
    sizes = [size for size in TURNED_CARDS if size < len(talon)] if deal["draw"] == 3 else []
    if first.turnovers != UNLIMITED:
        sizes.append(len(talon) if deal["draw"] == 3 else 0)
    for size in sizes:
        at_hand = sum(1 << NUMBERS[card] for card in talon[size:])
        yield _with_at_hand(deal, at_hand), first._replace(turnovers=UNLIMITED)


def _with_at_hand(deal: Deal, cards: Cards) -> Deal:
    deal = deal.copy()
    deal["at_hand"] = cards
    return deal
