"""Decks for learning: a smaller range of numbers, and a practice deck of what each player needs.

Every seat gets the same hands, each in an order of its own, so the deck favours nobody.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, permutations

from tallydeck.cards import Card, Shuffler, write_cards
from tallydeck.errors import bad_input
from tallydeck.games.war import Variant, War
from tallydeck.games.war.decks import DECKS
from tallydeck.language import gettext
from tallydeck.store.records import Answer
from tallydeck.tutor.learner import Fact, Learner, choose_facts, facts_of


def has_facts(variant: Variant) -> bool:
    return variant.hands == (2,) and not variant.points_in("answer")


def cards_up_to(game: War, highest: int) -> tuple[Card, ...]:
    """The deck without its higher cards, repeated to about its usual length."""
    cards = tuple(card for card in DECKS[game.deck] if card.rank <= highest)
    if len({card.rank for card in cards}) < 2:
        raise bad_input("that deck has too few different cards up to {highest}", highest=highest)
    return cards * round(len(DECKS[game.deck]) / len(cards))


def plain_deal(game: War, cards: Sequence[Card], shuffler: Shuffler) -> str:
    return "\n".join(write_cards(shuffler.shuffled(cards)) for _ in range(game.players))


def practice_deal(
    game: War, cards: Sequence[Card], learners: Sequence[Learner], now: float, shuffler: Shuffler
) -> str:
    """The players' needs take turns to choose the hands."""
    if not has_facts(game.variant_rules):
        raise bad_input(
            "{game} has no practice deck: it is for working out two cards",
            game=gettext(game.variant_rules.name),
        )
    hands, size = _hands(game.variant_rules, cards, shuffler), len(cards) // 2
    learners = learners or [Learner()]
    share = -(-size // len(learners))
    needs = [choose_facts(learner, hands, share, now, shuffler) for learner in learners]
    chosen = list(chain.from_iterable(zip(*needs, strict=True)))[:size]
    decks = (shuffler.shuffled(chosen) for _ in range(game.players))
    return "\n".join(write_cards([card for fact in deck for card in hands[fact]]) for deck in decks)


def _hands(
    variant: Variant, cards: Sequence[Card], shuffler: Shuffler
) -> dict[Fact, tuple[Card, Card]]:
    """One for each fact. Unless a card is hidden, either card may come first."""
    facts = set(facts_of(variant.id, max(card.rank for card in cards)))
    hands = {}
    for hand in shuffler.shuffled(permutations(cards, 2)):
        a, b = variant.numbers(hand)
        fact = Fact(variant.id, (a, b))
        hands[fact if fact in facts else Fact(variant.id, (b, a))] = hand
    return hands


def weak_facts(answers: Iterable[Answer]) -> list[Fact]:
    """Those that were missed and are not yet back, the worst first."""
    return Learner.of(answers, use_pace=False).weak_facts()
