"""A program that was written against a release keeps working."""

import pytest

from tests.public_face import DEMAND, facts, recorded


@pytest.fixture(scope="module")
def today():
    return facts()


def test_nothing_that_was_promised_has_gone_or_changed(today):
    assert sorted(recorded() - today) == []


def test_nothing_old_demands_more(today):
    old = {fact.partition(":")[0] for fact in recorded()}
    assert [f for f in today - recorded() if DEMAND in f and f.partition(":")[0] in old] == []


def test_what_is_new_was_meant_to_be_promised(today):
    assert sorted(today - recorded()) == [], "if so, run: python -m tests.public_face"
