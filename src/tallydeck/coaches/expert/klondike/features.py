"""Describing a state to the network, card by card.

A feature is the number of a row of weights. None names a suit, so positions that differ only by an
exchange of like suits or of the colours look the same.

`facts` has a row for each card, at `card + MARGIN`, with spare rows below the Aces and above the
Kings. A row holds the card's features and then its working values. The row `WHOLE` holds the
features of the position as a whole, and the row `ORDER` lists the stock's rows by place, and
then `END`.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.goals import CARD_HOME, STANDARD
from tallydeck.coaches.expert.klondike.states import (
    Array,
    State,
    face_up,
    fitting,
    gaps,
    offered,
    signed,
)
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.kernels.intrinsics.memory import Blocks
from tallydeck.solvers.klondike.masks import (
    KINGS,
    Cards,
    and_higher,
    lower_in_suit,
    next_up,
    safe_cards,
)
from tallydeck.solvers.klondike.moves import places_ahead
from tallydeck.solvers.klondike.states import UNLIMITED

Facts = NDArray[np.uint16]

MARGIN = 4
END = MARGIN + 52  # also the row that stands for no card
WHOLE, ORDER = END + MARGIN, END + MARGIN + 1
FACTS_SHAPE = (ORDER + 1, 32)
CARD_FEATURES, WHOLE_FEATURES = 9, 13
STATUS, LADDER, BURDEN, ROOT = range(CARD_FEATURES, CARD_FEATURES + 4)

GONE, HOME, LOOSE, UNSEEN, LAST_TOP, TOP, OFFERED, COVERED = range(8)
PAIRS = 37  # of statuses in either order, and one for no class at all

# Each name is the first row of a family of features.
_families = Blocks()
BY_RANK = _families.add(8 * 13)
BY_TWIN = _families.add(8 * 8 * 9)
BY_PARENTS = _families.add(8 * PAIRS * 2)
BY_CHILDREN = _families.add(8 * PAIRS)
BY_SUIT = _families.add(8 * 80)
BY_LADDER = _families.add(8 * 48)
BY_PLACE = _families.add(24 * 4)
BY_REGROUPING = _families.add(3 * 16 * 4)
BY_CURSOR = _families.add(9 * 4 * 3)
BY_ROOT = _families.add(8 * 8)
BY_BURDEN = _families.add(8 * 20)
BY_STAGE = _families.add(8 * 12)
STOCK_SIZE = _families.add(25 * 3)
FACE_DOWN = _families.add(22)
TURNING = _families.add(9 * 4)
RULES = _families.add(2 * 7)
UNTURNED = _families.add(25)
GOAL = _families.add(STANDARD + 4 + 11)
COLUMN = _families.add(8)
FEATURES = _families.rows

# A ladder is the stock cards that must be laid before a card has a place. Its code is 12 times how
# it ends, plus 3 times its length, plus how many of its cards are not on offer.
ENDS_IN_PLACE, NEEDS_GAP, NEEDS_UNSEEN, NO_LADDER = 0, 12, 24, 36


@kernel
def describe(facts: Facts, notes: Array, state: State) -> int:
    """Fill in the facts. Give the first row that matters: lower ranks are all home."""
    first = MARGIN + (lowest(~state.home | KINGS) & ~3)
    in_reach = offered(notes, state)
    _mark_statuses(facts, notes, state, in_reach)
    _trace_ladders(facts, notes, state, in_reach, first)
    _trace_burdens(facts, state, first)
    _describe_cards(facts, state, in_reach, first)
    _describe_stock(facts, notes, state, in_reach)
    _describe_whole(facts, notes, state)
    return first


@kernel
def _mark_statuses(facts: Facts, notes: Array, state: State, in_reach: Cards) -> None:
    hiding, rest = 0, state.tops
    while rest:
        hiding |= (notes[lowest(rest)] > 0) << lowest(rest)
        rest &= rest - 1
    # The three bits of the status, as sets of cards.
    ones = state.home & ~safe_cards(state.home) | state.unseen | hiding | state.stock & ~in_reach
    twos, fours = ~(state.home | state.tops), state.tops | state.stock
    for card in range(52):
        status = ones >> card & 1 | (twos >> card & 1) << 1 | (fours >> card & 1) << 2
        facts[card + MARGIN, STATUS] = status


@kernel
def _trace_ladders(facts: Facts, notes: Array, state: State, in_reach: Cards, first: int) -> None:
    """From the Kings down: each class's ladder, and the depth of the column that it hangs from."""
    fits = fitting(state)
    for card in range(50, first - MARGIN - 1, -2):
        at, parents = card + MARGIN, 3 << card + 4
        ladder = NEEDS_GAP if card >= 48 else NEEDS_UNSEEN if parents & state.unseen else NO_LADDER
        if parents & state.stock:
            above = signed(facts[at + 4, LADDER])
            ladder = above + 3 * (above % 12 < 9) + (above % 3 < 2 and not parents & in_reach)
        facts[at, LADDER] = ENDS_IN_PLACE if fits >> card & 1 else ladder
        root = 7 if card >= 48 else signed(facts[at + 4, ROOT])
        tops = parents & state.tops
        if tops:
            root = max(notes[lowest(tops)], notes[lowest(tops) | tops >> card + 5])
        facts[at, ROOT] = root


@kernel
def _trace_burdens(facts: Facts, state: State, first: int) -> None:
    """From the Aces up: the run on each class, as 4 times its length plus the unseen cards that
    its worst card must wait for."""
    loose = face_up(state) & ~state.tops
    for card in range(first - MARGIN, 52, 2):
        at, burden = card + MARGIN, 0
        children = loose & (3 << card) >> 4
        if children:
            below = signed(facts[at - 4, BURDEN])
            one = count(lower_in_suit(lowest(children)) & state.unseen)
            other = count(lower_in_suit(lowest(children) | children >> card - 3) & state.unseen)
            burden = 4 * min(below // 4 + 1, 4) + max(below % 4, min(one, other, 3))
        facts[at, BURDEN] = burden


@kernel
def _pair(facts: Facts, at: int) -> int:
    one, other = signed(facts[at, STATUS]), signed(facts[at + 1, STATUS])
    return max(one, other) * (max(one, other) + 1) // 2 + min(one, other)


@kernel
def _bare(state: State, card: int) -> int:
    """How many cards of the class have nothing on them."""
    showing = face_up(state)
    return count(showing & 3 << card) - count(showing & ~state.tops & (3 << card) >> 4)


@kernel
def _way_up(state: State, in_reach: Cards, card: int) -> int:
    """What stands between a card and its foundation, as a number below 80."""
    lower = lower_in_suit(card) & ~state.home
    code = 4 * min(count(lower), 4) + min(count(lower & state.unseen), 3)
    return 4 * code + 2 * (lower & state.tops != 0) + (lower & state.stock & ~in_reach != 0)


@kernel
def _describe_cards(facts: Facts, state: State, in_reach: Cards, first: int) -> None:
    stage = min(count(state.unseen) // 2, 11)
    for twins in range(first, END, 2):
        card = twins - MARGIN
        places = min(gaps(state), 2) if card >= 48 else _bare(state, card + 4)
        room = 3 * _bare(state, card) + places
        parents = PAIRS - 1 if card >= 48 else _pair(facts, twins + 4)
        children = PAIRS - 1 if card < 4 else _pair(facts, twins - 4)
        for at in range(twins, twins + 2):
            status = signed(facts[at, STATUS])
            facts[at, 0] = BY_RANK + 13 * status + card // 4
            facts[at, 1] = BY_TWIN + 9 * (8 * status + facts[at ^ 1, STATUS]) + room
            facts[at, 2] = BY_PARENTS + 2 * (PAIRS * status + parents) + (places > 0)
            facts[at, 3] = BY_CHILDREN + PAIRS * status + children
            facts[at, 4] = BY_SUIT + 80 * status + _way_up(state, in_reach, at - MARGIN)
            facts[at, 5] = BY_LADDER + 48 * status + facts[twins, LADDER]
            facts[at, 6] = BY_ROOT + 8 * status + facts[twins, ROOT] * (status == LOOSE)
            facts[at, 7] = BY_BURDEN + 20 * status + facts[twins, BURDEN]
            facts[at, 8] = BY_STAGE + 12 * status + stage


@kernel
def _describe_stock(facts: Facts, notes: Array, state: State, in_reach: Cards) -> None:
    """List the stock's cards in order, and give them their own last three features."""
    in_any_order = state.draw == 1 and state.turnovers == UNLIMITED
    rest = 0 if in_any_order else state.stock
    size = count(rest)
    while rest:
        facts[ORDER, count(state.stock & notes[lowest(rest)])] = lowest(rest) + MARGIN
        rest &= rest - 1
    facts[ORDER, size] = END
    ahead = places_ahead(state.draw, size, state.waste) >> 1
    playable = fitting(state) | next_up(state.home)
    clearable = ~and_higher(state.unseen)
    ready = hopeful = 0
    for place in range(size):
        at, following = signed(facts[ORDER, place]), signed(facts[ORDER, place + 1])
        card = at - MARGIN
        next_plays = (playable & state.stock) >> following - MARGIN & 1
        regrouping = 16 * (place % 3) + 4 * min(ready, 3) + min(hopeful, 3)
        offset = min(max(place + 1 - state.waste, -5), 3) + 5
        facts[at, 6] = BY_PLACE + 4 * place + 2 * (ahead >> place & 1) + (playable >> card & 1)
        facts[at, 7] = BY_REGROUPING + 4 * regrouping + 2 * next_plays + (in_reach >> card & 1)
        facts[at, 8] = BY_CURSOR + 3 * (4 * offset + min(size - 1 - place, 3)) + place % 3
        ready += (playable & in_reach) >> card & 1
        hopeful += facts[at & ~1, LADDER] < NEEDS_GAP or clearable >> card & 1 == 1


@kernel
def _describe_whole(facts: Facts, notes: Array, state: State) -> None:
    """The features of the whole position, and the depth beneath each top."""
    passes = 6 if state.turnovers == UNLIMITED else min(state.turnovers, 5)
    facts[WHOLE, 0] = STOCK_SIZE + 3 * count(state.stock) + state.waste % 3
    facts[WHOLE, 1] = FACE_DOWN + count(state.unseen) - state.unturned
    facts[WHOLE, 2] = TURNING + 4 * state.turning + min(gaps(state), 3)
    facts[WHOLE, 3] = RULES + 7 * (state.draw == 1) + passes
    facts[WHOLE, 4] = UNTURNED + state.unturned
    points = min((state.banked + CARD_HOME * count(state.home)) // 20, 10)
    price = state.free if state.free else 4 + points  # of the next turnover
    facts[WHOLE, 5] = GOAL + state.goal + price * (state.goal == STANDARD)
    rest = state.tops
    for feature in range(6, WHOLE_FEATURES):
        depth = 7
        if rest:
            depth, at = notes[lowest(rest)], lowest(rest) + MARGIN
            facts[at, 6] = BY_ROOT + 8 * facts[at, STATUS] + depth
            rest &= rest - 1
        facts[WHOLE, feature] = COLUMN + depth
