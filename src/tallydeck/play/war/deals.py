"""The rules and the cards for a new War table."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, replace
from time import time

from tallydeck.cards import Shuffler, write_cards
from tallydeck.errors import require_one_of
from tallydeck.games.solitaire import Options
from tallydeck.games.war import War
from tallydeck.games.war.chosen_facts import fresh_cards
from tallydeck.games.war.decks import cards_up_to
from tallydeck.language import gettext
from tallydeck.play.war.seat_facts import facts_at, plain_facts
from tallydeck.store.documents import Seat, from_json
from tallydeck.tutor.learner import Learner
from tallydeck.tutor.practice import plain_deal, practice_deal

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
    """A practice deck if given learners. Without a number, nobody can know the cards' order."""
    shuffler = Shuffler.for_deal("war", secrets.randbits(64) if number is None else number)
    if own := facts_at(game, highest, seats):
        length = min(len(cards_up_to(facts.deck, facts.highest)) for facts in own)
        return "\n".join(write_cards(fresh_cards(facts, length, shuffler)) for facts in own)
    facts = plain_facts(game, highest, seats)
    cards = cards_up_to(facts.deck, facts.highest)
    if practice is None:
        return plain_deal(game, cards, shuffler)
    return practice_deal(game, cards, practice, time(), shuffler)
