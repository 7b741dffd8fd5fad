from collections import Counter

import pytest

from tallydeck import BadInput, War
from tallydeck.cards import Shuffler
from tallydeck.coaches.war_referee import referee
from tallydeck.games.war import VARIANTS
from tallydeck.tutor.curriculum import PATH, suggestion
from tallydeck.tutor.facts import WORKING, FirstTry, fact_of
from tallydeck.tutor.practice import boxes, cards_up_to, has_facts, plain_deal, practice_deal


def tries(right, *facts):
    return [FirstTry(WORKING, fact, right, None) for fact in facts]


def dealt(game, *histories, highest=10, seed=1):
    return practice_deal(game, cards_up_to(game, highest), histories, Shuffler(seed))


def facts_in(game, deal):
    decks = [game.variant_rules.numbers(deck) for deck in game.read_decks(deal)]
    return [[fact_of(deck[n : n + 2]) for n in range(0, len(deck), 2)] for deck in decks]


@pytest.mark.parametrize("deck", ["standard", "challenge"])
def test_the_usual_deck_is_the_numbered_deal_and_a_smaller_range_is_even(deck):
    game = War("addition", deck=deck)
    assert plain_deal(game, cards_up_to(game, 10), Shuffler.for_deal("war", 7)) == game.deal(7)
    ranks = Counter(card.rank for card in cards_up_to(game, 5))
    assert (max(ranks), len(set(ranks.values()))) == (5, 1)


def test_a_range_or_a_variant_with_nothing_to_practise_is_refused():
    with pytest.raises(BadInput, match="too few"):
        cards_up_to(War(deck="challenge"), 3)
    with pytest.raises(BadInput, match="no practice deck"):
        dealt(War("wild"))


def test_leitners_boxes():
    history = [tries(True, "2 2", "7 8"), tries(False, "7 8", "6 7"), tries(True, "6 7", "2 2")]
    assert boxes(history) == {"2 2": (4, 10), "7 8": (1, 2), "6 7": (2, 4)}


def test_each_players_missed_and_due_facts_come_back_and_known_ones_rest():
    game = War("product")
    mine = [tries(True, "3 4"), [], [], tries(False, "7 8") + tries(True, "2 2", "5 5")]
    for seed in range(20):
        (facts, _) = facts_in(game, dealt(game, mine, seed=seed))
        assert {"7 8", "3 4"} <= set(facts)
        assert not {"2 2", "5 5"} & set(facts)
        (facts, _) = facts_in(game, dealt(game, mine, [tries(False, "6 9")], seed=seed))
        assert {"7 8", "6 9"} <= set(facts)


def test_missed_facts_fill_at_most_half_a_deck():
    game, hard = War("product"), [f"{a} {b}" for b in range(6, 11) for a in range(1, 6)]
    (facts, _) = facts_in(game, dealt(game, [tries(False, *hard)]))
    assert sum(fact in hard for fact in facts) == len(facts) // 2


@pytest.mark.parametrize("highest", [2, 5, 10])
@pytest.mark.parametrize("variant", [name for name, row in VARIANTS.items() if has_facts(row)])
def test_every_seat_has_the_same_hands_in_its_own_order(variant, highest):
    game = War(variant, players=3)
    decks = facts_in(game, dealt(game, highest=highest))
    assert sorted(decks[0]) == sorted(decks[1]) == sorted(decks[2])
    assert decks[0] != decks[1]
    assert max(abs(int(number)) for fact in decks[0] for number in fact.split()) <= highest


def test_the_seat_whose_weak_facts_are_the_big_ones_wins_no_more_often():
    game, big = War("product", ending="short"), [tries(False, "9 9", "8 9", "9 10", "10 10")]
    wins = Counter(
        tuple(referee(game, dealt(game, big, [], seed=seed)).winners) for seed in range(300)
    )
    assert abs(wins[(1,)] - wins[(2,)]) < 50  # about three standard deviations


def test_the_suggestion_moves_on_only_from_a_sure_variant():
    assert set(PATH) == set(VARIANTS)
    sure, none = [tries(True, *[""] * 18) + tries(False, "", "")], dict.fromkeys(VARIANTS, ())
    assert suggestion("addition", none | {"addition": [tries(True, "")]})[:2] == ("addition", None)
    assert suggestion("addition", none | {"addition": sure}) == ("subtraction", "addition", 18, 20)
    both = none | {"addition": sure, "subtraction": sure}
    assert suggestion("addition", both).variant == "advanced-addition"
