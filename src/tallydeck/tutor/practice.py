"""Decks for learning: a plain one of any cards, and a practice deck of what each player needs.

Every seat gets the same hands, each in an order of its own, so the deck favours nobody.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, permutations

from tallydeck.cards import Card, Shuffler, write_cards
from tallydeck.errors import bad_input
from tallydeck.games.war import Variant, War
from tallydeck.language import gettext
from tallydeck.store.records import Answer
from tallydeck.tutor.learner import Fact, Learner, choose_facts, facts_of


def plain_deal(game: War, cards: Sequence[Card], shuffler: Shuffler) -> str:
    return "\n".join(write_cards(shuffler.shuffled(cards)) for _ in range(game.players))


def practice_deal(
    game: War, cards: Sequence[Card], learners: Sequence[Learner], now: float, shuffler: Shuffler
) -> str:
    if not game.variant_rules.has_facts:
        raise bad_input(
            "{game} has no practice deck: it is for working out two cards",
            game=gettext(game.variant_rules.name),
        )
    hands, size = _hands(game.variant_rules, cards, shuffler), len(cards) // 2
    chosen = needed_facts(learners, hands, size, now, shuffler)
    decks = (shuffler.shuffled(chosen) for _ in range(game.players))
    return "\n".join(write_cards([card for fact in deck for card in hands[fact]]) for deck in decks)


def needed_facts(
    learners: Sequence[Learner], pool: Collection[Fact], size: int, now: float, shuffler: Shuffler
) -> list[Fact]:
    """The players' needs take turns to choose them."""
    learners = learners or [Learner()]
    share = -(-size // len(learners))
    needs = [choose_facts(learner, pool, share, now, shuffler) for learner in learners]
    return list(chain.from_iterable(zip(*needs, strict=True)))[:size]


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
