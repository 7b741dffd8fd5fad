"""What a player knows of a position, and the moves that change it, as the kernels see them.

Cards are numbered, and sets of them are masks, as in `solvers.klondike.masks`. A *top* is the first
face-up card of a column, unless it is a King with nothing beneath. Every other face-up card is
*loose*, and which twin it lies on is not recorded.

Beside a `State` goes `notes`, an array by card: for a top, how many cards lie face down beneath it;
for a card of the stock, the set of stock cards turned before it.

A *shuffle* sends a loose card up or brings a card down, and can be undone. Every other move is a
*step*, which cannot. A move is `kind << 6 | card`, with the solver's kinds.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.goals import (
    CARD_HOME,
    CARD_LAID,
    CARD_TURNED,
    STANDARD,
    WIN,
    pass_price,
)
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
from tallydeck.solvers.klondike.moves import (
    LAY,
    RAISE,
    SHIFT,
    STOCK_UP,
    places_ahead,
    stock_cards_at,
)
from tallydeck.solvers.klondike.states import COLUMNS, UNLIMITED

Array = NDArray[np.int64]
signed = cast(Callable[[Any], int], np.int64)
"""A plain integer. Numba would keep a value unsigned, or compile a kernel anew for a constant."""

TURN = 5 << 6  # the move that turns stock cards never seen before
FROM_STOCK = 8


class State(NamedTuple):
    home: Cards
    unseen: Cards
    stock: Cards  # those seen, in the waste too
    tops: Cards
    waste: int  # how many of them are in the waste
    turnovers: int  # left, or UNLIMITED
    unturned: int  # how many stock cards are unseen
    draw: int
    goal: int  # what the player is after: see `goals`
    free: int  # under STANDARD, the turnovers that will cost nothing
    banked: int  # under STANDARD, the score less the points for the cards that are home
    turning: int  # 0, FROM_STOCK, or the face-down count of the column whose card is about to turn


FIELDS = len(State._fields)


@kernel
def load(rows: Array, at: int) -> State:
    home, unseen, stock, tops = rows[at, 0], rows[at, 1], rows[at, 2], rows[at, 3]
    waste, turnovers, unturned, draw = rows[at, 4], rows[at, 5], rows[at, 6], rows[at, 7]
    goal, free, banked, turning = rows[at, 8], rows[at, 9], rows[at, 10], rows[at, 11]
    return State(
        home, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, turning
    )


@kernel
def store(rows: Array, at: int, state: State) -> None:
    for field in range(FIELDS):
        rows[at, field] = state[field]


@kernel
def with_home(state: State, home: Cards) -> State:
    _, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, turning = state
    return State(
        home, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, turning
    )


@kernel
def is_won(state: State) -> bool:
    """With nothing face down and no stock, the lowest card can always go up."""
    return not state.unseen | state.stock


@kernel
def face_up(state: State) -> Cards:
    return EVERY_CARD & ~(state.home | state.unseen | state.stock)


@kernel
def uncovered(state: State) -> Cards:
    """The classes with a card that nothing lies on."""
    showing = face_up(state)
    return outnumbering(showing, (showing & ~state.tops) << 4)


@kernel
def gaps(state: State) -> int:
    return COLUMNS - count(state.tops | face_up(state) & KINGS) - (0 < state.turning < FROM_STOCK)


@kernel
def fitting(state: State) -> Cards:
    """The cards for which the tableau has a place."""
    return uncovered(state) >> 4 | (KINGS if gaps(state) else 0)


@kernel
def rising(state: State) -> Cards:
    """The tableau cards that can go up."""
    return next_up(state.home) & face_up(state) & uncovered(state)


@kernel
def shuffles(state: State) -> Cards:
    """The loose cards that can go up, and the cards that can come down and might be of use."""
    highest = state.home & ~(other_colour(state.home) >> 4)
    return rising(state) & ~state.tops | highest & fitting(state) & ~safe_cards(state.home)


@kernel
def settled(state: State) -> State:
    """The state with its loose cards sent up, which loses nothing as they can come down again."""
    while True:
        ready = rising(state) & ~state.tops
        if not ready:
            return state
        state = with_home(state, state.home | ready & -ready)


@kernel
def offered(notes: Array, state: State) -> Cards:
    """The stock cards that turning brings to the top of the waste, before any unseen card."""
    size = count(state.stock)
    places = places_ahead(state.draw, size, state.waste)
    if state.turnovers and not state.unturned:
        places |= places_ahead(state.draw, size, 0)
    return stock_cards_at(notes, state.stock, places, state.stock)


@kernel
def forced_step(notes: Array, state: State, in_reach: Cards) -> int:
    """A step that cannot spoil a win, or -1."""
    safe = next_up(state.home) & safe_cards(state.home)
    ready = safe & rising(state) & state.tops
    if ready:
        return RAISE << 6 | lowest(ready)
    safe &= in_reach if state.turnovers == UNLIMITED and not state.waste else 0
    while safe:
        card = lowest(safe)
        safe &= safe - 1
        # In draw 3, only the last card regroups no others.
        if state.draw == 1 or state.stock & ~notes[card] == 1 << card:
            return STOCK_UP << 6 | card
    return -1


@kernel
def steps(state: State, in_reach: Cards, kind: int) -> Cards:
    """The cards that can make this kind of step."""
    if kind == SHIFT:
        return fitting(state) & state.tops
    if kind == RAISE:
        return rising(state) & state.tops
    needed = next_up(state.home)
    if kind == LAY:
        # The standard score pays for a card that touches the tableau on its way home.
        idle = 0 if state.goal == STANDARD else needed & safe_cards(state.home)
        return in_reach & fitting(state) & ~idle
    return in_reach & needed


@kernel
def stock_can_wait(state: State) -> bool:
    """Whether every stock card is always at hand, and nothing is paid for playing it."""
    return state.draw == 1 and state.turnovers == UNLIMITED and state.goal == WIN


@kernel
def awaited(state: State, kind: int) -> Cards:
    """The cards whose step of this kind cannot be put off, if the stock can wait."""
    showing, fits = face_up(state), fitting(state)
    going_up = awaited_at_home(state.home, state.stock, showing)
    if kind == STOCK_UP:
        return going_up
    wanted = (state.tops & ~fits) << 4 | going_up & showing & ~uncovered(state)
    return awaited_on_tableau(state.home, state.stock, fits, wanted) if kind == LAY else EVERY_CARD


@kernel
def cursor(draw: int, size: int, waste: int, turnovers: int) -> int:
    """The size of the waste, or 0 where a fresh pass would offer the same cards for nothing."""
    aligned = draw == 1 or waste % 3 == 0 or waste == size
    return 0 if aligned and turnovers == UNLIMITED else waste


@kernel
def after(notes: Array, state: State, step: int) -> State:
    home, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, turning = state
    kind, card, earned = step >> 6, step & 63, 0
    if step == TURN:
        turning = FROM_STOCK
    elif kind in (SHIFT, RAISE):
        tops ^= 1 << card
        turning = notes[card]
        earned = CARD_TURNED * (turning > 0)
    else:
        size, before = count(stock), count(stock & notes[card])
        if turnovers != UNLIMITED and not places_ahead(draw, size, waste) >> before + 1 & 1:
            earned = 0 if free else -min(pass_price(draw), banked + CARD_HOME * count(home))
            turnovers, free = turnovers - 1, max(free - 1, 0)
        earned += CARD_LAID * (kind == LAY)
        stock ^= 1 << card
        waste = cursor(draw, size - 1, before, turnovers)
    if kind in (RAISE, STOCK_UP):
        home |= 1 << card
    banked += earned * (goal == STANDARD)
    return settled(
        State(
            home, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, turning
        )
    )


@kernel
def nth_card(cards: Cards, skipped: int) -> int:
    for _ in range(skipped):
        cards &= cards - 1
    return lowest(cards)


@kernel
def revealed(notes: Array, state: State, card: int, luck: int) -> State:
    """The state once the card has turned. `luck` picks the cards that a draw of three covers."""
    home, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, turning = state
    unseen ^= 1 << card
    if turning == FROM_STOCK:
        turned = min(draw, unturned)
        for _ in range(turned - 1):
            luck, skipped = divmod(luck, count(unseen))
            covered = nth_card(unseen, skipped)
            notes[covered] = stock
            stock |= 1 << covered
            unseen ^= 1 << covered
        notes[card] = stock
        stock |= 1 << card
        waste, unturned = waste + turned, unturned - turned
    else:
        notes[card] = turning - 1
        tops |= 1 << card & (~KINGS if turning == 1 else EVERY_CARD)
    return settled(
        State(home, unseen, stock, tops, waste, turnovers, unturned, draw, goal, free, banked, 0)
    )
