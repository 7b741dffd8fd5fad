"""What the state machines share. `TALLYDECK_FUZZ=500` runs that many of each, with a new seed."""

import inspect
import os
from time import time
from uuid import uuid4

from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.app.calls import address, ok
from tests.app.school import right_move

ANY = st.integers(0, 59)
"""Picks one of however many there are just then."""


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def action(often=1, **arguments):
    """Something that people do, `often` times in each round, with a strategy for each argument."""

    def marked(method):
        method.often, method.arguments = often, st.fixed_dictionaries(arguments)
        return method

    return marked


class Clock:
    """Presence's own, so that people can be gone for a minute without the test waiting."""

    ahead = 0

    def __call__(self):
        return time() + self.ahead


class Machine(RuleBasedStateMachine):
    """It sends War's commands, and works out from the replies alone which were first tries."""

    def __init__(self, app, clock):
        super().__init__()
        self.app, self.clock, self.sent = app, clock, []
        self.rest_of_round, self.answers_taken = [], 0

    @rule(data=st.data())
    def act(self, data):
        """Every action comes up in each round, in a new order.

        Were each a rule, Hypothesis would leave most of them out of most runs, even answering.
        """
        if not self.rest_of_round:
            actions = inspect.getmembers(type(self), lambda member: hasattr(member, "often"))
            names = [name for name, method in actions for _ in range(method.often)]
            self.rest_of_round = list(data.draw(st.permutations(names), "round"))
        method = getattr(self, self.rest_of_round.pop())
        note(method.__name__)
        method(**data.draw(method.arguments))

    def acknowledged(self, client, table, seat, given, right):
        raise NotImplementedError

    def post(self, client, path, body=None, method="POST"):
        """A refusal must say why."""
        reply = client.request(method, path, json=body)
        assert reply.status_code in (200, 403, 404, 409, 422), reply.text
        assert reply.status_code == 200 or reply.json()["message"]
        return reply

    def command(self, client, table, move, seat=1):
        body = {"id": uuid4().hex, "action": move, "seat": seat, "round": table["view"]["round"]}
        reply = self.post(client, f"{address(table)}/commands", body)
        if reply.status_code == 200:
            self.sent.append((client, f"{address(table)}/commands", body))
        return reply

    def answer(self, client, table, right):
        """Whether a seat of this screen was due, and its answer was taken."""
        if not (due := [seat for seat in table["mine"] if seat in table["view"]["to_act"]]):
            return False
        seat, move = due[0], right_move(table | {"mine": due})
        if not right:
            move = "answer 99" if "answer" in move else "point " + ("1" if "tie" in move else "tie")
        if self.command(client, table, move, seat).status_code != 200:
            return False
        self.answers_taken += 1
        if not table["view"]["seats"][seat - 1]["hand"]["misses"]:
            self.acknowledged(client, table, seat, move.split()[1], right)
        return True

    def wait_alone(self, client, table):
        """What a page does when everybody else has gone. It must come to a turn, or to a reason."""
        self.clock.ahead += 60
        for _ in range(60):
            table = ok(client.get(address(table)))
            due = table["view"]["to_act"]
            own = [n for n in due if n in table["mine"]]
            seats = [table["seats"][n - 1] for n in due]
            if own or not due or any(seat["vacant"] and not seat["away"] for seat in seats):
                return table
            computers = any(seat["computer"] or seat["away"] for seat in seats)
            ok(self.command(client, table, "computers" if computers else "stand-in"))
        raise AssertionError(f"left waiting at {table}")

    @action(which=ANY)
    def resend(self, which):
        if sent := pick(self.sent, which):
            self.post(*sent)

    @action()
    def a_minute_passes(self):
        self.clock.ahead += 60


def run(machine, app, monkeypatch, examples):
    monkeypatch.setattr("tallydeck.live.presence.time", clock := Clock())
    asked = int(os.environ.get("TALLYDECK_FUZZ", 0))
    chosen = settings(
        max_examples=asked or examples,
        stateful_step_count=40,
        derandomize=not asked,
        database=None,
        deadline=None,
        phases=[Phase.generate],  # The server shuffles, so a run cannot be replayed to shrink it.
        suppress_health_check=list(HealthCheck),
    )
    runs = []

    def begin():
        runs.append(machine(app, clock))
        return runs[-1]

    run_state_machine_as_test(begin, settings=chosen)
    assert sum(each.answers_taken for each in runs) >= 3 * len(runs), "too little was played"
