"""Whether clauses can all be satisfied, by conflict-driven clause learning.

It knows nothing of cards. A *literal* is twice a variable's number, plus 1 if it is negated. A
*clause* is a row of different literals, of which at least one must hold.
"""

from tallydeck.solvers.satisfying.deciding import OPEN, SATISFIED, UNSATISFIABLE, Formula
from tallydeck.solvers.satisfying.ledger import FALSE, TRUE

__all__ = ["FALSE", "OPEN", "SATISFIED", "TRUE", "UNSATISFIABLE", "Formula"]
