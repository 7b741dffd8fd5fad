"""The learner model's predictions of real answers: `python -m benchmarks.real_answers FOLDER`.

The folder holds `answers.csv`, as docs/developers/learner-model.md describes it. The product's
constants were fitted on the odd-numbered people, so the even-numbered ones are the test. With
`--fit` the constants are fitted afresh on each half, and tested on the other.
"""

import csv
from argparse import ArgumentParser
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from math import log, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.learning.intervals import interval
from tallydeck.games.war import VARIANTS
from tallydeck.store.records import Answer
from tallydeck.tutor.facts import WORKING, fact_in
from tallydeck.tutor.learner import Fact, Learner
from tallydeck.tutor.learner.ratings import Tuning

FITTED = {
    "skill": 0.5,
    "skill_per_difficulty": 0.5,
    "skill_per_slowness": 0.5,
    "slowness": 0.1,
    "slowness_per_difficulty": 0.1,
    "slowness_unsettled": 0.1,
}
"""The constants that are fitted, each with its first step."""
SMOOTHINGS = (0.5, 1, 2, 5, 10, 20, 50, 100, 200)
Person = list[Answer]


class Guess(NamedTuple):
    answer: Answer
    chance: float
    log_seconds: float


Guesses = Sequence[Guess]


def read(folder: Path) -> dict[int, Person]:
    """A blank is no answer. Each question is taken to follow a second after the last answer."""
    people = defaultdict[int, Person](list)
    with (folder / "answers.csv").open(encoding="utf-8", newline="") as file:
        for row in filter(lambda row: row["given"], csv.DictReader(file)):
            answers, seconds = people[int(row["learner"])], float(row["seconds"])
            at = answers[-1].at + 1 + _seconds(answers[-1]) if answers else 0
            fact = fact_in(VARIANTS["product"], (int(row[key]) for key in "ab"))
            tried = "product", WORKING, fact, row["correct"] == "1", None
            answers.append(Answer("", 0, at, *tried, first_key_ms=round(1000 * seconds)))
    return people


def _seconds(answer: Answer) -> float:
    return (answer.first_key_ms or 0) / 1000


def by_model(person: Person, tuning: Tuning) -> Guesses:
    """Each answer is predicted from that person's earlier ones."""
    learner, guesses = Learner(tuning=tuning), []
    for answer in person:
        a, b = map(int, answer.fact.split())
        fact = Fact("product", (a, b))
        guesses.append(
            Guess(answer, learner.chance(fact, answer.at), log(learner.seconds(fact, answer.at)))
        )
        learner.observe(answer)
    return guesses


def fit(people: Sequence[Person]) -> Tuning:
    """By coordinate descent, from a start that owes nothing to the answers."""

    def loss(tuning: Tuning) -> float:
        guesses = [guess for person in people for guess in by_model(person, tuning)]
        return log_loss(guesses) + time_error(guesses) ** 2

    best = Tuning(**dict.fromkeys(FITTED, 0.0))._replace(skill=3)
    least = loss(best)
    for scale in (2, 1, 1, 0.5, 0.5, 0.2, 0.2):
        for name, step in FITTED.items():
            for move in (step * scale, -step * scale):
                while True:
                    tried = best._replace(**{name: round(getattr(best, name) + move, 2)})
                    if (cost := loss(tried)) >= least:
                        break
                    best, least = tried, cost
    return best


def by_means(others: Sequence[Person], tested: Sequence[Person]) -> list[Guesses]:
    """Each fact's mean, drawn towards the mean of all by as much as best suits those tested."""
    answers = list(chain(*others))
    rights = [(each.fact, float(each.is_right)) for each in answers]
    times = [(each.fact, log(_seconds(each))) for each in answers if each.is_right]

    def guesses(for_errors: float, for_times: float) -> list[Guesses]:
        chance, time = _smoothed(rights, for_errors), _smoothed(times, for_times)
        return [[Guess(a, chance(a.fact), time(a.fact)) for a in person] for person in tested]

    return guesses(
        min(SMOOTHINGS, key=lambda weight: log_loss(_all(guesses(weight, 1)))),
        min(SMOOTHINGS, key=lambda weight: time_error(_all(guesses(1, weight)))),
    )


def _smoothed(values: Sequence[tuple[str, float]], weight: float) -> Callable[[str], float]:
    overall = fmean(value for _, value in values)
    sums, counts = defaultdict[str, float](float), defaultdict[str, int](int)
    for fact, value in values:
        sums[fact] += value
        counts[fact] += 1
    return lambda fact: (sums[fact] + weight * overall) / (counts[fact] + weight)


def _all(people: Iterable[Guesses]) -> Guesses:
    return list(chain(*people))


def log_loss(guesses: Guesses) -> float:
    return -fmean([log(chance if a.is_right else 1 - chance) for a, chance, _ in guesses])


def brier(guesses: Guesses) -> float:
    return fmean([(a.is_right - chance) ** 2 for a, chance, _ in guesses])


def auc(guesses: Guesses) -> float:
    right = sorted(chance for a, chance, _ in guesses if a.is_right)
    wrong = [chance for a, chance, _ in guesses if not a.is_right]
    return 1 - fmean(bisect_left(right, c) + bisect_right(right, c) for c in wrong) / 2 / len(right)


def time_error(guesses: Guesses) -> float:
    """The root mean square, in log seconds, over the right answers."""
    return sqrt(fmean([(log(_seconds(a)) - guess) ** 2 for a, _, guess in guesses if a.is_right]))


def compare(model: Sequence[Guesses], means: Sequence[Guesses]) -> None:
    wrong = sum(not guess.answer.is_right for guess in _all(model))
    print(f"{len(model)} people, {len(_all(model))} answers, {wrong} wrong")
    for measure in (log_loss, brier, auc, time_error):

        def gap(people: Sequence[int], of: Callable[[Guesses], float] = measure) -> float:
            return of(_all(model[n] for n in people)) - of(_all(means[n] for n in people))

        print(
            f"  {measure.__name__:11}means {measure(_all(means)):.4f}"
            f"  model {measure(_all(model)):.4f}"
            f"  difference {interval(range(len(model)), gap):+.4f}"
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--fit", action="store_true")
    given = parser.parse_args()
    if not (given.folder / "answers.csv").is_file():
        parser.error(f"{given.folder} has no answers.csv")
    people = read(given.folder)
    even, odd = ([each for n, each in people.items() if n % 2 == rest] for rest in (0, 1))
    print("The product's constants, on the even-numbered people:")
    compare([by_model(person, Tuning()) for person in even], by_means(odd, even))
    if given.fit:
        model, means = [], []
        for name, fitted_on, tested in (("odd", odd, even), ("even", even, odd)):
            tuning = fit(fitted_on)
            print(f"Fitted on the {name}-numbered:", {key: getattr(tuning, key) for key in FITTED})
            model += [by_model(person, tuning) for person in tested]
            means += by_means(fitted_on, tested)
        print("Each half, with the constants of the other:")
        compare(model, means)


if __name__ == "__main__":
    main()
