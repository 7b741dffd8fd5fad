"""Which solitaire a player wants, and the deal that answers it."""

import secrets
from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Self

from tallydeck.catalogue import SOLITAIRES, solver_for
from tallydeck.errors import IllegalMove, Reason, Refused, bad_input, require_one_of
from tallydeck.formats.deals import read_one_deal
from tallydeck.games.solitaire import AnySolitaire, Options
from tallydeck.jobs.runner import JobRunner
from tallydeck.kernels.budget import Budget
from tallydeck.language import gettext
from tallydeck.play.solitaire.preferences import Preference
from tallydeck.solvers.choosing import daily_candidates, daily_deal, winnable_deal
from tallydeck.solvers.solving import Solver
from tallydeck.solvers.tables import DealTable
from tallydeck.store.documents import SolitaireSetup
from tallydeck.store.records import GameRecord, StoredSolitaire

_RANDOM_DEALS = 9_999_999
"""New games are numbered up to here: short enough to say aloud, and below every daily deal."""
_SECONDS_TO_FIND_A_DEAL = 5


@dataclass(frozen=True, slots=True)
class DealRequest:
    game: str
    options: Options | None = None  # None: as in the player's last game
    number: int | None = None
    cards: str | None = None  # a deal, in any form that `formats` reads
    cards_of: str | None = None  # a stored game, until `with_cards_of` has looked it up
    daily: date | None = None  # with `number`: the day whose deal a link says that is
    guided: bool = False
    timed: bool = False
    winnable: bool | None = None
    grade: int | None = None  # implies `winnable`
    resume: bool = False  # go back to a stored game that fits, if there is one

    @property
    def names_a_deal(self) -> bool:
        return self._sources > 0

    @property
    def _sources(self) -> int:
        named = self.daily or self.number, self.cards, self.cards_of
        return self.guided + sum(each is not None for each in named)

    @property
    def known_number(self) -> int | None:
        return SOLITAIRES[self.game].guide.deal if self.guided else self.number

    def rules(self) -> AnySolitaire:
        entry = SOLITAIRES[self.game]
        if self.guided:
            return entry.guided_rules
        for name in self.options or {}:
            require_one_of(
                gettext("an option of {game}", game=self.game), name, entry.rules().options()
            )
        return entry.rules(**self.options or {})

    def preference(self, earlier: Preference) -> Preference:
        """The player's, after this request. To go on with any deal for now is no change of mind."""
        if self.winnable or self.grade:
            return Preference(True, self.grade)
        return Preference() if self.winnable is False and not self.resume else earlier

    def following(self, last: StoredSolitaire, preference: Preference) -> Self:
        """With what it leaves open as in the last game."""
        request = replace(self, options=last.options, timed=last.setup.timed)
        if self.winnable is None and self.grade is None:
            return replace(request, winnable=preference.winnable, grade=preference.grade)
        return request

    def with_cards_of(self, record: GameRecord) -> Self:
        """For that game's cards under these rules, by their number if it still names them."""
        if record.kind != self.game:
            raise bad_input("those cards are of another game")
        self._require_one_source()
        entry, rules = SOLITAIRES[self.game], self.rules()
        deal = entry.same_cards(entry.rules(**record.options), rules, record.deal)
        if record.number is not None and rules.deal(record.number) == deal:
            return replace(self, cards_of=None, number=record.number)
        return replace(self, cards_of=None, cards=deal)

    def fits(self, record: StoredSolitaire) -> bool:
        if self.names_a_deal and record.setup.guided != self.guided:
            return False
        if self.daily and record.setup.daily != self.daily.isoformat():
            return False
        if self.options is not None and record.options != self.rules().options():
            return False
        return self.cards is None or record.deal == self._read_cards()

    def setup(self) -> SolitaireSetup:
        if self.timed and self.rules().options().get("scoring") != "standard":
            raise bad_input("only a game with standard scoring can be timed")
        if self.grade and not solver_for(self.rules()).simple_player:
            raise bad_input("{game} has no grades", game=gettext(self.rules().title))
        shuffled = not self.names_a_deal
        return SolitaireSetup(
            daily=self.daily.isoformat() if self.daily else None,
            guided=self.guided,
            timed=self.timed,
            winnable=shuffled and bool(self.winnable or self.grade),
            grade=self.grade if shuffled else None,
        )

    def names_the_wrong_day(self, runner: JobRunner, owner: str) -> bool:
        """Whether its number is not its day's, or only a solver that is not ready could tell."""
        if self.daily is None or self.number is None:
            return False
        self._require_one_source()
        if self.number in daily_candidates(self.daily):
            with suppress(Refused):
                return self.number != self._number_of_the_day(self.daily, runner, owner)
        return True

    def deal(
        self, runner: JobRunner, owner: str, recent: Sequence[StoredSolitaire] = ()
    ) -> tuple[str, int | None]:
        """The cards, and their number if they have one. `recent` are the owner's latest games."""
        self._require_one_source()
        if self.cards is not None:
            return self._read_cards(), None
        if self.known_number is not None:
            number = self.known_number
        elif self.daily:
            number = self._number_of_the_day(self.daily, runner, owner)
        elif not self.setup().winnable:
            number = _random_number()
        elif table := self._table():
            number = self._next_in(table, recent)
        else:
            number = self._searched_for(runner, owner)
        return self.rules().deal(number), number

    def _table(self) -> DealTable | None:
        return SOLITAIRES[self.game].deal_table(self.rules())

    def _number_of_the_day(self, day: date, runner: JobRunner, owner: str) -> int:
        if not SOLITAIRES[self.game].solver:
            return daily_candidates(day)[0]
        table = self._table()
        return (table and table.daily(day)) or self._searched_for(runner, owner)

    def _next_in(self, table: DealTable, recent: Sequence[StoredSolitaire]) -> int:
        """A player starts anywhere and goes round the table, so no deal comes twice in a lap."""
        numbers, options = table.winnable(self.grade), self.rules().options()
        drawn = [
            (record.created_at, record.number)
            for record in filter(_was_dealt_as_winnable, recent)
            if record.options == options and record.number and record.number in table.numbers
        ]
        if not drawn:
            return secrets.choice(numbers)
        _, last = max(drawn)
        return numbers[bisect(numbers, last) % len(numbers)]

    def _searched_for(self, runner: JobRunner, owner: str) -> int:
        job = partial(self._search, solver_for(self.rules()))
        search = runner.submit("solver", f"deal {owner}", _SECONDS_TO_FIND_A_DEAL, job)
        if (number := search.result()) is None:
            raise IllegalMove(Reason.NO_WINNABLE_DEAL)
        return number

    def _require_one_source(self) -> None:
        if self._sources > 1:
            raise bad_input("give only one of a number, cards, a day and the guide")

    def _search(self, solver: Solver, budget: Budget) -> int | None:
        if self.daily:
            return daily_deal(solver, self.rules(), self.daily, budget)
        return winnable_deal(solver, self.rules(), self.grade, iter(_random_number, 0), budget)

    def _read_cards(self) -> str:
        return read_one_deal(self.rules(), self.cards or "")


def _was_dealt_as_winnable(record: StoredSolitaire) -> bool:
    """For its own player: a challenge's copy has the setup of the friend who issued it."""
    asked = record.setup.preference
    return record.setup.winnable and asked is not None and asked.of == record.profile_id


def _random_number() -> int:
    return 1 + secrets.randbelow(_RANDOM_DEALS)
