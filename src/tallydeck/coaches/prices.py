"""Telling a Klondike player what a hint costs in points."""

from dataclasses import replace

from tallydeck.cards import Card
from tallydeck.coaches.advice import Advice
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.scoring import TARIFFS, add_points, turnover_points
from tallydeck.language import N_, gettext

_FOR_A_PASS = N_("A new pass costs {points} points.")
_FOR_A_PASS_TO_ZERO = N_("A new pass costs {points} points, but the score stops at 0.")
_FOR_A_CARD = N_("Taking it back costs {points} points.")
_FOR_A_CARD_TO_ZERO = N_("Taking it back costs {points} points, but the score stops at 0.")


def with_price(
    game: Klondike, seen: KlondikePosition, advice: Advice, *, needs_a_pass: bool = False
) -> Advice:
    """The advice, with what its move costs. `needs_a_pass` if it counts on a later turnover."""
    if advice.move == "d" and (needs_a_pass or not seen.stock):
        change = turnover_points(game.scoring, game.draw, seen.turnovers)
        in_full, to_zero = _FOR_A_PASS, _FOR_A_PASS_TO_ZERO
    elif advice.move and advice.move.startswith("f"):
        change = TARIFFS[game.scoring].from_foundation
        in_full, to_zero = _FOR_A_CARD, _FOR_A_CARD_TO_ZERO
    else:
        return advice
    if not change:
        return advice
    paid_in_full = add_points(game.scoring, seen.points, change) == seen.points + change
    price = gettext(in_full if paid_in_full else to_zero, points=-change)
    return replace(advice, reason=f"{advice.reason} {price}")


def comes_in_this_pass(game: Klondike, seen: KlondikePosition, card: Card) -> bool:
    """Whether turning the stock brings the card to the top before the waste is turned over."""
    return card in seen.stock[game.draw - 1 :: game.draw] + seen.stock[-1:]
