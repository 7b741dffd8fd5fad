"""What a person knows now and knew in each recent week, from one pass through their answers."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from operator import attrgetter
from typing import NamedTuple

from tallydeck.games.war import VARIANTS
from tallydeck.records.fact_grids import OPERATIONS, Grid, facts_in, own_grid
from tallydeck.store.records import Answer
from tallydeck.tutor.days import day_of, days_practised, start_of
from tallydeck.tutor.facts import COMPARING, WORKING
from tallydeck.tutor.learner import Learner
from tallydeck.tutor.mistakes import SLIP

WEEKS_SHOWN = 8
OWN_SKILL = {
    name: COMPARING if variant.points_in("answer") else WORKING
    for name, variant in VARIANTS.items()
}
"""What each game is for. Pointing at the greater of two sums is easy, and would pad a total."""


class Week(NamedTuple):
    """Seven days. The last week ends today, so none is cut short."""

    ago: int
    by_heart: int  # facts, as the week ended
    worked_out: int
    days: int  # practised
    tries: Counter[tuple[str, bool]]  # at each game's own skill: by variant, and whether right

    def percent_right(self, variant: str) -> int | None:
        right, wrong = self.tries[variant, True], self.tries[variant, False]
        return round(100 * right / (right + wrong)) if right + wrong else None


@dataclass(frozen=True, slots=True)
class KnownFacts:
    learner: Learner
    weeks: list[Week]  # the oldest first, and none from before the first answer but this week
    grids: dict[str, Grid]  # of the operations that have been met

    @property
    def now(self) -> Week:
        return self.weeks[-1]

    @property
    def has_any(self) -> bool:
        return bool(self.now.by_heart or self.now.worked_out)

    @property
    def gained(self) -> int:
        """How many more are known by heart than a week ago."""
        return self.now.by_heart - (self.weeks[-2].by_heart if len(self.weeks) > 1 else 0)


def counts(answer: Answer) -> bool:
    return answer.skill == OWN_SKILL[answer.variant] and answer.mistake != SLIP


def known_facts(
    answers: Sequence[Answer], now: float, utc_offset: int, use_pace: bool = True
) -> KnownFacts:
    """`answers` come the oldest first. Any that a wrong clock put after today count as today's."""
    today = day_of(now, utc_offset)
    played = {answer.variant for answer in answers}
    met = [variant for variant in OPERATIONS if variant in played]
    facts = [fact for variant in met for fact in facts_in(variant)]

    def answers_before(weeks_ago: int) -> int:
        end = start_of(today + timedelta(days=1, weeks=-weeks_ago), utc_offset)
        return bisect_left(answers, end, key=attrgetter("at")) if weeks_ago else len(answers)

    learner = Learner.of(answers[: answers_before(WEEKS_SHOWN)], use_pace, utc_offset)
    weeks = []
    for ago in reversed(range(WEEKS_SHOWN)):
        during = answers[answers_before(ago + 1) : answers_before(ago)]
        for answer in during:
            learner.observe(answer)
        if answers_before(ago) or not ago:
            stages = Counter(map(learner.stage, facts))
            tries = Counter((each.variant, each.is_right) for each in during if counts(each))
            days = min(7, len(days_practised(during, utc_offset)))
            weeks.append(Week(ago, stages["by-heart"], stages["worked-out"], days, tries))
    return KnownFacts(learner, weeks, {variant: own_grid(learner, variant) for variant in met})
