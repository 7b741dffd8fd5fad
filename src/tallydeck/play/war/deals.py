"""The rules and the cards for a new War table."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from time import time

from tallydeck.cards import Shuffler, write_cards
from tallydeck.errors import require_one_of
from tallydeck.games.solitaire import Options
from tallydeck.games.war import War
from tallydeck.games.war.chosen_facts import as_hand, fresh_cards
from tallydeck.games.war.decks import DECKS, cards_up_to
from tallydeck.games.war.position import Cards, SeatFacts
from tallydeck.language import gettext
from tallydeck.play.war.seat_facts import facts_at, plain_facts
from tallydeck.store.documents import Seat, from_json
from tallydeck.tutor.learner import Learner, facts_of
from tallydeck.tutor.practice import needed_facts, plain_deal, practice_deal

_OPTIONS = tuple(asdict(War()))


def war_rules(options: Options, players: int) -> War:
    for name in options:
        require_one_of(gettext("an option of {game}", game="war"), name, _OPTIONS)
    return replace(from_json(War, options), players=players)


def war_deal(
    game: War,
    highest: int,
    practice: Sequence[Learner] | None = None,
    number: int | None = None,
    seats: Sequence[Seat] = (),
) -> str:
    """Without a number, nobody can know the cards' order.

    A practice deck needs a learner for each seat that has a profile or a pupil, in their order.
    """
    shuffler = Shuffler.for_deal("war", secrets.randbits(64) if number is None else number)
    if own := facts_at(game, highest, seats):
        length = min(len(cards_up_to(facts.deck, facts.highest)) for facts in own)
        if practice is not None:
            decks = {
                facts: _practice_deck(facts, learners, length, shuffler)
                for facts, learners in _learners_by_facts(own, seats, practice).items()
            }
            own = [replace(facts, practice=decks[facts]) for facts in own]
        return "\n".join(write_cards(fresh_cards(facts, length, shuffler)) for facts in own)
    facts = plain_facts(game, highest, seats)
    cards = cards_up_to(facts.deck, facts.highest)
    if practice is None:
        return plain_deal(game, cards, shuffler)
    return practice_deal(game, cards, practice, time(), shuffler)


def _learners_by_facts(
    own: Sequence[SeatFacts], seats: Sequence[Seat], learners: Sequence[Learner]
) -> dict[SeatFacts, list[Learner]]:
    """Seats with the same facts get the same hands, each in an order of its own."""
    grouped: dict[SeatFacts, list[Learner]] = {facts: [] for facts in own}
    recorded = [facts for facts, seat in zip(own, seats, strict=True) if seat.profile or seat.pupil]
    for facts, learner in zip(recorded, learners, strict=False):
        grouped[facts].append(learner)
    return grouped


def _practice_deck(
    facts: SeatFacts, learners: Sequence[Learner], length: int, shuffler: Shuffler
) -> Cards:
    """Empty for a seat with fractions, which keeps its plain deck."""
    ranks = {card.rank for card in DECKS[facts.deck]}
    asked = facts_of(facts.variant, facts.highest, facts.tables)
    if not (pool := [fact for fact in asked if {*map(abs, fact.numbers)} <= ranks]):
        return ()
    needed = needed_facts(learners, pool, length // 2, time(), shuffler)
    return tuple(card for fact in needed for card in as_hand(facts, fact.numbers, shuffler))
