"""The Klondike solver beside a peer: `python -m benchmarks.klondike_solver --peer COMMAND`.

The peer is started with the draw as its last argument. For each deal on its input, one a line, it
prints a line with the verdict and the seconds that it searched. The two take turns, deal by deal.
"""

import shlex
import subprocess
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence

from benchmarks.solver_runs import (
    Run,
    fresh,
    milliseconds,
    recorded,
    report,
    require_agreement,
    run,
)
from tallydeck import Klondike
from tallydeck.catalogue import solver_for


def peer_runs(command: str, draw: int, deals: Sequence[str]) -> Iterator[Run]:
    arguments, pipe = [*shlex.split(command), str(draw)], subprocess.PIPE
    with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, text=True) as peer:
        assert peer.stdin and peer.stdout
        for deal in deals:
            print(deal, file=peer.stdin, flush=True)
            verdict, seconds = peer.stdout.readline().split()
            yield Run(verdict, float(seconds))


def compare(title: str, game: Klondike, deals: Sequence[str], peer: str | None) -> list[Run]:
    if peer is None:
        report(title, ours := [run(game, deal) for deal in deals])
        return ours
    turns = zip(deals, peer_runs(peer, game.draw, deals), strict=True)
    pairs = [(run(game, deal), their) for deal, their in turns]
    ours, theirs = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
    report(title, ours)
    report("  the peer", theirs)
    our_ms, their_ms = milliseconds(ours), milliseconds(theirs)
    print("  times faster:", ", ".join(f"{k} {their_ms[k] / our_ms[k]:.1f}" for k in our_ms))
    require_agreement(deals, ours, [their.verdict for their in theirs])
    return ours


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the peer's command")
    parser.add_argument("--fresh", type=int, default=2000, help="fresh deals for each draw")
    given = parser.parse_args()
    solver_for(Klondike()).warm_up()
    for draw in (3, 1):
        game, rows = Klondike(draw=draw), recorded(f"klondike-draw{draw}")
        deals = [row["deal"] for row in rows]
        ours = compare(f"draw {draw}, recorded", game, deals, given.peer)
        require_agreement(deals, ours, [row["verdict"] for row in rows])
        if given.fresh:
            compare(f"draw {draw}, fresh", game, fresh(game, given.fresh), given.peer)
    for draw, passes in ((3, 3), (3, 1), (1, 3), (1, 1)) if given.fresh else ():
        game = Klondike(draw=draw, passes=passes)
        runs = [run(game, deal, timeout=2) for deal in fresh(game, given.fresh // 10 + 1)]
        report(f"draw {draw}, {passes} passes, fresh, 2 s each", runs)


if __name__ == "__main__":
    main()
