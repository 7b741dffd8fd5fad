"""A game saved under newer rules is refused and left untouched, and spoils nothing else."""

import pytest
from sqlalchemy import select, update

from tallydeck.accounts.callers import fingerprint
from tallydeck.errors import Reason, TallydeckError
from tallydeck.play.war.commands import Command
from tallydeck.store.records import RULES_VERSION, Event
from tallydeck.store.schema import answers, events, games
from tallydeck.web.server.app import create_app
from tallydeck.web.server.local_network import Site
from tests.app.calls import (
    COMPUTER,
    FOX,
    ON_BOTH,
    OWL,
    address,
    do,
    ok,
    open_solitaire,
    open_war,
    send,
)
from tests.app.people import asked, carry, look, me, statistics, take_turn
from tests.app.school import NAMES

STRANGE = {
    "rules_version": RULES_VERSION + 1,
    "options": {"jokers": 2},
    "setup": {"seats": "round the table"},
    "summary": {"over": "nearly", "won": [1]},
    "summary_version": 1,
}


def execute(app, statement):
    with app.state.services.database.write() as transaction:
        result = transaction.connection.execute(statement)
        return result.all() if result.returns_rows else None


def rows_of(app, table):
    log = select(events).filter_by(game_id=table["id"]).order_by(events.c.place)
    return execute(app, select(games).filter_by(id=table["id"])), execute(app, log)


@pytest.fixture
def make_newer(app):
    """At the end of the test, each such game must be stored exactly as it was."""
    made = []

    def make(table):
        execute(app, update(games).filter_by(id=table["id"]).values(STRANGE))
        made.append((table, rows_of(app, table)))

    yield make
    assert [(table, rows_of(app, table)) for table, _ in made] == made


def is_refused(response):
    return (response.status_code, response.json()["code"]) == (409, "saved_by_newer")


def my_war(client, rival=COMPUTER):
    return take_turn(client, open_war(client, seats=[FOX | {"profile": me(client)}, rival]))


def test_a_solitaire_is_refused_in_every_way(client, make_newer):
    make_newer(table := do(client, open_solitaire(client), "d"))
    assert is_refused(client.get(address(table)))
    assert is_refused(send(client, table, "d"))
    assert is_refused(client.get(f"{address(table)}/verdict"))
    assert is_refused(client.post(f"{address(table)}/challenge"))
    same_cards = {"game": "klondike", "cards_of": table["id"]}
    assert is_refused(client.post("/api/solitaires", json=same_cards))


def test_a_war_is_refused_in_every_way(client, stranger, make_newer):
    make_newer(table := my_war(client, OWL | {"remote": True}))
    assert is_refused(client.get(address(table)))
    assert is_refused(send(client, table, "stop"))
    assert is_refused(client.post(f"{address(table)}/rematch"))
    assert is_refused(stranger.post(f"{address(table)}/seats"))
    assert "newer Tallydeck" in stranger.get(f"/war/join/{table['id']}").text


@ON_BOTH
def test_resume_and_the_pages_pass_over_it(client, make_newer):
    solitaire, war = do(client, open_solitaire(client, options={"draw": 1}), "d"), my_war(client)
    make_newer(do(client, open_solitaire(client, number=5), "d"))
    make_newer(my_war(client))
    for page in ("/", "/statistics", "/war/new", "/print"):
        assert client.get(page).status_code == 200
    assert (statistics(client)["unfinished"], asked(client)) == (["klondike", "war"], 2)
    assert open_solitaire(client, resume=True)["id"] == solitaire["id"]
    assert ok(client.post("/api/wars/resume"))["id"] == war["id"]
    again = open_solitaire(client, number=5, resume=True)
    assert (again["moves"], again["options"]) == (0, solitaire["options"])


def test_with_no_other_game_resume_deals_a_new_one(client, make_newer):
    make_newer(do(client, open_solitaire(client), "d"))
    make_newer(my_war(client))
    assert statistics(client)["unfinished"] == []
    assert open_solitaire(client, resume=True)["version"] == 0
    assert ok(client.post("/api/wars/resume"))["version"] == 0


def test_a_start_does_not_restamp_its_summary(app, client, make_newer):
    make_newer(table := open_solitaire(client))
    make_newer(my_war(client))
    create_app(app.state.services.database, Site("testserver"))
    assert rows_of(app, table)[0][0].summary_version == 1


def test_its_profile_is_not_taken_for_an_unused_one(client, stranger, make_newer):
    make_newer(open_solitaire(client))
    carry(me(stranger), stranger, to=client)
    assert len(ok(client.get("/api/profiles"))["profiles"]) == 2


def test_a_friend_keeps_it_when_its_owner_is_deleted(app, client, stranger):
    table = my_war(client, OWL | {"remote": True})
    ok(stranger.post(f"{address(table)}/seats"))
    execute(app, update(games).values(STRANGE))
    [before], log = rows_of(app, table)
    ok(client.delete(f"/api/profiles/{me(client)}"))
    [after], log_after = rows_of(app, table)
    assert (after._asdict(), log_after) == (before._asdict() | {"profile_id": me(stranger)}, log)


def test_a_challenge_goes_on_without_it(client, stranger, make_newer):
    challenge = ok(client.post(f"{address(first := open_solitaire(client))}/challenge"))
    path = f"/api/challenges/{challenge['id']}"
    make_newer({"id": ok(stranger.post(f"{path}/entries"))["entries"][-1]["table"]})
    assert len(ok(client.get(path))["entries"]) == 1
    assert is_refused(stranger.post(f"{path}/entries"))
    make_newer(first)
    assert is_refused(client.get(path))


@ON_BOTH
def test_neither_it_nor_a_damaged_log_fails_the_other_tables_in_a_batch(app, client, make_newer):
    newer, damaged, sound = tables = [my_war(client) for _ in range(3)]
    make_newer(newer)
    execute(app, update(events).filter_by(game_id=damaged["id"]).values(action="?"))
    wars = create_app(app.state.services.database, Site("testserver")).state.services.wars
    browser = fingerprint(client.cookies["tallydeck"])
    stop = Event("stop", command_id="stop")
    outcomes = wars._carry_out([Command(browser, each["id"], stop, 1, "en") for each in tables])
    assert outcomes[0].reason == Reason.SAVED_BY_NEWER
    assert isinstance(outcomes[1], TallydeckError)
    assert look(client, sound)["view"]["phase"] == "over"


@pytest.mark.parametrize("plan", [{}, {"game": "calculation", "options": {}}])
def test_a_lesson_goes_on_around_it(app, group, make_newer, plan):
    ava, _, ben, cy = pupils = [group.enter(name) for name in NAMES[:4]]
    group.deal(by_hand=[pupils[:2], pupils[2:]], **plan)
    if not plan:
        ok(ava.send("answer 99"))
        execute(app, update(answers).values(variant="tetration", mistake="towering"))
    make_newer(table := ava.table())
    assert [group.row(each)["status"] for each in (ben, cy)] == ["playing", "playing"]
    polled = ok(ava.client.get(f"/api/live?room={group.key}&table={table['id']}"))
    assert (polled["table"], polled["room"]["stage"]) == (None, "playing")
    group.seat(ava, "exchange", other=ben.id)
    group.seat(ben, "give", other=cy.id)
    group.signal("wind-down")
    group.deal(practice=True, pairing="level")
    assert group.row(cy)["status"] == "playing"
    ok(group.teacher.get(f"{group.path}/stumble"))
    for page in ("report", "notes", "export.xlsx"):
        assert group.teacher.get(f"/teach/{group.id}/{page}").status_code == 200
