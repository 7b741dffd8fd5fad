"""Trumps, after Denise Gaskins: a player calls what wins, and each chooses which cards to play.

The cards that a player holds are the first of their deck, so those not played are held again.
"""

from dataclasses import replace

from tallydeck.arithmetic.goals import Call
from tallydeck.errors import bad_input, quoted, require_one_of
from tallydeck.games.war.position import Cards, Player, WarPosition
from tallydeck.games.war.variants import Variant
from tallydeck.language import gettext

CALLS: dict[str, Call] = {"high": "greatest", "low": "least", "zero": "nearest-zero"}


def calls_in(variant: Variant) -> list[str]:
    """Without negative cards, nearest to zero is only low again."""
    return list(CALLS)[: 3 if variant.signed else 2]


def held(player: Player, size: int) -> Cards:
    return player.deck[: max(3, size + 1)]


def with_next_caller(position: WarPosition) -> WarPosition:
    return replace(position, phase="call", caller=position.seat_after(position.caller), call=None)


def call(position: WarPosition, variant: Variant, word: str) -> WarPosition:
    require_one_of(gettext("the call"), word, calls_in(variant))
    return replace(position, phase="choose", call=CALLS[word])


def choose(position: WarPosition, player: Player, size: int, text: str) -> WarPosition:
    """`text` numbers the chosen cards from 1. They come to the front of the deck."""
    cards, words = held(player, size), text.split()
    places = [n for n in range(len(cards)) if str(n + 1) in words]
    if not len(places) == len(words) == size:
        raise bad_input(
            "choose {size} of the cards 1 to {count}, not {text}",
            size=size,
            count=len(cards),
            text=quoted(text),
        )
    kept = [card for n, card in enumerate(player.deck) if n not in places]
    deck = (*(cards[n] for n in places), *kept)
    return position.with_player(replace(player, deck=deck, chosen=True))
