"""Decks for learning: a smaller range of numbers, and a practice deck by Leitner's boxes.

A missed fact goes to box 1, and each right first try moves it up one. A fact in box n is due
2^(n-1) games after it was last asked. Every seat gets the same hands, each in an order of its own,
so the deck favours nobody.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations
from typing import NamedTuple

from tallydeck.cards import Card, Shuffler, write_cards
from tallydeck.errors import bad_input
from tallydeck.games.war import Variant, War
from tallydeck.games.war.decks import DECKS
from tallydeck.language import gettext
from tallydeck.tutor.facts import FirstTry, fact_of

History = Sequence[Iterable[FirstTry]]
"""One player's first tries at one variant, game by game, the last game last."""

LAST_BOX = 5
KNOWN_AT_SIGHT = 3
"""The box for a fact that is right the very first time."""


class Boxed(NamedTuple):
    box: int
    due: int  # the game, counted from 0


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
    game: War, cards: Sequence[Card], histories: Sequence[History], shuffler: Shuffler
) -> str:
    """The players' needs take turns to choose the hands."""
    if not has_facts(game.variant_rules):
        raise bad_input(
            "{game} has no practice deck: it is for working out two cards",
            game=gettext(game.variant_rules.name),
        )
    pairs = shuffler.shuffled(combinations(shuffler.shuffled(cards), 2))
    hands = {fact_of(game.variant_rules.numbers(pair)): pair for pair in pairs}
    size, facts = len(cards) // 2, shuffler.shuffled(hands)
    needs = [_by_need(facts, history, size) for history in histories or [()]]
    chosen = list(chain.from_iterable(zip(*needs, strict=True)))[:size]
    decks = (shuffler.shuffled(chosen) for _ in range(game.players))
    return "\n".join(write_cards([card for fact in deck for card in hands[fact]]) for deck in decks)


def boxes(history: History) -> dict[str, Boxed]:
    placed: dict[str, Boxed] = {}
    for game, tries in enumerate(history):
        for tried in tries:
            higher = placed[tried.fact].box + 1 if tried.fact in placed else KNOWN_AT_SIGHT
            box = min(higher, LAST_BOX) if tried.right else 1
            if tried.fact:
                placed[tried.fact] = Boxed(box, game + 2 ** (box - 1))
    return placed


def _by_need(facts: Sequence[str], history: History, size: int) -> list[str]:
    """Missed facts fill at most half a deck. Then come the due, the new, and the next due."""
    placed = boxes(history)
    met = sorted((fact for fact in facts if fact in placed), key=placed.__getitem__)
    missed = [fact for fact in met if placed[fact].box == 1]
    waiting = sorted(met[len(missed) :], key=lambda fact: placed[fact].due)
    due = [fact for fact in met[len(missed) :] if placed[fact].due <= len(history)]
    new = [fact for fact in facts if fact not in placed]
    order = [*missed[: size // 2], *due, *new, *waiting[len(due) :], *missed[size // 2 :]]
    return (order * size)[:size]


def weak_facts(histories: Mapping[str, History]) -> list[tuple[str, list[int]]]:
    """The variant and numbers of each fact that was missed and is not yet back, worst first."""
    weak = sorted(
        (boxed.box, -boxed.due, variant, fact)
        for variant, history in histories.items()
        for fact, boxed in boxes(history).items()
        if boxed.box < KNOWN_AT_SIGHT
    )
    return [(variant, list(map(int, fact.split()))) for _, _, variant, fact in weak]
