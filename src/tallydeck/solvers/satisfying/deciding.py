"""The search: guess, draw the consequences, and learn from each conflict. It can pause."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tallydeck.kernels.compiling import borrowing, kernel
from tallydeck.solvers.satisfying.following import follow
from tallydeck.solvers.satisfying.learning import learn
from tallydeck.solvers.satisfying.ledger import (
    EXPIRY,
    FALSE,
    FIRST,
    LEDGER,
    MOST_VARIABLES,
    NEVER,
    NO_CLAUSE,
    SIZE,
    TRUE,
    Clauses,
    Ledger,
    Watches,
    assign,
    back_up,
)
from tallydeck.solvers.satisfying.tidying import pack, share_watches, watches_needed

Literals = NDArray[np.int64]

OPEN, SATISFIED, UNSATISFIABLE = range(3)
RESTART_EVERY, TIDY_EVERY = 100, 1000  # conflicts
LEARNT_WORDS = 400_000


class Formula:
    def __init__(
        self, variables: int, blocks: Sequence[Literals], room: int = LEARNT_WORDS
    ) -> None:
        """Each block has a clause in each row. Learnt clauses get `room` words, or more."""
        if variables > MOST_VARIABLES:
            raise ValueError(f"{variables} variables are too many")
        given = sum(len(block) * FIRST + block.size for block in blocks)
        self._clauses = np.zeros(given + room + FIRST + variables, np.uint32)
        literals = sum(block.size for block in blocks) + room + variables
        self._watches = np.empty(watches_needed(literals, variables), np.int64)
        start = 0
        for block in blocks:
            count, size = block.shape
            rows = self._clauses[start : start + count * (FIRST + size)].reshape(
                count, FIRST + size
            )
            rows[:, SIZE], rows[:, EXPIRY], rows[:, FIRST:] = size, NEVER, block
            start += rows.size
        ledger = self._ledger = np.zeros(1, LEDGER)[0]
        ledger["variables"], ledger["used"], ledger["bump"] = variables, given, 1.0
        ledger["value"][TRUE], ledger["value"][FALSE], ledger["assigned"] = 1, -1, 1
        ledger["last"][:variables] = np.arange(1, 2 * variables, 2)

    @property
    def nbytes(self) -> int:
        return self._clauses.nbytes + self._watches.nbytes + LEDGER.itemsize

    @property
    def work(self) -> int:
        """How many literals it has assigned and followed, over all its runs."""
        return int(self._ledger["work"])

    def run(self, work: int) -> int:
        """Go on for about so much more work, and say how it stands. Call it only while `OPEN`."""
        return _run(self._ledger, self._clauses, self._watches, self.work + work)

    def holds(self, literals: Literals) -> NDArray[np.bool_]:
        """Which of these hold, once it is `SATISFIED`."""
        return np.asarray(self._ledger["value"][literals] > 0)


@borrowing
def _run(ledger: Ledger, clauses: Clauses, watches: Watches, stop: int) -> int:
    while ledger.work < stop:
        is_full = ledger.used + FIRST + ledger.variables > len(clauses)
        if is_full or ledger.conflicts >= ledger.next_tidying:
            back_up(ledger, 0)
            ledger.conflicts += TIDY_EVERY * is_full  # so that clauses expire sooner
            if not pack(ledger, clauses):
                return UNSATISFIABLE
            share_watches(ledger, clauses, watches)
            ledger.next_tidying = ledger.conflicts + TIDY_EVERY
            continue
        conflict = follow(ledger, clauses, watches)
        if conflict != NO_CLAUSE:
            if ledger.depth == 0:
                return UNSATISFIABLE
            ledger.conflicts += 1
            learn(ledger, clauses, watches, conflict)
        elif ledger.assigned == ledger.variables:
            return SATISFIED
        elif ledger.conflicts >= ledger.next_restart:
            back_up(ledger, 0)
            ledger.next_restart = ledger.conflicts + RESTART_EVERY
        else:
            ledger.depth += 1
            assign(ledger, ledger.last[most_active(ledger)] + 0, NO_CLAUSE)
    return OPEN


@kernel
def most_active(ledger: Ledger) -> int:
    """The unassigned variable that has had most to do with recent conflicts."""
    best, most = 0, -1.0
    for variable in range(ledger.variables):
        if ledger.activity[variable] > most and not ledger.value[2 * variable]:
            best, most = variable, ledger.activity[variable]
    return best
