"""What each seat of a table is to be asked: its variant, its highest card and its tables."""

from collections.abc import Sequence
from dataclasses import replace

from tallydeck.errors import bad_input, require_one_of
from tallydeck.games.war import VARIANTS, War
from tallydeck.games.war.decks import DECKS, DeckName
from tallydeck.games.war.mixed import MIXABLE
from tallydeck.games.war.position import SeatFacts
from tallydeck.language import gettext
from tallydeck.store.documents import Seat

_USUAL, _HIGHEST = 10, 12


def fitted(game: War, highest: int, seats: Sequence[Seat] = ()) -> War:
    """The rules for a new table: with Jacks and Queens if anybody needs them."""
    asked = [_asked(game, highest, seat) for seat in seats or [Seat("fox")]]
    if len(variants := {facts.variant for facts in asked}) == 1 and {*variants} != {game.variant}:
        game = replace(game, variant=asked[0].variant, hand=None)
    return replace(game, deck="twelve") if any(f.deck == "twelve" for f in asked) else game


def facts_at(game: War, highest: int, seats: Sequence[Seat]) -> list[SeatFacts]:
    """Each seat's; or none at a traditional table, where all have the same plain deck."""
    asked = [_asked(game, highest, seat) for seat in seats]
    mixed = len(set(asked)) > 1
    if not (mixed or any(facts.tables for facts in asked)):
        return []
    if game.trumps:
        raise bad_input("Trumps cannot be played with chosen tables, or at a mixed table")
    for name in (game.variant, *(facts.variant for facts in asked)) if mixed else ():
        if name not in MIXABLE:
            raise bad_input(
                "{game} cannot be played at a mixed table, where every hand has two cards",
                game=gettext(VARIANTS[name].name),
            )
    return asked


def plain_facts(game: War, highest: int, seats: Sequence[Seat] = ()) -> SeatFacts:
    """What every seat of a traditional table has."""
    return _asked(game, highest, seats[0] if seats else Seat("fox"))


def _asked(game: War, highest: int, seat: Seat) -> SeatFacts:
    name, tables = seat.variant or game.variant, tuple(sorted({*(seat.tables or ())}))
    require_one_of(gettext("the variant"), name, VARIANTS)
    if tables and not VARIANTS[name].has_facts:
        raise bad_input("{game} has no tables to choose from", game=gettext(VARIANTS[name].name))
    highest, past_ten = seat.highest or highest, max(tables, default=0) > _USUAL
    if past_ten and highest == _USUAL:  # Whoever learns the twelves learns 12 × 12.
        highest = _HIGHEST
    deck: DeckName = "twelve" if past_ten or highest > _USUAL else "standard"
    if game.deck == "challenge":
        if deck == "twelve" or not {*tables} <= {card.rank for card in DECKS["challenge"]}:
            raise bad_input("the challenge deck has only the cards from 3 to 9")
        deck = "challenge"
    return SeatFacts(name, deck, highest, tables)
