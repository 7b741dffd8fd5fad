"""Households and shared tables, with every action repeated and out of order."""

from collections import defaultdict
from contextlib import contextmanager
from itertools import product

from fastapi.testclient import TestClient
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant

from tallydeck.records.statistics import statistics
from tests.app.calls import COMPUTER, FOX, OWL, address, ok, open_solitaire, open_war
from tests.app.people import add_player, become, carry, me, record_of
from tests.machines.common import ANY, Machine, action, pick, run

NAMES = st.sampled_from(["Ann", "Ben", "Cy", "Fox"])
PICTURES = ["fox", "owl", "cat", "frog"]


class Profiles(Machine):
    """Three browsers, and the players that they hold."""

    def __init__(self, app, clock):
        super().__init__(app, clock)
        self.browsers = [TestClient(app) for _ in range(3)]
        self.given, self.wars = defaultdict(list), []
        self.note_players()

    def note_players(self):
        self.held = {b: ok(b.get("/api/profiles"))["profiles"] for b in self.browsers}
        self.names = {each["id"]: each["name"] for held in self.held.values() for each in held}

    def results(self):
        """Of each player. Whether a game is finished is not one player's alone."""
        found = {who: statistics(self.app.state.services.database, who) for who in self.names}
        return {
            who: (self.names[who], each.solitaires, [(w.asked, w.learning) for w in each.wars])
            for who, each in found.items()
        }

    @contextmanager
    def changing(self, *who):
        """Nothing of anybody else may change, and nobody else may vanish."""
        before = self.results()
        yield
        self.note_players()
        after = self.results()
        for each in before.keys() - set(who):
            assert after.get(each) == before[each]

    def unused(self, client):
        """A browser's first player, who may become somebody else until they have played."""
        tried = ok(client.get("/api/statistics"))["tried"]
        return [me(client)] if len(self.held[client]) == 1 and not tried else []

    def acknowledged(self, client, table, seat, given, right):
        if profile := table["seats"][seat - 1]["profile"]:
            self.given[profile].append((given, right))

    def some_war(self, client, which):
        """Counting back from the last that this browser can open."""
        for table in self.wars[::-1][which % 3 :] + self.wars[::-1]:
            if (reply := client.get(address(table))).status_code == 200:
                return reply.json()
        return None

    def seen(self, table):
        self.wars = [each for each in self.wars if each["id"] != table["id"]] + [table]
        return table

    @invariant()
    def each_record_is_the_acknowledged_answers(self):
        for who in self.names.keys() | self.given.keys():
            stored = [(each.given, each.is_right) for each in record_of(self.app, who)]
            assert stored == (self.given[who] if who in self.names else [])

    @action(often=5, at=ANY, which=ANY, rights=st.lists(st.booleans(), min_size=1, max_size=4))
    def answers(self, at, which, rights):
        client = pick(self.browsers, at)
        if table := self.some_war(client, which):
            with self.changing(*(seat["profile"] for seat in table["seats"])):
                for right in rights:
                    if not self.answer(client, table, right):
                        self.command(client, table, "computers")
                    table = ok(client.get(address(table)))

    @action(at=ANY)
    def press_play(self, at):
        client = pick(self.browsers, at)
        with self.changing():
            for _ in range(3):  # A missed ending is shown once, and so is its rematch's.
                table = self.seen(ok(client.post("/api/wars/resume")))
            assert table["view"]["phase"] != "over"
            if any(table["view"]["seats"][n - 1]["status"] == "in" for n in table["mine"]):
                self.wait_alone(client, table)

    @action(at=ANY, which=ANY, how=st.sampled_from(["stop", "play-on", "away", "back", "stand-in"]))
    def steer(self, at, which, how):
        client = pick(self.browsers, at)
        if table := self.some_war(client, which):
            with self.changing():
                self.command(client, table, how, pick(table["mine"], which) or 1)

    @action(at=ANY, which=ANY)
    def start_again(self, at, which):
        client = pick(self.browsers, at)
        if table := self.some_war(client, which):
            with self.changing():
                new = self.seen(ok(client.post(f"{address(table)}/rematch")))
            assert ok(client.post(f"{address(table)}/rematch"))["id"] == new["id"]
            assert not table["shared"] or ok(client.get(address(table)))["view"]["phase"] == "over"

    @action(at=ANY, name=NAMES)
    def add(self, at, name):
        with self.changing():
            self.post(pick(self.browsers, at), "/api/profiles", {"name": name, "picture": "owl"})

    @action(at=ANY, who=ANY)
    def choose(self, at, who):
        client = pick(self.browsers, at)
        with self.changing():
            become(client, pick(self.held[client], who)["id"])

    @action(at=ANY, who=ANY)
    def delete(self, at, who):
        client = pick(self.browsers, at)
        profile = pick(self.held[client], who)["id"]
        holders = sum(each["id"] == profile for held in self.held.values() for each in held)
        before = self.empty_seats()
        with self.changing(*[profile] * (holders == 1)):
            ok(client.delete(f"/api/profiles/{profile}"))
        after = self.empty_seats()
        for (other, who, table), empty in before.items():
            if who != profile:  # They keep the table, and wait for nobody more than they did.
                assert after[other, who, table] <= empty

    def empty_seats(self):
        """For each browser, player and table of theirs, the seats at which play would wait."""
        found = {}
        for client, war in product(self.browsers, self.wars):
            if (reply := client.get(address(war))).status_code == 200:
                table = reply.json()
                seats = table["seats"] if table["view"]["phase"] != "over" else []
                empty = {n for n, seat in enumerate(seats) if seat["vacant"] and not seat["away"]}
                for who in {each["id"] for each in self.held[client]}:
                    if any(seat["profile"] == who for seat in table["seats"]):
                        found[client, who, war["id"]] = empty
        return found

    @action(at=ANY, who=ANY, to=ANY)
    def carry_over(self, at, who, to):
        client, other = pick(self.browsers, at), pick(self.browsers, to)
        profile = pick(self.held[client], who)["id"]
        with self.changing(*self.unused(other)):
            carry(profile, client, other)
        counted = sum(war["asked"] for war in ok(other.get("/api/statistics"))["wars"])
        assert counted == len(self.given[profile])


class Household(Profiles):
    def __init__(self, app, clock):
        super().__init__(app, clock)
        self.solitaires = []

    @initialize()
    def a_family(self):
        add_player(self.browsers[0], "Ben"), add_player(self.browsers[0], "Ann")
        self.note_players()
        self.set_a_table(0, [1, 2], False)

    @action(at=ANY, who=st.lists(ANY, min_size=1, max_size=3), guest=st.booleans())
    def set_a_table(self, at, who, guest):
        client = pick(self.browsers, at)
        seated = dict.fromkeys([*(pick(self.held[client], n)["id"] for n in who), *[None] * guest])
        seats = [{"picture": p, "profile": each} for p, each in zip(PICTURES, seated, strict=False)]
        with self.changing():
            self.seen(open_war(client, seats=[*seats, COMPUTER], number=None, ending="short"))

    @action(at=ANY, deal=st.integers(1, 3), resume=st.booleans())
    def open_a_solitaire(self, at, deal, resume):
        client = pick(self.browsers, at)
        before, who = self.results(), me(client)
        with self.changing(who):
            table = open_solitaire(client, "sir-tommy", number=deal, resume=resume)
        if any(each["id"] == table["id"] for each, _ in self.solitaires):
            assert self.results() == before  # Looking changes nothing.
        self.solitaires.append((table, who))

    @action(often=3, which=ANY, move=st.sampled_from(["s-w1", "s-w2", "undo", "restart", "solver"]))
    def move_in_a_solitaire(self, which, move):
        table, who = pick(self.solitaires, which) or ({}, None)
        for client in [b for b in self.browsers if any(p["id"] == who for p in self.held[b])][:1]:
            played = self.results()[who][1]["sir-tommy"].played
            with self.changing(who):
                body = {"id": str(len(self.sent)), "action": move}
                self.sent.append((client, f"{address(table)}/commands", body))
                if self.post(*self.sent[-1]).status_code != 200:
                    self.sent[-1] = client, "/api/nowhere", None
            assert self.results()[who][1]["sir-tommy"].played >= played


class SharedTable(Profiles):
    @initialize()
    def two_friends(self):
        self.invite(0, 1, 0)
        self.join(1, 0, "Ben")

    @action(at=ANY, friends=st.integers(1, 2), who=st.none() | ANY)
    def invite(self, at, friends, who):
        client = pick(self.browsers, at)
        own = FOX | {"profile": None if who is None else pick(self.held[client], who)["id"]}
        seats = [own, OWL | {"remote": True}, {"picture": "cat", "remote": True}][: friends + 1]
        with self.changing():
            self.seen(open_war(client, seats=seats, number=None, ending="short"))

    @action(often=3, at=ANY, which=ANY, name=st.none() | NAMES)
    def join(self, at, which, name):
        client, table = pick(self.browsers, at), pick(self.wars[::-1][:2], which)
        before = ok(client.get("/api/profiles"))
        with self.changing(*self.unused(client)):
            reply = self.post(client, f"{address(table)}/seats", name and {"name": name})
        after = ok(client.get("/api/profiles"))
        if reply.status_code != 200:
            assert after == before
        else:
            assert after["present"]["name"] == (name or before["present"]["name"])
            assert reply.json()["mine"]

    @action(at=ANY, which=ANY)
    def concede(self, at, which):
        client = pick(self.browsers, at)
        if table := self.some_war(client, which):
            with self.changing():
                self.command(client, table, "concede", pick(table["mine"], which) or 1)

    @action(at=ANY, which=ANY)
    def wait_at_any_table(self, at, which):
        client = pick(self.browsers, at)
        table = self.some_war(client, which)
        if table and any(table["view"]["seats"][n - 1]["status"] == "in" for n in table["mine"]):
            with self.changing():
                self.wait_alone(client, table)


def test_a_household(app, monkeypatch):
    run(Household, app, monkeypatch, examples=10)


def test_a_shared_table(app, monkeypatch):
    run(SharedTable, app, monkeypatch, examples=10)
