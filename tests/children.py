"""Months of answers by a made-up child, for tests and benchmarks of what grown-ups are shown."""

import random
from collections import Counter
from time import time

from tallydeck.accounts import PICTURES
from tallydeck.cards import Shuffler
from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.facts import COMPARING, WORKING
from tallydeck.tutor.learner import Learner, choose_facts, facts_of, is_mastered
from tallydeck.tutor.learner.facts import difficulty
from tests.store.families import Family
from tests.store.keyed import empty_store


def asked(variant, a, b):
    """The question as it is stored, and its answer."""
    return {
        "addition": (f"{a}+{b}", a + b),
        "subtraction": (f"{b}-{a}", b - a),
        "missing-addend": (f"{a + b}-{a}", b),
        "product": (f"{a}*{b}", a * b),
        "division": (f"{a * b}/{a}", b),
    }[variant]


def tried(variant, numbers, at, off_by=0, mistake=None, ms=1200):
    """A first try at a fact. Each day's tries at one variant are one game."""
    question, value = asked(variant, *numbers)
    game, fact = f"{int(at // DAY):08x}{variant[:4].encode().hex()}", "{} {}".format(*numbers)
    given = question, str(value + off_by), ms
    return Answer(game, int(at % DAY), at, variant, WORKING, fact, not off_by, mistake, *given)


def pointed(variant, hands, chosen, at, right=True, mistake=None):
    game = f"{int(at // DAY):08x}{variant[:4].encode().hex()}"
    return Answer(game, int(at % DAY), at, variant, COMPARING, "", right, mistake, hands, chosen)


def drilled(facts, days, ms=1200):
    """Each fact right once on each of the days before today."""
    return [
        tried(fact.variant, fact.numbers, time() - ago * DAY + 10 * place, ms=ms)
        for ago in range(days, 0, -1)
        for place, fact in enumerate(facts)
    ]


def practising(variants, days, a_day=40, flair=1.0, keenness=0.75, seed=1):
    """Up to yesterday. The child learns a fact by meeting it, and moves on once it has mastery."""
    dice, learner, met, answers = random.Random(seed), Learner(), Counter(), []
    for ago in range(days, 0, -1):
        if dice.random() > keenness:
            continue
        at = time() - ago * DAY
        variant = next((each for each in variants if not is_mastered(learner, each)), variants[-1])
        for fact in choose_facts(learner, facts_of(variant), a_day, at, Shuffler(seed + ago)):
            at += dice.uniform(5, 10)
            met[fact] += 1
            unsure = (0.08 + difficulty(fact)) * 0.87 ** (flair * met[fact])
            ms = int(dice.lognormvariate(0, 0.25) * (1300 + 9000 * unsure))
            off_by, mistake = (
                _slip_up(fact, dice) if dice.random() < 0.02 + 0.6 * unsure else (0, None)
            )
            answers.append(tried(variant, fact.numbers, at, off_by, mistake, ms))
            learner.observe(answers[-1])
    return answers


def _slip_up(fact, dice):
    if dice.random() < 0.4:
        return dice.randint(2, 4), None
    return (fact.numbers[0], "neighbour") if fact.variant == "product" else (1, "one-off")


def give(store, answers, **owner):
    """`owner` is a `profile_id` or a `pupil_id`, which also keeps their games apart."""
    (who,) = owner.values()
    own = [each._replace(game_id=each.game_id + who[:16], **owner) for each in answers]
    with store.write() as transaction:
        transaction.answers.add(own)


def copy_of(children):
    """A household's file, from each child's name, settings and answers."""
    family = Family(empty_store())
    for (name, (settings, answers)), picture in zip(children.items(), PICTURES[1:], strict=False):
        give(family.store, answers, profile_id=family.add(name, picture))
        family.change(name, settings=settings)
    family.households.remove(family.browser, family.id_of("Fox"))
    return family.save()
