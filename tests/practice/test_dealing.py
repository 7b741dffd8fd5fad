from collections import Counter

import pytest

from tallydeck import War
from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.cards import Shuffler
from tallydeck.coaches.war import choose_move
from tallydeck.games.war import VARIANTS
from tallydeck.tutor.daily.dealing import deal_facts
from tallydeck.tutor.daily.keys import unfinished_numbers
from tallydeck.tutor.facts import question_on
from tallydeck.tutor.learner import FACT_VARIANTS, facts_of


def played(variant, deal):
    """Each round's two hands, and the seats that were best."""
    game = War(variant, deck="twelve", compare=False)
    position, rules = game.start(deal), game.variant_rules
    while position.phase != "over":
        for seat in (1, 2):
            move = choose_move(rules, game.view(position, seat), seat, "top")
            position = game.apply(position, move, seat)
        yield *(tuple(rules.numbers(h.cards)) for h in position.last.hands), position.last.best


@pytest.mark.parametrize("variant", FACT_VARIANTS)
def test_every_fact_is_asked_in_order_and_the_computer_gives_none_away(variant):
    winners = Counter()
    for number in range(60):
        shuffler = Shuffler(number)
        asked = [fact.numbers for fact in shuffler.shuffled(facts_of(variant, 12))[:10]]
        mine, theirs, best = zip(
            *played(variant, deal_facts(variant, asked, shuffler)), strict=True
        )
        assert list(mine) == asked
        assert not {tuple(sorted(hand)) for hand in theirs} & {tuple(sorted(h)) for h in asked}
        winners.update(best)
    assert 0.43 < winners[1,] / (winners[1,] + winners[2,]) < 0.57
    assert 0 < winners[1, 2] < 90


@pytest.mark.parametrize("highest", [10, 11, 12])
@pytest.mark.parametrize("variant", [name for name in FACT_VARIANTS if not VARIANTS[name].signed])
def test_no_right_answer_is_sent_half_typed_and_a_fact_takes_about_two_taps(variant, highest):
    waiting, facts = unfinished_numbers(variant, highest), facts_of(variant, highest)
    answers = [str(evaluate(question_on(VARIANTS[variant], fact.numbers))) for fact in facts]
    assert all(answer[:end] in waiting for answer in answers for end in range(1, len(answer)))
    taps = sum(len(answer) + (answer in waiting) for answer in answers)
    assert taps / len(answers) < 2.2
