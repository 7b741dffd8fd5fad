"""Drawing consequences: a clause with one literal left makes that literal hold."""

from tallydeck.kernels.compiling import kernel
from tallydeck.solvers.satisfying.ledger import (
    FIRST,
    NO_CLAUSE,
    SIZE,
    Clauses,
    Ledger,
    Watches,
    assign,
    watch,
)


@kernel
def follow(ledger: Ledger, clauses: Clauses, watches: Watches) -> int:
    """Assign all that is forced. Give a clause that has no literal left, or NO_CLAUSE."""
    value, conflict = ledger.value, NO_CLAUSE
    while conflict == NO_CLAUSE and ledger.followed < ledger.assigned:
        failed = ledger.trail[ledger.followed] ^ 1
        ledger.followed += 1
        ledger.work += 1
        kept = ledger.watch_start[failed] + 0
        for place in range(kept, ledger.watch_end[failed]):
            entry = watches[place]
            if value[entry & 0xFFFF] <= 0 and conflict == NO_CLAUSE:
                clause = entry >> 16 & 0xFFFF_FFFF
                first = clause + FIRST
                other = (clauses[first] ^ clauses[first + 1] ^ failed) & 0xFFFF
                entry = clause << 16 | other
                if value[other] <= 0:
                    spare, end = first + 2, first + clauses[clause + SIZE]
                    while spare < end and value[clauses[spare]] < 0:
                        spare += 1
                    if spare < end:
                        clauses[first], clauses[first + 1] = other, clauses[spare]
                        clauses[spare] = failed
                        watch(ledger, watches, clause, clauses[first + 1] + 0, other)
                        continue
                    if value[other]:
                        conflict = clause
                    else:
                        assign(ledger, other, clause)
            watches[kept] = entry
            kept += 1
        ledger.watch_end[failed] = kept
    return conflict
