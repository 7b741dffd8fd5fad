"""Carrying a household between stores in a file."""

import json
from pathlib import Path

import pytest

from tallydeck.accounts import NotFound
from tallydeck.errors import BadInput
from tallydeck.play.copies.layout import checksum
from tallydeck.play.copies.report import Arrival, Brought
from tallydeck.store.origins import origin_of
from tallydeck.store.records import RULES_VERSION, Addition, Event, StoredSolitaire
from tests.app.calls import cut_to
from tests.store.families import EASY, Family, busy_family

DATA = Path(__file__).parents[1] / "data"
NOTHING = Brought([], 0, 0)
TRIPS = ["reopened sqlite", "sqlite keyed", "keyed postgres", "postgres reopened"]


@pytest.fixture(params=TRIPS)
def apart(request, new_store):
    """A busy household, and a new browser at another store."""
    first, second = map(new_store, request.param.split())
    return busy_family(first), Family(second, "laptop")


@pytest.fixture
def twins(apart):
    home, away = apart
    away.open(home.save())
    return home.become("Ann"), away.become("Ann")


def exchange(home, away):
    """There and back, after which neither has anything that the other lacks."""
    brought = away.open(home.save()), home.open(away.save())
    assert (away.open(home.save()), home.open(away.save())) == (NOTHING, NOTHING)
    return brought


def tommy(family):
    record = family.statistics("Ann").solitaires["sir-tommy"]
    return record.played, record.won


def logs(family):
    return sorted(game["log"] for game in json.loads(family.save())["games"])


def test_everything_travels_and_takes_the_place_of_an_unused_fox(apart):
    home, away = apart
    assert away.names == ["Fox"]
    assert away.open(home.save()).players == [
        Arrival("Ann", "cat", is_new=True, changed=False, games=4, answers=3),
        Arrival("Bén", "owl", is_new=True, changed=False, games=2, answers=5),
    ]
    assert (away.everything(), away.household.present.name) == (home.everything(), "Bén")
    assert json.loads(away.save()) == json.loads(home.save())
    assert away.war().view == home.war().view
    assert away.become("Ann").play(1).view == home.become("Ann").play(1).view


def test_opening_it_again_or_where_it_came_from_changes_nothing(apart):
    home, away = apart
    away.open(saved := home.save())
    assert (away.open(saved), home.open(saved), home.open(away.save())) == (NOTHING,) * 3
    assert home.save() == saved


def test_games_that_went_further_elsewhere_go_on_at_the_same_tables(twins):
    home, away = twins
    old, table, war = home.save(), home.deal(resume=True), home.war()
    away.play(10)
    away.answer(4)
    assert [(p.name, p.games, p.answers) for p in home.open(away.save()).players] == [
        ("Ann", 2, 2),
        ("Bén", 1, 2),
    ]
    assert home.solitaires.show(home.browser, table.id).moves == 13
    assert (home.war().id, home.war().view) == (war.id, away.war().view)
    home.play()
    home.answer(2)
    home.send("stop")
    exchange(home, away)
    assert (away.everything(), logs(away)) == (home.everything(), logs(home))
    assert (tommy(away), len(logs(away)), away.open(old)) == ((2, 2), 5, NOTHING)
    assert away.statistics("Ann").wars[0].finished == 1
    with away.store.read() as transaction:
        answers = transaction.answers.all_of_profile(away.id_of("Ann"))
    assert len({origin_of(answer.game_id) for answer in answers}) == 1


def test_a_game_that_went_two_ways_is_kept_both_ways_and_counts_once(twins):
    home, away = twins
    away.play()
    home.play(onto="w")
    for family, right in ((home, True), (away, False)):
        family.answer(2, right)
        family.send("stop")
    wanted = sorted(map(list, {tuple(log) for log in logs(home) + logs(away)}))
    assert [brought.parted for brought in exchange(home, away)] == [2, 2]
    assert logs(home) == logs(away) == wanted
    assert home.everything() == away.everything()
    assert tommy(home) == (2, 2)
    [ann], [ben, _] = (home.statistics(name).wars for name in ("Ann", "Bén"))
    assert (ann.finished, ben.finished, ann.asked + ben.asked) == (1, 1, 5 + 2 + 1)


def test_the_game_to_go_on_with_is_the_last_played_on_either_side(twins):
    home, away = twins
    away.answer(2)
    away.play(1)
    newer = home.open_war("Ann"), home.deal(number=5)
    exchange(home, away)
    for family in (home, away):
        assert (family.war().view, family.deal(resume=True).number) == (newer[0].view, 5)


def test_each_detail_is_as_it_was_set_last_and_progress_gathers(twins):
    home, away = twins
    old = home.save()
    home.change("Ann", settings={"theme": "light", "lessons": ["first", "second"]})
    away.change("Ann", name="Annie", settings={"theme": "dark", "puzzles": ["p"]})
    home.change("Ann", picture="frog", settings={"clock": False})
    assert [brought.players[0].changed for brought in exchange(home, away)] == [True, True]
    assert home.open(old) == NOTHING
    assert home.everything() == away.everything()
    ann, settings = home.household.present, home.household.present.settings
    assert (ann.name, ann.picture, settings.theme, settings.clock) == (
        "Annie",
        "frog",
        "dark",
        False,
    )
    assert (settings.lessons, settings.puzzles) == (["first", "second"], ["p"])


def test_two_players_can_swap_names(twins):
    home, away = twins
    for old, new in [("Ann", "X"), ("Bén", "Ann"), ("X", "Bén")]:
        away.change(old, name=new)
    exchange(home, away)
    assert home.names == ["Bén", "Ann"]


def test_two_children_with_one_name_stay_two(apart):
    home, away = apart
    away.change("Fox", name="ann")
    before = home.everything()["Ann"], away.everything()["ann"]
    exchange(home, away)
    assert (home.names, away.names) == (["Ann", "Bén", "ann 2"], ["Ann 2", "Bén", "ann"])
    assert (away.everything()["Ann 2"], home.everything()["ann 2"]) == before
    assert away.household.present.name == "ann"


def test_a_fox_travels_or_stays_only_if_somebody_has_used_it(new_store):
    home, away, unused = (Family(new_store("keyed")) for _ in range(3))
    for family in (home, away):
        family.deal(cards=EASY)
    unused.add("Cy")
    assert away.open(Family(new_store("keyed")).save()) == NOTHING
    away.open(home.save())
    away.open(unused.save())
    assert sorted(away.names) == ["Cy", "Fox", "Fox 2"]


def test_too_many_players_are_refused_and_a_full_household_opens_its_own_copy(apart):
    home, away = apart
    for number in range(38):
        away.add(f"Child {number}")
    before = away.save()
    with pytest.raises(BadInput, match=r"41 players.*40 at most"):
        away.open(home.save())
    assert away.save() == before
    away.add("The last")
    assert away.open(away.save()) == NOTHING


def test_a_deleted_player_comes_back_whole_and_doubles_nothing_of_the_others(twins):
    home, away = twins
    away.play(4)  # So that the journal remembers a state which the file does not have.
    away.households.remove(away.browser, away.id_of("Ann"))
    exchange(home, away)
    assert away.everything() == home.everything()
    assert away.become("Ann").play(0).moves == 3
    assert [seat.name for seat in away.war().seats[:2]] == ["Ann", "Bén"]


def test_browsers_that_open_one_file_at_one_store_have_nothing_in_common(store):
    home, second, third = busy_family(store), Family(store, "second"), Family(store, "third")
    saved = home.save()
    for family in (second, third):
        family.open(saved)
    second.become("Ann").play()
    second.answer(3)
    second.change("Ann", name="Mine")
    for family in (home, third):
        with pytest.raises(NotFound):
            family.lobby.show(family.browser, second.war().id)
    for name in second.names:
        second.households.remove(second.browser, second.id_of(name))
    assert home.save() == saved
    assert json.loads(third.save()) == json.loads(saved)


def test_a_household_with_two_copies_of_one_player_can_still_be_carried(store, new_store):
    home, other, away = busy_family(store), Family(store, "other"), Family(new_store("keyed"))
    other.open(home.save())
    other.become("Ann").play()
    home.households.receive(home.browser, other.id_of("Ann"))
    assert home.open(home.save()) == NOTHING
    away.open(home.save())
    won = [away.statistics(name).solitaires["sir-tommy"].won for name in ("Ann", "Ann 2")]
    assert sorted(won) == [1, 2]


def test_a_game_that_cannot_be_read_here_does_not_spoil_the_copy(apart):
    home, away = apart
    spoilt, ann = home.become("Ann").deal(number=9), home.id_of("Ann")
    with home.store.write("test") as transaction:
        summary = transaction.games.find(spoilt.id).summary
        transaction.games.append([Addition(spoilt.id, 1, [Event("redo")], summary)])
        newer = StoredSolitaire("spider", {}, "", 1, ann, id="n", rules_version=RULES_VERSION + 1)
        transaction.games.add(newer)
    assert json.loads(home.save())["left_out"] == 1
    assert away.open(home.save()).unplayable == 1
    assert len(logs(away)) == 5


def resealed(saved, number, **changes):
    copy = json.loads(saved)
    game = copy["games"][number] = copy["games"][number] | changes
    game["checksum"] = checksum(game["kind"], game["options"], game["deal"], game["log"])
    return json.dumps(copy).encode()


def test_a_result_comes_from_the_moves_alone(new_store):
    saved, away = busy_family(new_store("keyed")).save(), Family(new_store("keyed"))
    log = json.loads(saved)["games"][0]["log"]
    away.open(resealed(saved, 0, log=log[:-1], summary={"won": True}))
    assert tommy(away) == (1, 0)


def test_a_game_with_another_deal_never_extends_the_one_whose_origin_it_claims(new_store):
    home = busy_family(new_store("keyed")).become("Ann")
    table, saved = home.deal(resume=True), home.save()
    game = json.loads(saved)["games"][-1]
    deal = game["deal"].replace("4", "x").replace("5", "4").replace("x", "5")
    home.open(resealed(saved, -1, deal=deal, log=[*game["log"], "1900000000.5 1 0 s-w1"]))
    assert home.solitaires.show(home.browser, table.id).moves == 3
    assert len(logs(home)) == 6


def test_a_clock_that_ran_ahead_holds_nothing_in_place(new_store):
    copy, away = json.loads(busy_family(new_store("keyed")).save()), Family(new_store("keyed"))
    for game in copy["games"]:
        game["opened_at"] += 1e9
    copy["players"][0]["changed_at"]["name"] += 1e9
    away.open(ahead := json.dumps(copy).encode())
    away.become("Ann").deal(number=5)
    away.change("Ann", name="Annie")
    assert away.open(ahead) == NOTHING
    assert (away.deal(resume=True).number, away.names[0]) == (5, "Annie")


def test_version_1_of_the_file_opens_whole(store):
    family = Family(store)
    family.open((DATA / "copy-1.json").read_bytes())
    expected = json.loads((DATA / "busy-family.json").read_bytes())
    assert cut_to(expected, family.everything()) == expected
    family.answer(2)
    assert family.become("Ann").play().outcome == "won"
