"""The moves of the search. Each names a card, and no destination.

Turning the stock is not a move: any stock card that turning would show can be played at once.
A *place* counts the cards of the waste and then the stock from 1, and a set of places is a mask.
"""

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.solvers.klondike.awaited import awaited_at_home, awaited_on_tableau
from tallydeck.solvers.klondike.masks import (
    EVERY_CARD,
    KINGS,
    Cards,
    next_up,
    other_colour,
    outnumbering,
    safe_cards,
)
from tallydeck.solvers.klondike.states import (
    COLUMNS,
    TURNOVER,
    UNLIMITED,
    Array,
    Deal,
    State,
    height_weight,
)

# The kinds of move. A move is `kind << 6 | card`.
SHIFT = 0  # an anchored card and its run go to another column
RAISE = 1  # from the tableau to a foundation
LAY = 2  # from the stock to the tableau
STOCK_UP = 3
WORRY_BACK = 4
KINDS = 5
NO_MOVE = -1

EVERY_THIRD = 0x1249249
OUT_OF_REACH = 1 << 40


@kernel
def places_ahead(draw: int, size: int, waste: int) -> int:
    """The places that come to the top of the waste before the next turnover."""
    steps = EVERY_THIRD if draw == 3 else -1
    return (steps << waste & (1 << size) - 1 | 1 << size) & ~1


@kernel
def places_offered(deal: Deal, state: State) -> int:
    size = count(state.stock & ~deal.at_hand)
    ahead = places_ahead(deal.draw, size, min(state.waste, size))
    return ahead | places_ahead(deal.draw, size, 0) if state.turnovers == UNLIMITED else ahead


@kernel
def turns_to(deal: Deal, state: State, card: int) -> int:
    """How often the stock must be turned to show a card, or OUT_OF_REACH."""
    draw: int = deal.draw
    size = count(state.stock)
    place = count(state.stock & deal.earlier[card]) + 1
    if places_ahead(draw, size, state.waste) >> place & 1:
        return turns_over(draw, place - state.waste)
    if state.turnovers and places_ahead(draw, size, 0) >> place & 1:
        return turns_over(draw, size - state.waste) + 1 + turns_over(draw, place)
    return OUT_OF_REACH


@kernel
def turns_over(draw: int, cards: int) -> int:
    return (cards + 2) // 3 if draw == 3 else cards


@kernel
def stock_cards_at(earlier: Array, stock: Cards, places: int, wanted: Cards) -> Cards:
    wanted &= stock
    found = 0
    while wanted:
        card = lowest(wanted)
        wanted &= wanted - 1
        found |= (places >> count(stock & earlier[card]) + 1 & 1) << card
    return found


@kernel
def face_up(state: State) -> Cards:
    return EVERY_CARD & ~(state.home | state.stock | state.anchored) | state.tops


@kernel
def uncovered(state: State) -> Cards:
    """The classes with a card that nothing lies on. A hop can make that either twin."""
    showing = face_up(state)
    return outnumbering(showing, (showing & ~state.tops) << 4)


@kernel
def fitting_cards(state: State) -> Cards:
    """The cards for which the tableau has a place."""
    has_gap = count(state.tops | face_up(state) & KINGS) < COLUMNS
    return uncovered(state) >> 4 | (KINGS if has_gap else 0)


@kernel
def forced_move(deal: Deal, state: State) -> int:
    """A move that cannot spoil a win, or NO_MOVE."""
    safe = next_up(state.home) & safe_cards(state.home)
    ready = safe & face_up(state) & uncovered(state)
    if ready:
        return RAISE << 6 | lowest(ready)
    safe &= state.stock
    if safe & deal.at_hand:
        return STOCK_UP << 6 | lowest(safe & deal.at_hand)
    if not safe or state.turnovers != UNLIMITED:
        return NO_MOVE
    # Only the last card regroups no others, and turning to it must skip nothing for good.
    size = count(state.stock & ~deal.at_hand)
    if state.waste % 3 and state.waste != size:
        return NO_MOVE
    safe = stock_cards_at(deal.earlier, state.stock & ~deal.at_hand, 1 << size, safe)
    return STOCK_UP << 6 | lowest(safe) if safe else NO_MOVE


@kernel
def choices(deal: Deal, state: State, places: int) -> tuple[Cards, Cards, Cards, Cards, Cards]:
    """The cards worth each kind of move, turning the stock only to these places."""
    home, showing, bare = state.home, face_up(state), uncovered(state)
    fitting = fitting_cards(state)
    shifts = fitting & state.tops
    if shifts & KINGS:
        shifts &= ~KINGS | buried_kings(deal)
    needed, safe = next_up(home), safe_cards(home)
    at_hand = state.stock & deal.at_hand
    turned = stock_cards_at(deal.earlier, state.stock ^ at_hand, places, state.stock)
    rising = awaited_at_home(home, at_hand, showing | turned)
    wanted = ((state.tops | turned) & ~fitting) << 4 | rising & showing & ~bare
    coming_down = awaited_on_tableau(home, at_hand, fitting, wanted)
    highest = home & ~(other_colour(home) >> 4)
    return (
        shifts,
        needed & showing & bare,
        (turned | at_hand & coming_down) & fitting & ~(needed & safe),
        (turned | at_hand & rising) & needed,
        highest & fitting & ~safe & coming_down,
    )


@kernel
def buried_kings(deal: Deal) -> Cards:
    """The kings that began on another card. No other king gains by moving."""
    found = 0
    for card in range(48, 52):
        found |= (deal.beneath[card] != 0) << card
    return found


@kernel
def after(deal: Deal, state: State, move: int) -> State:
    home, anchored, tops, stock, waste, turnovers, key = state
    kind, card = move >> 6, move & 63
    bit = 1 << card
    if bit & tops:
        anchored ^= bit
        tops ^= bit | deal.beneath[card]
        key -= deal.weight[card]
    elif bit & stock & deal.at_hand:
        stock ^= bit
        key -= deal.weight[card]
    elif bit & stock:
        before = count(stock & deal.earlier[card])
        ahead = places_ahead(deal.draw, count(stock), waste)
        if turnovers != UNLIMITED and not ahead >> before + 1 & 1:
            turnovers -= 1
            key -= TURNOVER
        stock ^= bit
        waste = before
        key -= deal.weight[card]
    if kind == WORRY_BACK:
        home ^= bit
        key -= height_weight(card)
    elif kind in (RAISE, STOCK_UP):
        home ^= bit
        key += height_weight(card)
    return State(home, anchored, tops, stock, waste, turnovers, key)
