"""One pass of a beam search, a layer for each card taken off the foundations.

- `states`: two layers of `width` rows, used in turn, and a last row for scratch.
- `trail[layer, n]`: how the layer's state `n` arose, as `parent << MOVE_BITS | move`.
- `offers[layer & 1]`: the moves into a layer, as `next offer << 32 | parent << MOVE_BITS | move`.
  They are chained by cost from `buckets[layer & 1]`, so that no sorting is needed. 0 ends a chain.
- `seen`: a hash table of `layer * width + n + 1`. Entries of earlier layers count as empty.
- `progress`: the counters below, which let a pass stop and go on.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.kernels.intrinsics.bits import count, lowest, scramble
from tallydeck.solvers.calculation.cost import IMPOSSIBLE, pile_cost, schedule_cost
from tallydeck.solvers.calculation.pruning import is_jammed, parks_a_fitting_card
from tallydeck.solvers.calculation.puzzle import HOME, LANE, MOVE_BITS, PILE, TOPS, Puzzle, Words
from tallydeck.solvers.calculation.undoing import sources, undo

Numbers = NDArray[np.int32]

RUNNING, WON, LOST, TOO_NARROW = range(4)
LAYER, KEPT, BUCKET, LAST_BUCKET, OFFERS, LOWEST, HIGHEST, BASE, TRIMMED, VISITED = range(10)
MAX_WIDTH = 1 << (31 - MOVE_BITS)
MOVE_MASK = (1 << MOVE_BITS) - 1
BUCKETS = 2048
COST_SHIFT = 3
OFFERS_A_STATE = 16
SPARE_OFFERS = 128
_LAYERS = 53


class Beam:
    def __init__(self, puzzle: Puzzle, width: int) -> None:
        self.puzzle = puzzle
        self.states = np.empty((2 * width + 1, PILE + puzzle["piles"]), np.int64)
        self.trail = np.empty((_LAYERS, width), np.int32)
        self.offers = np.empty((2, OFFERS_A_STATE * width + SPARE_OFFERS), np.int64)
        self.buckets = np.zeros((2, BUCKETS), np.int32)
        self.seen = np.zeros(2 << width.bit_length(), np.int32)
        self.progress = np.zeros(VISITED + 1, np.int64)

    @staticmethod
    def widest(memory: int, piles: int) -> int:
        """The greatest width whose tables fit in so many bytes."""
        fixed = 8 * BUCKETS + 16 * SPARE_OFFERS + 4096
        a_state = 16 * (PILE + piles) + 4 * _LAYERS + 16 * OFFERS_A_STATE + 16
        return min(MAX_WIDTH, (memory - fixed) // a_state)

    @property
    def visited(self) -> int:
        return int(self.progress[VISITED])

    def run(self, states: int) -> int:
        """Visit at most so many more states, and say how the pass stands."""
        tables = self.states, self.trail, self.offers, self.buckets, self.seen
        return _run(self.puzzle, *tables, self.progress, states)

    def line(self) -> list[int]:
        """The moves of a pass that has won, in the order of play."""
        moves, state, step_at = [], 0, self.trail.item
        for layer in range(self.progress[LAYER], 0, -1):
            step = step_at(layer, state)
            state = step >> MOVE_BITS
            moves.append(step & MOVE_MASK)
        return moves


@borrowing
def _run(
    puzzle: Puzzle,
    states: Words,
    trail: Numbers,
    offers: Words,
    buckets: Numbers,
    seen: Numbers,
    progress: Words,
    allowance: int,
) -> int:
    width = trail.shape[1]
    for _ in range(allowance):
        layer = progress[LAYER]
        row = (layer & 1) * width + progress[KEPT]
        if layer == 0:
            for word in range(states.shape[1]):
                states[row, word] = puzzle.start[word]
        else:
            step = _take_offer(offers, buckets, progress)
            trail[layer, progress[KEPT]] = step
            parent = (~layer & 1) * width + (step >> MOVE_BITS)
            undo(puzzle, states, parent, step & MOVE_MASK, row)
        progress[VISITED] += 1
        if _is_new(states, seen, layer, progress[KEPT]) and not _is_dead(puzzle, states, row):
            if layer == count(puzzle.open):
                return WON
            _offer_moves(puzzle, states, row, offers, buckets, progress)
            _remember(states, seen, layer, progress[KEPT])
            progress[KEPT] += 1
        if not _find_offer(buckets, progress, width):
            return TOO_NARROW if progress[TRIMMED] else LOST
    return RUNNING


@kernel
def _is_dead(puzzle: Puzzle, states: Words, row: int) -> bool:
    if puzzle.must_play and parks_a_fitting_card(puzzle, states, row):
        return True
    return puzzle.whole != 0 and is_jammed(puzzle, states, row)


@kernel
def _take_offer(offers: Words, buckets: Numbers, progress: Words) -> int:
    side = progress[LAYER] & 1
    offer = offers[side, buckets[side, progress[BUCKET]]]
    buckets[side, progress[BUCKET]] = offer >> 32
    return int(offer & 0x7FFF_FFFF)


@kernel
def _find_offer(buckets: Numbers, progress: Words, width: int) -> bool:
    """Point `BUCKET` at the cheapest offer, in the next layer if this one is full or finished."""
    side = progress[LAYER] & 1
    for bucket in range(progress[BUCKET], progress[LAST_BUCKET] + 1):
        if buckets[side, bucket]:
            if progress[KEPT] < width:
                progress[BUCKET] = bucket
                return True
            progress[TRIMMED] = 1
            buckets[side, bucket : progress[LAST_BUCKET] + 1] = 0
            break
    if not progress[OFFERS]:
        return False
    progress[LAYER] += 1
    progress[BUCKET], progress[LAST_BUCKET] = progress[LOWEST], progress[HIGHEST]
    progress[KEPT] = progress[OFFERS] = 0
    return True


@kernel
def _offer_moves(
    puzzle: Puzzle, states: Words, row: int, offers: Words, buckets: Numbers, progress: Words
) -> None:
    scratch = len(states) - 1
    tops = states[row, TOPS] & puzzle.open
    tops &= ~(tops << LANE & puzzle.twins)  # Of foundations that stand alike, one will do.
    while tops:
        slot = lowest(tops)
        tops &= tops - 1
        copies = states[row, HOME] & puzzle.cards_of[puzzle.rank_at[slot]]
        while copies:
            card = lowest(copies)
            copies &= copies - 1
            places = sources(puzzle, states, row, card)
            scheduled, schedule = -1, 0
            while places:
                move = card << 5 | lowest(places) << 2 | slot // LANE
                places &= places - 1
                undo(puzzle, states, row, move, scratch)
                if states[scratch, HOME] != scheduled:
                    scheduled = states[scratch, HOME]
                    schedule = schedule_cost(puzzle, states, scratch)
                if schedule < IMPOSSIBLE:
                    cost = schedule + pile_cost(puzzle, states, scratch)
                    _offer(offers, buckets, progress, move, cost >> COST_SHIFT)


@kernel
def _offer(offers: Words, buckets: Numbers, progress: Words, move: int, cost: int) -> None:
    number, side = progress[OFFERS] + 1, ~progress[LAYER] & 1
    if number == 1:
        progress[BASE] = cost - BUCKETS // 2
        progress[LOWEST] = progress[HIGHEST] = BUCKETS // 2
    if number == offers.shape[1]:
        progress[TRIMMED] = 1
    else:
        bucket = min(max(cost - progress[BASE], 0), BUCKETS - 1)
        offers[side, number] = buckets[side, bucket] << 32 | progress[KEPT] << MOVE_BITS | move
        buckets[side, bucket] = progress[OFFERS] = number
        progress[LOWEST] = min(progress[LOWEST], bucket)
        progress[HIGHEST] = max(progress[HIGHEST], bucket)


@kernel
def _is_new(states: Words, seen: Numbers, layer: int, number: int) -> bool:
    return bool(seen[_place(states, seen, layer, number)] <= layer * (len(states) // 2))


@kernel
def _remember(states: Words, seen: Numbers, layer: int, number: int) -> None:
    seen[_place(states, seen, layer, number)] = layer * (len(states) // 2) + number + 1


@kernel
def _place(states: Words, seen: Numbers, layer: int, number: int) -> int:
    """Where the table holds a state or its like, or else the free place for it."""
    width = len(states) // 2
    first_row = (layer & 1) * width
    row = first_row + number
    key = scramble(scramble(states[row, HOME]) + states[row, TOPS])
    for word in range(PILE, states.shape[1]):
        key += scramble(states[row, word])
    place = key >> 32 & (len(seen) - 1)
    while seen[place] > layer * width:
        if _are_alike(states, row, first_row + seen[place] - layer * width - 1):
            break
        place = (place + 1) & (len(seen) - 1)
    return place


@kernel
def _are_alike(states: Words, row: int, other: int) -> bool:
    """Whether two states are the same but for the order of their piles."""
    alike = states[row, HOME] == states[other, HOME] and states[row, TOPS] == states[other, TOPS]
    for pile in range(PILE, states.shape[1] if alike else 0):
        surplus = 0
        for word in range(PILE, states.shape[1]):
            surplus += states[row, word] == states[row, pile]
            surplus -= states[other, word] == states[row, pile]
        alike &= surplus == 0
    return bool(alike)
