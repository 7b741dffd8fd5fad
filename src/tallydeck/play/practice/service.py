"""Finding or dealing the leg that a child is to play next."""

import secrets
from collections.abc import Callable
from dataclasses import asdict
from time import time

from tallydeck.accounts import Households
from tallydeck.accounts.household import Profile
from tallydeck.cards import Shuffler
from tallydeck.games.war import VARIANTS, War
from tallydeck.games.war.decks import DeckName
from tallydeck.play.access import require_own_players
from tallydeck.play.practice.today import Today
from tallydeck.play.practice.view import DaysWork, Game, LegAtTable, Practice
from tallydeck.play.war.seating import LoadedWar, with_occupants
from tallydeck.play.war.service import Wars
from tallydeck.play.war.table_setup import seats_for
from tallydeck.play.war.view import war_table
from tallydeck.records.learners import learner_of
from tallydeck.records.newly_learned import by_stage
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import Seat, WarSetup
from tallydeck.store.records import StoredWar
from tallydeck.tutor.daily.dealing import deal_facts, deal_without_facts
from tallydeck.tutor.daily.keys import unfinished_numbers
from tallydeck.tutor.daily.ladder import STEPS, place, step_from, trial_length
from tallydeck.tutor.daily.legs import Leg, leg_on, review
from tallydeck.tutor.learner import FACT_VARIANTS, choose_facts, hard_facts
from tallydeck.tutor.variant_notes import notes

_RECENT = 200


def next_practice(
    store: Store, wars: Wars, households: Households, browser: str, profile_id: str
) -> Practice:
    """Asking again changes nothing, until the leg has been played."""
    household = households.of(browser)
    require_own_players(household, [profile_id])
    profile = next(each for each in household.profiles if each.id == profile_id)
    with store.write(profile.id) as transaction:
        dealer = _Dealer(transaction, wars, browser, profile, seats_for(profile, household))
        practice = dealer.next_practice()
    if dealer.step != profile.settings.practice_step:
        households.change(browser, profile.id, settings={"practice_step": dealer.step})
    return practice


class _Dealer:
    def __init__(
        self,
        transaction: Transaction,
        wars: Wars,
        browser: str,
        profile: Profile,
        seats: list[Seat],
    ) -> None:
        self._seats = seats
        self._transaction, self._wars, self._browser = transaction, wars, browser
        self._profile, self._settings, self._now = profile, profile.settings, time()
        self._today = Today(transaction, profile, self._now)
        self._shuffler = Shuffler(secrets.randbits(64))
        # A copy from a newer release may name a variant that this one lacks.
        self._focus = self._settings.focus_variant in VARIANTS and self._settings.focus_variant
        self.step = self._settings.practice_step

    def next_practice(self) -> Practice:
        today, year = self._today, self._settings.school_year
        today.remove_finished()
        if self.step not in STEPS and not self._focus:
            if year is None:
                return Practice()
            step, is_settled = place(year, today.trials, self._settings.use_pace)
            if not is_settled:
                leg = self._seated(step, lambda: self._trial(step))
                return Practice(True, len(today.trials) + 1, len(today.trials), leg)
            self.step = step
        number = today.legs_finished
        if self.step in STEPS and number in (0, today.legs):
            self.step = step_from(self.step, learner_of(self._transaction, self._profile))
        if number == today.legs:
            return Practice(False, today.legs, number, work=self._work())
        return Practice(False, today.legs, number, self._seated(number, lambda: self._leg(number)))

    def _trial(self, variant: str) -> StoredWar:
        count = trial_length(variant)
        if variant not in FACT_VARIANTS:
            deal = deal_without_facts(variant, count, True, self._shuffler)
        else:
            hands = {tuple(sorted(fact.numbers)): fact.numbers for fact in hard_facts(variant)}
            asked = self._shuffler.shuffled(hands.values())[:count]
            deal = deal_facts(variant, asked, self._shuffler)
        return self._record(Leg(variant, count, ()), deal)

    def _leg(self, number: int) -> StoredWar:
        learner = learner_of(self._transaction, self._profile)
        leg = None if self._focus else review(number, self.step, learner, self._now)
        leg = leg or self._main_leg()
        if not leg.facts:
            return self._record(
                leg, deal_without_facts(leg.variant, leg.questions, False, self._shuffler)
            )
        facts = choose_facts(learner, leg.facts, leg.questions, self._now, self._shuffler)
        return self._record(
            leg, deal_facts(leg.variant, [f.numbers for f in facts], self._shuffler)
        )

    def _main_leg(self) -> Leg:
        variant, answers, me = self._focus or self.step, self._transaction.answers, self._profile.id
        tables = self._settings.focus_tables if self._focus else ()
        recent = answers.of_profile(me, variant, _RECENT) if self._settings.use_pace else []
        return leg_on(variant, tables, recent, answers.alike_of_profile(me))

    def _record(self, leg: Leg, deal: str) -> StoredWar:
        highest = max([10, *(abs(number) for fact in leg.facts for number in fact.numbers)])
        deck: DeckName = "twelve" if highest > 10 else "standard"
        game = War(leg.variant, deck=deck, ops="basic", compare=leg.compare)
        setup = WarSetup(self._seats, highest, practice=True, is_leg=True)
        return StoredWar("war", asdict(game), deal, None, self._profile.id, setup=setup)

    def _seated(self, name: str | int, deal: Callable[[], StoredWar]) -> LegAtTable:
        table = self._table(name, deal)
        variant, highest = table.game.variant, table.record.setup.highest
        return LegAtTable(
            war_table(table, self._browser),
            _introduced(variant),
            cards=len(table.record.deal.split()) // 2,
            is_review=isinstance(name, int) and variant != (self._focus or self.step),
            unfinished_numbers=unfinished_numbers(variant, highest),
        )

    def _table(self, name: str | int, deal: Callable[[], StoredWar]) -> LoadedWar:
        """The child is not listed among its players, so it never becomes their last table."""
        if stored := self._today.stored(name):
            return self._wars.load(self._transaction, stored.id)
        game = self._wars.journal.create(self._transaction, deal(), self._today.id_of(name))
        return with_occupants(self._transaction, [game])[0]

    def _work(self) -> DaysWork:
        answers, learner = self._today.answers, learner_of(self._transaction, self._profile)
        by_heart, worked_out = by_stage(learner, learner.risen_since(self._today.start))
        is_new = not self._focus and all(answer.variant != self.step for answer in answers)
        right = sum(answer.is_right for answer in answers)
        next_game = _introduced(self.step) if is_new else None
        return DaysWork(right, len(answers), by_heart, worked_out, next_game)


def _introduced(variant: str) -> Game:
    note = notes()[variant]
    example = note.examples[0]
    return Game(note.variant, note.rule, example.as_turned_up, example.expression)
