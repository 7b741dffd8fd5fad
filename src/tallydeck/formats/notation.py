"""Our own notation, into which every other format is put."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from tallydeck.cards import DECK, RANKS, read_faces
from tallydeck.errors import BadInput
from tallydeck.games.calculation import Calculation
from tallydeck.games.catalogue import SOLITAIRES
from tallydeck.games.klondike import Klondike
from tallydeck.games.solitaire import Solitaire
from tallydeck.language import gettext

Game = Solitaire[Any]
Token = str
"""A card as Tallydeck writes it: `TH`, or `T` where the suit was left out."""

_CARDS = frozenset(map(str, DECK))
_TOKENS = _CARDS | frozenset(RANKS)
_CARD = re.compile(r"(?:10|[1-9ATJQK])[CDHS♣♦♥♠]?", re.IGNORECASE)
_UNSPACED_DEAL = re.compile(f"(?:{_CARD.pattern}){{40,60}}", re.IGNORECASE)


def read_tokens(text: str) -> list[Token]:
    """The cards of a text, however they were typed.

    >>> read_tokens("7d, 10♥; q")
    ['7D', 'TH', 'Q']
    """
    if _TOKENS.issuperset(words := text.split()):
        return words
    if len(words) == 1 and _UNSPACED_DEAL.fullmatch(words[0]):
        text = " ".join(_CARD.findall(text))
    return [RANKS[rank - 1] + (suit or "") for rank, suit in read_faces(text)]


def deal_size(game: Game) -> int:
    return len(_ranks_dealt(game))


def checked_deal(game: Game, tokens: Sequence[Token]) -> str:
    """These cards as a line, or the game's own refusal of them."""
    line = " ".join(tokens)
    # Laying a deal out costs far more than reading it, so the game sees only the doubtful ones.
    if not _is_whole(game, tokens):
        try:
            game.start(line)
        except BadInput as error:
            if isinstance(game, Klondike) and _is_whole(Calculation(), tokens):
                raise BadInput(
                    gettext("{error}. It looks like a Calculation deal", error=error)
                ) from None
            raise
    return line


def game_name(game: Game | type[Game]) -> str:
    return game.name.replace("-", " ").title()


def require_named(game: Game, label: str) -> None:
    """Refuse a deal that is labelled with the name of another of our games, and not this one."""
    words = " ".join(re.findall("[a-z]+", label.lower())).title()
    named = [name for name in map(game_name, SOLITAIRES.values()) if f" {name} " in f" {words} "]
    named += ["War"] * (words == "War")
    if named and game_name(game) not in named:
        raise BadInput(
            gettext(
                "this deal is for {named}, not for {game}", named=named[0], game=game_name(game)
            )
        )


def require_klondike(game: Game) -> None:
    if not isinstance(game, Klondike):
        raise BadInput(
            gettext("this format holds a Klondike deal, not a {game} deal", game=game.title)
        )


@cache
def _ranks_dealt(game: Game) -> list[str]:
    return sorted(card[0] for card in game.deal(0).split())


def _is_whole(game: Game, tokens: Sequence[Token]) -> bool:
    if isinstance(game, Klondike):
        return len(tokens) == len(_CARDS) and _CARDS.issubset(tokens)
    suited = [token for token in tokens if token in _CARDS]
    ranks = sorted([token[0] for token in tokens])
    return ranks == _ranks_dealt(game) and len(set(suited)) == len(suited)
