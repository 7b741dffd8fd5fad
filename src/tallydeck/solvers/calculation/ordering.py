"""The game as clauses, which can be satisfied exactly when the position can be won.

A win is an order of *events*: each slot is filled, and each card *arrives* on a waste pile. A card
that is built straight from the stock counts as parked and then built at once. Slots are numbered
foundation by foundation, and cards as they arrive, with those already parked first. The variables:

- `before[e, f]`: event `e` comes before event `f`. The slots' events come first, then the cards'.
- `fills[card, slot]`, and `uses[slot, pile]` for the pile that the slot's card lies on.
- `waits[slot, card]`: the slot's own card is lying on its pile as that card arrives.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from tallydeck.games.calculation import SEQUENCES
from tallydeck.games.calculation_family import CalculationPosition
from tallydeck.kernels.budget import MEGABYTE
from tallydeck.solvers.calculation.puzzle import Words, ranks_by_arrival
from tallydeck.solvers.satisfying import FALSE, TRUE, Formula

ORDERING_BYTES = 32 * MEGABYTE
"""The most that a formula holds, with six piles and no starters."""

_STOCK = 4  # the line of events after the foundations'


class Ordering:
    def __init__(self, position: CalculationPosition, must_play: bool) -> None:
        self._position = position
        lacking = [
            SEQUENCES[step][len(built) :]
            for step, built in zip(position.steps, position.foundations, strict=True)
        ]
        self._lacking, ranks = lacking, np.array(ranks_by_arrival(position), np.int64)
        self._size = size = len(ranks)
        self._parked = size - len(position.stock)
        slot_ranks = np.array([rank for ranks in lacking for rank in ranks], np.int64)
        self._suits = ranks[:, None] == slot_ranks  # by card and slot: whether it could fill it
        lines = [n for n, ranks in enumerate(lacking) for _ in ranks] + [_STOCK] * size
        self._line = line = np.array(lines, np.int64)  # by event. Each line's order is fixed.
        self._variables = 1
        self._fills = self._new(self._suits)
        self._uses = self._new(np.ones((size, len(position.wastes)), np.bool_))
        self._waits = self._new(np.ones((size, size), np.bool_))
        in_order = _in_order(2 * size)
        ahead = np.where(line[:, None] == line, TRUE, self._new(line[:, None] < line))
        self._before = np.where(in_order, ahead, ahead.T ^ 1)
        blocks = [*self._start(), *self._choices(), *self._order(), *self._piles()]
        blocks += self._must_play() if must_play else ()
        self.formula = Formula(self._variables, blocks)

    def moves(self) -> list[str]:
        """The win, once the formula is satisfied."""
        size, holds = self._size, self.formula.holds
        before, slot_of = holds(self._before), holds(self._fills).argmax(axis=1).tolist()
        piles, line = holds(self._uses).argmax(axis=1).tolist(), self._line.tolist()
        moves, filled = [], set()
        for event in before.sum(axis=0).argsort().tolist():
            if event < size and event not in filled:
                filled.add(event)
                moves.append(f"w{piles[event] + 1}-f{line[event] + 1}")
            elif event >= size + self._parked:
                slot = slot_of[event - size]
                fits = slot == line.index(line[slot]) or slot - 1 in filled
                if fits and (event + 1 == 2 * size or before[slot, event + 1]):
                    filled.add(slot)
                    moves.append(f"s-f{line[slot] + 1}")
                else:
                    moves.append(f"s-w{piles[slot] + 1}")
        return moves

    def _new(self, wanted: NDArray[np.bool_]) -> Words:
        """A new variable for each place that is wanted, and FALSE elsewhere."""
        literals, first = np.full(wanted.shape, FALSE, np.int64), self._variables
        self._variables += int(wanted.sum())
        literals[wanted] = np.arange(2 * first, 2 * self._variables, 2)
        return literals

    def _start(self) -> Iterator[Words]:
        """The parked cards are where they are. Of empty piles or like foundations, one will do."""
        size, wastes = self._size, self._position.wastes
        yield _clauses(self._before[size : size + self._parked, :size])
        piles = np.array([n for n, waste in enumerate(wastes) for _ in waste], np.int64)
        yield _clauses(self._fills[: self._parked] ^ 1, self._uses.T[piles])
        empty = np.array([n for n, waste in enumerate(wastes) if not waste], np.int64)
        yield _clauses(self._uses[-1:, empty[1:]] ^ 1)
        slot = 0
        for one, two in pairwise(self._lacking):
            if one and one == two:
                yield _clauses(self._before[slot, slot + len(one)])
            slot += len(one)

    def _choices(self) -> Iterator[Words]:
        """A card has one slot. A slot has one pile and one card, which arrives first."""
        for options in (self._fills, self._fills.T, self._uses):
            yield options
            is_option, width = options != FALSE, options.shape[1]
            pairs = is_option[:, :, None] & is_option[:, None, :] & _in_order(width)
            row, one, two = pairs.nonzero()
            yield _clauses(options[row, one] ^ 1, options[row, two] ^ 1)
        card, slot = self._suits.nonzero()
        yield _clauses(self._fills[card, slot] ^ 1, self._before[self._size + card, slot])

    def _order(self) -> Iterator[Words]:
        """No three events go round in a circle."""
        before, line = self._before, self._line
        same_line = line[:, None] == line
        event, other = ((line[:-1] == line[1:])[:, None] & ~same_line[:-1]).nonzero()
        yield _clauses(before[event + 1, other] ^ 1, before[event, other])
        rising = line[:, None] < line
        one, two, three = (rising[:, :, None] & rising).nonzero()
        yield _clauses(before[one, two], before[two, three], before[three, one])
        yield _clauses(before[two, one], before[three, two], before[one, three])

    def _piles(self) -> Iterator[Words]:
        """A card that is parked on another is built before it."""
        size, before, fills, waits = self._size, self._before, self._fills, self._waits
        card, slot, later = (self._suits[:, :, None] & _in_order(size)[:, None]).nonzero()
        yield _clauses(fills[card, slot] ^ 1, before[slot, size + later], waits[slot, later])
        others = np.arange(size)[:, None] != np.arange(size)
        card, upper, lower = (self._suits[:, :, None] & others).nonzero()
        for uses in self._uses.T:
            apart = fills[card, upper] ^ 1, waits[lower, card] ^ 1, uses[upper] ^ 1, uses[lower] ^ 1
            yield _clauses(*apart, before[upper, lower])

    def _must_play(self) -> Iterator[Words]:
        """A card that some slot is ready for goes to a ready slot, before the next card arrives."""
        size, before, suits = self._size, self._before, self._suits.copy()
        suits[: self._parked] = False
        card, slot, chosen = (suits[:, :, None] & suits[:, None, :]).nonzero()
        arrival = size + card

        def is_reached(slots: Words) -> Words:
            is_first = self._line[slots - 1] != self._line[slots]
            return np.where(is_first, TRUE, before[slots - 1, arrival])

        unless = is_reached(slot) ^ 1, before[slot, arrival], self._fills[card, chosen] ^ 1
        yield _clauses(*unless, is_reached(chosen))
        is_last = card + 1 == size
        yield _clauses(*unless, np.where(is_last, TRUE, before[chosen, (arrival + 1) % (2 * size)]))


def _in_order(count: int) -> NDArray[np.bool_]:
    """For each two numbers below `count`, whether the first is less."""
    return np.arange(count)[:, None] < np.arange(count)


def _clauses(*literals: Words) -> Words:
    """A clause for each place of these arrays, which have one shape."""
    return np.stack([np.ravel(column) for column in literals], axis=1)
