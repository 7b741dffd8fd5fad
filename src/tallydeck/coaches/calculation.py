"""Hints by rule of thumb for Calculation and Sir Tommy, and auto-finish, from the view alone."""

from functools import cache

from tallydeck.cards import KING, Rank, read_card
from tallydeck.coaches.advice import Advice
from tallydeck.games.counting import CountingView
from tallydeck.games.solitaire import Transfer, replaced
from tallydeck.language import N_, gettext
from tallydeck.wording import building_on, the_rank


def advise(view: CountingView) -> Advice:
    """Play what fits; otherwise park where the card is least in the way."""
    if not view.moves:
        return Advice(None, gettext("No move is left."), "stuck")
    upward = [transfer for transfer in view.moves if transfer.target.startswith("f")]
    if winning := finish(view):
        return building(view, next(move for move in upward if move.move == winning[0]))
    if upward:
        # Clearing a waste pile is worth more than placing the turned card.
        return building(view, min(upward, key=lambda transfer: transfer.source == "s"))
    rank = ranks_in(view, "s")[0]
    return min((_park(view, rank, move) for move in view.moves), key=lambda way: way[0])[1]


def finish(view: CountingView) -> list[str] | None:
    """Moves that win, once the stock is empty and so every card is in view."""
    if view.piles["s"]:
        return None
    names = [name for name in view.piles if name.startswith("w")]
    wastes, sequences = [ranks_in(view, name) for name in names], list(view.sequences.values())

    @cache
    def line(lengths: tuple[int, ...], heights: tuple[int, ...]) -> tuple[str, ...] | None:
        if not any(lengths):
            return ()
        for pile, length in enumerate(lengths):
            for n, height in enumerate(heights):
                if length and height < KING and sequences[n][height] == wastes[pile][length - 1]:
                    rest = line(
                        replaced(lengths, pile, length - 1), replaced(heights, n, height + 1)
                    )
                    if rest is not None:
                        return (f"{names[pile]}-f{n + 1}", *rest)
        return None

    found = line(tuple(map(len, wastes)), tuple(len(view.piles[name]) for name in view.sequences))
    return None if found is None else list(found)


def ranks_in(view: CountingView, pile: str) -> list[Rank]:
    return [read_card(card).rank for card in view.piles[pile] if card]


def building(view: CountingView, transfer: Transfer) -> Advice:
    step, built = view.sequences[transfer.target][0], ranks_in(view, transfer.target)
    reason = building_on(built[-1] if built else None, ranks_in(view, transfer.source)[-1], step)
    if not built:
        return Advice(transfer.move, reason, "fits")
    topic = "wraps" if built[-1] + step > KING else "fits"
    return Advice(transfer.move, reason, topic if transfer.source in ("s", "w") else "from-waste")


def _park(view: CountingView, rank: Rank, transfer: Transfer) -> tuple[float, Advice]:
    """What parking on this pile is reckoned to cost, and how to say it."""
    pile, name, move = ranks_in(view, transfer.target), the_rank(rank), transfer.move
    only_kings = all(other == KING for other in pile)
    if rank == KING:
        if only_kings:
            return -len(pile), Advice(
                move, gettext("Kings go last, so give them one pile."), "king"
            )
        reason = gettext("A King blocks what it covers, so put it where it covers least.")
        return sum(other != KING for other in pile), Advice(move, reason, "king")
    if not pile:
        return 2.5, Advice(
            move, gettext("On an empty pile {the_rank} covers nothing.", the_rank=name), "empty"
        )
    kings_to_come = sum(ranks_in(view, other).count(KING) for other in view.piles) < 4
    reserved = 6 if only_kings and kings_to_come else 0
    if gaps := gaps_between(view, rank, pile[-1]):
        gap, step = min(gaps)
        message = (
            N_("The +{step} pile needs {the_rank} just before {the_other} it will cover.")
            if gap == 1
            else N_("The +{step} pile needs {the_rank} before {the_other} it will cover.")
        )
        reason = gettext(message, step=step, the_rank=name, the_other=the_rank(pile[-1]))
        return gap + reserved, Advice(move, reason, "in-order")
    reason = gettext("No pile suits {the_rank}, so put it where it covers least.", the_rank=name)
    return 13 + len(pile), Advice(move, reason, "no-good-place")


def gaps_between(view: CountingView, first: Rank, later: Rank) -> list[tuple[int, int]]:
    """For each foundation that still needs `first` and then `later`: the gap, and its step."""
    gaps = []
    for name, sequence in view.sequences.items():
        place, other = sequence.index(first), sequence.index(later)
        if len(view.piles[name]) <= place < other:
            gaps.append((other - place, sequence[0]))
    return gaps
