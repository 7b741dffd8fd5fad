"""The hands of a seat that has facts of its own: which are possible, and dealing them."""

from collections import Counter
from dataclasses import replace
from itertools import product

from tallydeck.cards import Card, Shuffler
from tallydeck.errors import bad_input
from tallydeck.games.war.decks import DECKS, cards_up_to
from tallydeck.games.war.position import Cards, SeatFacts
from tallydeck.games.war.variants import VARIANTS

Ranks = tuple[int, int]
_SUITS = sorted({card.suit for card in DECKS["standard"]})


def in_hands(cards: Cards) -> list[Cards]:
    return [cards[first : first + 2] for first in range(0, len(cards), 2)]


def as_dealt(facts: SeatFacts, deck: Cards, practice: bool) -> SeatFacts:
    """A practice deck leans to hard facts, so it is measured against itself and no other."""
    if len(deck) % 2:
        raise bad_input("a deck of chosen facts must hold whole hands")
    return (
        replace(facts, practice=deck) if practice and VARIANTS[facts.variant].has_facts else facts
    )


def possible_hands(facts: SeatFacts) -> Counter[Cards]:
    """Each hand that the seat may turn up, and in how many ways. Suits count only by colour."""
    if facts.practice:
        return Counter(in_hands(facts.practice))
    colours = "SH" if VARIANTS[facts.variant].signed else "S"
    if facts.tables:
        return Counter(
            (Card(first, one), Card(second, other))
            for first, second in ranks_asked(facts)
            for one, other in product(colours, repeat=2)
        )
    cards = cards_up_to(facts.deck, facts.highest)
    copies = Counter(card._replace(suit=colours[-card.red]) for card in cards)
    return +Counter[Cards](
        {(a, b): copies[a] * (copies[b] - (a == b)) for a, b in product(copies, repeat=2)}
    )


def ranks_asked(facts: SeatFacts) -> list[Ranks]:
    """Each chosen table with each rank of the deck."""
    ranks = sorted({card.rank for card in cards_up_to(facts.deck, facts.highest)})
    return list(product(facts.tables, ranks))


def fresh_cards(facts: SeatFacts, count: int, shuffler: Shuffler) -> Cards:
    """No hand of a chosen table comes again until all the others have come."""
    cards: Cards = ()
    while len(cards) < count:
        cards += _one_of_each(facts, shuffler)
    return cards[:count]


def as_hand(facts: SeatFacts, ranks: Ranks, shuffler: Shuffler) -> Cards:
    """In two different suits, and either way round unless the second card is to be hidden."""
    cards = tuple(map(Card, ranks, shuffler.shuffled(_SUITS)))
    if VARIANTS[facts.variant].signed:  # Colours must be independent, as `possible_hands` has them.
        cards = tuple(Card(rank, _SUITS[shuffler.below(len(_SUITS))]) for rank in ranks)
    return cards if VARIANTS[facts.variant].form_rules.face_down else shuffler.shuffled(cards)


def _one_of_each(facts: SeatFacts, shuffler: Shuffler) -> Cards:
    if facts.practice:
        hands = in_hands(facts.practice)
    elif facts.tables:
        hands = [as_hand(facts, ranks, shuffler) for ranks in ranks_asked(facts)]
    else:
        return shuffler.shuffled(cards_up_to(facts.deck, facts.highest))
    return tuple(card for hand in shuffler.shuffled(hands) for card in hand)
