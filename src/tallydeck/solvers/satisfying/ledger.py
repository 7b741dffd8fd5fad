"""What the kernels work on: a `Ledger` of the variables, the clauses, and the watches.

- `clauses` holds one after another, each as its size, its expiry, its span and its literals.
  It is known by where it starts. A learnt clause is dropped once the count of conflicts passes its
  expiry. Each use puts that off by its span.
- `watches` has a stretch for each literal, with an entry for each clause that has it among its
  first two: `clause << 16 | another of its literals`. While that holds, the clause is not read.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tallydeck.kernels.compiling import kernel

Clauses = NDArray[np.uint32]
Watches = NDArray[np.int64]

TRUE, FALSE = 0, 1  # the literals of variable 0
MOST_VARIABLES = 1 << 13
SIZE, EXPIRY, SPAN, FIRST = range(4)
NEVER = (1 << 32) - 1  # the expiry of a clause that was given
NO_CLAUSE = -1

Ledger = Any
LEDGER = np.dtype(
    [
        ("variables", "i8"),  # how many
        ("assigned", "i8"),  # the length of the trail
        ("followed", "i8"),  # how much of the trail has had its consequences drawn
        ("depth", "i8"),  # the guesses in force
        ("used", "i8"),  # words of `clauses`
        ("conflicts", "i8"),
        ("next_restart", "i8"),
        ("next_tidying", "i8"),
        ("work", "i8"),  # the literals ever followed
        ("bump", "f8"),  # what the next conflict adds to the activity of its variables
        # By variable:
        ("activity", "f8", MOST_VARIABLES),
        ("reason", "i4", MOST_VARIABLES),  # the clause that forced it
        ("level", "u2", MOST_VARIABLES),  # the depth at which it was assigned
        ("last", "u2", MOST_VARIABLES),  # its literal that held last
        ("marked", "u1", MOST_VARIABLES),  # scratch
        # By literal:
        ("value", "i1", 2 * MOST_VARIABLES),  # 1 if it holds, -1 if its opposite does, or else 0
        ("watch_start", "u4", 2 * MOST_VARIABLES),
        ("watch_end", "u4", 2 * MOST_VARIABLES),
        ("spare", "u4", 2 * MOST_VARIABLES),  # how many more clauses its stretch has room for
        # Lists of literals:
        ("trail", "u2", MOST_VARIABLES),  # those that hold, in order
        ("lesson", "u2", MOST_VARIABLES),  # scratch, for the clause being learnt
    ]
)


@kernel
def assign(ledger: Ledger, literal: int, reason: int) -> None:
    ledger.value[literal], ledger.value[literal ^ 1] = 1, -1
    ledger.level[literal >> 1], ledger.reason[literal >> 1] = ledger.depth, reason
    ledger.trail[ledger.assigned] = literal
    ledger.assigned += 1


@kernel
def back_up(ledger: Ledger, depth: int) -> None:
    """Take back all but so many guesses, and what followed from them."""
    while ledger.level[ledger.trail[ledger.assigned - 1] >> 1] > depth:
        ledger.assigned -= 1
        literal = ledger.trail[ledger.assigned]
        ledger.value[literal] = ledger.value[literal ^ 1] = 0
        ledger.last[literal >> 1] = literal
    ledger.depth, ledger.followed = depth, min(ledger.followed, ledger.assigned)


@kernel
def watch(ledger: Ledger, watches: Watches, clause: int, literal: int, other: int) -> None:
    watches[ledger.watch_end[literal]] = clause << 16 | other
    ledger.watch_end[literal] += 1
