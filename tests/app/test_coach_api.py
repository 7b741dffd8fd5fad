import json

import pytest

from tallydeck import Calculation, Klondike
from tallydeck.catalogue import coach_for
from tallydeck.tutor.course import PUZZLES, course
from tests.app.calls import address, do, ok, open_solitaire, win
from tests.browser.players import advised_moves
from tests.positions import play

GAMES = {"calculation": Calculation(), "klondike": Klondike()}
QUESTIONS = ("advice", "coaching", "demonstration")


def ask(client, table, question):
    return ok(client.get(f"{address(table)}/{question}"))


def swapped(deal, one, other):
    cards = deal.split()
    cards[one], cards[other] = cards[other], cards[one]
    return " ".join(cards)


def test_the_coach_speaks_only_to_the_owner_of_a_game_marked_as_helped(client, stranger, coach):
    table = open_solitaire(client, "calculation", number=1)
    for question in QUESTIONS:
        assert client.get(f"{address(table)}/{question}").json()["code"] == "not_asked"
    assert do(client, table, "coach")["hinted"]
    for question in QUESTIONS:
        assert ask(client, table, question)
        assert stranger.get(f"{address(table)}/{question}").status_code == 404


def test_until_the_coach_is_warm_a_hint_is_a_rule_of_thumb(client):
    table = do(client, open_solitaire(client, "calculation", number=1), "hint")
    assert (table["advice"]["move"], table["advice"]["chances"]) == ("s-f2", {})
    assert client.get(f"{address(table)}/advice").json()["code"] == "warming_up"


@pytest.mark.parametrize(("name", "hidden"), [("calculation", (40, 47)), ("klondike", (5, 6))])
def test_hints_and_reviews_do_not_depend_on_cards_not_yet_seen(client, coach, name, hidden):
    deal = GAMES[name].deal(3)
    tables = [open_solitaire(client, name, cards=c) for c in (deal, swapped(deal, *hidden))]
    for _ in range(14):
        one, other = (do(client, table, "hint")["advice"] for table in tables)
        assert one == other
        assert one["move"] in one["chances"]
        tables = [do(client, table, one["move"]) for table in tables]
    assert ask(client, tables[0], "coaching") == ask(client, tables[1], "coaching")


@pytest.mark.parametrize("name", GAMES)
def test_a_demonstration_is_legal_has_reasons_and_leaves_the_game_alone(client, coach, name):
    game, table = GAMES[name], do(client, open_solitaire(client, name, number=141), "coach")
    *frames, last = ask(client, table, "demonstration")
    end = play(game, game.start(game.deal(141)), " ".join(f["move"]["move"] for f in frames))
    assert (game.outcome(end), last["move"]) == ("won", None)
    assert all(frame["reason"] for frame in frames)
    assert ok(client.get(address(table))) == table


def test_the_review_finds_a_blunder_and_what_was_better(client, coach):
    game = Calculation()
    position, moves = game.start(game.deal(1)), []
    while True:
        advice = coach_for(game).advise(game.view(position))
        worst = min(advice.chances, key=advice.chances.get)
        if advice.chances[advice.move] - advice.chances[worst] > 0.3:
            break
        moves.append(advice.move)
        position = game.apply(position, advice.move)
    table = do(client, open_solitaire(client, "calculation", number=1), *moves, worst, "coach")
    coaching = ask(client, table, "coaching")
    (slip,) = coaching["slips"]
    assert (slip["place"], slip["played"]["move"]) == (len(moves), worst)
    assert (slip["better"]["move"]["move"], slip["better"]["reason"]) == (
        advice.move,
        advice.reason,
    )
    assert len(coaching["chances"]) == len(moves) + 2
    assert coaching["cost_of_choices"] == pytest.approx(slip["best"] - slip["left"])
    assert do(client, table, f"back {slip['place']}")["view"] == slip["better"]["view"]


def test_a_game_lost_by_the_coachs_own_moves_is_bad_luck(client, coach):
    for number in range(1, 20):
        table = do(client, open_solitaire(client, number=number), "coach")
        *frames, last = ask(client, table, "demonstration")
        if last["reason"]:
            break
    coaching = ask(client, do(client, table, *(f["move"]["move"] for f in frames)), "coaching")
    assert (coaching["slips"], coaching["chances"][-1]) == ([], 0)
    assert coaching["luck"] < -coaching["cost_of_choices"] <= 0
    blow = coaching["blow"]
    around = [*frames, last][blow["place"] : blow["place"] + 2]
    before, after = (json.dumps(frame["view"]["piles"]) for frame in around)
    assert blow["card"] in after
    assert blow["card"] not in before


def test_a_game_lost_by_folk_advice_is_put_down_to_choices(client, coach):
    moves = advised_moves(Calculation(), 2)
    table = do(client, open_solitaire(client, "calculation", number=2), *moves, "coach")
    coaching = ask(client, table, "coaching")
    assert coaching["cost_of_choices"] > -coaching["luck"]
    costs = [slip["best"] - slip["left"] for slip in coaching["slips"]]
    assert costs == sorted(costs, reverse=True) != []


def test_a_game_won_by_auto_finish_is_reviewed_to_its_end(client, request):
    table = win(client)
    request.getfixturevalue("coach")
    assert ask(client, table, "coaching")["chances"][-1] == 1


def test_the_coach_still_gives_each_puzzles_answer():
    game = Calculation()
    assert all(len(lesson.puzzles) >= 3 for lesson in course())
    for puzzle in (puzzle for lesson in course() for puzzle in lesson.puzzles):
        advice = coach_for(game).advise(puzzle.view)
        best, second = sorted(advice.chances.values(), reverse=True)[:2]
        assert advice.move == puzzle.advice.move
        assert best - second > 0.1
    assert sum(len(lesson.puzzles) for lesson in course()) == len(json.loads(PUZZLES.read_text()))
