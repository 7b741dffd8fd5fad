"""Saying why, from the labels of a sound plan."""

from typing import NamedTuple

from tallydeck.cards import KING, Rank, rank_name
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up, source_of, target_of
from tallydeck.games.calculation import SEQUENCES, STEPS
from tallydeck.wording import counting_on


class Why(NamedTuple):
    reason: str
    topic: str


LOOKS_LOST = Why("This game looks lost. This move should get the most cards up.", "lost")
STUCK = Why("No move is left.", "stuck")
FINISHED = Why("Every card is up.", "won")


def explain(table: Table, move: str, after: Labels) -> Why:
    """The reason for a move. `after` labels the waste cards as they lie once it is made."""
    if goes_up(move):
        return _building(table, move, after)
    pile, rank = target_of(move), table.rank_moved(move)
    step, name = after[pile][-1], rank_name(rank)
    if table.wait(rank, step) == 0:
        reason = (
            f"This {name} fits the +{step} pile, but it can wait here until you see the next card."
        )
        return Why(reason, "hold-back")
    if table.wastes[pile]:
        clause, topic = _covering(table, rank, step, table.wastes[pile][-1], after[pile][-2])
    elif rank == KING:
        clause, topic = ": Kings go last, and on an empty pile it covers nothing", "king"
    else:
        clause, topic = ": on an empty pile it covers nothing", "empty"
    if any(table.wait(rank, other) == 0 for other in STEPS):
        return Why(f"This {name} fits now, but save it for the +{step} pile{clause}.", "hold-back")
    return Why(f"Keep this {name} for the +{step} pile{clause}.", topic)


def _covering(table: Table, rank: Rank, step: int, covered: Rank, its_step: int) -> Why:
    """The end of a sentence about a card that is parked on another."""
    name = rank_name(covered)
    gap = table.wait(covered, its_step) - table.wait(rank, step)
    if its_step == step and gap == 1:
        return Why(f": it lies on the {name} that follows it", "in-order")
    if its_step == step:
        return Why(f", which needs it before the {name} that it covers", "in-order")
    if covered == KING:
        return Why(": it covers a King, and Kings go last", "king")
    if rank == KING:
        return Why(f". Finish that pile before the +{its_step} pile takes the {name} below", "king")
    if gap > 0:
        return Why(f". The {name} below has longer to wait, for the +{its_step} pile", "sooner")
    return Why(f". The {name} below is for the +{its_step} pile, which can wait", "can-wait")


def _building(table: Table, move: str, after: Labels) -> Why:
    step, name = target_of(move) + 1, rank_name(table.rank_moved(move))
    height = table.heights[step - 1]
    if height:
        top = SEQUENCES[step][height - 1]
        reason = f"The {name} fits the +{step} pile: {counting_on(top, step)}."
        topic = "wraps" if top + step > KING else "fits"
    else:
        reason, topic = f"The {name} starts the +{step} pile.", "fits"
    table = table.after(move)
    for waste, steps in zip(table.wastes, after, strict=True):
        if waste and steps[-1] == step and table.wait(waste[-1], step) == 0:
            reason += f" The {rank_name(waste[-1])} from the waste can follow it."
    return Why(reason, topic if source_of(move) is None else "from-waste")
