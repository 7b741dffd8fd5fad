"""The calendar and its streak, and what the sheet after a win is told."""

from datetime import date, timedelta

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.analysis.coach_result import _play
from tallydeck.catalogue import SOLITAIRES
from tallydeck.errors import Unavailable
from tallydeck.kernels.budget import Budget
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.records.days import Dailies
from tallydeck.store.records import StoredSolitaire
from tallydeck.tutor.days import day_of, start_of
from tests.app.calls import ON_BOTH, address, do, ok, open_solitaire, play_by_hints, win
from tests.daily_wins import daily_win, give_win

DAY = date(2027, 3, 4)  # The hints win its Klondike, with a draw of one.
NOON = start_of(DAY, 0) + 12 * 3600


def ago(days):
    return DAY - timedelta(days=days)


def calendar(client, today=DAY, **more):
    return ok(client.get("/api/days", params={"today": str(today), **more}))


def me(client):
    return ok(client.get("/api/profiles"))["present"]["id"]


def result(client, table, today=DAY):
    return ok(client.get(f"{address(table)}/win?today={today}"))


@pytest.fixture
def at_noon(monkeypatch):
    """Commands and the calendar take it to be noon on `DAY`, in Greenwich."""
    for module in ("bodies", "days"):
        monkeypatch.setattr(f"tallydeck.api.{module}.time", lambda: NOON)


@pytest.mark.parametrize(
    ("won", "streak", "best"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([0, 0, 1, 3, 4, 5], 2, 3),
        ([-1, 1, 2], 2, 2),  # A friend further east sent tomorrow's deal.
        ([-1, 0, 1], 3, 3),
        (range(400), 400, 400),
    ],
)
def test_a_streak_runs_up_to_today_or_yesterday(won, streak, best):
    shown = Dailies(daily_win(ago(n)) for n in won).calendar("me", DAY, DAY, NOON)
    assert (shown.streak, shown.best_streak) == (streak, best)


@pytest.mark.parametrize("utc_offset", [-720, -660, -210, 0, 345, 780, 840])
@pytest.mark.parametrize("hour", [0, 12, 23.99])
def test_a_win_on_its_day_counts_in_every_time_zone(utc_offset, hour):
    game = daily_win(DAY, hours=hour - utc_offset / 60)
    assert day_of(game.summary.moved_at, utc_offset) == DAY
    assert Dailies([game]).streak(DAY) == 1


@pytest.mark.parametrize(
    ("hours", "counts"), [(-14.01, False), (-14, True), (35.99, True), (36, False), (999, False)]
)
def test_a_win_at_another_time_ticks_its_day_and_mends_no_streak(hours, counts):
    dailies = Dailies([daily_win(DAY), daily_win(ago(1), hours), daily_win(ago(2))])
    day = dailies.day(ago(1), NOON)
    assert (day.won, day.on_time, dailies.streak(DAY)) == (True, counts, 3 if counts else 1)


def test_a_day_says_until_when_a_win_would_count():
    assert Dailies([]).day(ago(1), NOON - 1).counts_until == NOON
    assert Dailies([]).day(ago(1), NOON).counts_until is None
    assert Dailies([daily_win(ago(1))]).day(ago(1), NOON - 1).counts_until is None


def test_a_day_lists_the_featured_games_and_any_other_that_was_played():
    first, again = daily_win(DAY, game="sir-tommy"), daily_win(DAY, 99, "sir-tommy")
    day = Dailies([again, first, daily_win(DAY, won=False)]).day(DAY, NOON)
    assert [(deal.game, deal.started, deal.win) for deal in day.deals] == [
        ("calculation", False, None),
        ("klondike", True, None),
        ("sir-tommy", True, first.id),
    ]
    assert (day.on_time, day.complete) == (True, False)
    assert Dailies([daily_win(DAY), daily_win(DAY, game="calculation")]).day(DAY, NOON).complete


@pytest.mark.parametrize(
    ("today", "day", "length", "earlier", "later"),
    [
        ("2027-03-04", "2027-03-02", 4, "2027-02-28", None),
        ("2028-03-01", "2028-02-10", 29, "2028-01-31", "2028-03-01"),
        ("2027-03-04", "2026-01-31", 31, None, "2026-02-01"),
        ("0001-01-01", "0001-01-01", 1, None, None),
        ("9999-12-31", "9999-12-31", 31, "9999-11-30", None),
    ],
)
def test_a_month_ends_at_today(client, today, day, length, earlier, later):
    shown = calendar(client, today, day=day)
    assert [each["day"] for each in shown["days"]] == [
        f"{day[:8]}{n + 1:02}" for n in range(length)
    ]
    assert (shown["earlier"], shown["later"]) == (earlier, later)


def test_the_calendar_leads_back_to_a_game_from_before_its_first_month(app, client):
    give_win(app.state.services.database, me(client), date(2025, 11, 5))
    assert calendar(client, day="2026-01-10")["earlier"] == "2025-12-31"
    assert calendar(client, day="2025-11-10")["earlier"] is None


@pytest.mark.parametrize(
    ("query", "cause"),
    [("today=2027-03-04&day=2027-03-05", "has not come"), ("today=2027-02-30", "today")],
)
def test_a_day_that_cannot_be_shown_is_refused(client, query, cause):
    reply = client.get(f"/api/days?{query}")
    assert (reply.status_code, cause in reply.json()["message"]) == (422, True)


@ON_BOTH
def test_a_win_ticks_its_day_for_good_and_for_its_own_player(client, stranger, at_noon):
    untouched = calendar(client)
    table = open_solitaire(client, daily=str(DAY), options={"draw": 1})
    assert calendar(client) == untouched
    table = do(client, play_by_hints(client, table), "finish")
    won = calendar(client)
    assert (won["streak"], won["days"][-1]["deals"][1]["win"]) == (1, table["id"])
    do(client, table, "restart", "d")
    ok(client.patch(f"/api/profiles/{me(client)}", json={"settings": {"utc_offset": 840}}))
    assert calendar(client) == won
    assert calendar(stranger)["days"] == untouched["days"]
    ok(client.post("/api/profiles", json={"name": "Ann", "picture": "owl"}))
    assert calendar(client)["days"] == untouched["days"]


def test_a_copy_carries_the_streak(client, stranger, at_noon):
    win(client, number=None, daily=str(DAY))
    ok(stranger.post("/api/copy", content=client.get("/api/copy").content))
    theirs = calendar(stranger)
    assert (theirs["streak"], theirs["days"][-1]["on_time"]) == (1, True)


def test_a_days_game_is_resumed_however_many_were_played_since(client):
    mine = do(client, open_solitaire(client, daily=str(DAY)), "d")
    for number in range(55):
        open_solitaire(client, number=number)
    assert open_solitaire(client, daily=str(DAY), resume=True)["id"] == mine["id"]
    assert open_solitaire(client, "calculation", daily=str(DAY), resume=True)["moves"] == 0


def test_a_daily_win_leads_to_todays_other_deal_while_there_is_one(app, client, at_noon):
    database, table = app.state.services.database, win(client, number=None, daily=str(DAY))
    give_win(database, me(client), ago(1))
    daily = {"on_time": True, "streak": 2, "next_game": "calculation"}
    assert result(client, table)["daily"] == daily
    assert result(client, table, today=ago(-1))["daily"] == daily | {"next_game": None}
    give_win(database, me(client), DAY, game="calculation")
    assert result(client, table)["daily"] == daily | {"next_game": None}
    assert result(client, win(client))["daily"] is None


def winning_moves():
    game, entry = Klondike(draw=1), SOLITAIRES["klondike"]
    position, moves, most = game.start(game.deal(101)), [], 0
    while not entry.finish(game, position):
        moves.append(entry.advise(game, position, most).move)
        position = game.apply(position, moves[-1])
        most = max(most, position.cards_home())
    return [*moves, "finish"]


@pytest.mark.parametrize("asked", ["hint", "coach", "solver"])
def test_only_advice_before_a_win_makes_it_helped(client, asked):
    def dealt():
        return open_solitaire(client, number=101, options={"draw": 1})

    moves = winning_moves()
    assert result(client, do(client, dealt(), asked, *moves))["helped"]
    table = do(client, dealt(), *moves, asked)
    first = result(client, table)
    assert (first["helped"], first["moves"]) == (False, table["moves"])
    assert result(client, do(client, table, "restart")) == first
    do(client, table, *moves, spent_ms=1000)
    assert result(client, table) == first | {"helped": True, "seconds": len(moves)}


@pytest.mark.parametrize("part", [f"win?today={DAY}", "coach-result"])
def test_nothing_is_told_of_a_game_that_is_not_won_or_not_ones_own(client, stranger, part):
    reply = client.get(f"{address(open_solitaire(client))}/{part}")
    assert reply.json()["message"] == "This game has not been won."
    assert stranger.get(f"{address(win(client))}/{part}").status_code == 404


def test_the_coach_plays_the_deal_from_the_start_and_is_no_help(client, request):
    table = do(client, open_solitaire(client, number=101, options={"draw": 1}), *winning_moves())
    assert client.get(f"{address(table)}/coach-result").json()["code"] == "warming_up"
    request.getfixturevalue("coach")
    told = ok(client.get(f"{address(table)}/coach-result"))
    after = ok(client.get(address(table)))
    assert (after["version"], after["hinted"]) == (table["version"], False)
    fresh = do(client, open_solitaire(client, number=101, options={"draw": 1}), "coach")
    frames = ok(client.get(f"{address(fresh)}/demonstration"))
    end = do(client, fresh, *(frame["move"]["move"] for frame in frames[:-1]))
    assert (told["won"], told["moves"]) == (end["outcome"] == "won", end["moves"])


def start_of_deal(game, number):
    return SolitaireSession.begin(
        StoredSolitaire(game.name, game.options(), game.deal(number), number)
    )


def test_a_coach_that_is_stopped_has_not_lost(coach):
    start = start_of_deal(Calculation(piles=3), 2)
    with pytest.raises(Unavailable):
        _play(start, Budget(seconds=0))
    assert _play(start, Budget()).moves > 0


def test_a_coach_that_loses_says_how_far_it_got(coach):
    lost = _play(start_of_deal(Klondike(draw=3, passes=1), 1), Budget())
    assert (lost.won, lost.home < 52, lost.moves > 0) == (False, True, True)


def test_a_game_with_no_coach_has_no_result_of_its(client, uncoached):
    table = open_solitaire(client, uncoached)
    assert "has no coach" in client.get(f"{address(table)}/coach-result").text
