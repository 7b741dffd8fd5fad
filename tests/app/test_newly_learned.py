"""The facts that the end of a War says were learned in it."""

from time import time

from tallydeck.tutor.days import DAY
from tests.app.calls import FOX, OWL, address, do, ok, open_war
from tests.app.people import add_player, me


def learned(client, table):
    return ok(client.get(f"{address(table)}/learned"))


def play(client, seats, skirmishes=3, missed=()):
    """A stopped Product War, and each seat's facts. Seat 1 misses in the `missed` skirmishes."""
    table, facts = open_war(client, "product", seats, compare=False), {1: [], 2: []}
    for skirmish in range(skirmishes):
        for seat in facts:
            low, high = sorted(table["view"]["seats"][seat - 1]["hand"]["numbers"])
            facts[seat].append(f"{low} × {high} = {low * high}")
            if seat == 1 and skirmish in missed:
                table = do(client, table, "answer 999", seat=seat)
            table = do(client, table, f"answer {low * high}", seat=seat)
    assert learned(client, table) == []
    return do(client, table, "stop"), facts


def test_each_player_is_told_their_own_and_a_missed_fact_is_not_among_them(client, stranger):
    seats = [FOX | {"profile": me(client)}, OWL | {"profile": add_player(client, "Ben")}]
    table, facts = play(client, seats, missed=[0])
    fox, owl = learned(client, table)
    assert (sorted(fox["worked_out"]), fox["by_heart"]) == (sorted(facts[1][1:]), [])
    assert sorted(owl["worked_out"]) == sorted(facts[2])
    assert stranger.get(f"{address(table)}/learned").status_code == 404


def test_a_fact_is_news_once_at_each_stage_and_later_games_change_nothing(client, monkeypatch):
    seats, began = [FOX | {"profile": me(client)}, OWL], time()
    first, facts = play(client, seats)
    at_first = learned(client, first)
    assert at_first[1] == {"seat": 2, "by_heart": [], "worked_out": []}  # A guest has no record.
    by_heart = []
    for day in range(1, 6):
        monkeypatch.setattr("tallydeck.play.war.changes.time", lambda day=day: began + day * DAY)
        fox = learned(client, play(client, seats)[0])[0]
        assert fox["worked_out"] == []
        by_heart += fox["by_heart"]
    assert sorted(by_heart) == sorted(facts[1])
    assert learned(client, first) == at_first


def test_a_pupil_is_told_only_their_own(group):
    ava, ben = group.enter("Ava Smith"), group.enter("Ben Okafor")
    group.deal()
    group.signal("wind-down")
    table = ava.table()
    (seat,) = table["mine"]
    low, high = sorted(table["view"]["seats"][seat - 1]["hand"]["numbers"])
    while (seen := ok(ava.client.get(address(table))))["view"]["phase"] != "over":
        (ava if seat in seen["view"]["to_act"] else ben).act()
    (own,) = learned(ava.client, table)
    assert own["seat"] == seat
    assert f"{low} + {high} = {low + high}" in own["worked_out"]
