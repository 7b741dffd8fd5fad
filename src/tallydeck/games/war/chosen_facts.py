"""The hands of a seat that has facts of its own: which are possible, and dealing them."""

from collections import Counter
from dataclasses import replace
from itertools import product

from tallydeck.cards import Card, Shuffler
from tallydeck.errors import bad_input
from tallydeck.games.war.decks import cards_up_to
from tallydeck.games.war.position import Cards, SeatFacts
from tallydeck.games.war.variants import VARIANTS

Numbers = tuple[int, int]


def as_dealt(facts: SeatFacts, deck: Cards, practice: bool) -> SeatFacts:
    """A practice deck leans to hard facts, so it is measured against itself and no other."""
    if len(deck) % 2:
        raise bad_input("a deck of chosen facts must hold whole hands")
    return (
        replace(facts, practice=deck) if practice and VARIANTS[facts.variant].has_facts else facts
    )


def possible_hands(facts: SeatFacts) -> Counter[Numbers]:
    """Each hand that the seat may turn up, and in how many ways."""
    variant = VARIANTS[facts.variant]
    if facts.practice:
        numbers = variant.numbers(facts.practice)
        return Counter(zip(numbers[::2], numbers[1::2], strict=True))
    copies = Counter(variant.numbers(cards_up_to(facts.deck, facts.highest)))
    if facts.tables:
        signs = (1, -1) if variant.signed else (1,)
        return Counter(product([table * sign for table in facts.tables for sign in signs], copies))
    return +Counter({(a, b): copies[a] * (copies[b] - (a == b)) for a in copies for b in copies})


def fresh_cards(facts: SeatFacts, count: int, shuffler: Shuffler) -> Cards:
    """No hand of a chosen table comes again until all the others have come."""
    cards: Cards = ()
    while len(cards) < count:
        cards += _shuffled_once(facts, shuffler)
    return cards[:count]


def as_hand(facts: SeatFacts, numbers: Numbers, shuffler: Shuffler) -> Cards:
    """In two different suits, and either way round unless the second card is to be hidden."""
    variant, suits = VARIANTS[facts.variant], list(shuffler.shuffled("CDHS"))
    cards = []
    for number in numbers:
        faces = (Card(abs(number), suit) for suit in suits)
        cards.append(next(card for card in faces if variant.numbers([card]) == [number]))
        suits.remove(cards[-1].suit)
    return tuple(cards) if variant.form_rules.face_down else shuffler.shuffled(cards)


def _shuffled_once(facts: SeatFacts, shuffler: Shuffler) -> Cards:
    if not (facts.tables or facts.practice):
        return shuffler.shuffled(cards_up_to(facts.deck, facts.highest))
    hands = shuffler.shuffled(sorted(possible_hands(facts).elements()))
    return tuple(card for numbers in hands for card in as_hand(facts, numbers, shuffler))
