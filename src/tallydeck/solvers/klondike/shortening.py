"""Taking the pointless moves out of a win.

The win is rewritten as *errands*, each a card and whether it goes home or to the tableau. Errands
are dropped, joined and reordered for as long as that saves a move. Spelling then puts in the turns
of the stock and the hops between twins that are needed.
"""

from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.solvers.klondike.masks import KINGS, next_in_suit, next_up
from tallydeck.solvers.klondike.moves import (
    LAY,
    NO_MOVE,
    OUT_OF_REACH,
    RAISE,
    SHIFT,
    STOCK_UP,
    WORRY_BACK,
    after,
    face_up,
    fitting_cards,
    turns_to,
    uncovered,
)
from tallydeck.solvers.klondike.states import Array, Deal, State

HOMEWARD = 64  # added to an errand's card
DROPPED = -1
ILLEGAL = OUT_OF_REACH  # the cost of errands that cannot be run


@borrowing
def shorten(deal: Deal, first: State, line: Array) -> int:
    """Overwrite a winning line with one that has no move to spare, and give its length.

    It need not be the shortest.
    """
    for step in range(len(line)):
        line[step] = line[step] & 63 | HOMEWARD * (line[step] >> 6 in (RAISE, STOCK_UP))
    saved = True
    while saved:
        line = line[: tidy(deal, first, line)]
        saved = reorder(deal, first, line)
    state = first
    for step in range(len(line)):
        line[step] = move_for(deal, state, line[step])
        state = after(deal, state, line[step])
    return len(line)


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
    """One, and one more for each turn of the stock before it; or at least ILLEGAL."""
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
def trial(deal: Deal, state: State, errands: Array, last: int, card: int) -> tuple[int, int]:
    """The moves that errands take, hops apart, and the turnovers that they leave.

    It runs only as many as can feel a change to the errands of `card`, up to the one at `last`.
    For a stock card, that is as far as the next stock card.
    """
    cost, moves_the_stock = 0, state.stock >> card & 1
    for step in range(len(errands)):
        move, stock = move_for(deal, state, errands[step]), state.stock
        if move != NO_MOVE:
            cost += move_cost(deal, state, move)
            if cost >= ILLEGAL:
                return ILLEGAL, state.turnovers
            state = after(deal, state, move)
        if step > last and (state.stock != stock or not stock or not moves_the_stock):
            break
    return cost, state.turnovers


@kernel
def tidy(deal: Deal, first: State, errands: Array) -> int:
    """Join errands of the same card wherever one will do. Return how many are left."""
    joined = True
    while joined:
        joined, state, kept = False, first, 0
        for step in range(len(errands)):
            if errands[step] != DROPPED and join_with_next(deal, state, errands[step:]):
                joined = True
            errand, errands[step] = errands[step], DROPPED
            move = move_for(deal, state, errand)
            if move != NO_MOVE:
                state = after(deal, state, move)
                errands[kept] = errand
                kept += 1
        errands = errands[:kept]
    return len(errands)


@kernel
def join_with_next(deal: Deal, state: State, errands: Array) -> bool:
    """Try the first card's next errand alone: in its own place, and then in the first place."""
    errand, later = errands[0], 1
    while later < len(errands) and errands[later] & 63 != errand & 63:
        later += 1
    if later == len(errands):
        return False
    sequel = errands[later]
    for place in (later, 0):
        errands[0] = errands[later] = DROPPED
        errands[place] = sequel
        cost, turnovers = trial(deal, state, errands, later, errand & 63)
        errands[0], errands[later] = errand, sequel
        if cost < ILLEGAL:
            old_cost, old_turnovers = trial(deal, state, errands, later, errand & 63)
            if cost <= old_cost and turnovers >= old_turnovers:
                errands[0] = errands[later] = DROPPED
                errands[place] = sequel
                return True
    return False


@kernel
def reorder(deal: Deal, state: State, errands: Array) -> bool:
    """Bring errands forward so that the stock is turned less. Return whether that saved a move."""
    saved = False
    while state.stock:
        best, saving = best_to_come_first(deal, state, errands)
        relocate(errands, best, 0)
        saved |= saving > 0
        state = after(deal, state, move_for(deal, state, errands[0]))
        errands = errands[1:]
    return saved


@kernel
def best_to_come_first(deal: Deal, state: State, errands: Array) -> tuple[int, int]:
    """The errand that saves most moves by being run now, and how many.

    A tableau errand comes before a stock card though it saves nothing, as it may make room for one.
    """
    best = most = 0
    passed = neighbours(errands[0] & 63)
    placeable = fitting_cards(state), next_up(state.home)
    for later in range(1, len(errands)):
        card = errands[later] & 63
        from_stock = state.stock >> card & 1
        may_gain = from_stock or (best == 0 and state.stock >> (errands[0] & 63) & 1)
        if (placeable[errands[later] // HOMEWARD] & ~passed) >> card & 1 and may_gain:
            relocate(errands, later, 0)
            cost, turnovers = trial(deal, state, errands, later, card)
            relocate(errands, 0, later)
            if cost < ILLEGAL:
                old_cost, old_turnovers = trial(deal, state, errands, later, card)
                if turnovers >= old_turnovers and (old_cost - cost > most or not from_stock):
                    best, most = later, old_cost - cost
        passed |= neighbours(card)
    return best, most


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
