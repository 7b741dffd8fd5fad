"""Made-up children who play Today's practice through the routes, on days that pass at once."""

from uuid import uuid4

from tallydeck.api import bodies
from tallydeck.api.practice import open_practice
from tallydeck.api.profiles import change_profile
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.parsing import parse
from tallydeck.coaches.war import choose_move
from tallydeck.play.practice.today import is_done_today
from tallydeck.play.war.view import war_table
from tallydeck.tutor.daily.ladder import STEPS
from tallydeck.tutor.days import DAY

MONDAY_AFTERNOON = 1_799_078_400
_READERS_OF_THE_CLOCK = (
    "play.practice.service",
    "play.practice.today",
    "play.war.changes",
    "records.learners",
)


class Clock:
    def __init__(self, monkeypatch):
        self.now = MONDAY_AFTERNOON
        for module in _READERS_OF_THE_CLOCK:
            monkeypatch.setattr(f"tallydeck.{module}.time", lambda: self.now)

    def next_day(self):
        self.now += DAY - (self.now - MONDAY_AFTERNOON) % DAY


class Child:
    """Knows every step below `stuck_at`, and learns any other question in so many `meetings`."""

    def __init__(self, visit, clock, stuck_at="advanced-wild", meetings=10**9, first_key_ms=1500):
        self.visit, self.clock, self.first_key_ms = visit, clock, first_key_ms
        self.id = visit.household().present.id
        self.known, self.meetings, self.met = STEPS[: STEPS.index(stuck_at)], meetings, {}
        self.asked = []  # the variant and the question of each first try

    @property
    def settings(self):
        return self.visit.household().find(self.id).settings

    @property
    def is_done(self):
        with self.visit.services.store.read() as transaction:
            return is_done_today(transaction, self.visit.household().find(self.id))

    def choose(self, **settings):
        change = bodies.ProfileChange(settings=bodies.SettingsChange(**settings))
        change_profile(self.visit, self.id, change)

    def open(self):
        return open_practice(self.visit, self.id)

    def send(self, table, action, **more):
        command = bodies.WarCommand(id=uuid4().hex, action=action, round=table.view.round, **more)
        done = self.visit.services.wars.command(command.for_table(self.visit.browser, table.id))
        return war_table(done.result(), self.visit.browser)

    def knows(self, variant, question):
        met = self.met[variant, question] = self.met.get((variant, question), 0) + 1
        return variant in self.known or met > self.meetings

    def play_hand(self, table):
        """Until the next hand is turned up. A miss is put right at the second try."""
        played = table.view.round
        while table.view.round == played and table.view.phase != "over":
            if 2 in table.view.to_act:
                table = self.send(table, "computers")
                continue
            hand, right = table.view.seats[0].hand, choose_move(table.variant, table.view, 1, "top")
            if table.view.phase == "answer" and not hand.misses and not right.startswith("build"):
                self.asked.append((table.variant.id, hand.expression))
                fact = hand.expression if table.variant.has_facts else ""
                if not self.knows(table.variant.id, fact):
                    right = _wrong(right, hand)
            self.clock.now += 2 + self.first_key_ms / 1000
            table = self.send(table, right, first_key_ms=self.first_key_ms)
        return table

    def play_leg(self):
        first = self.open().leg.table.id
        while (practice := self.open()).leg and practice.leg.table.id == first:
            self.play_hand(practice.leg.table)
        return practice

    def be_placed(self, year):
        self.choose(school_year=year)
        while self.open().is_placing:
            self.play_leg()
        return self.settings.practice_step

    def play_day(self):
        while (practice := self.open()).leg:
            table = practice.leg.table
            while table.view.phase != "over":
                table = self.play_hand(table)
        return practice.work


def _wrong(right, hand):
    if right.startswith("point"):
        return "point 1" if right != "point 1" else "point 2"
    return f"answer {evaluate(parse(hand.expression)) + 23}"
