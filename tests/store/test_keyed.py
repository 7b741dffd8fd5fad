"""What the keyed store promises its host, beyond the interface."""

import json
from dataclasses import replace
from pathlib import Path
from time import time

import pytest

from tallydeck.errors import Unavailable
from tallydeck.store import StorageError
from tallydeck.store.keyed import KeyedStore
from tallydeck.store.records import Answer
from tests.app.calls import cut_to
from tests.store.families import Family
from tests.store.keyed import Host
from tests.store.past_games import add_past_games

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture
def host():
    return Host(json.loads((DATA / "keyed-1.json").read_bytes()))


def size_of(changes):
    return sum(len(key) + len(text or "") for key, text in changes.items())


def test_layout_1_opens_whole(host):
    family = Family(host.open())
    expected = json.loads((DATA / "busy-family.json").read_bytes())
    assert cut_to(expected, family.everything()) == expected
    assert family.open((DATA / "copy-1.json").read_bytes()).players == []
    family.answer(2)
    assert family.become("Ann").play().outcome == "won"


def test_a_newer_layout_is_refused(host):
    host.entries["version"] = "2"
    with pytest.raises(Unavailable, match="saved_by_newer"):
        host.open()


def test_the_version_is_saved_with_the_first_change():
    host = Host()
    family = Family(host.open())
    assert host.save(family.store) == {}
    assert family.names == ["Fox"]
    assert host.save(family.store)["version"] == "1"


def test_a_damaged_entry_is_an_error_of_storage(host):
    host.entries |= {key: '[["d' for key in host.entries if key.startswith("log/")}
    with pytest.raises(StorageError, match="not JSON") as raised:
        Family(host.open()).war()
    assert raised.value.kind == "damaged"


def test_looking_failing_and_changing_nothing_leave_no_changes(host):
    family = Family(host.open())
    assert family.everything()
    assert family.war()
    with family.store.write() as transaction:
        transaction.profiles.save(transaction.profiles.of_browser(family.browser)[0])
    with pytest.raises(KeyError), family.store.write() as transaction:
        transaction.profiles.remove(family.id_of("Ann"))
        raise KeyError
    assert (family.store.take_changes(), family.names) == ({}, ["Ann", "Bén"])


def test_it_does_not_wait_for_the_host_to_save_what_it_took(host):
    family = Family(host.open())
    family.change("Ann", name="Annie")
    assert family.store.take_changes()
    assert family.names == ["Annie", "Bén"]


def test_deleted_players_leave_no_entry(host):
    family = Family(host.open())
    for name in family.names:
        family.households.remove(family.browser, family.id_of(name))
    host.save(family.store)
    assert host.entries.keys() == {"version", f"profile/{family.id_of('Fox')}"}


def test_starting_and_moving_touch_little_however_much_is_stored(host):
    family = Family(host.open()).become("Ann")
    table, ann = family.deal(resume=True), family.id_of("Ann")
    with family.store.write() as transaction:
        game = transaction.games.find(table.id)
        for n in range(1000):
            transaction.games.add(replace(game, id=f"old{n}", opened_at=n, length=0))
        given = "addition", "sums", "2 3", True, None
        transaction.answers.add(
            [Answer("old", n, n, *given, profile_id=ann) for n in range(10_000)]
        )
    host.save(family.store)
    host.characters_read = 0
    family = Family(host.open())
    assert host.characters_read < 10
    assert family.war()
    assert family.deal(resume=True)
    assert host.characters_read < 50_000 < size_of(host.entries) / 20
    for action in ["undo", "redo"] * 300:
        family.move(table, action)
    host.save(family.store)
    for step in [lambda: family.move(table, "undo"), family.answer, family.answer]:
        host.characters_read = 0
        step()
        assert 0 < size_of(host.save(family.store)) < 8_000
        assert host.characters_read < 8_000


def outlines(family, name="Fox"):
    with family.store.read() as transaction:
        return sorted(transaction.games.outlines(family.id_of(name)))


@pytest.fixture
def veteran():
    """A host whose player has 300 games."""
    host = Host()
    family = Family(host.open())
    add_past_games(family.store, family.id_of("Fox"), 300, time())
    host.save(family.store)
    return host


def test_statistics_read_no_game_but_the_last_of_each_kind(veteran):
    read = []
    store = KeyedStore(veteran.entries, lambda key: read.append(key) or veteran.entries[key])
    family = Family(store)
    assert family.statistics("Fox").solitaires["calculation"].played == 100
    assert len([key for key in read if key.startswith(("game/", "log/"))]) == 2


@pytest.mark.parametrize("written", ["0", '["of","another","release"]', '["cut', "0,0"])
def test_an_outline_that_is_lacking_is_made_again_and_saved_with_later_deals(veteran, written):
    whole, before = dict(veteran.entries), outlines(Family(veteran.open()))
    veteran.entries |= {key: written for key in whole if key.startswith("opened/")}
    family = Family(veteran.open())
    assert (outlines(family), veteran.save(family.store)) == (before, {})
    family.deal()
    family.deal()
    veteran.save(family.store)
    assert veteran.entries.items() >= whole.items()


def test_a_host_need_not_list_the_logs(veteran):
    logs = {key for key in veteran.entries if key.startswith("log/")}
    loaded = {key: text for key, text in veteran.entries.items() if key not in logs}
    family = Family(KeyedStore(list(loaded), loaded.get))
    assert family.statistics("Fox") == Family(veteran.open()).statistics("Fox")
    with pytest.raises(StorageError, match=r"the entry log/.* is missing"):
        family.deal("calculation", resume=True)
    loaded |= veteran.entries
    table = family.move(family.deal("calculation", resume=True), "undo")
    veteran.save(family.store)
    assert Family(veteran.open()).solitaires.show(family.browser, table.id) == table
    family.households.remove(family.browser, family.id_of("Fox"))
    veteran.save(family.store)
    assert not [key for key in veteran.entries if key.startswith("log/")]
