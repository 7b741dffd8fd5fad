"""Simulated children, with the model and with Leitner's boxes: `python -m benchmarks.practice`.

This shows how the two differ under our own guesses, and nothing about real children.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from statistics import mean, median

from benchmarks.learning.children import AllOrNone, AllOrWorkedOut, Child, HalfLives, Traces
from benchmarks.learning.intervals import interval
from benchmarks.learning.leitner import LeitnerDeck
from tallydeck.cards import Shuffler
from tallydeck.store.records import Answer
from tallydeck.tutor.days import DAY
from tallydeck.tutor.facts import WORKING
from tallydeck.tutor.learner import Fact, Learner, choose_facts, facts_of, hard_facts, is_mastered
from tallydeck.tutor.learner.choosing import AIM

A_DAY, MOST_DAYS = 40, 60
MASTERY = 0.9
"""The share of facts that a child would recall as a day's practice begins."""
MONDAY = 20_003 * DAY + 16 * 3600
TRIALS = (
    (AllOrNone, "product"),
    (AllOrWorkedOut, "product"),
    (HalfLives, "product"),
    (Traces, "product"),
    (Traces, "addition"),
)


class ModelDeck:
    """Deals as Today's practice does, a leg at a time."""

    size = 10

    def __init__(self, pool: Sequence[Fact], use_pace: bool = True, aim: float = AIM) -> None:
        self._pool, self._learner, self._aim = pool, Learner(use_pace), aim

    def deal(self, now: float, shuffler: Shuffler) -> Sequence[Fact]:
        return choose_facts(self._learner, self._pool, self.size, now, shuffler, self._aim)

    def observe(self, fact: Fact, answer: Answer) -> None:
        self._learner.observe(answer)

    def known(self) -> list[Fact]:
        return [fact for fact in self._pool if self._learner.stage(fact) == "by-heart"]

    def moves_on(self, answers: Sequence[Answer]) -> bool:
        return is_mastered(self._learner, self._pool[0].variant)


class Oracle(ModelDeck):
    """Asks what the child is truly least likely to recall. Only its count of answers matters."""

    def __init__(self, pool: Sequence[Fact], child: Child) -> None:
        super().__init__(pool)
        self._child = child

    def deal(self, now: float, shuffler: Shuffler) -> Sequence[Fact]:
        facts = shuffler.shuffled(self._pool)
        weakest = sorted(facts, key=lambda fact: self._child.recall(fact, now + DAY))
        return shuffler.shuffled(weakest[: self.size])

    def moves_on(self, answers: Sequence[Answer]) -> bool:
        return True


Deck = ModelDeck | LeitnerDeck
DECKS: dict[str, Callable[[Sequence[Fact], Child], Deck]] = {
    "Leitner": lambda pool, _: LeitnerDeck(pool),
    "model": lambda pool, _: ModelDeck(pool),
    "model, time off": lambda pool, _: ModelDeck(pool, use_pace=False),
    "model, no aim": lambda pool, _: ModelDeck(pool, aim=0),
    "oracle": Oracle,
}


@dataclass
class Run:
    """Until true mastery, but for moving on, which may come later."""

    answers: int = 0
    right: int = 0
    claims: list[float] = field(default_factory=list)  # each morning's, with their true recall
    moved_on: int = MOST_DAYS  # after so many days of practice
    hard_recalled: float | None = None  # the next morning


def simulate(child: Child, deck: Deck, variant: str, seed: int) -> Run:
    run, answers, mastered = Run(), list[Answer](), False
    pool, shuffler = facts_of(variant), Shuffler(seed)
    weekdays = (day for day in count() if day % 7 < 5)
    for practised, day in zip(range(MOST_DAYS), weekdays, strict=False):
        now = MONDAY + day * DAY + child.dice.uniform(-7200, 7200)
        recall = {fact: child.recall(fact, now) for fact in pool}
        if not mastered:
            run.claims += [recall[fact] for fact in deck.known()]
        mastered = mastered or mean(recall.values()) >= MASTERY
        if run.hard_recalled is None and deck.moves_on(answers):
            run.moved_on = practised
            run.hard_recalled = mean(recall[fact] for fact in hard_facts(variant))
        if mastered and run.hard_recalled is not None:
            break
        for _ in range(A_DAY // deck.size):
            for fact in deck.deal(now, shuffler):
                answers.append(_ask(child, fact, now))
                deck.observe(fact, answers[-1])
                now += 6 if answers[-1].is_right else 14
        if not mastered:
            run.answers, run.right = len(answers), sum(answer.is_right for answer in answers)
    return run


def _ask(child: Child, fact: Fact, now: float) -> Answer:
    right, seconds = child.reply(fact, now)
    tried = fact.variant, WORKING, "{} {}".format(*fact.numbers), right, None
    return Answer("", 0, now, *tried, first_key_ms=round(1000 * seconds) if seconds else None)


def describe(runs: Sequence[Run], baseline: Sequence[Run]) -> str:
    saved = interval(
        list(zip(runs, baseline, strict=True)),
        lambda pairs: 1 - sum(a.answers for a, _ in pairs) / sum(b.answers for _, b in pairs),
    )
    hard = [run.hard_recalled for run in runs if run.hard_recalled is not None]
    return (
        f"{mean(run.answers for run in runs):4.0f} answers, {saved:.0%} fewer;"
        f" {sum(run.right for run in runs) / sum(run.answers for run in runs):.0%} right;"
        f" wrongly known {1 - mean(claim for run in runs for claim in run.claims):.1%};"
        f" moves on after {median(run.moved_on for run in runs):.0f} days,"
        f" recalling {mean(hard or [0]):.0%} of the hard facts;"
        f" unfinished {sum(run.answers == A_DAY * MOST_DAYS for run in runs)}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000, help="those below 1000 were tuned on")
    given = parser.parse_args()
    for kind, variant in TRIALS:
        print(kind.__name__, variant)
        pool, runs = facts_of(variant), {name: list[Run]() for name in DECKS}
        for name, deck in DECKS.items():
            for seed in range(given.seed, given.seed + given.children):
                child = kind(pool, MONDAY, Random(seed))
                runs[name].append(simulate(child, deck(pool, child), variant, seed))
            print(f"  {name:19}{describe(runs[name], runs['Leitner'])}", flush=True)


if __name__ == "__main__":
    main()
