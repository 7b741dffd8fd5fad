"""A teacher and pupils, each at a browser of their own, over the API."""

from dataclasses import dataclass

from fastapi.testclient import TestClient

from tests.app.calls import ok, send

PASSWORD = "correct horse battery"
NAMES = ["Ava Smith", "Ava Stone", "Ben Okafor", "Cy Young", "Dee Dee", "Eli Roth", "Flo Rida"]


def at_the_server(app):
    return TestClient(app, base_url="http://localhost", client=("127.0.0.1", 50000))


def far_teacher(app, name="Mr Far"):
    """A teacher who is signed in at a browser that does not count as the serving computer."""
    client, code = TestClient(app), app.state.services.teachers.new_code()
    ok(client.post("/api/teachers", json={"name": name, "password": PASSWORD, "code": code}))
    return client


def right_move(table):
    """For a seat's own view of Addition War, or `None` if it has nothing to do."""
    view, seat = table["view"], table["mine"][0]
    if seat not in view["to_act"]:
        return None
    totals = [sum(player["hand"]["numbers"]) for player in view["seats"]]
    if view["phase"] == "answer":
        return f"answer {totals[seat - 1]}"
    return "point " + (
        "tie" if totals.count(max(totals)) > 1 else f"{totals.index(max(totals)) + 1}"
    )


@dataclass
class Pupil:
    client: object
    key: str
    id: str

    def room(self):
        return ok(self.client.get(f"/api/live?room={self.key}"))["room"]

    def table(self):
        place = self.room()["table"]
        kind = "wars" if place["game"] == "war" else "solitaires"
        return ok(self.client.get(f"/api/{kind}/{place['id']}"))

    def send(self, action, **more):
        table = self.table()
        return send(self.client, table, action, seat=table["mine"][0], **more)

    def act(self):
        """Make the right move if there is one, or else let the computer act."""
        return ok(self.send(right_move(self.table()) or "computers"))


class Class:
    def __init__(self, teacher, browser, names=NAMES, account="Ms Bell"):
        """`browser` makes a new one. Without an account, it is a lesson started on the spot.

        With `account=True`, the teacher is signed in already.
        """
        self.teacher, self.browser = teacher, browser
        if isinstance(account, str):
            ok(teacher.post("/api/teachers", json={"name": account, "password": PASSWORD}))
        board = ok(teacher.post("/api/classes", json={"name": "3B"} if account else {}))
        self.id, self.key, self.code = board["id"], board["room"], board["code"]
        self.path = f"/api/classes/{self.id}"
        self.paste("\n".join(names)) if names else None
        self.signal("start")

    def board(self):
        return ok(self.teacher.get(self.path))

    def row(self, who):
        wanted = getattr(who, "id", who)
        return next(row for row in self.board()["pupils"] if wanted in (row["id"], row["name"]))

    def paste(self, text):
        preview = ok(self.teacher.post(f"{self.path}/preview", content=text.encode()))
        people = [candidate["person"] for candidate in preview["pupils"]]
        return ok(self.teacher.post(f"{self.path}/pupils", json={"pupils": people}))

    def signal(self, signal):
        return ok(self.teacher.post(f"{self.path}/signals", json={"signal": signal}))

    def change(self, who, **changes):
        return ok(self.teacher.patch(f"{self.path}/pupils/{self.row(who)['id']}", json=changes))

    def seat(self, pupil, change, **more):
        body = {"change": change, **more}
        return ok(self.teacher.post(f"{self.path}/pupils/{pupil.id}/seat", json=body))

    def deal(self, by_hand=(), game="war", options=None, **plan):
        options = {"variant": "addition"} if options is None else options
        plan |= {"game": game, "options": options}
        dealt = ok(self.teacher.put(f"{self.path}/plan", json=plan))["lesson"]["games"]
        tables = [[pupil.id for pupil in table] for table in by_hand]
        return ok(self.teacher.post(f"{self.path}/deals", json={"dealt": dealt, "by_hand": tables}))

    def knock(self, client, name, **more):
        return client.post(
            f"/api/rooms/{self.key}/me", json={"pupil": self.row(name)["id"], **more}
        )

    def enter(self, name, client=None):
        client = client or self.browser()
        ok(self.knock(client, name))
        return Pupil(client, self.key, self.row(name)["id"])

    def pair(self, **plan):
        pupils = [self.enter(name) for name in NAMES[:2]]
        self.deal(**plan)
        return pupils

    def tables(self):
        rows = [row for row in self.board()["pupils"] if row["status"] != "missing"]
        return {frozenset([row["label"], *row["partners"]]) for row in rows}
