"""A simple Klondike player: make the first useful move in sight, and now and then overlook one.

A card is 4 × rank + suit, with the suits in the order C, D, H, S. Column `n` is
`columns[n, :lengths[n]]`, and its first `hidden[n]` cards are face down. The waste and then the
stock are `talon[:left]`, with `turned` cards in the waste.
"""

import numpy as np
from numpy.typing import NDArray

from tallydeck.cards import SUITS, Card
from tallydeck.games.klondike import Klondike
from tallydeck.kernels.compiling import inlined, kernel

Ints = NDArray[np.int64]

LONGEST_COLUMN = 19
_NOTICES = 0.85
_NOWHERE = -1


@inlined
def _is_red(card: int) -> bool:
    return 1 <= card % 4 <= 2


@inlined
def _send_up(heights: Ints, card: int) -> bool:
    if heights[card % 4] != card // 4 - 1:
        return False
    heights[card % 4] += 1
    return True


def total_home(game: Klondike, deal: str, tries: int, seed: int) -> int:
    position = game.start(deal)
    columns = np.zeros((len(position.columns), LONGEST_COLUMN), np.int64)
    for row, (down, up) in zip(columns, position.columns, strict=True):
        row[: len(down + up)] = [_code(card) for card in down + up]
    stock = np.array([_code(card) for card in position.stock], np.int64)
    return play_klondike(columns, stock, game.draw, min(game.pass_limit or 99, 99), tries, seed)


def _code(card: Card) -> int:
    return 4 * card.rank + SUITS.index(card.suit)


@kernel
def _place_for(columns: Ints, lengths: Ints, card: int) -> int:
    for column in range(7):
        if lengths[column] == 0:
            if card // 4 == 13:
                return column
            continue
        top = columns[column, lengths[column] - 1]
        if top // 4 == card // 4 + 1 and _is_red(top) != _is_red(card):
            return column
    return _NOWHERE


@kernel
def _move_in_columns(columns: Ints, lengths: Ints, hidden: Ints, heights: Ints) -> bool:
    """Move a whole run off its column, or else send a last card up."""
    first = np.random.randint(7)
    for turn in range(7):
        source = (first + turn) % 7
        if lengths[source] == 0:
            continue
        start = hidden[source]
        settled_king = start == 0 and columns[source, 0] // 4 == 13
        target = _NOWHERE if settled_king else _place_for(columns, lengths, columns[source, start])
        if target != _NOWHERE:
            for place in range(start, lengths[source]):
                columns[target, lengths[target]] = columns[source, place]
                lengths[target] += 1
            lengths[source] = start
        elif _send_up(heights, columns[source, lengths[source] - 1]):
            lengths[source] -= 1
        else:
            continue
        hidden[source] = max(0, min(hidden[source], lengths[source] - 1))
        return True
    return False


@kernel
def _move_from_waste(columns: Ints, lengths: Ints, heights: Ints, card: int) -> bool:
    if _send_up(heights, card):
        return True
    target = _place_for(columns, lengths, card)
    if target != _NOWHERE:
        columns[target, lengths[target]] = card
        lengths[target] += 1
    return target != _NOWHERE


@kernel
def _play_once(columns: Ints, talon: Ints, draw: int, passes: int) -> int:
    lengths, hidden, heights = np.arange(1, 8), np.arange(7), np.zeros(4, np.int64)
    left, turned, idle_passes, changed = len(talon), 0, 0, True
    while passes and idle_passes < 3:
        while changed and _move_in_columns(columns, lengths, hidden, heights):
            idle_passes = 0
        changed = turned > 0 and np.random.random() < _NOTICES
        changed = changed and _move_from_waste(columns, lengths, heights, talon[turned - 1])
        if changed:
            for place in range(turned, left):
                talon[place - 1] = talon[place]
            left, turned, idle_passes = left - 1, turned - 1, 0
        elif turned < left:
            turned = min(left, turned + draw)
        else:
            turned, passes, idle_passes = 0, passes - 1, idle_passes + 1
    return int(heights.sum())


@kernel
def play_klondike(columns: Ints, stock: Ints, draw: int, passes: int, tries: int, seed: int) -> int:
    """The cards that reach the foundations from a fresh deal, summed over several tries."""
    np.random.seed(seed)
    total = 0
    for _ in range(tries):
        total += _play_once(columns.copy(), stock.copy(), draw, passes)
    return total
