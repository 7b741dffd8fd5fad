"""The Klondike solver beside a peer: `python -m benchmarks.klondike_solver --peer COMMAND`.

The peer is started with the draw as its last argument. For each deal on its input, one a line, it
prints a line with the verdict and the seconds that it searched. The two take turns, deal by deal.
"""

import shlex
import subprocess
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from benchmarks.solver_runs import (
    Journal,
    Run,
    add_journal_option,
    fresh,
    recorded,
    report,
    require_agreement,
    run,
)
from tallydeck import Klondike
from tallydeck.catalogue import solver_for

RESAMPLES = 2000


@contextmanager
def started(command: str, draw: int) -> Iterator[Callable[[str], Run]]:
    arguments, pipe = [*shlex.split(command), str(draw)], subprocess.PIPE
    with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, text=True) as peer:

        def ask(deal: str) -> Run:
            assert peer.stdin and peer.stdout
            print(deal, file=peer.stdin, flush=True)
            verdict, seconds = peer.stdout.readline().split()
            return Run(verdict, float(seconds), float(seconds))

        yield ask


def times_faster(ours: Sequence[Run], theirs: Sequence[Run]) -> str:
    """A few slow deals decide the ratio of the means, so it gets an interval, by resampling."""
    our_times, their_times = (np.array([run.seconds for run in runs]) for runs in (ours, theirs))
    dice = np.random.default_rng(1)
    samples = (dice.integers(len(ours), size=len(ours)) for _ in range(RESAMPLES))
    ratios = [their_times[sample].sum() / our_times[sample].sum() for sample in samples]
    low, high = np.percentile(ratios, [2.5, 97.5])
    return f"{their_times.sum() / our_times.sum():.1f} (95% interval {low:.1f} to {high:.1f})"


def compare(
    title: str, game: Klondike, deals: Sequence[str], peer: str | None, journal: Journal
) -> list[Run]:
    if peer is None:
        report(title, ours := journal.runs(game, deals))
        return ours
    with started(peer, game.draw) as ask:
        pairs = journal.each(f"{game} and {peer}", deals, lambda deal: [run(game, deal), ask(deal)])
    ours, theirs = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    report(title, ours)
    report("  the peer", theirs)
    print("  times as fast, on average:", times_faster(ours, theirs))
    require_agreement(deals, ours, [their.verdict for their in theirs])
    return ours


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the peer's command, which is given the fresh deals")
    parser.add_argument("--fresh", type=int, default=10_000, help="fresh deals for each draw")
    parser.add_argument("--limited", type=int, default=200, help="and for each limit on passes")
    add_journal_option(parser)
    given = parser.parse_args()
    journal = Journal(given.journal)
    solver_for(Klondike()).warm_up()
    for draw in (3, 1):
        game, rows = Klondike(draw=draw), recorded(f"klondike-draw{draw}")
        deals = [row["deal"] for row in rows]
        ours = compare(f"draw {draw}, recorded", game, deals, None, journal)
        require_agreement(deals, ours, [row["verdict"] for row in rows])
        if given.fresh:
            compare(f"draw {draw}, fresh", game, fresh(game, given.fresh), given.peer, journal)
    for draw, passes in ((3, 3), (3, 1), (1, 3), (1, 1)) if given.limited else ():
        game = Klondike(draw=draw, passes=passes)
        runs = journal.runs(game, fresh(game, given.limited), timeout=2)
        report(f"draw {draw}, {passes} passes, fresh, 2 s each", runs)


if __name__ == "__main__":
    main()
