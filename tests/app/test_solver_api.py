from statistics import mean
from threading import Event

import httpx2
import pytest

from tallydeck import Calculation, Klondike
from tallydeck.analysis import review as reviews
from tallydeck.catalogue import solve, solver_for
from tallydeck.errors import Unavailable
from tallydeck.jobs.pool import MOST_JOBS, SearchPool
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession, Step
from tallydeck.store.records import Event as Logged
from tests.app.calls import address, do, ok, open_solitaire, send, win
from tests.browser.players import advised_moves
from tests.positions import IMPOSSIBLE, play
from tests.serving import Server

GAMES = {"calculation": Calculation(), "klondike": Klondike()}


def verdict(game, position):
    return solve(game, position, Budget()).verdict


def review_in_few_states(name, number, states=20_000):
    """Of the game that the hints play. Its budget is not in seconds, so no machine is too slow."""
    game = GAMES[name]
    session = SolitaireSession(game, False, (Step(game.start(game.deal(number)), "", 0, 4),))
    for move in advised_moves(game, number):
        session = session.follow(Logged(move))
    return session, reviews.review(session, Budget(states=states))


def ask(client, table, question):
    return ok(client.get(f"{address(table)}/{question}"))


def test_the_solver_speaks_only_in_a_game_marked_as_helped(client, stranger, solver):
    table = open_solitaire(client, number=141)
    for question in ("verdict", "review"):
        assert client.get(f"{address(table)}/{question}").json()["code"] == "not_asked"
    assert do(client, table, "solver")["peeked"]
    assert ask(client, table, "verdict") == {"verdict": "winnable"}
    for question in ("verdict", "review"):
        assert stranger.get(f"{address(table)}/{question}").status_code == 404


def test_statistics_tell_helped_wins_from_unhelped_ones(client):
    moves = advised_moves(Klondike(), 141)
    win(client)  # by hints
    do(client, open_solitaire(client, number=141, options={}), "solver", "restart", *moves)
    do(client, open_solitaire(client, number=141, options={}), *moves, "solver")
    record = ok(client.get("/api/statistics"))["solitaires"]["klondike"]
    assert (record["won"], record["won_unhelped"]) == (3, 1)


@pytest.mark.parametrize("name", GAMES)
def test_the_review_finds_the_move_that_lost_and_a_win_from_before_it(client, solver, name):
    game = GAMES[name]
    number = next(n for n in range(50) if review_in_few_states(name, n)[1].losing_move)
    start, moves = game.start(game.deal(number)), advised_moves(game, number)
    table = do(client, open_solitaire(client, name, number=number), *moves, "solver")
    review = ask(client, table, "review")
    last = review["last_winnable"]
    before = play(game, start, " ".join(moves[:last]))
    assert (review["verdict"], review["losing_move"]["move"]["move"]) == ("unwinnable", moves[last])
    assert verdict(game, game.apply(before, moves[last])) == "unwinnable"
    back = do(client, table, f"back {last}")
    assert (back["view"], back["can_redo"]) == (review["win"][0]["view"], True)
    winning = [frame["move"]["move"] for frame in review["win"][:-1]]
    assert send(client, back, "back 9999").status_code == 422
    assert do(client, back, *winning)["outcome"] == "won"


def test_where_the_losing_move_is_too_hard_to_find_the_review_brackets_it(solver):
    game, (session, found) = Calculation(), review_in_few_states("calculation", 1, 10_000)
    assert (found.verdict, found.losing_move) == ("unwinnable", None)
    assert found.first_lost > found.last_winnable + 1
    assert verdict(game, session.steps[found.last_winnable].position) == "winnable"
    assert verdict(game, session.steps[found.first_lost].position) == "unwinnable"


def test_an_impossible_deal_is_explained(client, solver):
    table = do(client, open_solitaire(client, "calculation", cards=IMPOSSIBLE), "s-w1", "solver")
    review = ask(client, table, "review")
    assert (review["deal"], review["losing_move"], review["win"]) == ("unwinnable", None, [])
    assert len(review["blockage"]["chain"]) > 4


@pytest.mark.parametrize(
    "game", [*GAMES.values(), Calculation(piles=5), Klondike(passes=5)], ids=str
)
@pytest.mark.parametrize("grade", [None, 1, 5])
def test_winnable_deals_only(client, solver, game, grade):
    """From the tables, and for the last two from a search."""
    open_solitaire(client, name := game.name, options=game.options(), winnable=True, grade=grade)
    for _ in range(6):
        table = open_solitaire(client, name)  # as last time
        deal = game.deal(table["number"])
        assert verdict(game, game.start(deal)) == "winnable"
        assert table["grade"] == grade
        assert grade in (None, solver_for(game).grade(game, deal))


@pytest.mark.parametrize("name", GAMES)
def test_the_hints_get_further_on_easier_grades(solver, name):
    game, home = GAMES[name], {grade: [] for grade in range(1, 6)}
    for number in range(1000, 1150):
        moves = advised_moves(game, number)
        end = play(game, game.start(game.deal(number)), " ".join(moves))
        home[solver_for(game).grade(game, game.deal(number))].append(end.cards_home())
    assert min(map(len, home.values())) > 12
    assert mean(home[1]) > mean(home[3]) > mean(home[5])


def test_the_deal_of_the_day_is_winnable_and_is_resumed(client, solver):
    game = Klondike()
    tables = [open_solitaire(client, daily=f"2027-03-{day:02}") for day in range(1, 21)]
    assert {verdict(game, game.start(game.deal(t["number"]))) for t in tables} == {"winnable"}
    assert any(table["number"] > 10**8 for table in tables)
    assert open_solitaire(client, daily="2027-03-04", resume=True) == tables[3]


def test_rules_with_no_winnable_deals_are_explained(client, solver):
    wanted = {"game": "calculation", "options": {"piles": 1}, "daily": "2027-03-04"}
    assert client.post("/api/solitaires", json=wanted).json()["code"] == "no_winnable_deal"


def test_a_deal_of_ones_own(client):
    table = open_solitaire(client, cards=Klondike().deal(5).lower().replace("t", "10"))
    assert (table["number"], table["cards"]) == (None, Klondike().deal(5))
    assert open_solitaire(client, cards=table["cards"], resume=True) == table
    wanted = {"game": "klondike", "cards": Klondike().deal(5).replace("7D", "7H")}
    message = client.post("/api/solitaires", json=wanted).json()["message"]
    assert "too many of 7H; missing 7D" in message


def test_games_play_while_the_solver_compiles(tmp_path, monkeypatch):
    monkeypatch.setenv("TALLYDECK_CACHE", str(tmp_path / "empty"))
    server = Server(tmp_path)
    try:
        with httpx2.Client(base_url=server.url) as client:
            table = do(client, open_solitaire(client), "d", "solver")
            assert client.get(f"{address(table)}/verdict").json()["code"] == "warming_up"
            assert open_solitaire(client, daily="2027-03-04")["daily"] == "2027-03-04"
            assert open_solitaire(client, "calculation", grade=4)["grade"] == 4
            assert client.get(f"{address(table)}/verdict").json()["code"] == "warming_up"
    finally:
        server.stop()


def test_a_new_job_cancels_its_owners_last_and_the_queue_is_bounded():
    pool, release = SearchPool(2), Event()
    first = pool.submit("me", 60, lambda budget: budget.cancel.wait(60))
    second = pool.submit("me", 60, lambda budget: budget.is_spent(0))
    assert (first.result(), second.result()) == (True, False)
    for owner in range(MOST_JOBS):
        pool.submit(str(owner), 60, lambda _: release.wait(60))
    with pytest.raises(Unavailable, match="busy"):
        pool.submit("one more", 60, lambda _: None)
    release.set()
    pool.close()


def test_a_verdict_under_other_rules_is_not_reused(client, solver):
    def verdict_with(passes):
        table = open_solitaire(client, number=2, options={"draw": 3, "passes": passes})
        return ask(client, do(client, table, "solver"), "verdict")["verdict"]

    assert list(map(verdict_with, ("unlimited", 3, "unlimited"))) == [
        "winnable",
        "unwinnable",
        "winnable",
    ]
