"""Easier games that show a state to be a dead end. Both need every card to be used."""

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, flood, highest, lowest, up_to_last
from tallydeck.solvers.calculation.puzzle import HOME, LANE, LANE_MASK, PILE, TOPS, Puzzle, Words
from tallydeck.solvers.calculation.undoing import in_play, unfilled


@kernel
def is_jammed(puzzle: Puzzle, states: Words, row: int) -> bool:
    """Whether the foundations stick even if new marks shut out nothing.

    One card that can leave also lets every foundation past its rank, so no choice is ever wrong.
    """
    home, tops, stock = states[row, HOME], states[row, TOPS], puzzle.stock
    slots = unfilled(puzzle, tops)
    left, freed, passable, exposed = home, 0, 0, tops
    while slots & ~exposed:
        before = left
        while left & stock and _shows(puzzle, highest(left), home & stock & ~left, exposed & slots):
            left ^= 1 << highest(left)
        dealt, movable = up_to_last(left) & stock, 0
        for pile in range(puzzle.piles):
            word = states[row, PILE + pile]
            movable |= home & stock & ~(up_to_last(word & dealt) >> 1)
            own = 0 if word & dealt else word & ~stock
            while own & left and _shows(puzzle, lowest(own & left), own & ~left, exposed & slots):
                left ^= 1 << lowest(own & left)
        fresh = (movable | (home & ~left)) & ~freed
        if not fresh and left == before:
            break
        while fresh:
            rank = puzzle.rank_of[lowest(fresh)]
            passable |= puzzle.slots_of[rank] & slots
            freed |= puzzle.cards_of[rank]
            fresh &= ~freed
        exposed = flood(tops, passable)
    return bool(slots & ~exposed)


@kernel
def _shows(puzzle: Puzzle, card: int, gone: int, exposed: int) -> bool:
    """Whether an exposed slot is left for a card, after the cards that had to go before it."""
    rank = puzzle.rank_of[card]
    return count(exposed & puzzle.slots_of[rank]) > count(gone & puzzle.cards_of[rank])


@kernel
def parks_a_fitting_card(puzzle: Puzzle, states: Words, row: int) -> bool:
    """Whether some foundation needs a parked card as it is turned, however it times its building.

    This plays forwards, and keeps the heights that each foundation may have reached.
    """
    home, stock = states[row, HOME], puzzle.stock
    heights = goal = below_goal = 0
    for lane in range(0, 4 * LANE, LANE):
        heights |= 1 << (lane + 13 - count(puzzle.open >> lane & LANE_MASK))
        top = 1 << (lane + 13 - lowest(states[row, TOPS] >> lane))
        goal |= top
        below_goal |= top - (1 << lane)
    passable = 0
    for card in range(highest(in_play(puzzle, states, row)) + 1):
        needing = puzzle.heights_needing[puzzle.rank_of[card]]
        if home >> card & 1:
            passable |= needing & below_goal
        elif stock >> card & 1:
            heights = flood(heights, passable) & ~needing
    return flood(heights, passable) & goal != goal
