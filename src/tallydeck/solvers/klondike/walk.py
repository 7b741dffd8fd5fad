"""The depth-first search, which can pause and go on.

`path` has a row for each state from the first to the current one: the `State`, the move being
tried from it, and the cards still to try for each kind of move. `tally` holds the counters.
"""

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, highest, lowest
from tallydeck.solvers.klondike.masks import EVERY_CARD
from tallydeck.solvers.klondike.moves import (
    KINDS,
    LAY,
    NO_MOVE,
    RAISE,
    SHIFT,
    STOCK_UP,
    WORRY_BACK,
    after,
    choices,
    forced_move,
    places_ahead,
    places_offered,
    purposeful,
)
from tallydeck.solvers.klondike.relaxed import ALIVE, UNDECIDED, judge
from tallydeck.solvers.klondike.states import UNLIMITED, Array, Deal, State, load, store
from tallydeck.solvers.klondike.visited import KEY, PLACES, row_for

MOVE = 7
UNTRIED = 8
PATH_WIDTH = UNTRIED + KINDS

DEPTH, STATES, ROWS_USED = range(3)
TALLY_SIZE = 3

WON, LOST, PAUSED = range(3)
LEAST_FUEL = 64  # enough for the relaxed game to get back to where it paused, and further


@kernel
def walk(
    deal: Deal, path: Array, table: Array, memo: Array, agenda: Array, tally: Array, stop: int
) -> int:
    """Search until `stop` states are counted or an array is full. An empty memo is not used."""
    depth = tally[DEPTH]
    state = load(path, depth)
    while tally[STATES] < stop and depth + 1 < len(path) and 2 * tally[ROWS_USED] < len(table):
        if state.home == EVERY_CARD:
            return WON
        for kind in range(KINDS):
            path[depth, UNTRIED + kind] = 0
        move = forced_move(deal, state)
        if move == NO_MOVE:
            row, fate = row_for(table, state.key), ALIVE
            if len(memo) and not table[row, KEY] and has_progressed(path, depth):
                fuel = max(LEAST_FUEL, stop - tally[STATES])
                fate, opened = judge(deal, memo, agenda, state, fuel)
                tally[STATES] += opened
            if fate == UNDECIDED:
                return PAUSED
            if fate == ALIVE:
                visit(deal, path, table, tally, row, state)
            depth, move = next_move(path, depth)
            if move == NO_MOVE:
                return LOST
            state = load(path, depth)
        path[depth, MOVE] = move
        state = after(deal, state, move)
        depth = tally[DEPTH] = depth + 1
        store(path, depth, state)
    return PAUSED


@kernel
def has_progressed(path: Array, depth: int) -> bool:
    """Whether the last move was one that the relaxed game notices."""
    if depth == 0:
        return True
    before, now = load(path, depth - 1), load(path, depth)
    return before.anchored != now.anchored or before.stock != now.stock


@kernel
def visit(deal: Deal, path: Array, table: Array, tally: Array, row: int, state: State) -> None:
    """Record the current state, and list its moves unless it offers nothing new."""
    first_time = table[row, KEY] == 0
    places = places_offered(deal.draw, state) & ~table[row, PLACES]
    if not (first_time or places):
        return
    table[row, KEY] = state.key
    table[row, PLACES] |= places
    tally[STATES] += 1
    tally[ROWS_USED] += first_time
    if first_time and 0 < state.turnovers < UNLIMITED:
        # Left out of the table, as a later visit may reach these without spending a turnover.
        places |= places_ahead(deal.draw, count(state.stock), 0)
    options = choices(deal, state, places)
    for kind in range(KINDS):
        path[tally[DEPTH], UNTRIED + kind] = options[kind]
    coming_down, going_up = purposeful(deal, state)
    path[tally[DEPTH], UNTRIED + LAY] &= coming_down
    path[tally[DEPTH], UNTRIED + WORRY_BACK] &= coming_down
    path[tally[DEPTH], UNTRIED + STOCK_UP] &= going_up


@kernel
def next_move(path: Array, depth: int) -> tuple[int, int]:
    """Back up to the last state with a move untried, and take it.

    High cards are laid first, as others can follow them. Of the rest, low cards go first.
    """
    while depth >= 0:
        for kind in (RAISE, STOCK_UP, SHIFT, LAY, WORRY_BACK):
            cards = path[depth, UNTRIED + kind]
            if cards:
                card = highest(cards) if kind == LAY else lowest(cards)
                path[depth, UNTRIED + kind] = cards ^ 1 << card
                return depth, kind << 6 | card
        depth -= 1
    return 0, NO_MOVE
