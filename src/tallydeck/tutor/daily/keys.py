"""When an answer is whole without the tick."""

from functools import cache

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.games.war import VARIANTS
from tallydeck.tutor.facts import question_on
from tallydeck.tutor.learner import FACT_VARIANTS, facts_of


@cache
def unfinished_numbers(variant: str, highest: int) -> list[str] | None:
    """Those that may be the start of a longer answer. Any other number is sent as it is typed.

    They depend on the variant alone, so that trying keys tells nothing about the question. A 1
    always waits, since wrong answers in the teens are common. So does a doubled digit that answers
    nothing, since it is likely a double tap. With signs there is no such list, because the sign may
    be pressed last.

    >>> unfinished_numbers("addition", 10), unfinished_numbers("subtraction", 10)
    (['1', '2', '22'], ['1', '11'])
    """
    rules = VARIANTS[variant]
    if variant not in FACT_VARIANTS or rules.signed:
        return None
    facts = facts_of(variant, highest)
    answers = {str(evaluate(question_on(rules, fact.numbers))) for fact in facts}
    starts = {"1", *(answer[:end] for answer in answers for end in range(1, len(answer)))}
    return sorted(starts | {start * 2 for start in starts if len(start) == 1} - answers)
