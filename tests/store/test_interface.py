"""What `store/interface.py` promises, of every store."""

import subprocess
import sys
from dataclasses import replace
from time import time

import pytest

from tallydeck.store import shared
from tallydeck.store.documents import (
    OwnPreference,
    Rating,
    Seat,
    Settings,
    SolitaireSetup,
    SolitaireSummary,
    WarSetup,
    WarSummary,
)
from tallydeck.store.records import (
    RULES_VERSION,
    Addition,
    Alike,
    Answer,
    Event,
    GameRecord,
    Played,
    ProfileRecord,
    StoredSolitaire,
    StoredWar,
)
from tests.store.keyed import empty_store

ANN = ProfileRecord("ann", "Ann", "cat", None, 1, "tablet", 1)
BEN = ProfileRecord("ben", "Ben", "owl", Settings(lessons=["a"], puzzles=[]), 2, "tablet", 2)
OVER = WarSummary(True, 3, due=[], misses=[0, 1], away=[2])


def solitaire(game_id, at, kind="klondike", number=7, owner="ann"):
    setup = SolitaireSetup(timed=True, preference=OwnPreference(True, 3, owner))
    times = {"created_at": at, "opened_at": at}
    return StoredSolitaire(
        kind, {"draw": 1}, "AS 2S", number, owner, id=game_id, setup=setup, **times
    )


def war(game_id, at, owner="ann"):
    setup = WarSetup([Seat("fox", owner), Seat("owl", computer="top")], rematch="next")
    times = {"created_at": at, "opened_at": at}
    summary = replace(OVER, over=False)
    return StoredWar(
        "war", {}, "AS", None, owner, id=game_id, setup=setup, summary=summary, **times
    )


def answer(game_id, place, fact="2 3", variant="addition", who="ann"):
    return Answer(game_id, place, 10 + place, variant, "sums", fact, True, None, profile_id=who)


def ids(records):
    return [record.id for record in records]


@pytest.fixture
def stored(store):
    """An open write, in a store that holds Ann and Ben."""
    with store.write("test") as transaction:
        transaction.profiles.save(BEN)
        transaction.profiles.save(ANN)
        yield transaction


def test_a_write_is_saved_whole_or_not_at_all(store):
    with store.write("a") as transaction:
        transaction.profiles.save(ANN)
    with pytest.raises(KeyError), store.write("a") as transaction:
        transaction.profiles.save(replace(ANN, name="Annie"))
        transaction.games.add(solitaire("s", 1))
        raise KeyError
    with store.read() as transaction:
        assert transaction.profiles.of_browser("tablet") == [ANN]
        assert transaction.games.find("s") is None


def test_a_profile_is_changed_for_every_browser_that_holds_it(stored):
    assert stored.profiles.of_browser("tablet") == [ANN, BEN]
    stored.profiles.hold("phone", "ben", 5)
    stored.profiles.save(changed := replace(BEN, name="Benny", chosen_at=9))
    on_the_phone = replace(changed, browser="phone", chosen_at=5)
    assert stored.profiles.of_browser("phone") == [on_the_phone]
    assert len(stored.profiles.with_ids(["ben", "nobody"])) == 2
    stored.profiles.release("tablet", "ben")
    assert stored.profiles.with_ids(["ben"]) == [on_the_phone]


def test_a_removed_profile_takes_what_is_its_own_and_no_more(stored):
    for game in (war("hers", 1), war("his", 2, "ben")):
        stored.games.add(game)
        stored.players.add(game.id, ["ann", "ben"])
    stored.answers.add([answer("his", 1), his := answer("hers", 1, who="ben")])
    stored.profiles.remove("ann")
    assert stored.profiles.of_browser("tablet") == [BEN]
    assert (ids(stored.games.of_profile("ben")), stored.players.at("his")) == (["his"], {"ben"})
    assert [stored.answers.of_profile(who, "addition", 9) for who in ("ann", "ben")] == [[], [his]]


def test_games_come_back_as_they_were_given_and_in_the_promised_order(stored):
    games = [solitaire("b", 1), solitaire("a", 2, number=2**53 - 1), war("w", 3, "ben")]
    for game in [*games[::-1], solitaire("c", 4, "calculation"), solitaire("d", 5, owner="ben")]:
        stored.games.add(game)
    stored.players.add("w", ["ann"])
    assert stored.games.with_ids(["w", "a", "b", "gone"]) == games
    assert sorted(ids(stored.games.of_profile("ann"))) == ["a", "b", "c", "w"]
    assert len(stored.games.of_profile("ann", limit=1)) == 1
    assert ids(stored.games.latest("ann", "klondike")) == ["a"]
    assert ids(stored.games.latest("ann", "klondike", number=7)) == ["b"]
    stored.games.change("b", opened_at=9)
    assert ids(stored.games.latest("ann", "klondike", limit=None)) == ["b", "a"]


def test_a_log_grows_at_its_end_and_goes_with_its_game(stored):
    stored.games.add(war("w", 1))
    stored.games.add(war("other", 1))
    first, began = Event("answer 5", 2, 40, "one", 3.5), time()
    stored.games.append([Addition("w", 1, [first], OVER)])
    stored.games.append([Addition("w", 3, [Event("away"), Event("stop", command_id="two")], OVER)])
    game, log = stored.games.find("w"), stored.games.log("w")
    assert (game.length, game.summary, log[0]) == (3, OVER, first)
    assert min(game.opened_at, log[1].at) >= began
    assert [event.action for event in stored.games.log("w", after=1)] == ["away", "stop"]
    assert stored.games.commands(["w", "other"], ["two", "three"]) == {("w", "two")}
    stored.players.add("w", ["ann"])
    stored.games.remove(["w"])
    assert (stored.games.find("w"), stored.games.log("w")) == (None, [])
    assert stored.players.at("w") == set()


def test_a_game_under_newer_rules_is_found_but_not_read(stored):
    newer = [solitaire("new", 3), replace(war("new war", 4), summary=OVER)]
    for game in (solitaire("old", 1), war("old war", 2)):
        stored.games.add(game)
    for game in newer:
        stored.games.add(replace(game, rules_version=RULES_VERSION + 1))
    for game_id in ("old war", "new war"):
        stored.players.add(game_id, ["ann"])
    stored.answers.add([answer("new war", 1)])
    assert {type(game) for game in stored.games.with_ids(ids(newer))} == {GameRecord}
    assert len(stored.games.of_profile("ann")) == 4
    assert ids(stored.games.latest("ann", "klondike")) == ["old"]
    assert [played.game.id for played in stored.players.latest("ann")] == ["old war"]
    assert stored.answers.finished_games("ann") == {}


def test_dailies_are_a_profiles_own_games_of_some_day(stored):
    def daily(game_id, at, day, **more):
        return replace(solitaire(game_id, at, **more), setup=SolitaireSetup(daily=day))

    hers = [daily("b", 1, "2026-03-02"), daily("a", 2, "2026-03-01", kind="calculation")]
    newer = replace(daily("newer", 3, "2026-03-03"), rules_version=RULES_VERSION + 1)
    his = daily("his", 4, "2026-03-02", owner="ben")
    for game in (*hers[::-1], newer, his, solitaire("plain", 5), war("w", 6)):
        stored.games.add(game)
    assert (stored.games.dailies("ann"), stored.games.dailies("ben")) == (hers, [his])
    stored.games.change("plain", setup=SolitaireSetup(daily="2026-03-04"))
    stored.games.remove(["b"])
    assert ids(stored.games.dailies("ann")) == ["a", "plain"]


def test_old_summaries_are_listed(stored):
    stored.games.add(replace(war("old", 1), summary_version=1))
    stored.games.add(war("new", 2))
    assert stored.games.with_old_summaries() == ["old"]


def test_only_playing_makes_a_war_the_latest(stored):
    first, second = war("first", 1), war("second", 2)
    for game in (first, second):
        stored.games.add(game)
        stored.players.add(game.id, ["ann", "ann"])
    stored.players.note_seen({("ann", "first"): 4, ("ben", "first"): 4})
    stored.players.add("first", ["ann"])
    assert stored.players.latest("ann", 2) == [Played(second, 0), Played(first, 4)]
    stored.players.note_seen({("ann", "first"): 6}, playing=True)
    assert (stored.players.latest("ann"), stored.players.latest("ben")) == ([Played(first, 6)], [])


def test_answers_are_counted_and_outlast_their_game(stored):
    stored.games.add(replace(war("ended", 1), summary=OVER))
    stored.games.add(war("going", 2))
    sums = [answer("ended", 1, "9 9"), answer("ended", 2), answer("going", 3)]
    stored.answers.add([*sums[::-1], answer("gone", 4, variant="product")])
    stored.answers.add([])
    assert stored.answers.finished_games("ann") == {"addition": 1}
    stored.games.remove(["ended"])
    assert stored.answers.of_profile("ann", "addition", last=2) == sums[1:]
    everything = stored.answers.all_of_profile("ann")
    assert (len(everything), everything) == (4, sorted(everything, key=lambda each: each.at))
    assert stored.answers.all_of_profile("ann", since=everything[2].at) == everything[2:]
    assert stored.answers.alike_of_profile("ann") == [
        Alike("addition", "sums", "9 9", True, None, 1),
        Alike("addition", "sums", "2 3", True, None, 2),
        Alike("product", "sums", "2 3", True, None, 1),
    ]


def test_a_store_for_solo_play_says_that_it_has_no_more():
    with empty_store().read() as transaction, pytest.raises(TypeError, match="solo play only"):
        shared(transaction)


IMPORT_SOLO_PLAY = """
import importlib, pkgutil, sys
import tallydeck.accounts
for name in ("play", "records", "analysis"):
    package = importlib.import_module(f"tallydeck.{name}")
    for module in pkgutil.walk_packages(package.__path__, f"tallydeck.{name}."):
        importlib.import_module(module.name)
print(*sys.modules)
"""


def test_solo_play_loads_none_of_the_servers_libraries():
    loaded = set(
        subprocess.check_output([sys.executable, "-c", IMPORT_SOLO_PLAY], text=True).split()
    )
    assert "tallydeck.play.war.lobby" in loaded
    assert not loaded & {"sqlalchemy", "alembic", "fastapi", "starlette", "pydantic"}


def test_a_long_log_is_read_from_any_place(stored):
    stored.games.add(war("w", 1))
    events = [Event(f"answer {n}", command_id=f'"é{n}', at=n + 1) for n in range(170)]
    for start, end in [(0, 39), (39, 40), (40, 41), (41, 160), (160, 170)]:
        stored.games.append([Addition("w", end, events[start:end], OVER)])
    for after in (0, 1, 39, 40, 41, 160, 169, 170):
        assert stored.games.log("w", after) == events[after:]
    asked = ['"é0', '"é169', '"é170', "answer 3", ""]
    assert stored.games.commands(["w"], asked) == {("w", '"é0'), ("w", '"é169')}


def test_the_last_answers_are_the_latest_in_whatever_order_they_came(stored):
    given = [answer("w", place) for place in range(1, 151)]
    stored.answers.add(given[100:145])
    for each in [*given[:30], *given[145:], *given[99:29:-1]]:
        stored.answers.add([each])
    for last in (1, 7, 60, 150, 999):
        assert stored.answers.of_profile("ann", "addition", last) == given[-last:]


def test_outlines_are_of_a_profiles_own_solitaires_as_they_now_stand(stored):
    newer = replace(solitaire("newer", 3), rules_version=RULES_VERSION + 1)
    for game in (solitaire("a", 1), solitaire("gone", 2), newer, war("w", 4)):
        stored.games.add(game)
    stored.games.add(solitaire("his", 5, owner="ben"))
    assert sorted(ids(stored.games.outlines("ann"))) == ["a", "gone"]
    stored.games.remove(["gone"])
    [dealt] = stored.games.outlines("ann")
    assert (dealt.started, dealt.helped, dealt.moved_at, dealt.weight) == (False, False, 1, 0)

    end = SolitaireSummary(90, 52, 300, -7, 1, started=True, won=True, started_at=6, moved_at=8)
    stored.games.append([Addition("a", 1, [Event("d")], end)])
    rating = Rating(1, "won", 1, 1, skill=71.5, weight=0.5, is_fair=True)
    stored.games.change("a", setup=SolitaireSetup(daily="2026-03-01", rating=rating))
    [won] = stored.games.outlines("ann")
    assert won._asdict() == (
        {"id": "a", "kind": "klondike", "options": '{"draw":1}', "daily": "2026-03-01"}
        | {"guided": False, "started": True, "won": True, "lost": False, "helped": True}
        | {"home": 52, "moves": 90, "seconds": 300, "score": -7, "started_at": 6, "moved_at": 8}
        | {"skill": 71.5, "weight": 0.5, "is_fair": True}
    )


def test_what_was_read_before_a_write_is_not_given_after_it(store):
    def seen():
        with store.read() as transaction:
            games = transaction.games
            return [
                g.home for g in games.outlines("ann") + [d.summary for d in games.dailies("ann")]
            ]

    with store.write("a") as transaction:
        transaction.profiles.save(ANN)
        transaction.games.add(replace(solitaire("a", 1), setup=SolitaireSetup(daily="2026-03-01")))
    assert seen() == [0, 0]
    with pytest.raises(KeyError), store.write("a") as transaction:
        transaction.games.change("a", summary=SolitaireSummary(home=9))
        assert [game.home for game in transaction.games.outlines("ann")] == [9]
        raise KeyError
    assert seen() == [0, 0]
    with store.write("a") as transaction:
        transaction.games.change("a", summary=SolitaireSummary(home=5))
    assert seen() == [5, 5]
