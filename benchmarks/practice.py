"""Simulated learners, with the practice deck and a plain shuffle: `python -m benchmarks.practice`.

A learner either knows a fact or does not, as in Bayesian knowledge tracing, with forgetting added.
The rates are our own guesses, so this shows how the decks differ, and nothing about children.
"""

from random import Random
from statistics import mean, stdev

from tallydeck import War
from tallydeck.cards import Shuffler
from tallydeck.tutor.facts import WORKING, FirstTry, fact_of
from tallydeck.tutor.practice import cards_up_to, plain_deal, practice_deal

GAME = War("product")
FACTS = [(a, b) for b in range(1, 11) for a in range(1, b + 1)]
LEARNERS, MOST_GAMES = 200, 500
GUESS, SLIP, MASTERY = 0.1, 0.05, 0.95


def answers_to_mastery(learner: int, practice: bool, learning: float, forgetting: float) -> int:
    """Small products are likelier to be known at the start. Forgetting comes between games."""
    chance, cards = Random(learner).random, cards_up_to(GAME, 10)
    known = {fact_of(fact) for fact in FACTS if chance() > fact[0] * fact[1] / 60}
    history: list[list[FirstTry]] = []
    while len(known) < MASTERY * len(FACTS) and len(history) < MOST_GAMES:
        known = {fact for fact in sorted(known) if chance() >= forgetting}
        shuffler = Shuffler.from_text(f"{learner} {len(history)}")
        deal = (
            practice_deal(GAME, cards, [history], shuffler)
            if practice
            else plain_deal(GAME, cards, shuffler)
        )
        numbers, tries = GAME.variant_rules.numbers(GAME.read_decks(deal)[0]), []
        for fact in map(fact_of, zip(numbers[::2], numbers[1::2], strict=True)):
            right = chance() < (1 - SLIP if fact in known else GUESS)
            tries.append(FirstTry(WORKING, fact, right, None))
            if chance() < learning:
                known.add(fact)
        history.append(tries)
    return sum(map(len, history))


def main() -> None:
    for learning, forgetting in ((0.15, 0), (0.3, 0), (0.3, 0.005)):
        for practice in (False, True):
            runs = [answers_to_mastery(n, practice, learning, forgetting) for n in range(LEARNERS)]
            reach = 1.96 * stdev(runs) / LEARNERS**0.5
            deck = "practice deck" if practice else "plain shuffle"
            print(
                f"learns {learning}, forgets {forgetting}, {deck}: {mean(runs):.0f} ± {reach:.0f}"
            )


if __name__ == "__main__":
    main()
