"""Saying why."""

from tallydeck.coaches import betsy_ross as folk
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.calculation import building
from tallydeck.games.betsy_ross import BetsyRoss, BetsyRossPosition
from tallydeck.language import N_, capital, gettext
from tallydeck.wording import this_rank


def looks_lost(plain: Advice) -> Advice:
    return Advice(plain.move, gettext("This game looks lost.") + " " + plain.reason, "lost")


def explain(game: BetsyRoss, seen: BetsyRossPosition, move: str, win: list[str] | None) -> Advice:
    """`win` is the moves that follow, once every card has been seen."""
    view = game.view(seen)
    if move != "d":
        return building(view, next(each for each in view.moves if each.move == move))
    if len(view.moves) == 1:
        return folk.advise(view)
    name = this_rank(seen.waste[-1].rank)
    later = _move_of_top_card(game, seen, [move, *win]) if win else None
    if later is None or later in game.legal_moves(seen):
        message = N_("{this_rank} fits now, but the cards seen so far suggest saving it.")
        reason = gettext(message, this_rank=name)
    else:
        message = N_("{this_rank} fits now, but save it for the +{step} pile{why}.")
        reason = gettext(message, this_rank=name, step=later[-1], why="")
    return Advice(move, capital(reason), "hold-back")


def _move_of_top_card(game: BetsyRoss, position: BetsyRossPosition, win: list[str]) -> str:
    card, moves = position.waste[-1], iter(win)
    while (move := next(moves)) == "d" or position.waste[-1] != card:
        position = game.apply(position, move)
    return move
