"""Learning from a conflict a clause that rules out its cause."""

from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count
from tallydeck.solvers.satisfying.ledger import (
    EXPIRY,
    FIRST,
    NO_CLAUSE,
    SIZE,
    SPAN,
    Clauses,
    Ledger,
    Watches,
    assign,
    back_up,
    watch,
)

LONGEST_SPAN = 100_000  # in conflicts, for a clause whose literals are all of one level
BUMP_GROWTH = 1.05
MOST_BUMP = 1e100


@kernel
def learn(ledger: Ledger, clauses: Clauses, watches: Watches, conflict: int) -> None:
    """Add the clause, back up to where it has one literal left, and assign that."""
    traced = trace(ledger, clauses, conflict)
    clause, first = ledger.used, ledger.used + FIRST
    size = depth = levels = 0
    for place in range(traced):
        literal = ledger.lesson[place] + 0
        if place == 0 or not is_implied(ledger, clauses, literal):
            level = ledger.level[literal >> 1] + 0
            levels |= 1 << (level & 63)
            clauses[first + size] = literal
            if size and level > depth:  # The deepest of the rest is watched.
                depth, clauses[first + size] = level, clauses[first + 1]
                clauses[first + 1] = literal
            size += 1
            ledger.spare[literal] -= 1
            if not ledger.spare[literal]:
                ledger.next_tidying = 0
    for place in range(traced):
        ledger.marked[ledger.lesson[place] >> 1] = 0
    back_up(ledger, depth)
    forced = clauses[first] + 0
    if size > 1:
        span = LONGEST_SPAN // count(levels) ** 2
        clauses[clause + SIZE], clauses[clause + SPAN] = size, span
        clauses[clause + EXPIRY] = ledger.conflicts + span
        ledger.used = first + size
        watch(ledger, watches, clause, forced, clauses[first + 1] + 0)
        watch(ledger, watches, clause, clauses[first + 1] + 0, forced)
    assign(ledger, forced, clause)
    ledger.bump *= BUMP_GROWTH
    if ledger.bump > MOST_BUMP:
        ledger.bump /= MOST_BUMP
        for variable in range(ledger.variables):
            ledger.activity[variable] /= MOST_BUMP


@kernel
def trace(ledger: Ledger, clauses: Clauses, clause: int) -> int:
    """Replace literals by their reasons until one is left of this level. Give the lesson's size.

    That one comes first in the lesson, and the variables of the others stay marked.
    """
    size, pending, place, resolved = 1, 0, ledger.assigned, -1
    while True:
        expiry = ledger.conflicts + clauses[clause + SPAN]
        clauses[clause + EXPIRY] = max(clauses[clause + EXPIRY], expiry)
        for word in range(clause + FIRST, clause + FIRST + clauses[clause + SIZE]):
            variable = clauses[word] >> 1
            if variable != resolved and ledger.level[variable] and not ledger.marked[variable]:
                ledger.marked[variable] = 1
                ledger.activity[variable] += ledger.bump
                if ledger.level[variable] == ledger.depth:
                    pending += 1
                else:
                    ledger.lesson[size] = clauses[word]
                    size += 1
        place -= 1
        while not ledger.marked[ledger.trail[place] >> 1]:
            place -= 1
        resolved = ledger.trail[place] >> 1
        ledger.marked[resolved] = 0
        pending -= 1
        if not pending:
            ledger.lesson[0] = ledger.trail[place] ^ 1
            return size
        clause = ledger.reason[resolved]


@kernel
def is_implied(ledger: Ledger, clauses: Clauses, literal: int) -> bool:
    """Whether the rest of the lesson has all that forced this literal to fail."""
    reason = ledger.reason[literal >> 1]
    if reason == NO_CLAUSE:
        return False
    for word in range(reason + FIRST, reason + FIRST + clauses[reason + SIZE]):
        if ledger.level[clauses[word] >> 1] and not ledger.marked[clauses[word] >> 1]:
            return False
    return True
