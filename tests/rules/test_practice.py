from collections import Counter

import pytest

from tallydeck import BadInput, War
from tallydeck.cards import Shuffler
from tallydeck.coaches.war_referee import referee
from tallydeck.games.war import VARIANTS
from tallydeck.games.war.decks import cards_up_to
from tallydeck.tutor.curriculum import PATH
from tallydeck.tutor.facts import fact_in
from tallydeck.tutor.learner import FACT_VARIANTS, Fact, Learner
from tallydeck.tutor.practice import plain_deal, practice_deal, weak_facts
from tests.rules.children import Child


def dealt(game, *children, highest=10, seed=1):
    now = max((child.now for child in children), default=0)
    learners = [Learner.of(child.answers) for child in children]
    return practice_deal(game, cards_up_to(game.deck, highest), learners, now, Shuffler(seed))


def missing(*facts):
    child = Child("product")
    child.answer(facts, right=False)
    child.sleep()
    return child


def facts_in(game, deal):
    decks = [game.variant_rules.numbers(deck) for deck in game.read_decks(deal)]
    return [
        [fact_in(game.variant_rules, deck[n : n + 2]) for n in range(0, len(deck), 2)]
        for deck in decks
    ]


@pytest.mark.parametrize("deck", ["standard", "challenge"])
def test_the_usual_deck_is_the_numbered_deal_and_a_smaller_range_is_even(deck):
    game = War("addition", deck=deck)
    assert plain_deal(game, cards_up_to(game.deck, 10), Shuffler.for_deal("war", 7)) == game.deal(7)
    ranks = Counter(card.rank for card in cards_up_to(game.deck, 5))
    assert (max(ranks), len(set(ranks.values()))) == (5, 1)


def test_a_range_or_a_variant_with_nothing_to_practise_is_refused():
    with pytest.raises(BadInput, match="too few"):
        cards_up_to("challenge", 3)
    with pytest.raises(BadInput, match="no practice deck"):
        dealt(War("wild"))


def test_the_model_knows_the_variants_that_have_facts():
    assert set(PATH) == set(VARIANTS)
    assert set(FACT_VARIANTS) == {name for name, row in VARIANTS.items() if row.has_facts}


def test_each_players_missed_facts_come_back_and_known_ones_rest():
    game, mine = War("product"), Child("product")
    for _ in range(2):
        mine.sleep()
        mine.answer([(2, 2), (5, 5)])
    mine.answer([(7, 8)], right=False)
    mine.now += 600
    for seed in range(20):
        (facts, _) = facts_in(game, dealt(game, mine, seed=seed))
        assert "7 8" in facts
        assert not {"2 2", "5 5"} & set(facts)
        (facts, _) = facts_in(game, dealt(game, mine, missing((6, 9)), seed=seed))
        assert {"7 8", "6 9"} <= set(facts)


def test_missed_facts_fill_at_most_half_a_deck():
    game, hard = War("product"), [(a, b) for b in range(6, 10) for a in range(3, b)]
    (facts, _) = facts_in(game, dealt(game, missing(*hard)))
    assert 0 < sum(tuple(map(int, fact.split())) in hard for fact in facts) <= len(facts) // 2


def test_a_fact_is_weak_until_it_is_right_on_a_later_day():
    child = Child("product")
    child.answer([(6, 7), (7, 8)], right=False)
    child.answer([(6, 7), (2, 2)])
    assert weak_facts(child.answers) == [Fact("product", (7, 8)), Fact("product", (6, 7))]
    child.sleep()
    child.answer([(6, 7)])
    assert weak_facts(child.answers) == [Fact("product", (7, 8))]


@pytest.mark.parametrize("highest", [2, 5, 10])
@pytest.mark.parametrize("variant", FACT_VARIANTS)
def test_every_seat_has_the_same_hands_in_its_own_order(variant, highest):
    game = War(variant, players=3)
    decks = facts_in(game, dealt(game, highest=highest))
    assert sorted(decks[0]) == sorted(decks[1]) == sorted(decks[2])
    assert decks[0] != decks[1]
    assert max(abs(int(number)) for fact in decks[0] for number in fact.split()) <= highest


def test_the_seat_whose_weak_facts_are_the_big_ones_wins_no_more_often():
    game, big = War("product", ending="short"), missing((9, 9), (8, 9), (9, 10), (10, 10))
    wins = Counter(
        tuple(referee(game, dealt(game, big, missing(), seed=seed)).winners) for seed in range(300)
    )
    assert abs(wins[(1,)] - wins[(2,)]) < 50  # about three standard deviations
