"""How one child is getting on, for a parent. It never holds a time, or another child's figures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from tallydeck.accounts import Profile
from tallydeck.games.war import VARIANTS
from tallydeck.language import N_, gettext, ngettext
from tallydeck.records.fact_grids import OPERATIONS, USUAL, as_asked
from tallydeck.records.known_facts import KnownFacts, counts, known_facts
from tallydeck.records.next_step import NextStep, Standing, Table, next_step
from tallydeck.records.patterns import Pattern, recent_patterns
from tallydeck.store.records import Answer
from tallydeck.tutor.days import day_of, days_practised
from tallydeck.tutor.facts import Tally
from tallydeck.tutor.learner import Learner, facts_of, is_mastered

_LATELY, _LAST_TRIES = 100, 20
_WITH_TABLES = ("product", "division")
_SKILLS = {
    "basic": N_("comparing numbers"),
    "fraction": N_("comparing fractions"),
    "improper-fraction": N_("comparing improper fractions"),
    "integer-addition": N_("adding integers"),
    "integer-product": N_("multiplying integers"),
}


@dataclass(frozen=True, slots=True)
class Progress:
    has_answers: bool
    known: KnownFacts
    days: int  # practised, ever
    variant: str | None  # the one at hand
    topic: str  # that variant and any chosen tables, in words
    last_tries: Tally | None  # at that variant, where they say more than the facts known do
    missed: list[str]  # the worst first
    patterns: list[Pattern]
    is_done_today: bool
    next_step: NextStep


def progress(
    profile: Profile, answers: Sequence[Answer], now: float, is_done_today: bool
) -> Progress:
    """`answers` are all of the child's, the oldest first."""
    settings = profile.settings
    today = day_of(now, settings.utc_offset)
    known = known_facts(answers, now, settings.utc_offset, settings.use_pace)
    learner = known.learner
    # A copy from a newer release may name a variant that this one lacks.
    is_chosen = settings.focus_variant in VARIANTS
    planned = settings.focus_variant if is_chosen else settings.practice_step
    variant = planned if planned in VARIANTS else _played_most(answers[-_LATELY:])
    tables = sorted(set(settings.focus_tables)) if is_chosen and variant in OPERATIONS else []
    highest = max([USUAL, *tables])
    topic = _topic(variant, tables) if variant else ""
    missed = [as_asked(fact) for fact in learner.weak_facts()]
    facts = facts_of(planned, highest, tables)
    standing = Standing(
        profile.name,
        topic,
        is_placed=planned in VARIANTS,
        is_done_today=is_done_today,
        days_away=(today - day_of(answers[-1].at, settings.utc_offset)).days if answers else 0,
        due=sum(learner.is_due(fact, now) for fact in facts),
        missed=missed,
        is_chosen=is_chosen,
        is_mastered=is_chosen and is_mastered(learner, planned, highest, tables),
        by_heart=sum(learner.stage(fact) == "by-heart" for fact in facts),
        size=len(facts),
        lagging=lagging_table(learner, variant) if variant in _WITH_TABLES else None,
    )
    return Progress(
        bool(answers),
        known,
        len(days_practised(answers, settings.utc_offset)),
        variant,
        topic,
        _last_tries(answers, variant, known),
        missed,
        recent_patterns(answers, now),
        is_done_today,
        next_step(standing),
    )


def lagging_table(learner: Learner, variant: str) -> Table | None:
    """The least known table, if half of it or less is known by heart, and most of the whole is.

    Earlier on, every table is weak, and Today's practice does better by mixing them.
    """

    def table(*numbers: int) -> tuple[int, int]:
        facts = facts_of(variant, USUAL, numbers)
        return sum(learner.stage(fact) == "by-heart" for fact in facts), len(facts)

    known, size = table()
    tables = (Table(variant, number, *table(number)) for number in range(2, USUAL + 1))
    weakest = min(tables, key=lambda each: each.by_heart)
    is_behind = 2 * weakest.by_heart <= weakest.size and 2 * known > size
    # A table that counts as mastered would be handed back as soon as it was chosen.
    is_open = not is_mastered(learner, variant, USUAL, [weakest.number])
    return weakest if is_behind and is_open else None


def _played_most(answers: Sequence[Answer]) -> str | None:
    played = Counter(each.variant for each in answers if counts(each))
    return played.most_common(1)[0][0] if played else None


def _last_tries(answers: Sequence[Answer], variant: str | None, known: KnownFacts) -> Tally | None:
    """Comparing two cards comes before any fact, so it leads only until a fact is known."""
    if variant is None or (known.has_any and variant in ("basic", *OPERATIONS)):
        return None
    tries = (each for each in reversed(answers) if each.variant == variant and counts(each))
    right = [answer.is_right for answer in islice(tries, _LAST_TRIES)]
    return Tally(sum(right), len(right)) if any(right) else None


def _topic(variant: str, tables: Sequence[int]) -> str:
    """As it would stand in the middle of a sentence."""
    if variant not in OPERATIONS:
        return gettext(_SKILLS.get(variant, VARIANTS[variant].name))
    operation, numbers = gettext(OPERATIONS[variant].name).lower(), ", ".join(map(str, tables))
    if not tables:
        return operation
    if variant == "product":
        return ngettext(
            "the {numbers} times table", "the {numbers} times tables", len(tables), numbers=numbers
        )
    if variant == "division":
        return gettext("dividing by {numbers}", numbers=numbers)
    return gettext("{operation} with {numbers}", operation=operation, numbers=numbers)
