"""Packing the clauses, and sharing out the watches afresh. No guess may be in force."""

from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.satisfying.ledger import (
    EXPIRY,
    FIRST,
    SIZE,
    SPAN,
    Clauses,
    Ledger,
    Watches,
    assign,
    watch,
)

LEAST_SPARE = 64


def watches_needed(literals: int, variables: int) -> int:
    """A literal's stretch can hold every clause that has it, half as many again, and some more."""
    return literals + literals // 2 + 2 * variables * LEAST_SPARE


@kernel
def pack(ledger: Ledger, clauses: Clauses) -> bool:
    """Drop clauses that hold or have expired, and literals that fail. Say if none is left empty."""
    old = new = 0
    while old < ledger.used:
        end = old + FIRST + clauses[old + SIZE]
        expiry, span = clauses[old + EXPIRY], clauses[old + SPAN]
        size, is_needed = 0, expiry >= ledger.conflicts
        for word in range(old + FIRST, end):
            is_needed &= ledger.value[clauses[word]] <= 0
            if not ledger.value[clauses[word]]:
                clauses[new + FIRST + size] = clauses[word]
                size += 1
        if is_needed and size == 0:
            return False
        if is_needed and size == 1:
            assign(ledger, clauses[new + FIRST] + 0, new)
        elif is_needed:
            clauses[new + SIZE], clauses[new + EXPIRY], clauses[new + SPAN] = size, expiry, span
            new += FIRST + size
        old = end
    ledger.used = new
    return True


@kernel
def share_watches(ledger: Ledger, clauses: Clauses, watches: Watches) -> None:
    for literal in range(2 * ledger.variables):
        ledger.spare[literal] = 0
    clause = start = 0
    while clause < ledger.used:
        for word in range(clause + FIRST, clause + FIRST + clauses[clause + SIZE]):
            ledger.spare[clauses[word]] += 1
        clause += FIRST + clauses[clause + SIZE]
    for literal in range(2 * ledger.variables):
        uses = ledger.spare[literal] + 0
        ledger.watch_start[literal] = ledger.watch_end[literal] = start
        ledger.spare[literal] = uses // 2 + LEAST_SPARE
        start += uses + ledger.spare[literal]
    clause = 0
    while clause < ledger.used:
        one, two = clauses[clause + FIRST] + 0, clauses[clause + FIRST + 1] + 0
        watch(ledger, watches, clause, one, two)
        watch(ledger, watches, clause, two, one)
        clause += FIRST + clauses[clause + SIZE]
