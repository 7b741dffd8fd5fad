"""A child whose answers a test dictates, with a clock that moves as they are given."""

from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.facts import COMPARING, WORKING
from tallydeck.tutor.learner import Fact, Learner

AFTERNOON = 20_000 * DAY + 16 * 3600


class Child:
    def __init__(self, variant="product", **options):
        self.variant, self.now, self.answers = variant, AFTERNOON, []
        self.learner = Learner(**options)

    def answer(self, facts, right=True, seconds=1.5, mistake=None):
        """Each fact is a `Fact`, or the numbers of one of the child's variant."""
        for each in facts:
            variant, (a, b) = each if isinstance(each, Fact) else (self.variant, each)
            self._give(variant, WORKING, f"{a} {b}", right, mistake, None, seconds)

    def point(self, question, right=True):
        self._give(self.variant, COMPARING, "", right, None, question, 1.5)

    def work_out(self, question, right=True):
        self._give(self.variant, WORKING, "", right, None, question, 5)

    def sleep(self, days=1):
        self.now += days * DAY

    def stage(self, numbers):
        return self.learner.stage(Fact(self.variant, numbers))

    def chance(self, numbers, variant=None):
        return self.learner.chance(Fact(variant or self.variant, numbers), self.now)

    def _give(self, variant, skill, fact, right, mistake, question, seconds):
        self.now += 6
        first_key_ms = None if seconds is None else round(1000 * seconds)
        tried = variant, skill, fact, right, mistake, question
        self.answers.append(Answer("game", len(self.answers), self.now, *tried, None, first_key_ms))
        self.learner.observe(self.answers[-1])
