"""A card that can be had at any time is played only when something waits for it.

Those are the foundations' cards, and the stock cards that are at hand. A card that joins the
tableau only takes up room until it is built on, or frees its twin, and a stock card at home matters
only to the next card of its suit. So any win can put off these moves until another needs them: a
shift, a raise, or the play of a card that the stock is turned to.
"""

from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.klondike.masks import (
    EVERY_CARD,
    FIRST_TWINS,
    Cards,
    and_higher,
    next_up,
    other_colour,
)


@kernel
def classes_of(cards: Cards) -> Cards:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


@kernel
def awaited_at_home(home: Cards, stock: Cards, showing: Cards) -> Cards:
    """The stock cards that alone keep a showing card from its foundation, and those cards."""
    beyond = and_higher(~(home | stock) & EVERY_CARD)
    awaited = next_up(~beyond & EVERY_CARD) & showing
    lower = awaited
    while lower:
        lower = other_colour(lower) >> 4 & stock
        awaited |= lower
    return awaited


@kernel
def awaited_on_tableau(home: Cards, stock: Cards, fitting: Cards, wanted: Cards) -> Cards:
    """The classes of the wanted cards, and of all that have to come down before them."""
    wanted = classes_of(wanted)
    while True:
        coming = wanted & stock | and_higher(wanted & home) & home
        more = wanted | classes_of(coming | (coming & ~fitting) << 4)
        if more == wanted:
            return wanted
        wanted = more
