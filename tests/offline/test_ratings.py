"""In the static edition a request that needs a search is answered twice."""

import json

from tallydeck.offline.app import App, Request
from tallydeck.offline.searches import search
from tests.store.rated_games import careless_moves


def post(app, path, body, outcome=None):
    return app.answer(Request("POST", path, "en", json.dumps(body).encode(), outcome))


def lose(app, number):
    table = json.loads(post(app, "/api/solitaires", {"game": "calculation", "number": number}).body)
    for n, action in enumerate(careless_moves(number)):
        post(app, f"/api/solitaires/{table['id']}/commands", {"id": str(n), "action": action})
    return table["id"]


def test_a_rating_goes_to_its_own_game_though_another_has_ended_meanwhile():
    app = App("./", "static", [], str)
    first = lose(app, 1)
    job = post(app, "/api/ratings", {"catch_up": True})
    assert (job.status, json.loads(job.kind)["lane"]) == (202, "rating")
    second = lose(app, 2)
    post(app, "/api/ratings", {"catch_up": True}, search(job.body, lambda: True))
    assert json.loads(post(app, "/api/ratings", {"table": first}).body)["skill"]
    assert post(app, "/api/ratings", {"table": second}).status == 202

    job = post(app, "/api/puzzles", {"game": "calculation"})
    reply = post(app, "/api/puzzles", {"game": "calculation"}, search(job.body, lambda: True))
    assert json.loads(reply.body)["puzzle"]["table"] == first
