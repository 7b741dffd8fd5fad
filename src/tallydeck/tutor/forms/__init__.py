"""How each form of War is taught: a module for each."""

from tallydeck.tutor.forms import (
    cards,
    differences,
    fractions,
    hidden,
    lowest_terms,
    products,
    sums,
    wild,
)
from tallydeck.tutor.forms.base import Tutor, WorkingTutor

WORKING_TUTORS: dict[str, WorkingTutor] = {
    "sum": sums.SumTutor(),
    "difference": differences.DifferenceTutor(),
    "product": products.ProductTutor(),
    "wild": wild.WildTutor(),
    "quotient": hidden.QuotientTutor(),
    "missing": hidden.MissingTutor(),
    "lowest": lowest_terms.LowestTermsTutor(),
    "lowest-improper": lowest_terms.LowestTermsTutor(),
}
TUTORS: dict[str, Tutor] = {
    "card": cards.CardTutor(),
    "fraction": fractions.FractionTutor(larger_above=False),
    "improper": fractions.FractionTutor(larger_above=True),
    **WORKING_TUTORS,
}
