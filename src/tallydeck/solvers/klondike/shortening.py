"""Taking the pointless moves out of a win.

The win is rewritten as *errands*, each a card and whether it goes home or to the tableau. Turns of
the stock and hops between twins are left out, and spelling puts back those that are needed.
Errands are then dropped, joined and reordered for as long as that saves a move.
"""

import numpy as np

from tallydeck.cards import SUITS, Card
from tallydeck.errors import BadInput
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count
from tallydeck.solvers.klondike.masks import EVERY_CARD, KINGS, NUMBERS, next_in_suit, next_up
from tallydeck.solvers.klondike.moves import (
    LAY,
    NO_MOVE,
    RAISE,
    SHIFT,
    STOCK_UP,
    WORRY_BACK,
    after,
    face_up,
    fitting_cards,
    places_ahead,
    uncovered,
)
from tallydeck.solvers.klondike.spelling import spell
from tallydeck.solvers.klondike.states import Array, Deal, State, encode

HOMEWARD = 64  # added to an errand's card
DROPPED = -1
ILLEGAL = 1 << 40  # the cost of a line that does not win


def shorten(game: Klondike, position: KlondikePosition, moves: list[str]) -> list[str]:
    """A win from the same position that is no longer, and has no move that can be left out.

    It need not be the shortest. Moves that do not win raise `IllegalMove` or `BadInput`.
    """
    deal, first = encode(game, position)
    errands = np.array(_errands(game, position, moves), np.int64)
    while True:
        errands = errands[: tidy(deal, first, errands)]
        if not reorder(deal, first, errands):
            break
    as_moves(deal, first, errands)
    return min(spell(game, position, errands.tolist()), list(moves), key=len)


def _errands(game: Klondike, position: KlondikePosition, moves: list[str]) -> list[int]:
    errands = []
    for move in moves:
        before, position = position, game.apply(position, move)
        for old, new in zip(before.columns, position.columns, strict=True):
            if len(new.up) > len(old.up):
                errands.append(NUMBERS[new.up[len(old.up)]])
        for suit, was, height in zip(SUITS, before.heights, position.heights, strict=True):
            if height > was:
                errands.append(HOMEWARD + NUMBERS[Card(height, suit)])
    if game.outcome(position) != "won":
        raise BadInput("these moves do not win the game")
    return errands


@kernel
def move_for(deal: Deal, state: State, errand: int) -> int:
    """The move that runs an errand, legal or not, or NO_MOVE if the card is there already."""
    if errand == DROPPED:
        return NO_MOVE
    card = errand & 63
    bit = 1 << card
    if bit & state.stock:
        return (STOCK_UP if errand & HOMEWARD else LAY) << 6 | card
    if errand & HOMEWARD:
        return NO_MOVE if bit & state.home else RAISE << 6 | card
    if bit & state.home:
        return WORRY_BACK << 6 | card
    settled = bit & KINGS and not deal.beneath[card]
    return SHIFT << 6 | card if bit & state.anchored and not settled else NO_MOVE


@kernel
def move_cost(deal: Deal, state: State, move: int) -> int:
    """One, and one more for each turn of the stock before it; or ILLEGAL."""
    kind, card = move >> 6, move & 63
    able = next_up(state.home) if kind in (RAISE, STOCK_UP) else fitting_cards(state)
    if kind == SHIFT:
        able &= state.tops
    elif kind == RAISE:
        able &= face_up(state) & uncovered(state)
    elif kind == WORRY_BACK and next_in_suit(1 << card) & state.home:
        return ILLEGAL
    if not able >> card & 1:
        return ILLEGAL
    return 1 + turns_to(deal, state, card) if state.stock >> card & 1 else 1


@kernel
def turns_to(deal: Deal, state: State, card: int) -> int:
    draw: int = deal.draw
    size = count(state.stock)
    place = count(state.stock & deal.earlier[card]) + 1
    if places_ahead(draw, size, state.waste) >> place & 1:
        return (place - state.waste + draw - 1) // draw
    if state.turnovers and places_ahead(draw, size, 0) >> place & 1:
        return (size - state.waste + draw - 1) // draw + 1 + (place + draw - 1) // draw
    return ILLEGAL


@kernel
def cost_from(deal: Deal, state: State, errands: Array, start: int) -> int:
    """How many moves the errands from `start` on take, hops apart; ILLEGAL unless they win."""
    cost = 0
    for step in range(start, len(errands)):
        move = move_for(deal, state, errands[step])
        if move != NO_MOVE:
            cost += move_cost(deal, state, move)
            if cost >= ILLEGAL:
                return ILLEGAL
            state = after(deal, state, move)
    return cost if state.home == EVERY_CARD else ILLEGAL


@kernel
def tidy(deal: Deal, first: State, errands: Array) -> int:
    """Join errands of the same card wherever one will do. Return how many are left."""
    joined = True
    while joined:
        joined, state, kept = False, first, 0
        for step in range(len(errands)):
            if errands[step] != DROPPED and join_with_next(deal, state, errands, step):
                joined = True
            errand, errands[step] = errands[step], DROPPED
            move = move_for(deal, state, errand)
            if move != NO_MOVE:
                state = after(deal, state, move)
                errands[kept] = errand
                kept += 1
    return kept


@kernel
def join_with_next(deal: Deal, state: State, errands: Array, step: int) -> bool:
    """Try the card's next errand alone: in its own place, and then in the place of this one."""
    errand, later = errands[step], step + 1
    while later < len(errands) and errands[later] & 63 != errand & 63:
        later += 1
    if later == len(errands):
        return False
    sequel = errands[later]
    for place in (later, step):
        errands[step] = errands[later] = DROPPED
        errands[place] = sequel
        cost = cost_from(deal, state, errands, step)
        errands[step], errands[later] = errand, sequel
        if cost < ILLEGAL and cost <= cost_from(deal, state, errands, step):
            errands[step] = errands[later] = DROPPED
            errands[place] = sequel
            return True
    return False


@kernel
def reorder(deal: Deal, first: State, errands: Array) -> bool:
    """Bring errands forward so that the stock is turned less. Return whether that saved a move.

    At each step, the later errand that saves most is run first. Tableau errands come forward even
    when they save nothing, as they may make room for a stock card.
    """
    state, saved = first, False
    for step in range(len(errands)):
        cost = cost_from(deal, state, errands, step)
        best, least = step, 2 * cost + (state.stock >> (errands[step] & 63) & 1)
        passed = neighbours(errands[step] & 63)
        for later in range(step + 1, len(errands)):
            card = errands[later] & 63
            if not passed >> card & 1:
                relocate(errands, later, step)
                score = 2 * cost_from(deal, state, errands, step) + (state.stock >> card & 1)
                relocate(errands, step, later)
                if score < least:
                    best, least = later, score
            passed |= neighbours(card)
        relocate(errands, best, step)
        saved |= least // 2 < cost
        state = after(deal, state, move_for(deal, state, errands[step]))
    return saved


@kernel
def neighbours(card: int) -> int:
    """The card's class and those just above and below it. Their order decides the hops needed."""
    twins = 3 << (card & ~1)
    return twins | twins << 4 | twins >> 4


@kernel
def relocate(errands: Array, source: int, target: int) -> None:
    errand, direction = errands[source], 1 if target > source else -1
    for step in range(source, target, direction):
        errands[step] = errands[step + direction]
    errands[target] = errand


@kernel
def as_moves(deal: Deal, state: State, errands: Array) -> None:
    """Overwrite each errand with its move."""
    for step in range(len(errands)):
        errands[step] = move_for(deal, state, errands[step])
        state = after(deal, state, errands[step])
