"""The depth-first search, which can pause and go on.

`path` has a row for each state from the first to the current one: the `State`, the move being
tried from it, and the cards still to try for each kind of move.
"""

from tallydeck.kernels.compiling import borrowing, kernel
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
)
from tallydeck.solvers.klondike.relaxed import ALIVE, UNDECIDED, judge
from tallydeck.solvers.klondike.states import UNLIMITED, Array, Deal, State, load, store
from tallydeck.solvers.klondike.visited import KEY, PLACES, row_for

MOVE = 7
UNTRIED = 8
PATH_WIDTH = UNTRIED + KINDS

# An order has four bits for each kind of move, from the first tried. Low cards go first in a kind,
# unless it has HIGH_FIRST.
HIGH_FIRST = 8
ORDERS = tuple(
    sum(kind << 4 * turn for turn, kind in enumerate((*kinds, WORRY_BACK)))
    for kinds in (
        (RAISE, STOCK_UP, SHIFT, LAY | HIGH_FIRST),
        (SHIFT, RAISE, STOCK_UP, LAY | HIGH_FIRST),
        (SHIFT | HIGH_FIRST, LAY | HIGH_FIRST, RAISE, STOCK_UP),
        (RAISE, SHIFT, STOCK_UP, LAY),
    )
)

WON, LOST, PAUSED = range(3)
LEAST_FUEL = 64  # enough for the relaxed game to get back to where it paused, and further


@borrowing
def walk(
    deal: Deal,
    path: Array,
    table: Array,
    memo: Array,
    agenda: Array,
    depth: int,
    order: int,
    allowance: int,
    room: int,
) -> tuple[int, int, int, int]:
    """Search on from `depth`, for `allowance` states or until `room` rows of the table are added.

    It gives the outcome, the depth, the states and the rows. An empty memo is not used.
    """
    state, states, rows = load(path, depth), 0, 0
    while states < allowance and rows < room and depth + 1 < len(path):
        if state.home == EVERY_CARD:
            return WON, depth, states, rows
        for kind in range(KINDS):
            path[depth, UNTRIED + kind] = 0
        move = forced_move(deal, state)
        if move == NO_MOVE:
            fate = ALIVE
            if len(memo) and has_progressed(path, depth):
                fuel = max(LEAST_FUEL, allowance - states)
                fate, opened = judge(deal, memo, agenda, state, fuel)
                states += opened
            if fate == UNDECIDED:
                break
            if fate == ALIVE:
                row = row_for(table, state.key)
                rows += table[row, KEY] == 0
                states += visit(deal, path, depth, table, row, state)
            depth, move = next_move(path, depth, order)
            if move == NO_MOVE:
                return LOST, depth, states, rows
            state = load(path, depth)
        path[depth, MOVE] = move
        state = after(deal, state, move)
        depth += 1
        store(path, depth, state)
    return PAUSED, depth, states, rows


@kernel
def has_progressed(path: Array, depth: int) -> bool:
    """Whether the last move was one that the relaxed game notices."""
    if depth == 0:
        return True
    before, now = load(path, depth - 1), load(path, depth)
    return before.anchored != now.anchored or before.stock != now.stock


@kernel
def visit(deal: Deal, path: Array, depth: int, table: Array, row: int, state: State) -> bool:
    """Record the current state and list its moves, if it offers anything new."""
    first_time = table[row, KEY] == 0
    places = places_offered(deal, state) & ~table[row, PLACES]
    if not (first_time or places):
        return False
    table[row, KEY] = state.key
    table[row, PLACES] |= places
    if first_time and 0 < state.turnovers < UNLIMITED:
        # Left out of the table, as a later visit may reach these without spending a turnover.
        places |= places_ahead(deal.draw, count(state.stock), 0)
    options = choices(deal, state, places)
    for kind in range(KINDS):
        path[depth, UNTRIED + kind] = options[kind]
    return True


@borrowing
def first_fork(path: Array, depth: int) -> int:
    """The first state above `depth` with a move untried, or `depth` if there is none."""
    for row in range(depth):
        for kind in range(KINDS):
            if path[row, UNTRIED + kind]:
                return row
    return depth


@kernel
def next_move(path: Array, depth: int, order: int) -> tuple[int, int]:
    """Back up to the last state with a move untried, and take it."""
    while depth >= 0:
        for turn in range(KINDS):
            kind = order >> 4 * turn & 7
            cards = path[depth, UNTRIED + kind]
            if cards:
                card = highest(cards) if order >> 4 * turn & HIGH_FIRST else lowest(cards)
                path[depth, UNTRIED + kind] = cards ^ 1 << card
                return depth, kind << 6 | card
        depth -= 1
    return 0, NO_MOVE
