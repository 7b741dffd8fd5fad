"""The services of solo play, over every store."""

from uuid import uuid4

import pytest

from tallydeck.accounts import NotFound
from tallydeck.api.visit import SoloServices
from tallydeck.errors import IllegalMove
from tallydeck.jobs.runner import InlineRunner
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.war.commands import Command
from tallydeck.play.war.table_setup import TableSetup
from tallydeck.records.statistics import statistics
from tallydeck.store.documents import Seat
from tallydeck.store.records import Event

BROWSER = "tablet"
EASY = " ".join(rank + suit for suit in "SHDC" for rank in "A23456789TJQK")


class Solo(SoloServices):
    """Another one over the same store is a restart."""

    def __init__(self, store):
        super().__init__(store, InlineRunner(), threaded=False)

    def household(self):
        return self.households.of(BROWSER)

    def statistics(self):
        return statistics(self.store, self.household().present.id)

    def deal(self, **wanted):
        return self.solitaires.open(self.household(), DealRequest("sir-tommy", **wanted))

    def move(self, table, action, command_id=None):
        return self.solitaires.command(BROWSER, table.id, Event(action, command_id=command_id))

    def send(self, table, action, seat=1):
        event = Event(action, seat, command_id=uuid4().hex)
        self.wars.command(Command(BROWSER, table.id, event, table.view.round, "en")).result()
        return self.lobby.show(BROWSER, table.id)


@pytest.fixture
def solo(store):
    return Solo(store)


def move_home(table):
    return next(each.move for each in table.view.moves if each.target.startswith("f"))


def test_profiles_are_added_changed_and_removed(solo):
    first = solo.household().present
    ann = solo.households.add(BROWSER, "Ann", "cat").present
    solo.households.change(BROWSER, first.id, settings={"clock": True}, present=True)
    household = Solo(solo.store).household()
    assert [each.name for each in household.profiles] == ["Fox", "Ann"]
    assert (household.present.id, household.present.settings.clock) == (first.id, True)
    assert solo.households.remove(BROWSER, first.id).profiles == (ann,)


def test_a_solitaire_is_resumed_after_a_restart_and_counted_once_won(solo):
    table = solo.deal(cards=EASY)
    first = move_home(table)
    table = solo.move(table, first, "once")
    assert solo.move(table, first, "once") == table
    with pytest.raises(IllegalMove):
        solo.move(table, "redo")
    with pytest.raises(NotFound):
        solo.solitaires.show("another browser", table.id)
    solo = Solo(solo.store)
    assert solo.statistics().unfinished == ["sir-tommy"]
    assert solo.deal(resume=True) == table
    while table.outcome == "playing":
        table = solo.move(table, move_home(table))
    record = solo.statistics().solitaires["sir-tommy"]
    assert (record.played, record.won, record.fewest_moves) == (1, 1, 52)


def test_a_war_with_the_computer_is_resumed_counted_and_played_again(solo):
    table = solo.send(solo.lobby.resume(solo.household(), BROWSER), "answer 99")
    table = solo.send(table, "computers")
    solo = Solo(solo.store)
    assert solo.lobby.resume(solo.household(), BROWSER) == table
    solo.send(table, "stop")
    [record] = solo.statistics().wars
    assert (record.variant, record.asked, record.right_first) == ("addition", 1, 0)
    assert record.finished == 1
    assert solo.lobby.suggest(solo.household()) is not None
    again = solo.lobby.rematch(BROWSER, table.id)
    assert again.id != table.id
    assert solo.lobby.rematch(BROWSER, table.id).id == again.id


def test_a_war_and_its_answers_outlast_the_profile_that_opened_it(solo):
    ben = solo.household().present
    ann = solo.households.add(BROWSER, "Ann", "cat").present
    seats = [Seat("cat", ann.id), Seat("fox", ben.id)]
    setup = TableSetup({"variant": "addition"}, seats, practice=True)
    table = solo.send(solo.lobby.open(solo.household(), BROWSER, setup), "answer 99", seat=2)
    solo.households.remove(BROWSER, ann.id)
    resumed = solo.lobby.resume(solo.household(), BROWSER)
    assert (resumed.id, [seat.profile for seat in resumed.seats]) == (table.id, [None, ben.id])
    assert solo.statistics().wars[0].asked == 1


def test_an_old_summary_is_derived_again_at_the_start(solo):
    table = solo.deal(cards=EASY)
    with solo.store.read() as transaction:
        unplayed = transaction.games.find(table.id).summary
    solo.move(table, move_home(table))
    with solo.store.write(table.id) as transaction:
        played = transaction.games.find(table.id)
        transaction.games.change(table.id, summary=unplayed, summary_version=1)
    with Solo(solo.store).store.read() as transaction:
        again = transaction.games.find(table.id)
    assert (again.summary_version, again.summary.moves) == (played.summary_version, 1)
