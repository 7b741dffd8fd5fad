"""Rating games, keeping the ratings, and the puzzles that come of them."""

import json
from dataclasses import replace
from functools import reduce
from operator import getitem

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.accounts import NotFound
from tallydeck.analysis.skill import puzzles
from tallydeck.coaches.expert.versions import VERSIONS
from tallydeck.errors import BadInput
from tallydeck.lab.autoplay import play_out
from tallydeck.play.solitaire.challenges import Challenges
from tallydeck.records.results import Result
from tallydeck.records.skill import skill_of, skill_over
from tallydeck.store.records import Addition, Event
from tests.store.families import EASY
from tests.store.keyed import empty_store
from tests.store.rated_games import Player, careless_moves, coachs_moves


@pytest.fixture
def ann():
    return Player(empty_store())


def test_a_rating_changes_nothing_else_and_outlasts_a_new_summary_and_a_new_coach(
    store, monkeypatch
):
    ann = Player(store)
    table = ann.lose()
    before = ann.stored(table)
    done = ann.rate(table)
    after = ann.stored(table)
    assert (done.rated, done.skill.value) == (True, str(round(skill_of(after))))
    assert after.setup.rating.coach == VERSIONS["calculation"]
    assert replace(after, setup=before.setup) == before
    monkeypatch.setitem(VERSIONS, "calculation", 99)
    with store.write(table.id) as transaction:
        transaction.games.change(table.id, summary_version=1)
    ann = Player(store)
    ann.make(table, ["undo", "hint"])
    assert (ann.rate(table).rated, ann.rate().rated) == (False, False)
    assert ann.rating(table) == after.setup.rating


def test_a_game_in_progress_is_not_rated_until_another_is_played(ann):
    first = ann.game(1, careless_moves(1)[:30])
    assert (ann.rate(first).skill, ann.rate().rated, ann.puzzle()) == (None, False, None)
    second = ann.deal("calculation", number=2)
    assert not ann.rate().rated
    ann.move(second, "s-w1")
    assert [ann.rate().rated, ann.rate().rated] == [True, False]
    assert (ann.rating(first).ending, ann.rating(second)) == ("left", None)
    assert ann.tally().waiting
    ann.deal("calculation", number=1, resume=True)
    assert ann.puzzle() is None


def test_a_game_that_was_left_is_rated_again_only_if_it_goes_on(ann, monkeypatch):
    moves = coachs_moves(Calculation(), 1)
    first = ann.game(1, moves[:20])
    second = ann.game(2, ["s-w1"])
    ann.rate()
    left = ann.rating(first)
    monkeypatch.setitem(VERSIONS, "calculation", 99)
    ann.make(first, ["undo", "redo"])
    ann.move(second, "s-w2")
    assert [ann.rate().rated, ann.rate().rated] == [True, False]
    assert ann.rating(first) == replace(left, checked=22)
    assert ann.rate(ann.make(first, moves[20:])).skill.value == "100"
    assert (left.skill < 30, ann.rating(first).coach) == (True, 99)


def test_a_win_at_the_second_try_shows_the_first_trys_figure(ann):
    table = ann.make(ann.lose(), ["restart", *coachs_moves(Calculation(), 1)])
    figure = ann.rate(table).skill
    assert (figure.label, int(figure.value) < 30) == ("Skill, first try", True)


def klondike_by_folk(player, number):
    game = Klondike()
    moves = play_out(game, "folk", 0, game.deal(number)).moves
    return player.game(number, moves, "klondike", options={"draw": 3})


@pytest.mark.parametrize("at_its_table", [True, False])
def test_a_klondike_with_no_useful_move_has_ended(ann, at_its_table):
    table = klondike_by_folk(ann, 1)
    assert (table.outcome, table.stuck) == ("playing", True)
    assert ann.rate(table if at_its_table else None).rated
    assert ann.rating(table).ending == "lost"


def test_guided_games_games_with_no_coach_and_other_peoples_are_not_rated(ann, monkeypatch):
    monkeypatch.setattr("tallydeck.analysis.skill.rating.COACHED", ["calculation", "klondike"])
    ann.deal(cards=EASY)
    tommy = ann.play()
    guided = ann.deal("calculation", guided=True)
    while guided.outcome == "playing":
        guided = ann.move(guided, guided.advice.move)
    theirs = Player(ann.store, "another browser").lose()
    assert not any(ann.rate(table).rated for table in (tommy, guided, theirs, None))


def test_a_damaged_log_holds_up_no_other_game(ann):
    whole, damaged = ann.lose(1), ann.lose(2)
    record = ann.stored(damaged)
    with ann.store.write(damaged.id) as transaction:
        transaction.games.remove([damaged.id])
        transaction.games.add(replace(record, length=0))
        transaction.games.append([Addition(damaged.id, 1, [Event("w9-f9")], record.summary)])
    assert [ann.rate().rated for _ in range(3)] == [True, True, False]
    assert skill_over(ann.all_stored()).figure == skill_of(ann.stored(whole))


def test_a_friend_who_takes_up_a_challenge_does_not_get_its_rating(new_store):
    ann = Player(new_store("sqlite"))
    ann.rate(table := ann.lose())
    challenges = Challenges(ann.store, ann.solitaires)
    challenges.accept("phone", challenges.issue(ann.household, ann.browser, table.id).id)
    assert [game.setup.rating for game in Player(ann.store, "phone").all_stored()] == [None]


def test_a_puzzle_is_the_position_before_the_mistake_and_counts_as_help(ann):
    ann.rate(table := ann.lose())
    latest, before = ann.game(2, ["s-w1"]), ann.stored(table)
    puzzle = ann.puzzle()
    game = Calculation()
    position = reduce(game.apply, careless_moves(1)[: puzzle.place], game.start(game.deal(1)))
    assert (puzzle.view, puzzle.step) == (game.view(position), puzzle.place)
    assert puzzle.played.move == "s-w1" not in puzzle.right
    assert puzzle.advice.move in puzzle.right
    assert ann.puzzle() == puzzle
    after = ann.stored(table)
    assert (after.length, after.opened_at) == (before.length + 1, before.opened_at)
    assert (after.summary, after.setup) == (before.summary, before.setup)
    assert ann.deal("calculation", resume=True).id == latest.id
    ann.make(table, ["restart", *coachs_moves(game, 1)])
    assert Result.of(ann.stored(table)).helped


def test_a_puzzle_from_a_won_game_is_no_help_and_has_no_link_to_a_line_that_is_gone(ann):
    table = ann.make(ann.lose(), ["restart", *coachs_moves(Calculation(), 1)])
    ann.rate(table)
    before = ann.stored(table)
    assert not ann.tally().count_as_help
    assert ann.puzzle().step is None
    assert ann.stored(table) == before


def test_a_klondike_puzzle_recalls_only_cards_that_had_been_seen(ann):
    ann.rate(table := klondike_by_folk(ann, 1))
    game, seen_any = Klondike(), False
    moves = play_out(game, "folk", 0, game.deal(1)).moves
    while puzzle := ann.puzzle("klondike"):
        position = reduce(game.apply, moves[: puzzle.place], game.start(game.deal(1)))
        seen = position.as_seen()
        assert set(puzzle.coming) <= {c.label for c in (*seen.stock, *seen.waste) if c.rank}
        assert puzzle.table == table.id
        assert not (puzzle.waits and "d" in puzzle.right)
        ann.attempt(puzzle, solved=True)
        seen_any = True
    assert seen_any


def test_a_missed_puzzle_comes_back_and_a_solved_one_does_not(ann, monkeypatch):
    ann.rate(ann.lose())
    posed = []
    while puzzle := ann.puzzle():
        posed.append(puzzle)
        ann.attempt(puzzle, solved=False)
    assert ann.tally().later == len(posed) > 0
    monkeypatch.setattr(puzzles, "SECONDS_BEFORE_A_RETURN", 0)
    assert ann.puzzle() == posed[0]
    for solved in (True, False):
        ann.attempt(posed[0], solved)
    assert (ann.tally().solved, ann.tally().waiting) == (1, len(posed) - 1)


def test_puzzles_are_each_players_own(ann):
    ann.rate(ann.lose())
    puzzle = ann.puzzle()
    with pytest.raises(NotFound):
        Player(ann.store, "another browser").attempt(puzzle, solved=True)
    with pytest.raises(NotFound):
        ann.attempt(replace(puzzle, place=0), solved=True)
    ann.add("Ben")
    assert ann.puzzle() is None


def test_ratings_and_solved_puzzles_travel_both_ways_in_copies(ann, store, monkeypatch):
    todays_version = VERSIONS["calculation"]
    first, second = ann.lose(1), ann.lose(2)
    unrated, phone = ann.save(), Player(store, "phone")
    phone.open(unrated)
    ann.rate(first)
    ann.rate(second)
    monkeypatch.setitem(VERSIONS, "calculation", 99)
    phone.rate()
    phone.open(ann.save())
    coaches = [game.setup.rating.coach for game in phone.all_stored()]
    assert coaches == [99, todays_version]
    phone.attempt(phone.puzzle(), solved=True)
    for copy in (phone.save(), unrated, phone.save()):
        ann.open(copy)
    assert ann.tally() == phone.tally()
    assert ann.tally().solved == 1
    assert [game.setup.rating.coach for game in ann.all_stored()] == [todays_version] * 2
    new = Player(empty_store())
    new.open(ann.save())
    assert new.all_stored()[0].setup.rating == ann.rating(second)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (["skill"], 101),
        (["skill"], float("nan")),
        (["weight"], -1),
        (["ending"], "drawn"),
        (["checked"], 10_000),
        (["length"], 10_000),
        (["mistakes", 0, "place"], 10_000),
        (["mistakes", 0, "solved"], "yes"),
    ],
)
def test_a_copy_with_an_impossible_rating_is_refused(ann, place, value):
    ann.rate(ann.lose())
    copy = json.loads(ann.save())
    reduce(getitem, place[:-1], copy["games"][0]["solitaire"]["rating"])[place[-1]] = value
    with pytest.raises(BadInput, match='damaged at "games/0'):
        Player(empty_store()).open(json.dumps(copy).encode())


@pytest.mark.parametrize("place", [0, 1])
def test_a_mistake_that_is_none_is_dropped(ann, place):
    ann.rate(ann.game(1, ["hint", *careless_moves(1)]))
    copy = json.loads(ann.save())
    made_up = {"place": place, "cost": 1, "solved": False, "missed_at": 0}
    copy["games"][0]["solitaire"]["rating"]["mistakes"] = [made_up]
    other = Player(empty_store())
    other.open(json.dumps(copy).encode())
    assert (other.tally().waiting, other.puzzle(), other.tally().waiting) == (1, None, 0)


@pytest.mark.parametrize("name", ["felt", "deck"])
def test_a_copy_with_an_overlong_look_is_refused(ann, name):
    copy = json.loads(ann.save())
    copy["players"][0]["settings"][name] = "x" * 33
    with pytest.raises(BadInput, match="players/0/settings"):
        ann.open(json.dumps(copy).encode())
