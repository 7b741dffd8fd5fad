"""The rules, backwards. `states` holds one state a row, as `puzzle` describes."""

from tallydeck.kernels.compiling import inlined
from tallydeck.kernels.intrinsics.bits import before_first, highest, lowest
from tallydeck.solvers.calculation.puzzle import (
    HOME,
    KINGS,
    LANE,
    LANE_MASK,
    PILE,
    STRAIGHT,
    TOPS,
    Puzzle,
    Words,
)


@inlined
def unfilled(puzzle: Puzzle, tops: int) -> int:
    """The slots whose cards have yet to be taken off."""
    return int(puzzle.open & ~(tops - KINGS))


@inlined
def in_play(puzzle: Puzzle, states: Words, row: int) -> int:
    """The cards that are home, and the marks."""
    cards = states[row, HOME]
    for pile in range(puzzle.piles):
        cards |= states[row, PILE + pile]
    return int(cards)


@inlined
def sources(puzzle: Puzzle, states: Words, row: int, card: int) -> int:
    """The places that a card may have come from, as a set. Of piles that are alike it has one."""
    stock, whole = puzzle.stock, puzzle.whole
    later = -2 << card
    found = 0
    if not stock >> card & 1:
        for pile in range(puzzle.piles):
            word = states[row, PILE + pile]
            if word >> card & 1 and not (whole and word & (stock | ((1 << card) - 1))):
                found = 1 << pile
    elif puzzle.roomy:
        found = 0 if states[row, HOME] & later & puzzle.cards_of[puzzle.rank_of[card]] else 1
    elif not in_play(puzzle, states, row) & later:
        found = 1 << STRAIGHT
    else:
        found = 0 if whole else 1 << STRAIGHT
        for pile in range(puzzle.piles):
            word = states[row, PILE + pile]
            takes = not (whole and word & later)
            for other in range(pile):
                takes &= states[row, PILE + other] != word
            found |= takes << pile
    return found


@inlined
def undo(puzzle: Puzzle, states: Words, row: int, move: int, result: int) -> None:
    """Write the state before `move` to the row `result`."""
    card, source, foundation = move >> 5, move >> 2 & 7, move & 3
    tops = states[row, TOPS]
    top = tops & (LANE_MASK << (LANE * foundation))
    home = states[row, HOME] & ~(1 << card)
    if not puzzle.whole:
        home &= _spared(puzzle, states, row, card, source)
        rank = puzzle.rank_at[lowest(top)]
        if not unfilled(puzzle, tops + top) & puzzle.slots_of[rank]:
            home &= ~puzzle.cards_of[rank]
    states[result, HOME] = home
    states[result, TOPS] = tops + top
    for pile in range(puzzle.piles):
        word = states[row, PILE + pile]
        marks = word & puzzle.stock
        if pile == source and not puzzle.roomy:
            marks |= puzzle.stock & (1 << card)
        word &= home & ~puzzle.stock
        if not puzzle.must_play:
            marks = _marks_that_matter(marks, home & puzzle.stock, word)
        states[result, PILE + pile] = word | marks
    if puzzle.must_play:
        _unpark(puzzle, states, result)


@inlined
def _spared(puzzle: Puzzle, states: Words, row: int, card: int, source: int) -> int:
    """Where cards may vanish: those that can still be used once `card` has come from `source`."""
    earlier = (1 << card) - 1
    if source == STRAIGHT:
        return earlier
    word = states[row, PILE + source]
    beneath = 0 if puzzle.stock >> card & 1 else word & earlier
    return int(before_first(word & puzzle.stock & (-2 << card)) & ~beneath)


@inlined
def _marks_that_matter(marks: int, home: int, own_cards: int) -> int:
    """Carry each mark up to the next card that is home, and drop one that shuts out nothing."""
    marks = (marks | ((marks & ~home) + ~home)) & home
    return marks if own_cards else marks & (home - 1)


@inlined
def _unpark(puzzle: Puzzle, states: Words, row: int) -> None:
    """Return parked cards to the stock, up to one that is home or could not have been parked."""
    needed = states[row, TOPS] >> 1
    cards = in_play(puzzle, states, row)
    while cards & puzzle.stock:
        card = highest(cards)
        if states[row, HOME] >> card & 1 or needed & puzzle.slots_of[puzzle.rank_of[card]]:
            break
        cards ^= 1 << card
    for pile in range(puzzle.piles):
        states[row, PILE + pile] &= cards
