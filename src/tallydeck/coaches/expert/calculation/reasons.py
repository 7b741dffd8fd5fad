"""Saying why, from the labels of a sound plan."""

from typing import NamedTuple

from tallydeck.cards import KING, Rank
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up, source_of, target_of
from tallydeck.games.calculation import SEQUENCES, STEPS
from tallydeck.language import N_, capital, gettext
from tallydeck.wording import building_on, the_rank, this_rank


class Why(NamedTuple):
    reason: str
    topic: str


def looks_lost() -> Why:
    return Why(gettext("This game looks lost. This move should get the most cards up."), "lost")


def no_move(table: Table) -> Why:
    if any(table.wastes):
        return Why(gettext("No move is left."), "stuck")
    return Why(gettext("Every card is up."), "won")


def explain(table: Table, move: str, after: Labels) -> Why:
    """The reason for a move. `after` labels the waste cards as they lie once it is made."""
    if goes_up(move):
        return _building(table, move, after)
    pile, rank = target_of(move), table.rank_moved(move)
    step, name = after[pile][-1], this_rank(rank)
    if table.wait(rank, step) == 0:
        reason = gettext(
            "{this_rank} fits the +{step} pile, but it can wait here until you see the next card.",
            this_rank=name,
            step=step,
        )
        return Why(capital(reason), "hold-back")
    if table.wastes[pile]:
        clause, topic = _covering(table, rank, step, table.wastes[pile][-1], after[pile][-2])
    elif rank == KING:
        clause, topic = gettext(": Kings go last, and on an empty pile it covers nothing"), "king"
    else:
        clause, topic = gettext(": on an empty pile it covers nothing"), "empty"
    if any(table.wait(rank, other) == 0 for other in STEPS):
        message = N_("{this_rank} fits now, but save it for the +{step} pile{why}.")
        return Why(capital(gettext(message, this_rank=name, step=step, why=clause)), "hold-back")
    message = N_("Keep {this_rank} for the +{step} pile{why}.")
    return Why(gettext(message, this_rank=name, step=step, why=clause), topic)


def _covering(table: Table, rank: Rank, step: int, covered: Rank, its_step: int) -> Why:
    """The end of a sentence about a card that is parked on another."""
    below = the_rank(covered)
    gap = table.wait(covered, its_step) - table.wait(rank, step)
    if its_step == step and gap == 1:
        return Why(gettext(": it lies on {the_rank} that follows it", the_rank=below), "in-order")
    if its_step == step:
        message = N_(", which needs it before {the_rank} that it covers")
        return Why(gettext(message, the_rank=below), "in-order")
    if covered == KING:
        return Why(gettext(": it covers a King, and Kings go last"), "king")
    if rank == KING:
        message = N_(". Finish that pile before the +{step} pile takes {the_rank} below")
        return Why(gettext(message, the_rank=below, step=its_step), "king")
    if gap > 0:
        message = N_(". {the_rank} below has longer to wait, for the +{step} pile")
        return Why(gettext(message, the_rank=capital(below), step=its_step), "sooner")
    message = N_(". {the_rank} below is for the +{step} pile, which can wait")
    return Why(gettext(message, the_rank=capital(below), step=its_step), "can-wait")


def _building(table: Table, move: str, after: Labels) -> Why:
    step = target_of(move) + 1
    height = table.heights[step - 1]
    top = SEQUENCES[step][height - 1] if height else None
    reason = building_on(top, table.rank_moved(move), step)
    topic = "wraps" if top and top + step > KING else "fits"
    table = table.after(move)
    for waste, steps in zip(table.wastes, after, strict=True):
        if waste and steps[-1] == step and table.wait(waste[-1], step) == 0:
            reason += " " + capital(
                gettext("{the_rank} from the waste can follow it.", the_rank=the_rank(waste[-1]))
            )
    return Why(reason, topic if source_of(move) is None else "from-waste")
