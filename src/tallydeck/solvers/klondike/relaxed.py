"""An easier game, whose loss proves the loss of the real one under any rules for the stock.

Its state is the anchored cards, and the *committed* stock cards: those known to be on the tableau.
Any other stock card can be had at any time. A card is *clearable* when neither it nor a lower card
of its suit is anchored, and may then be at home or on the tableau, as suits each move. A move
unanchors one card, if the cards that must be on the tableau at that instant can all find a place.
The game is won when no card is face down.
"""

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.solvers.klondike.masks import (
    EVERY_CARD,
    KINGS,
    Cards,
    and_higher,
    lower_in_suit,
    next_up,
    outnumbering,
    safe_cards,
)
from tallydeck.solvers.klondike.states import ANCHORS_MASK, COLUMNS, Array, Deal, State

DEAD, ALIVE, UNDECIDED = 0, 1, 2

# The agenda is a stack of relaxed states, a row each. An opened state lies under its successors.
ANCHORED, TOPS, ANCHORS, COMMITTED, OPENED = range(5)
AGENDA_WIDTH = 5
AGENDA_ROWS = 1024
FORK_ROWS = 32  # the agenda's last rows hold the untried twins of one fit test

# The memo starts with its used length, then the heads of two lists (dead, alive) for each value of
# the anchored counts. An entry is a committed set and the index of the next entry.
USED, HEADS = 0, 1
MEMO_MARGIN = 64  # room for one entry at each depth


@kernel
def recall(memo: Array, anchors: int, committed: Cards) -> int:
    """More commitments never help: a dead subset or a living superset settles a state."""
    for fate in range(2):
        head = HEADS + 2 * anchors + fate
        flip = -fate
        link = head
        while memo[link]:
            entry = memo[link]
            if not (memo[entry] ^ flip) & ~(committed ^ flip):
                if link != head:
                    memo[link], memo[entry + 1], memo[head] = memo[entry + 1], memo[head], entry
                return fate
            link = entry + 1
    return UNDECIDED


@kernel
def remember(memo: Array, anchors: int, committed: Cards, fate: int) -> None:
    head, entry = HEADS + 2 * anchors + fate, memo[USED]
    memo[entry], memo[entry + 1], memo[head] = committed, memo[head], entry
    memo[USED] += 2


@kernel
def put(
    deal: Deal,
    agenda: Array,
    row: int,
    anchored: Cards,
    tops: Cards,
    anchors: int,
    committed: Cards,
) -> None:
    """Write a state, after sending home the anchored cards that are safe."""
    while True:
        clearable = EVERY_CARD & ~and_higher(anchored)
        safe = tops & next_up(clearable) & safe_cards(clearable)
        if not safe:
            break
        card = lowest(safe)
        anchored ^= 1 << card
        tops ^= 1 << card | deal.beneath[card]
        anchors -= deal.weight[card]
    agenda[row, ANCHORED], agenda[row, TOPS], agenda[row, ANCHORS] = anchored, tops, anchors
    agenda[row, COMMITTED], agenda[row, OPENED] = committed & ~clearable, 0


@kernel
def add_fits(
    deal: Deal, agenda: Array, row: int, card: int, goes_up: bool, first: int, end: int
) -> int:
    """Append a successor for each least way to place the loose cards. Return the agenda's end.

    The layout tested is the one just after the card moves, before the card under it turns.
    """
    anchored, tops, committed = agenda[row, ANCHORED], agenda[row, TOPS], agenda[row, COMMITTED]
    bit, blocked = 1 << card, and_higher(anchored)
    dealt = EVERY_CARD & ~anchored & ~deal.stock_cards
    gaps = COLUMNS - count(tops)
    loose = dealt & blocked | committed | (0 if goes_up else bit)
    barred = anchored | (lower_in_suit(card) if goes_up else 0)
    parents = tops ^ bit
    lasting = deal.stock_cards & and_higher(anchored ^ bit)
    fork = AGENDA_ROWS
    while True:
        short = outnumbering(loose << 4, loose | parents)
        spare = (short & -short) * 3 & ~(barred | loose)
        if count(loose & KINGS) <= gaps:
            if spare:
                # A clearable card that stays down keeps the rest of its suit down too.
                one = spare & -spare
                if spare != one and outnumbering(loose << 4, loose | parents | one) & one == 0:
                    fork -= 1
                    agenda[fork, 0] = loose | spare ^ one | and_higher(spare ^ one) & dealt
                loose |= one | and_higher(one) & dealt
                continue
            if not short:
                end = add_least(agenda, first, end, loose & lasting)
                if loose & lasting == committed & lasting or end == AGENDA_ROWS - FORK_ROWS:
                    return end
        if fork == AGENDA_ROWS:
            return end
        loose = agenda[fork, 0]
        fork += 1


@kernel
def add_least(agenda: Array, first: int, end: int, committed: Cards) -> int:
    """Add a committed set to those in rows `first` to `end`, keeping none that contains another."""
    kept = first
    for row in range(first, end):
        other = agenda[row, COMMITTED]
        if not other & ~committed:
            return end
        if committed & ~other:
            agenda[kept, COMMITTED] = other
            kept += 1
    agenda[kept, COMMITTED] = committed
    return kept + 1


@kernel
def open_state(deal: Deal, agenda: Array, row: int) -> int:
    """Stack the successors of the agenda's last state. Return its new end, or 0 if it is full."""
    anchored, tops, anchors = agenda[row, ANCHORED], agenda[row, TOPS], agenda[row, ANCHORS]
    rising = next_up(EVERY_CARD & ~and_higher(anchored))
    end, untried = row + 1, tops
    while untried:
        card = lowest(untried)
        bit, beneath, first = 1 << card, deal.beneath[card], end
        untried ^= bit
        for way in range(2):
            goes_up = way == 0
            if bit & rising if goes_up else beneath or not bit & KINGS:
                end = add_fits(deal, agenda, row, card, goes_up, first, end)
                if end == AGENDA_ROWS - FORK_ROWS:
                    return 0
        new_tops, left = tops ^ bit | beneath, anchors - deal.weight[card]
        for new in range(first, end):
            put(deal, agenda, new, anchored ^ bit, new_tops, left, agenda[new, COMMITTED])
    sort_rows(agenda, row + 1, end)
    agenda[row, OPENED] = 1
    return end


@kernel
def burden(agenda: Array, row: int) -> int:
    return 4 * count(agenda[row, COMMITTED]) + count(agenda[row, ANCHORED] ^ agenda[row, TOPS])


@kernel
def sort_rows(agenda: Array, first: int, end: int) -> None:
    """Put the most promising state last, where it is tried first."""
    for start in range(first + 1, end):
        row = start
        while row > first and burden(agenda, row) >= burden(agenda, row - 1):
            for column in range(OPENED):
                agenda[row, column], agenda[row - 1, column] = (
                    agenda[row - 1, column],
                    agenda[row, column],
                )
            row -= 1


@kernel
def judge(deal: Deal, memo: Array, agenda: Array, state: State, fuel: int) -> tuple[int, int]:
    """The fate of a real state in the relaxed game, and how many states that opened.

    It is UNDECIDED when the fuel or the memo runs out. Asking again takes up the work, as every
    state found dead is remembered.
    """
    played = deal.stock_cards & ~state.stock
    put(deal, agenda, 0, state.anchored, state.tops, state.key & ANCHORS_MASK, played)
    end, opened = 1, 0
    while end:
        row = end - 1
        anchors, committed = agenda[row, ANCHORS], agenda[row, COMMITTED]
        if memo[USED] + MEMO_MARGIN > len(memo):
            return UNDECIDED, opened
        if agenda[row, OPENED]:
            remember(memo, anchors, committed, DEAD)
            end -= 1
            continue
        won = agenda[row, ANCHORED] == agenda[row, TOPS]
        fate = ALIVE if won else recall(memo, anchors, committed)
        if fate == DEAD:
            end -= 1
            continue
        if fate == UNDECIDED:
            if opened >= fuel:
                return UNDECIDED, opened
            opened += 1
            end = open_state(deal, agenda, row)
            if end:
                continue
        # A full agenda ends here too: calling a state alive only forgoes a cut.
        for earlier in range(row):
            if agenda[earlier, OPENED]:
                remember(memo, agenda[earlier, ANCHORS], agenda[earlier, COMMITTED], ALIVE)
        return ALIVE, opened
    return DEAD, opened
