"""How unpromising a state looks. This orders the search, and no verdict depends on the weights.

The cards that are home get a rough plan: of each rank, the earliest copy has the deepest slot. A
card *waits* if it comes before a card that its foundation needs sooner. Those that wait for the
same card are a *queue*. Cards that come in the order of their queue are a *chain*, and no two of
them can share a pile.
"""

from tallydeck.kernels.compiling import inlined, kernel
from tallydeck.kernels.intrinsics.bits import count, lowest, up_to_last
from tallydeck.solvers.calculation.puzzle import HOME, LANE, LANE_MASK, PILE, TOPS, Puzzle, Words
from tallydeck.solvers.calculation.undoing import in_play, unfilled

IMPOSSIBLE = 1 << 40

# The features, by their places among the puzzle's weights.
WAIT = 0  # each turn that a card waits
CLASH = 1  # each pair of cards in a chain
IMBALANCE = 2  # the squares of the foundations' unfilled slots, summed
UNRETURNED = 3  # each card that has yet to return to the pile that it began on
SHUT = 4  # each card that a pile shuts out
SHUT_EVERYWHERE = 5  # each stock card that every pile shuts out
SHUT_BUT_ONE = 6  # each stock card that at most one pile takes
SHUT_FOR = 7  # each card shut out, times the cards that must leave before it is let in
MARKED = 8  # each pile that shuts out anything
BURIED_FOR = 9  # like SHUT_FOR, for the cards that a pile began with
BARRED = 10  # each pile that a waiting card could not wait on
SQUEEZED = 11  # four: each waiting card whose chain has at most -2, -1, 0, 1 spare piles
FITS = 15  # four, for `must_play`: see `_fitting_cost`

FREE_WEIGHTS = (7, 12, 32, 560, 48, 48, 12, 3, 150, 48, 33, 160, 850, 44, 30)
MUST_PLAY_WEIGHTS = (2, 4, 7, 480, 10, 32, 6, 0, 110, 30, 35, 120, 800, 54, 34, 900, 680, 500, 30)


@inlined
def schedule_cost(puzzle: Puzzle, states: Words, row: int) -> int:
    """Make the plan, and price it. The cost is `IMPOSSIBLE` if some slot has no card left."""
    home, stock = states[row, HOME], puzzle.stock
    slots = unfilled(puzzle, states[row, TOPS])
    waits = clashes = imbalance = missing = queues = fitting = hurried = 0
    chains = (0, 0, 0, 0)
    for lane in range(0, 4 * LANE, LANE):
        height = count(slots & (LANE_MASK << lane))
        top = lane + lowest(states[row, TOPS] >> lane)
        imbalance += height * height
        now, queue = count(~stock & up_to_last(stock)) - 1, 0
        for slot in range(top + height - 1, top - 1, -1):
            cards = puzzle.cards_of[puzzle.rank_at[slot]]
            copies = _without_first(cards & home, count(slots & puzzle.rivals[slot]))
            card, bit = lowest(copies), copies & -copies
            missing |= copies == 0
            passed_over = cards & (bit - 1) & -1 << (now + 1 & 63)
            fitting, hurried = fitting | passed_over, hurried | (0 if queue else passed_over)
            queue = queue | (bit & stock) if card <= now else 0
            now = max(now, card)
            waits += now - card
            clashes += count(queue & (bit - 1))
            chains = _chained(chains, queue & bit, queue & (bit - 1))
            queues += queue == bit
            if queue:
                puzzle.waiting[queues - 1], puzzle.until[queues - 1] = queue, (2 << now) - 1
        if top > lane:
            passed_over = puzzle.cards_of[puzzle.rank_at[top - 1]] & -1 << (now + 1 & 63)
            fitting, hurried = fitting | passed_over, hurried | (0 if queue else passed_over)
    puzzle.chained[0], puzzle.chained[1], puzzle.chained[2], puzzle.chained[3] = chains
    puzzle.queues = queues
    return int(
        missing * 2 * IMPOSSIBLE
        + waits * puzzle.weights[WAIT]
        + clashes * puzzle.weights[CLASH]
        + imbalance * puzzle.weights[IMBALANCE]
        + count(home & ~stock) * puzzle.weights[UNRETURNED]
        + (_fitting_cost(puzzle, states, row, fitting, hurried) if puzzle.must_play else 0)
    )


@kernel
def _without_first(cards: int, how_many: int) -> int:
    cards &= cards - (how_many > 0)
    cards &= cards - (how_many > 1)
    return cards & (cards - (how_many > 2))


@kernel
def _chained(chains: tuple[int, int, int, int], bit: int, before: int) -> tuple[int, int, int, int]:
    """Add a waiting card to the sets of those that end a chain of at least 1, 2, 3 and 4 cards."""
    one, two, three, four = chains
    return (
        one | bit,
        two | (bit if before else 0),
        three | (bit if before & two else 0),
        four | (bit if before & three else 0),
    )


@inlined
def _fitting_cost(puzzle: Puzzle, states: Words, row: int, fitting: int, hurried: int) -> int:
    """The cost of cards that are parked, or wait, though they fit a foundation as they are turned.

    They are `hurried` if that foundation cannot dodge them by leaving its last card in the waste.
    """
    parked = up_to_last(in_play(puzzle, states, row)) & puzzle.stock & ~states[row, HOME]
    return int(
        count(hurried & parked) * puzzle.weights[FITS]
        + count(fitting & parked) * puzzle.weights[FITS + 1]
        + count(hurried & puzzle.chained[0]) * puzzle.weights[FITS + 2]
        + count(fitting & puzzle.chained[0]) * puzzle.weights[FITS + 3]
    )


@inlined
def pile_cost(puzzle: Puzzle, states: Words, row: int) -> int:
    """The cost of the marks, given the plan that `schedule_cost` made last."""
    stock = puzzle.stock
    home = states[row, HOME] & stock
    cost, least, second = _squeeze_cost(puzzle, states, row), 64, 64
    for pile in range(puzzle.piles):
        word = states[row, PILE + pile]
        marks, shut = word & stock, 0
        if marks:
            buried = count(word & ~stock) * count(home >> lowest(marks))
            cost += puzzle.weights[MARKED] + buried * puzzle.weights[BURIED_FOR]
        while marks:
            beneath = count(home & ((marks & -marks) - 1))
            cost += (beneath - shut) * (count(home) - beneath) * puzzle.weights[SHUT_FOR]
            shut = beneath
            marks &= marks - 1
        cost += shut * puzzle.weights[SHUT]
        least, second = min(least, shut), min(second, max(least, shut))
    cost += least * puzzle.weights[SHUT_EVERYWHERE] + second * puzzle.weights[SHUT_BUT_ONE]
    return int(cost)


@inlined
def _squeeze_cost(puzzle: Puzzle, states: Words, row: int) -> int:
    """A card cannot wait on a pile that gets a mark while it waits, and its chain needs others."""
    cost = one = two = three = four = five = 0  # the cards that have at least so many piles
    for pile in range(puzzle.piles):
        marks, barred = states[row, PILE + pile] & puzzle.stock, 0
        for queue in range(puzzle.queues * (marks != 0)):
            barred |= puzzle.waiting[queue] & up_to_last(marks & puzzle.until[queue]) >> 1
        cost += count(barred) * puzzle.weights[BARRED]
        free = ~barred
        five, four, three = five | four & free, four | three & free, three | two & free
        two, one = two | one & free, one | free
    piles = (one, two, three, four, five)
    for spare in range(-2, 2):
        squeezed = 0
        for chain in range(max(0, -spare - 1), 4):
            squeezed |= puzzle.chained[chain] & ~piles[min(chain + spare + 1, 4)]
        cost += count(squeezed) * puzzle.weights[SQUEEZED + 2 + spare]
    return int(cost)
