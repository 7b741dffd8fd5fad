"""Who is who in a lesson. The teacher here is never at the serving computer."""

import pytest
from fastapi.testclient import TestClient

from tests.app.calls import ON_BOTH, do, ok
from tests.app.people import record_of
from tests.app.school import NAMES, PASSWORD, Class, Pupil, far_teacher

pytestmark = ON_BOTH
AVA, STONE, BEN, CY = NAMES[:4]


@pytest.fixture
def group(app):
    return Class(far_teacher(app), lambda: TestClient(app), account=True)


def answer(group, pupil, count):
    goal = group.row(pupil)["asked"] + count
    while group.row(pupil)["asked"] < goal:
        pupil.act()


def counts(group, *who):
    return [group.row(each)["asked"] for each in who]


def leave(pupil):
    ok(pupil.client.delete(f"/api/rooms/{pupil.key}/me"))


def solitaires(group):
    sheet = group.teacher.get(f"/teach/{group.id}/export.csv?sheet=solitaires").text
    return [(row.split(",")[0], int(row.split(",")[-2])) for row in sheet.splitlines()[1:]]


def quick_lesson(app):
    return Class(TestClient(app), lambda: TestClient(app), names=[], account=None)


def made_up(group, client=None, **more):
    client = client or group.browser()
    room = ok(client.post(f"/api/rooms/{group.key}/me", json=more))
    return Pupil(client, group.key, room["me"][-1]["id"])


def test_a_move_gives_one_pupil_the_work_of_both_tablets(app, group):
    ava = group.enter(AVA)
    group.deal()
    answer(group, ava, 9)
    spare = group.enter(BEN)
    answer(group, spare, 2)
    table, given = (
        spare.table(),
        [row.given for who in (ava, spare) for row in record_of(app, who.id)],
    )
    for _ in range(2):
        group.seat(spare, "give", other=ava.id)
        assert counts(group, AVA, BEN) == [11, 0]
    assert [row.given for row in record_of(app, ava.id)] == given
    assert "questions" not in group.teacher.get(f"/teach/{group.id}/notes?pupil={spare.id}").text
    assert (spare.table()["view"], spare.room()["me"][0]["id"]) == (table["view"], ava.id)
    assert (ava.room()["me"], group.row(BEN)["status"]) == ([], "missing")
    answer(group, Pupil(spare.client, group.key, ava.id), 1)
    assert counts(group, AVA, BEN) == [12, 0]


def test_a_child_at_both_seats_of_a_table_keeps_the_one_that_they_are_at(group):
    flat, spare = group.pair()
    flat.act(), spare.act()
    seat = spare.table()["mine"]
    group.seat(spare, "give", other=flat.id)
    while (table := spare.act())["view"]["round"] < 3:
        pass
    assert (table["mine"], counts(group, STONE)) == (seat, [0])


@pytest.mark.parametrize("packed_away", [False, True])
def test_answers_left_by_not_me_move_without_those_of_the_names_owner(group, packed_away):
    group.deal()
    answer(group, wrong := group.enter(BEN), 2)
    leave(wrong)
    answer(group, cy := group.enter(CY, wrong.client), 1)
    answer(group, ben := group.enter(BEN), 3)
    if packed_away:
        group.signal("close")
    first, second = group.row(BEN)["sign_ins"]
    assert (first["asked"], second["asked"]) == (2, 3)
    group.seat(ben, "give", other=cy.id, signed_in_at=first["at"])
    assert counts(group, BEN, CY) == [3, 3]
    assert packed_away or [each.room()["me"][0]["label"] for each in (ben, cy)] == ["Ben", "Cy"]
    group.seat(cy, "give", other=ben.id, signed_in_at=first["at"])
    assert counts(group, BEN, CY) == [5, 1]


def test_a_move_leaves_earlier_lessons_alone(app, group):
    ava, other = group.pair()
    ava.act()
    group.signal("close"), group.signal("start")
    ava, other = group.pair()
    ava.act()
    group.seat(ava, "give", other=other.id)
    assert [len(record_of(app, each.id)) for each in (ava, other)] == [1, 1]


def test_a_resent_exchange_is_made_once(group):
    ava, other = group.pair()
    ava.act()
    meant = {"other": other.id, "signed_in_at": group.row(ava)["signed_in_at"]}
    for _ in range(2):
        group.seat(ava, "exchange", **meant)
        assert counts(group, AVA, STONE) == [0, 1]


def test_a_solitaire_moves_with_its_player(group):
    wrong, _ = group.pair(game="klondike", options={"draw": 1})
    do(wrong.client, wrong.table(), "d", "d")
    leave(wrong)
    group.seat(wrong, "give", other=group.row(BEN)["id"])
    assert (solitaires(group), group.enter(AVA).table()["moves"]) == ([(BEN, 2)], 0)


def test_a_flat_tablets_owner_joins_their_partner_and_the_game_goes_on(group, unseen):
    flat, friend = group.pair()
    before = flat.act()
    assert group.knock(friend.client, AVA, sharing=True).json()["code"] == "name_taken"
    unseen()
    assert group.knock(group.browser(), AVA).json()["code"] == "name_taken"
    ok(group.knock(friend.client, AVA, sharing=True))
    after = friend.table()
    assert (after["id"], after["mine"], after["view"]) == (before["id"], [1, 2], before["view"])


def test_a_made_up_name_moves_to_another_device(app, unseen):
    group = quick_lesson(app)
    flat = made_up(group)
    group.deal()
    before = flat.act()
    unseen()
    spare = made_up(group, pupil=flat.id, moving=True)
    assert (spare.table()["view"], flat.room()["me"]) == (before["view"], [])


def test_sharing_costs_neither_child_their_game(group):
    ava, stone, ben, cy = pupils = [group.enter(name) for name in NAMES[:4]]
    group.deal(by_hand=[[ava, stone], [ben, cy]])
    tables = [pupil.act()["id"] for pupil in pupils]
    group.seat(ava, "free")
    room = ok(group.knock(ben.client, AVA))
    assert [(each["label"], each["table"]["id"]) for each in room["apart"]] == [
        ("Ben", tables[2]),
        ("Ava Sm.", tables[0]),
    ]

    def choose(table):
        return ok(ben.client.put(f"/api/rooms/{group.key}/table", json={"table": table}))

    for table, away in ((tables[0], BEN), (tables[2], AVA)):
        choose(table)
        assert [name for name in NAMES[:4] if group.row(name)["status"] == "away"] == [away]
    together = [choose(None) for _ in range(2)]
    assert (together[0] == together[1], together[0]["apart"]) == (True, [])
    assert (ben.table()["mine"], [p.table()["id"] for p in (stone, cy)]) == ([1, 2], tables[::2])
    assert sum(seat["away"] for pupil in (stone, cy) for seat in pupil.table()["seats"]) == 2


@pytest.mark.parametrize("how", ["deleted", "freed", "moved", "given"])
def test_a_latecomer_who_shares_gets_a_game_when_the_friend_has_gone(group, unseen, how):
    ava, stone = group.pair()
    old = ava.act()["id"]
    ben = group.enter(BEN, ava.client)
    if how == "deleted":
        ok(group.teacher.delete(f"{group.path}/pupils/{ava.id}"))
    elif how == "freed":
        group.seat(ava, "free")
    elif how == "moved":
        unseen()
        ok(group.knock(group.browser(), AVA, moving=True))
    else:
        group.seat(group.enter(CY), "give", other=ava.id)
    assert [name["id"] for name in ben.room()["me"]] == [ben.id]
    assert ben.act()["id"] != old
    assert (stone.table()["id"] == old) == (how != "deleted")


def test_a_latecomer_who_shares_waits_for_the_rematch_and_ends_no_game(group):
    ava, stone = group.pair(options={"variant": "addition", "ending": "short"})
    old = ava.act()["id"]
    assert ok(group.knock(ava.client, BEN))["table"]["id"] == old
    while ava.act()["view"]["phase"] != "over":
        stone.act()
    ok(stone.client.post(f"/api/rooms/{group.key}/again", json={"table": old}))
    assert (len(ava.table()["mine"]), len(ava.table()["seats"])) == (2, 3)


@pytest.mark.parametrize("late", [False, True])
def test_a_shared_solitaire_is_recorded_for_both_and_outlasts_either(group, late):
    ava = group.enter(AVA)
    if not late:
        group.enter(BEN, ava.client)
    group.deal(game="klondike", options={"draw": 1})
    do(ava.client, ava.table(), "d")
    group.enter(BEN, ava.client)
    do(ava.client, ava.table(), "d")
    assert solitaires(group) == [(AVA, 2), (BEN, 2)]
    assert group.teacher.get(f"/teach/{group.id}/notes").text.count("1 game, 0 won.") == 2
    ok(group.teacher.delete(f"{group.path}/pupils/{ava.id}"))
    assert (solitaires(group), ava.table()["moves"]) == ([(BEN, 2)], 2)


def test_a_quick_lesson_belongs_to_the_teacher_who_was_signed_in(group):
    quick = Class(group.teacher, group.browser, account=None)
    ok(group.teacher.post("/api/teachers/me/sign-out"))
    assert group.teacher.get(quick.path).status_code == 404
    ok(group.teacher.put("/api/teachers/me", json={"name": "Mr Far", "password": PASSWORD}))
    assert not quick.board()["kept"]
    ok(group.teacher.delete("/api/teachers/me"))
    assert group.browser().get(f"/room/{quick.key}").status_code == 404


def test_deleting_an_account_takes_every_lesson_that_it_listed(group):
    ok(group.teacher.post("/api/teachers/me/sign-out"))
    quick = Class(group.teacher, group.browser, account=None)
    ok(group.teacher.put("/api/teachers/me", json={"name": "Mr Far", "password": PASSWORD}))
    ok(group.teacher.delete("/api/teachers/me"))
    assert group.teacher.get(quick.path).status_code == 404


def test_keeping_a_lesson_still_lets_latecomers_in(group):
    quick = Class(group.teacher, group.browser, names=[], account=None)
    quick.deal()
    ok(group.teacher.post(f"{quick.path}/keep"))
    assert made_up(quick).room()["table"]


def test_saving_for_later_changes_nothing_in_the_running_lesson(group):
    group.pair(game="klondike", options={"draw": 1})
    later = {"game": "war", "options": {"variant": "product"}}
    board = ok(group.teacher.put(f"{group.path}/plan", json=later))
    assert (board["plan"]["game"], board["in_play"]["game"]) == ("war", "klondike")
    assert group.enter(BEN).table()["game"] == "klondike"
    shown = ok(group.teacher.post(f"{group.path}/projections", json={"demonstration": True}))
    assert shown["game"] == "war"
    assert group.signal("close")["in_play"]["game"] == "war"


@pytest.mark.parametrize("body", [{}, {"name": "4C"}])
def test_a_resent_request_makes_one_class(group, body):
    first, second = (ok(group.teacher.post("/api/classes", json=body))["id"] for _ in range(2))
    assert first == second
    pupils = {"pupils": [{"name": "Kim", "given": "Kim"}]}
    ok(group.teacher.post(f"/api/classes/{first}/pupils", json=pupils))
    assert ok(group.teacher.post("/api/classes", json=body))["id"] != first


@pytest.mark.parametrize("demonstration", [False, True])
def test_a_calculation_lesson_shows_calculation(group, demonstration):
    ava, _ = group.pair(game="calculation", options={"must_play": True})
    assert (group.row(ava)["solitaire"]["home"], group.board()["cards_home"]) == (4, 0)
    made = ok(
        group.teacher.post(f"{group.path}/projections", json={"demonstration": demonstration})
    )
    shown = ok(group.teacher.get(f"/api/solitaires/{made['table']}"))
    assert (made["game"], shown["guided"]) == ("calculation", demonstration)
    assert ava.client.get(f"/api/solitaires/{made['table']}").status_code == 404
    for client, table in ((group.teacher, shown), (ava.client, ava.table())):
        do(client, table, table["view"]["moves"][0]["move"])
    assert group.board()["cards_home"] == group.row(ava)["solitaire"]["home"]
    assert solitaires(group) == [(AVA, 1)]


def test_the_export_says_what_was_asked_and_given(group):
    ava, other = group.pair()
    table = ava.table()
    own = "{} + {}".format(*table["view"]["seats"][table["mine"][0] - 1]["hand"]["numbers"])
    ok(ava.send("answer -4", first_key_ms=2500))
    ava.act(), other.act()
    pointer = next(each for each in (ava, other) if each.table()["mine"] == [1])
    ok(pointer.send(f"point {table['mine'][0]}"))
    sheet = group.teacher.get(f"/teach/{group.id}/export.csv?sheet=answers").text.splitlines()
    assert sheet[1].endswith(f",{own},'-4,2500")
    assert next(row for row in sheet if "comparing" in row).endswith(f",{own},")
