"""A lesson, with every action repeated and out of order, run from a teacher's own laptop."""

from collections import Counter
from uuid import uuid4

from fastapi.testclient import TestClient
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant

from tests.app.calls import address, ok
from tests.app.people import record_of
from tests.app.school import NAMES, Class, far_teacher
from tests.machines.common import ANY, Machine, action, pick, run

SIGNALS = ["start", "pause", "resume", "resume", "lock", "unlock", "wind-down", "stop", "close"]
PLANS = [
    {"game": "war", "options": {"variant": "addition", "ending": "short"}},
    {"game": "war", "options": {"variant": "addition", "compare": False}, "highest": 5},
    {"game": "klondike", "options": {"draw": 1}},
]


class Lesson(Machine):
    def __init__(self, app, clock):
        super().__init__(app, clock)
        self.group = Class(far_teacher(app, uuid4().hex), None, NAMES[2:], account=True)
        self.devices = [TestClient(app) for _ in range(4)]
        self.path, self.dealt = f"/api/rooms/{self.group.key}", None
        self.given = []  # [pupil, lesson, sign-in, what was given, whether it was right]
        self.board = self.group.board()

    def room(self, device):
        return ok(device.get(f"/api/live?room={self.group.key}"))["room"]

    def pupil(self, number):
        return pick(sorted(self.board["pupils"], key=lambda row: row["name"]), number)

    def tables(self, device):
        room = self.room(device)
        places = [each["table"] for each in room["apart"]] or [room["table"]]
        return [
            ok(device.get(f"/api/{'wars' if at['game'] == 'war' else 'solitaires'}/{at['id']}"))
            for at in filter(None, places)
        ]

    def seating(self):
        """The game of each pupil who is present."""
        with self.app.state.services.database.read() as transaction:
            rows = transaction.connection.exec_driver_sql(
                "SELECT id, game_id, browser, class_id FROM pupils"
            )
            return {row.id: row.game_id for row in rows if row.browser and row[3] == self.group.id}

    def teach(self, below, body=None, method="POST"):
        return self.post(self.group.teacher, self.group.path + below, body, method)

    def acknowledged(self, client, table, seat, given, right):
        row = next(
            r for r in self.board["pupils"] if r["label"] == table["seats"][seat - 1]["name"]
        )
        assert row["id"] in [name["id"] for name in self.room(client)["me"]]
        lesson = self.board["lesson"]["started_at"]
        self.given.append([row["id"], lesson, row["signed_in_at"], given, right])

    @initialize(plan=st.sampled_from(PLANS))
    def begin(self, plan):
        for n in range(3):
            self.tap_a_name(n, n, False)
        self.deal(plan)

    @invariant()
    def each_record_is_the_acknowledged_answers(self):
        self.board = self.group.board()
        lesson = self.board["lesson"]["started_at"]
        for row in self.board["pupils"]:
            own = [each for each in self.given if each[0] == row["id"]]
            stored = Counter((each.given, each.is_right) for each in record_of(self.app, row["id"]))
            assert stored == Counter((given, right) for *_, given, right in own)
            assert row["asked"] == sum(each[1] == lesson for each in own)

    @invariant()
    def everybody_present_has_a_game_while_one_is_dealt(self):
        if self.board["lesson"]["stage"] == "playing":
            assert self.board["in_play"]["game"] == self.dealt
            for room in map(self.room, self.devices):
                assert not room["me"] or room["table"]["game"] == self.dealt

    @action(often=3, at=ANY, who=ANY, moving=st.booleans())
    def tap_a_name(self, at, who, moving):
        device, pupil, before = pick(self.devices, at), self.pupil(who), self.seating()
        friends = {name["id"] for name in self.room(device)["me"]}
        begun = any(table.get("moves") for table in self.tables(device))
        self.post(device, f"{self.path}/me", {"pupil": pupil["id"], "moving": moving})
        for other in before.keys() - {pupil["id"]} - (set() if begun else friends):
            assert self.seating()[other] == before[other]

    @action(at=ANY)
    def not_me(self, at):
        self.post(pick(self.devices, at), f"{self.path}/me", method="DELETE")

    @action(often=6, at=ANY, which=ANY, rights=st.lists(st.booleans(), min_size=1, max_size=4))
    def play(self, at, which, rights):
        device, paused = pick(self.devices, at), self.board["lesson"]["paused"]
        if not (table := pick(self.tables(device), which)):
            return
        if "seats" not in table:
            reply = self.post(
                device, f"{address(table)}/commands", {"id": uuid4().hex, "action": "d"}
            )
            assert reply.json().get("code") == ("paused" if paused else None)
        elif paused:
            assert self.command(device, table, "computers").json()["code"] == "paused"
        else:
            for right in rights:
                table = self.wait_alone(device, table)
                assert self.answer(device, table, right) or table["view"]["phase"] == "over"

    @action(at=ANY, which=ANY, together=st.booleans())
    def choose_a_game(self, at, which, together):
        device = pick(self.devices, at)
        table = None if together else pick(self.tables(device), which)
        self.post(device, f"{self.path}/table", {"table": table and table["id"]}, "PUT")

    @action(at=ANY, which=ANY)
    def rematch(self, at, which):
        device = pick(self.devices, at)
        if table := pick(self.tables(device), which):
            self.post(device, f"{self.path}/again", {"table": table["id"]})
            before = self.seating()
            self.post(device, f"{self.path}/again", {"table": table["id"]})
            assert self.seating() == before

    @action(signal=st.sampled_from(SIGNALS))
    def signal(self, signal):
        self.teach("/signals", {"signal": signal})

    @action(plan=st.sampled_from(PLANS))
    def save_for_later(self, plan):
        ok(self.teach("/plan", plan, "PUT"))

    @action(plan=st.sampled_from(PLANS))
    def deal(self, plan):
        self.signal("start")
        body = {"dealt": ok(self.teach("/plan", plan, "PUT"))["lesson"]["games"]}
        ok(self.teach("/deals", body))
        before, self.dealt = self.seating(), plan["game"]
        ok(self.teach("/deals", body))
        assert self.seating() == before

    @action(who=ANY, change=st.sampled_from(["free", "stand-in", "computer"]))
    def change_a_seat(self, who, change):
        ok(self.teach(f"/pupils/{self.pupil(who)['id']}/seat", {"change": change}))

    @action(who=ANY, other=ANY, which=st.none() | ANY, times=st.integers(1, 2))
    def move(self, who, other, which, times):
        wrong, right, before = self.pupil(who), self.pupil(other), self.seating()
        sign_in = None if which is None else (pick(wrong["sign_ins"], which) or {"at": 1})["at"]
        body = {"change": "give", "other": right["id"], "signed_in_at": sign_in}
        for _ in range(times):
            ok(self.teach(f"/pupils/{wrong['id']}/seat", body))
        for each in self.of_this_lesson():
            if each[0] == wrong["id"] and sign_in in (None, each[2]):
                each[0] = right["id"]
        for bystander in before.keys() - {wrong["id"], right["id"]}:
            assert self.seating()[bystander] == before[bystander]

    @action(who=ANY, other=ANY, times=st.integers(1, 2))
    def exchange(self, who, other, times):
        one, two = self.pupil(who), self.pupil(other)
        if one["sign_ins"]:
            body = {"change": "exchange", "other": two["id"], "signed_in_at": one["signed_in_at"]}
            for _ in range(times):
                ok(self.teach(f"/pupils/{one['id']}/seat", body))
            for each in self.of_this_lesson():
                each[0] = {one["id"]: two["id"], two["id"]: one["id"]}.get(each[0], each[0])

    def of_this_lesson(self):
        return [each for each in self.given if each[1] == self.board["lesson"]["started_at"]]

    @action(who=ANY)
    def delete_and_enrol_again(self, who):
        pupil = self.pupil(who)
        ok(self.teach(f"/pupils/{pupil['id']}", method="DELETE"))
        assert record_of(self.app, pupil["id"]) == []
        self.group.paste(pupil["name"])


def test_a_lesson(app, monkeypatch):
    run(Lesson, app, monkeypatch, examples=12)
