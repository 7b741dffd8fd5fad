"""From a position as the player has seen it to the kernels' `State`."""

import numpy as np

from tallydeck.cards import KING
from tallydeck.coaches.expert.klondike.goals import CARD_HOME, MOST_PAID_TURNOVERS, STANDARD, WIN
from tallydeck.coaches.expert.klondike.states import FROM_STOCK, Array, State, cursor
from tallydeck.errors import BadInput
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.layout import UNSEEN
from tallydeck.games.klondike.scoring import turnover_points
from tallydeck.solvers.klondike.masks import EVERY_CARD, NUMBERS
from tallydeck.solvers.klondike.states import COLUMNS, STOCK_SIZE, home_cards, turnovers_left


def encode(game: Klondike, seen: KlondikePosition, goal: int = WIN) -> tuple[Array, State]:
    """The notes and the state. Where a move has just turned `UNSEEN` up, it is about to turn."""
    talon = seen.waste + seen.stock
    if len(talon) > STOCK_SIZE or any(len(down) >= COLUMNS for down, _ in seen.columns):
        raise BadInput("no deal of Klondike leads to this position")
    notes = np.zeros(52, np.int64)
    tops = turning = stock = 0
    for down, up in seen.columns:
        if up == (UNSEEN,):
            turning = len(down) + 1
        elif up and (down or up[0].rank != KING):
            tops |= 1 << NUMBERS[up[0]]
            notes[NUMBERS[up[0]]] = len(down)
    for card in talon:
        if card != UNSEEN:
            notes[NUMBERS[card]] = stock
            stock |= 1 << NUMBERS[card]
    if UNSEEN in seen.waste:
        turning = FROM_STOCK
    home, turnovers = home_cards(seen), turnovers_left(game, seen)
    showing = sum(1 << NUMBERS[card] for _, up in seen.columns for card in up if card != UNSEEN)
    unseen = EVERY_CARD & ~(home | stock | showing)
    waste, unturned = len(seen.waste) - seen.waste.count(UNSEEN), talon.count(UNSEEN)
    free = banked = 0
    if goal == STANDARD:
        to_come = range(seen.turnovers, MOST_PAID_TURNOVERS)
        turnovers = min(turnovers, len(to_come))
        free = sum(not turnover_points("standard", game.draw, earlier) for earlier in to_come)
        banked = seen.points - CARD_HOME * seen.cards_home()
    if not unturned:
        waste = cursor(game.draw, len(talon), waste, turnovers)
    passes = waste, turnovers, unturned, game.draw
    return notes, State(home, unseen, stock, tops, *passes, goal, free, banked, turning)
