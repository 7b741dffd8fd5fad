"""Hints by rule of thumb for Calculation and Sir Tommy, and auto-finish, from the view alone."""

from functools import cache

from tallydeck.cards import KING, Rank, read_card
from tallydeck.coaches.advice import Advice
from tallydeck.games.counting import CountingView
from tallydeck.games.solitaire import Transfer, replaced
from tallydeck.language import N_, capital, gettext
from tallydeck.wording import building_on, the_rank

_IN_ORDER = (
    N_("The +{step} pile needs {the_rank} just before {the_other} it will cover."),
    N_("The +{step} pile needs {the_rank} before {the_other} it will cover."),
)
IN_ORDER_BY_ONES = (
    N_("A foundation needs {the_rank} just before {the_other} it will cover."),
    N_("A foundation needs {the_rank} before {the_other} it will cover."),
)
_NO_GOOD_PLACE = N_("No pile suits {the_rank}, so put it where it covers least.")
_BESIDE_THE_KINGS = N_(
    "Keep the Kings’ pile for the Kings to come. No other pile suits {the_rank}, so take the "
    "shortest of those."
)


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
    top, rank = built[-1] if built else None, ranks_in(view, transfer.source)[-1]
    reason = _building_by_ones(top, rank) if _alike(view) else building_on(top, rank, step)
    if not built:
        return Advice(transfer.move, reason, "fits")
    topic = "wraps" if built[-1] + step > KING else "fits"
    return Advice(transfer.move, reason, topic if transfer.source in ("s", "w") else "from-waste")


def _alike(view: CountingView) -> bool:
    """Whether the foundations all count in ones, so that a step names none of them."""
    return len(set(view.sequences.values())) == 1


def _building_by_ones(top: Rank | None, rank: Rank) -> str:
    name = the_rank(rank)
    if top is None:
        return capital(gettext("{the_rank} starts a foundation.", the_rank=name))
    message = N_("{the_rank} can go up: it comes after {the_other}.")
    return capital(gettext(message, the_rank=name, the_other=the_rank(top)))


def _park(view: CountingView, rank: Rank, transfer: Transfer) -> tuple[float, Advice]:
    """What parking on this pile is reckoned to cost, and how to say it."""
    pile, name, move = ranks_in(view, transfer.target), the_rank(rank), transfer.move
    only_kings = all(other == KING for other in pile)
    if rank == KING:
        if only_kings:
            reason = gettext("Kings go last, so give them one pile.")
            return -len(pile), Advice(move, reason, "king")
        reason = gettext(
            "A King blocks every lower card under it, so put it where it blocks fewest."
        )
        return sum(other != KING for other in pile), Advice(move, reason, "king")
    if not pile:
        reason = gettext("On an empty pile {the_rank} covers nothing.", the_rank=name)
        return 2.5, Advice(move, reason, "empty")
    kings_to_come = sum(ranks_in(view, other).count(KING) for other in view.piles) < 4
    reserved = 6 if only_kings and kings_to_come else 0
    if gaps := gaps_between(view, rank, pile[-1]):
        gap, step = min(gaps)
        just_before, before = IN_ORDER_BY_ONES if _alike(view) else _IN_ORDER
        message = just_before if gap == 1 else before
        reason = gettext(message, step=step, the_rank=name, the_other=the_rank(pile[-1]))
        return gap + reserved, Advice(move, reason, "in-order")
    wastes = [ranks_in(view, other) for other in view.piles if other.startswith("w")]
    message = _BESIDE_THE_KINGS if any(set(waste) == {KING} for waste in wastes) else _NO_GOOD_PLACE
    return 13 + len(pile), Advice(move, gettext(message, the_rank=name), "no-good-place")


def gaps_between(view: CountingView, first: Rank, later: Rank) -> list[tuple[int, int]]:
    """For each foundation that still needs `first` and then `later`: the gap, and its step."""
    gaps = []
    for name, sequence in view.sequences.items():
        place, other = sequence.index(first), sequence.index(later)
        if len(view.piles[name]) <= place < other:
            gaps.append((other - place, sequence[0]))
    return gaps
