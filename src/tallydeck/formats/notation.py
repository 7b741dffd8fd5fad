"""Our own notation, into which every other format is put."""

import re
from collections.abc import Sequence
from functools import cache

from tallydeck.cards import DECK, RANKS, read_faces
from tallydeck.errors import BadInput, bad_input
from tallydeck.games.calculation import Calculation
from tallydeck.games.solitaire import AnySolitaire, Position, Solitaire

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


def deal_size(game: AnySolitaire) -> int:
    return len(_cards_dealt(game))


def checked_deal(game: Solitaire[Position], tokens: Sequence[Token]) -> str:
    """These cards as a line, or the game's own refusal of them."""
    line = " ".join(tokens)
    # Laying a deal out costs far more than reading it, so the game sees only the doubtful ones.
    if not _is_whole(game, tokens):
        try:
            game.start(line)
        except BadInput as error:
            if needs_suits(game) and _is_whole(Calculation(), tokens):
                raise bad_input("{error}. It looks like a Calculation deal", error=error) from None
            raise
    return line


@cache
def needs_suits(game: AnySolitaire) -> bool:
    """Whether the game refuses a deal that gives ranks alone."""
    try:
        game.start(" ".join(card[0] for card in game.deal(0).split()))
    except BadInput:
        return True
    return False


def require_klondike(game: AnySolitaire) -> None:
    if game.name != "klondike":
        raise bad_input("this format holds a Klondike deal, not a {game} deal", game=game.title)


@cache
def _cards_dealt(game: AnySolitaire) -> list[str]:
    """Sorted, and as ranks where suits do not matter."""
    return sorted(card if needs_suits(game) else card[0] for card in game.deal(0).split())


def _is_whole(game: Solitaire[Position], tokens: Sequence[Token]) -> bool:
    if needs_suits(game):
        return sorted(tokens) == _cards_dealt(game)
    suited = [token for token in tokens if token in _CARDS]
    ranks = sorted([token[0] for token in tokens])
    return ranks == _cards_dealt(game) and len(set(suited)) == len(suited)
