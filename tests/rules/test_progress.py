"""What a grown-up is told of a child's answers."""

from time import time

import pytest

from tallydeck.accounts import Profile
from tallydeck.records.fact_grids import OPERATIONS, as_asked, class_grid, facts_in, own_grid
from tallydeck.records.known_facts import known_facts
from tallydeck.records.patterns import recent_patterns
from tallydeck.records.progress import progress
from tallydeck.store.documents import Settings
from tallydeck.tutor.days import DAY
from tallydeck.tutor.facts import Tally
from tallydeck.tutor.learner import Fact, Learner, facts_of
from tests.children import drilled, pointed, practising, tried

NOON = 20_000.5 * DAY
SEVENS = facts_of("product", tables=[7])


def told(answers, **settings):
    child = Profile("1", "Ann", "cat", Settings(**settings))
    return progress(child, sorted(answers, key=lambda each: each.at), time(), False)


@pytest.mark.parametrize("variant", OPERATIONS)
def test_a_grid_holds_every_fact_of_the_model_and_asks_it_as_the_game_does(variant):
    assert facts_in(variant) == set(facts_of(variant, 12))
    grid = own_grid(Learner.of([tried(variant, (7, 12), NOON)]), variant)
    met = {square.question for row in grid.rows for square in row if square.look != "unasked"}
    assert as_asked(Fact(variant, (7, 12))) in met
    assert len(met) == (2 if variant in ("addition", "product") else 1)
    assert (len(grid.rows), grid.size) == (12, len(facts_of(variant, 12)))


def test_a_grid_tells_four_states_apart_and_stops_at_ten_until_more_is_met():
    answers = drilled([Fact("product", (2, 3))], days=5)
    answers += [tried("product", (7, 8), time(), off_by=1), tried("product", (6, 9), time())]
    grid = own_grid(Learner.of(answers), "product")
    assert grid.counts == {"by-heart": 1, "worked-out": 1, "new": 1, "unasked": 52}
    assert (grid.rows[6][7], grid.rows[7][6].look) == (("7 × 8", "new", "56"), "new")
    assert (len(grid.rows), grid.rows[9][9].text) == (10, "")


def test_a_class_grid_counts_only_the_pupils_who_have_played_that_game():
    both, one = ([Fact("product", (2, 3)), Fact("product", (2, 4))][:n] for n in (2, 1))
    learners = [Learner.of(drilled(facts, days=5)) for facts in (both, one, [])]
    grid = class_grid(learners, "product")
    assert [square[1:] for square in grid.rows[1][2:5]] == [
        ("by-heart", "2"),
        ("worked-out", "1"),
        ("unasked", ""),
    ]
    assert ("of the 2 " in grid.caption, class_grid(learners, "addition")) == (True, None)


def test_each_week_shows_what_was_known_then_and_the_last_agrees_with_the_grids():
    answers, now = practising(["addition", "subtraction"], days=80), time()
    known, midnight = known_facts(answers, now, 0), (now // DAY + 1) * DAY
    assert [week.ago for week in known.weeks] == [7, 6, 5, 4, 3, 2, 1, 0]
    for week in known.weeks:
        then = Learner.of(each for each in answers if each.at < midnight - 7 * DAY * week.ago)
        stages = [then.stage(fact) for variant in OPERATIONS for fact in facts_of(variant)]
        assert (week.by_heart, week.worked_out) == tuple(
            map(stages.count, ("by-heart", "worked-out"))
        )
    assert known.now.by_heart == sum(grid.counts["by-heart"] for grid in known.grids.values()) > 50


def test_a_week_ends_at_the_childs_own_midnight():
    late = [tried("addition", (1, n), NOON - 7 * DAY + 11 * 3600 + n) for n in range(1, 11)]
    at_greenwich, further_east = (known_facts(late, NOON, offset).weeks for offset in (0, 120))
    assert [(week.ago, week.days) for week in at_greenwich] == [(1, 1), (0, 0)]
    assert [(week.ago, week.days) for week in further_east] == [(0, 1)]


def test_comparing_pads_no_figure():
    answers = drilled(SEVENS, days=9)
    pointing = [pointed("product", "7*8;2*3", "1", each.at + 1) for each in answers]
    alone, padded = told(answers), told(answers + pointing)
    assert (padded.known.weeks, padded.last_tries) == (alone.known.weeks, None)


@pytest.mark.parametrize(("variant", "hands"), [("basic", "7;9"), ("fraction", "1/3;1/8")])
def test_a_child_at_a_game_with_no_facts_is_told_of_by_their_last_tries(variant, hands):
    answers = [pointed(variant, hands, "1", time() - 99 + n, n % 4 > 0) for n in range(30)]
    child = told(answers)
    assert (child.last_tries, child.known.now.percent_right(variant)) == (Tally(15, 20), 73)


def test_facts_lead_over_comparing_but_not_over_fractions():
    facts = drilled(SEVENS, days=5)
    for variant, leading in (("basic", None), ("fraction", Tally(1, 1))):
        child = told([*facts, pointed(variant, "1;2", "2", time())], practice_step=variant)
        assert (child.last_tries, child.known.now.by_heart) == (leading, 10)


def test_a_lagging_table_is_offered_then_practised_then_handed_back():
    others = drilled([fact for fact in facts_of("product") if fact not in SEVENS], days=5)
    step = told(others, practice_step="product").next_step
    assert (step.action, step.table.number, step.table.by_heart) == ("focus", 7, 0)
    chosen = {"practice_step": "product", "focus_variant": "product", "focus_tables": [7]}
    assert "7 times table, where Ann knows 0 of 10" in told(others, **chosen).next_step.sentence
    everything = others + drilled(SEVENS, days=5)
    assert told(everything, **chosen).next_step.action == "hand-back"
    assert told(everything, practice_step="product").next_step.action == "practise"


def test_a_beginner_is_not_narrowed_to_one_table():
    twos = drilled(facts_of("product", tables=[2]), days=5)
    assert told(twos, practice_step="product").next_step.action == "practise"


def test_a_variant_from_a_newer_release_is_no_plan():
    child = told([], practice_step="roots", focus_variant="roots", focus_tables=[3])
    assert (child.variant, "finds the right level" in child.next_step.sentence) == (None, True)


def test_only_recent_and_repeated_mistakes_are_patterns_and_a_slip_never_is():
    def made(mistake, times, days_ago):
        at = NOON - days_ago * DAY
        return [tried("product", (7, 6 + n), at + n, 7, mistake) for n in range(times)]

    answers = made("one-off", 4, 15) + made("slip", 4, 3) + made("dropped-ten", 2, 2)
    assert recent_patterns(answers + made("neighbour", 3, 1), NOON) == [
        ("giving a neighbouring product", 3, "Asked 7 × 8, and answered 63.")
    ]


@pytest.mark.parametrize(
    ("answer", "example"),
    [
        (tried("missing-addend", (7, 8), NOON, 1), "Asked 7 + ? = 15, and answered 9."),
        (pointed("fraction", "1/3;;1/8", "3", NOON), "Shown 1/3 · 1/8, and chose 1/8."),
        (pointed("addition", "2+3;4+4", "tie", NOON), "Shown 2 + 3 · 4 + 4, and called a tie."),
        (pointed("fraction", "((", "9", NOON), ""),
        (pointed("fraction", None, None, NOON), ""),
    ],
)
def test_an_example_is_the_childs_own(answer, example):
    (pattern,) = recent_patterns([answer._replace(mistake="one-off")] * 3, NOON)
    assert pattern.example == example
