"""Solvitaire's JSON. Each pile is listed from the bottom, so the stock's last card turns first."""

import re
from collections.abc import Mapping

from tallydeck.errors import bad_input, quoted
from tallydeck.formats.layout import Laid, Layout, deal_of_layout
from tallydeck.formats.notation import Token, read_tokens, require_klondike
from tallydeck.formats.places import within
from tallydeck.games.solitaire import AnySolitaire
from tallydeck.language import N_, gettext

TABLEAU = "tableau piles"
_OF_OTHER_GAMES = ("cells", "reserve", "hole", "sequences", "accordion")
_FOUNDATIONS = ("foundations", "foundation")  # lonelybot writes the second
_COURTS = {"11": "J", "12": "Q", "13": "K"}
_NUMBERED_COURT = re.compile(r"\A1[123]")
_HIDDEN = "##"
_LONGEST_ITEM = 10
_ONE_CARD = N_("each item of a pile must be one card")


def read_solvitaire(game: AnySolitaire, fields: Mapping[str, object]) -> str:
    require_klondike(game)
    return deal_of_layout(game, layout_of(fields))


def layout_of(fields: Mapping[str, object]) -> Layout:
    for name in _OF_OTHER_GAMES:
        if _holds_cards(fields.get(name)):
            raise bad_input("there are cards in {name}, so this is not Klondike", name=quoted(name))
    if "stock" not in fields:
        raise bad_input('there is no "stock", so this deal is not for Klondike')
    if not isinstance(tableau := fields[TABLEAU], list):
        raise bad_input('"{tableau}" must be a list of piles', tableau=TABLEAU)
    piles = [
        _read_pile(gettext("pile {number}", number=number), pile)
        for number, pile in enumerate(tableau, 1)
    ]
    stock, waste = (_cards_in(name, fields.get(name)) for name in ("stock", "waste"))
    home = [card for name in _FOUNDATIONS for card in _foundations(name, fields.get(name))]
    return Layout(piles, stock[::-1], waste, home)


def _foundations(name: str, piles: object) -> list[Token]:
    """Solvitaire reads one list of cards, and prints a list of piles."""
    if isinstance(piles, list) and all(isinstance(p, list) or _is_blank(p) for p in piles):
        return [card for pile in piles for card in _cards_in(name, pile)]
    return _cards_in(name, piles)


def _cards_in(name: str, pile: object) -> list[Token]:
    return [laid.card for laid in _read_pile(name, pile)]


def _is_blank(pile: object) -> bool:
    # Solvitaire itself prints an empty pile as "".
    return pile in (None, "", [])


def _holds_cards(piles: object) -> bool:
    return not all(map(_is_blank, piles if isinstance(piles, list) else [piles]))


def _read_pile(name: str, pile: object) -> list[Laid]:
    """A lower-case suit marks a card as face down."""
    if _is_blank(pile):
        return []
    with within(name):
        if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
            raise bad_input('a pile must be a list of cards, like ["10h", "AS"]')
        written = [card.strip() for card in pile]
        if _HIDDEN in written:
            raise bad_input(
                'Solvitaire printed "{hidden}" for a face-down card: name the card', hidden=_HIDDEN
            )
        cards = _read_cards(written)
    return [Laid(card, text[-1].islower()) for card, text in zip(cards, written, strict=True)]


def _read_cards(written: list[str]) -> list[Token]:
    if max(map(len, written)) > _LONGEST_ITEM:
        raise bad_input(_ONE_CARD)
    spelled = [_NUMBERED_COURT.sub(lambda rank: _COURTS[rank[0]], card) for card in written]
    cards = read_tokens(" ".join(spelled))
    if len(cards) != len(written) or not all(written):
        raise bad_input(_ONE_CARD)
    return cards
