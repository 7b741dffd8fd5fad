"""How unpromising a state looks. This orders the search, and no verdict depends on the weights."""

from tallydeck.kernels.compiling import inlined
from tallydeck.solvers.calculation.bits import count, first, up_to_last
from tallydeck.solvers.calculation.puzzle import (
    CARDS_OF,
    HOME,
    LANE,
    LANE_MASK,
    MUST_PLAY,
    PILE,
    PILES,
    RANK_AT,
    RIVALS,
    STOCK,
    TOPS,
    WEIGHTS,
    Words,
)
from tallydeck.solvers.calculation.undoing import in_play, unfilled

IMPOSSIBLE = 1 << 40

WAIT = WEIGHTS  # each turn that a card would wait for its slot
CLASH = WEIGHTS + 1  # each pair of one foundation's waiting cards that could not share a pile
DETOUR = WEIGHTS + 2  # each card that would wait at all
FIT = WEIGHTS + 3  # under `must_play`, each parked card that would have fitted
LATENESS = WEIGHTS + 4  # the numbers of the cards that are home, summed
IMBALANCE = WEIGHTS + 5  # the squares of the foundations' unfilled slots, summed
PARKED = WEIGHTS + 6  # each card that has been turned and is not home
UNRETURNED = WEIGHTS + 7  # each card that has yet to return to the pile that it began on
SHUT = WEIGHTS + 8  # each card that a pile shuts out
SHUT_EVERYWHERE = WEIGHTS + 9  # each stock card that every pile shuts out
SHUT_FOR = WEIGHTS + 10  # each card shut out, times the cards that must leave before it is let in
MARKED = WEIGHTS + 11  # each pile that shuts out anything
BURIED_FOR = WEIGHTS + 12  # like SHUT_FOR, for the cards that a pile began with
SHUT_BUT_ONE = WEIGHTS + 13  # each stock card that at most one pile takes

FREE_WEIGHTS = (8, 60, 20, 0, 8, 0, 0, 100, 40, 40, 4, 50, 8, 10)
MUST_PLAY_WEIGHTS = (8, 60, 20, 300, 8, 0, 0, 100, 40, 40, 4, 50, 8, 10)


@inlined
def schedule_cost(puzzle: Words, states: Words, row: int) -> int:
    """The cost of a rough plan for the cards that are home: the earliest copy to the deepest slot.

    It is at least `IMPOSSIBLE` if some slot has no card left.
    """
    home, stock = states[row, HOME], puzzle[STOCK]
    slots = unfilled(puzzle, states[row, TOPS])
    turned = up_to_last(in_play(puzzle, states, row)) & stock
    parked = turned & ~home if puzzle[MUST_PLAY] else 0
    waits = clashes = detours = fits = lateness = imbalance = missing = 0
    for lane in range(0, 4 * LANE, LANE):
        own = slots & (LANE_MASK << lane)
        top = lane + first(states[row, TOPS] >> lane)
        imbalance += count(own) * count(own)
        now, waiting = count(~stock & up_to_last(stock)) - 1, 0
        for slot in range(top + count(own) - 1, top - 1, -1):
            cards = puzzle[CARDS_OF + puzzle[RANK_AT + slot]]
            copies = _without_first(cards & home, count(slots & puzzle[RIVALS + slot]))
            missing |= copies == 0
            card, bit = first(copies), copies & -copies
            fits += count(parked & cards & (bit - 1) & (-1 << (now + 1 & 63)))
            waiting = waiting | (bit & stock) if card <= now else 0
            clashes += count(waiting & (bit - 1))
            detours += card <= now
            now = max(now, card)
            waits += now - card
            lateness += card
        if top > lane:
            fits += count(
                parked & puzzle[CARDS_OF + puzzle[RANK_AT + top - 1]] & -1 << (now + 1 & 63)
            )
    return int(
        missing * 2 * IMPOSSIBLE
        + waits * puzzle[WAIT]
        + clashes * puzzle[CLASH]
        + detours * puzzle[DETOUR]
        + fits * puzzle[FIT]
        + lateness * puzzle[LATENESS]
        + imbalance * puzzle[IMBALANCE]
        + count(turned & ~home) * puzzle[PARKED]
        + count(home & ~stock) * puzzle[UNRETURNED]
    )


@inlined
def _without_first(cards: int, how_many: int) -> int:
    cards &= cards - (how_many > 0)
    cards &= cards - (how_many > 1)
    return cards & (cards - (how_many > 2))


@inlined
def pile_cost(puzzle: Words, states: Words, row: int) -> int:
    stock = puzzle[STOCK]
    home = states[row, HOME] & stock
    cost, least, second = 0, 64, 64
    for pile in range(puzzle[PILES]):
        word = states[row, PILE + pile]
        marks, shut = word & stock, 0
        if marks:
            buried = count(word & ~stock) * count(home >> first(marks))
            cost += puzzle[MARKED] + buried * puzzle[BURIED_FOR]
        while marks:
            beneath = count(home & ((marks & -marks) - 1))
            cost += (beneath - shut) * (count(home) - beneath) * puzzle[SHUT_FOR]
            shut = beneath
            marks &= marks - 1
        cost += shut * puzzle[SHUT]
        least, second = min(least, shut), min(second, max(least, shut))
    return int(cost + least * puzzle[SHUT_EVERYWHERE] + second * puzzle[SHUT_BUT_ONE])
