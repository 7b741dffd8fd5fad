"""A remembered learner is always the one that the stored answers give."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tallydeck.records.learners import learner_of
from tallydeck.store.documents import Settings
from tallydeck.tutor.days import DAY
from tallydeck.tutor.learner import Learner, facts_of
from tests.rules.children import Child

PRODUCTS = facts_of("product")


def asked(answers, **settings):
    stored = SimpleNamespace(all_of_profile=lambda _: sorted(answers, key=lambda each: each.at))
    profile = SimpleNamespace(id="ann", settings=Settings(**settings))
    return learner_of(SimpleNamespace(answers=stored), profile)


def beliefs(learner, now):
    return [(learner.stage(f), learner.tries(f), learner.fluency(f, now)) for f in PRODUCTS]


@pytest.fixture
def child(monkeypatch):
    child = Child()
    monkeypatch.setattr("tallydeck.records.learners.time", lambda: child.now)
    for day in range(4):
        child.sleep()
        child.answer(PRODUCTS, right=day != 1, seconds=2 + day)
    return child


def test_new_older_and_withdrawn_answers_and_other_settings(child):
    every, given = child.answers, []
    cases = every[60:100], every[60:], every, every[:-1], [*every[:-2], every[-1]], every
    for use_pace in (True, False):
        given += [(asked(each, use_pace=use_pace), Learner.of(each, use_pace)) for each in cases]
    for remembered, afresh in given:
        assert beliefs(remembered, child.now) == beliefs(afresh, child.now)


def test_only_new_answers_are_fed(child, monkeypatch):
    asked(child.answers[:-3])
    fed = []
    monkeypatch.setattr(Learner, "observe", lambda _, answer: fed.append(answer))
    asked(child.answers, utc_offset=0)
    assert fed == child.answers[-3:]
    asked([])


def test_threads_that_ask_at_once_each_get_their_own_answer(child):
    cases = [child.answers[:length] for length in range(100, 220, 5)]
    with ThreadPoolExecutor(6) as threads:
        learners = list(threads.map(asked, cases))
    for learner, answers in zip(learners, cases, strict=True):
        assert beliefs(learner, child.now) == beliefs(Learner.of(answers), child.now)


def test_answers_from_before_a_clock_was_put_back_do_not_overrule_later_ones(child):
    child.now -= 365 * DAY
    start = child.now
    assert asked(child.answers).risen_since(start - DAY / 2) == []
    child.answer(PRODUCTS[-1:] * 2, right=False)
    learner = asked(child.answers)
    assert (learner.weak_facts(), learner.risen_since(start)) == (PRODUCTS[-1:], [])
