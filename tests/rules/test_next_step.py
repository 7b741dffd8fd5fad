"""The one sentence on the parent's page."""

from dataclasses import replace
from itertools import product

import pytest

from tallydeck.records.next_step import Standing, Table, next_step

ANN = Standing("Ann", "times tables")
SEVENS = Table("product", 7, by_heart=4, size=10)
MISSED = ["7 × 8", "6 × 9", "4 × 7"]


@pytest.mark.parametrize(
    ("changes", "action", "words"),
    [
        ({}, "practise", "ready for Ann: about five minutes of times tables"),
        ({"is_placed": False, "due": 4}, "practise", "finds the right level for Ann"),
        ({"due": 1}, "practise", "1 fact is due"),
        ({"due": 30, "days_away": 7}, "practise", "get Ann going again"),
        ({"missed": MISSED}, "practise", "ready for Ann"),
        ({"lagging": SEVENS}, "focus", "7 times table has the most room to grow: Ann knows 4 of"),
        ({"lagging": SEVENS._replace(variant="division")}, "focus", "Dividing by 7"),
        ({"lagging": SEVENS, "is_chosen": True}, "practise", "ready for Ann"),
        ({"is_chosen": True, "by_heart": 3, "size": 10}, "practise", "Ann knows 3 of 10 facts"),
        ({"is_chosen": True, "is_mastered": True}, "hand-back", "got the hang of times tables"),
        ({"is_done_today": True, "missed": MISSED}, "print", "such as 7\u00a0×\u00a08"),
        ({"is_done_today": True, "missed": MISSED[:2]}, "collection", "ask Ann to show you"),
    ],
)
def test_the_sentence_fits_the_child(changes, action, words):
    step = next_step(replace(ANN, **changes))
    assert (step.action, words in step.sentence) == (action, True), step


def test_the_button_takes_up_the_table_that_the_sentence_names():
    step = next_step(replace(ANN, lagging=SEVENS))
    assert (step.table, step.button) == (SEVENS, "Practise the 7 times table")


def test_no_step_is_one_that_cannot_be_taken():
    either = False, True
    for case in product(
        either, either, (0, 9), (0, 5), ((), MISSED), either, either, (None, SEVENS)
    ):
        child = Standing("Ann", "division", *case)
        action = next_step(child).action
        assert not (action == "practise" and child.is_done_today)
        assert action != "print" or child.missed
        assert action != "hand-back" or (child.is_chosen and child.is_mastered)
        assert action != "focus" or not child.is_chosen
