"""Saying why, in a game whose foundations are all alike."""

from tallydeck.cards import KING, Rank
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.calculation import IN_ORDER_BY_ONES, building
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up, target_of
from tallydeck.games.counting import CountingView
from tallydeck.language import N_, capital, gettext
from tallydeck.wording import the_rank, this_rank


def explain(seen: CountingView, table: Table, move: str, after: Labels) -> Advice:
    """For a move that a sound plan makes. `after` labels the waste cards once it is made."""
    if goes_up(move):
        return building(seen, next(each for each in seen.moves if each.move == move))
    rank, waste = table.rank_moved(move), table.wastes[target_of(move)]
    if table.wait(rank, after[target_of(move)][-1]) == 0:
        message = N_("{this_rank} fits now, but it can wait here until you see the next card.")
        return Advice(move, capital(gettext(message, this_rank=this_rank(rank))), "hold-back")
    message, topic = _parking(rank, waste[-1] if waste else None)
    covered = the_rank(waste[-1]) if waste else ""
    reason = capital(gettext(message, the_rank=the_rank(rank), the_other=covered))
    if rank - 1 in table.heights:
        held = gettext("{this_rank} fits now, but save it for later.", this_rank=this_rank(rank))
        return Advice(move, f"{capital(held)} {reason}", "hold-back")
    return Advice(move, reason, topic)


def _parking(rank: Rank, covered: Rank | None) -> tuple[str, str]:
    if covered is None:
        return N_("On an empty pile {the_rank} covers nothing."), "empty"
    if covered == rank:
        message = N_("Put {the_rank} on another of its rank, since either can go first.")
        return message, "king" if rank == KING else "twins"
    if covered > rank:
        just_before, before = IN_ORDER_BY_ONES
        return just_before if covered == rank + 1 else before, "in-order"
    return N_("Put {the_rank} on {the_other}, which can wait for a later foundation."), "can-wait"
