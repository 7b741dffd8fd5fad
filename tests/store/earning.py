"""Answers from days gone by, for tests of what they earn."""

import json
from time import time

from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tests.store.families import Family
from tests.store.keyed import empty_store


def game_at(moment, marks, skill="working", profile_id=None):
    """First tries a millisecond apart. `marks` says which were right."""
    game = f"{round(moment * 1000):016x}"
    return [
        Answer(game, place, moment + place / 1000, "addition", skill, "", right, None)._replace(
            profile_id=profile_id
        )
        for place, right in enumerate(marks, 1)
    ]


def practise(family, name, days, right=30):
    """A game on each of these days, counted back from today, which is 0."""
    who, now = family.id_of(name), time() - 1
    with family.store.write(family.browser) as transaction:
        for ago in days:
            transaction.answers.add(game_at(now - ago * DAY, [True] * right, profile_id=who))


def copy_after(days):
    """The saved file of Ann, who has practised on this many days up to today."""
    family = Family(empty_store())
    family.change("Fox", name="Ann", picture="cat")
    practise(family, "Ann", range(days), right=27)
    return json.loads(family.save())
