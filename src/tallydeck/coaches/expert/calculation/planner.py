"""The search as the coach uses it: tables in, moves and labels out."""

from dataclasses import dataclass

from tallydeck.cards import KING
from tallydeck.coaches.expert.calculation.foresight import Care, choose, outlook
from tallydeck.coaches.expert.calculation.judge import Judge
from tallydeck.coaches.expert.calculation.labelling import MAZE, Maze, follow, gather
from tallydeck.coaches.expert.calculation.network import WON
from tallydeck.coaches.expert.calculation.plans import (
    HEIGHTS_SHIFT,
    TABLE,
    TARGET_SHIFT,
    TOPS,
    UP,
    Plan,
)
from tallydeck.coaches.expert.calculation.pools import ANY_PLAY, POOL, Pool, empty, improve, narrow
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up, source_of, target_of
from tallydeck.coaches.expert.calculation.turns import take_turn
from tallydeck.kernels.intrinsics.memory import records

_TRIES, _TRIES_AFTER_MOVE, _LAST_TRIES = 24, 3, 60
_POLISH = 6


@dataclass(frozen=True, slots=True)
class Line:
    """Moves up to the placing of the turned card, or to the end if the stock is empty."""

    moves: tuple[str, ...]
    labels: Labels  # of the waste cards that are left afterwards


class Planner:
    """Holds a beam of plans for one table."""

    def __init__(self, judge: Judge, care: Care, seed: int) -> None:
        self._judge, self._care, self._seed = judge, care, seed % 2**62
        pools = records(POOL, 4)
        self._beam: Pool = pools[0]
        self._pool: Pool = pools[1]
        self._spare = pools[2:]
        self._play = 0

    def study(self, table: Table) -> bool:
        """Find plans for a table from nothing, and say whether there are any."""
        empty(self._pool)
        self._gather(table, _TRIES)
        return bool(self._beam["size"])

    def study_move(self, before: "Planner", table: Table, move: str) -> None:
        """Find plans for the table after a move, starting from another's plans for `table`."""
        source, target = source_of(move), target_of(move)
        place = KING * target + table.heights[target] if goes_up(move) else TOPS + target
        pile, rank = -1 if source is None else source, table.rank_moved(move)
        empty(self._pool)
        follow(self._judge, before._beam, self._pool, rank, pile, place)
        self._gather(table.after(move), _TRIES_AFTER_MOVE if self._pool["size"] else _TRIES)

    def decide(self, table: Table) -> Line | None:
        """The best line from the table in hand, if there is one. The beam stays as it is."""
        if table.turned is None:
            return self._settled(table)
        take_turn(self._judge, self._beam, table.turned, self._pool, self._care.now)
        if not self._pool["size"]:
            self._rescue(table)
        if not self._pool["size"]:
            return None
        self._play = choose(self._judge, self._pool, self._spare, self._care)
        narrow(self._pool, self._play, self._spare[0], 1)
        plan = self._spare[0]["plans"][0]
        return Line(self._moves(table, plan), _labels(plan, len(table.wastes)))

    def odds(self) -> float:
        """The log-odds of winning after the line that `decide` has just given."""
        return outlook(self._judge, self._pool, self._play, self._spare, self._care)

    def advance(self) -> None:
        """Move on to the table after the line that `decide` has just given."""
        narrow(self._pool, self._play, self._beam, self._care.width)

    def _settled(self, table: Table) -> Line | None:
        """With no turned card there is nothing to place. If none is to come, finish the game."""
        if not self._beam["size"]:
            return None
        self._play = int(self._beam["plans"][0]["play"])
        narrow(self._beam, self._play, self._pool, self._care.width)
        labels = _labels(self._beam["plans"][0], len(table.wastes))
        if self._beam["plans"][0]["open"]:
            return Line((), labels)
        return Line(_ready_moves(table, labels), ((),) * len(labels))

    def _gather(self, table: Table, tries: int) -> None:
        gather(self._judge, _maze(table), self._pool, self._spare[0], tries, self._seed)
        improve(self._judge, self._pool, ANY_PLAY, _POLISH, 2 * WON)
        narrow(self._pool, 0, self._beam, self._care.width)

    def _rescue(self, table: Table) -> None:
        """No plan in the beam has room for the turned card, so look further afield."""
        assert table.turned is not None
        gather(self._judge, _maze(table), self._beam, self._spare[0], _TRIES, self._seed + _TRIES)
        effort = self._care.now._replace(least=int(self._beam["size"]), rescues=_LAST_TRIES)
        take_turn(self._judge, self._beam, table.turned, self._pool, effort)

    def _moves(self, table: Table, plan: Plan) -> tuple[str, ...]:
        """Spell out a plan's `play`."""
        play = int(plan["play"])
        lifts: tuple[str, ...] = ()
        if play % (1 << HEIGHTS_SHIFT):
            parent = self._beam["plans"][plan["parent"]]
            lifts = _ready_moves(table, _labels(parent, len(table.wastes)))
        if (target := play >> TARGET_SHIFT) != UP:
            return (*lifts, f"s-w{target + 1}")
        for move in lifts:
            table = table.after(move)
        heights = enumerate(table.heights)
        grown = next(n for n, old in heights if play >> HEIGHTS_SHIFT + 4 * n & 15 != old)
        return (*lifts, f"s-f{grown + 1}")


def _maze(table: Table) -> Maze:
    maze = records(MAZE, 1)[0]
    maze["built"] = sum((1 << height) - 1 << KING * n for n, height in enumerate(table.heights))
    for pile, waste in enumerate(table.wastes):
        maze["ranks"][pile, : len(waste)] = waste
    return maze


def _labels(plan: Plan, piles: int) -> Labels:
    under = plan["under"].tolist()

    def steps(slot: int) -> tuple[int, ...]:
        return () if slot == TABLE else (*steps(under[slot]), slot // KING + 1)

    return tuple(steps(under[TOPS + pile]) for pile in range(piles))


def _ready_moves(table: Table, labels: Labels) -> tuple[str, ...]:
    """The moves that build waste cards where their labels say, for as long as there is one."""
    for pile, waste in enumerate(table.wastes):
        if waste and table.wait(waste[-1], step := labels[pile][len(waste) - 1]) == 0:
            move = f"w{pile + 1}-f{step}"
            return (move, *_ready_moves(table.after(move), labels))
    return ()
