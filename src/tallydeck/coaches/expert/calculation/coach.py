"""The coach: moves for autoplay, and advice for a person."""

from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.calculation import reasons
from tallydeck.coaches.expert.calculation.foresight import Care
from tallydeck.coaches.expert.calculation.judge import new_judge
from tallydeck.coaches.expert.calculation.learned import calibrated_chance, network_for
from tallydeck.coaches.expert.calculation.planner import Line, Planner
from tallydeck.coaches.expert.calculation.salvage import best_salvage
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up, source_of, target_of
from tallydeck.coaches.expert.calculation.turns import Effort
from tallydeck.games.calculation import Calculation
from tallydeck.games.counting import CountingView
from tallydeck.games.solitaire import replaced

CARE = Care(
    now=Effort(least=3, most=48, hope=0.15, rounds=2, slack=0.2, rescues=6),
    ahead=Effort(least=1, most=12, hope=-0.05, rounds=0, slack=0.01, rescues=0),
    polish=1,
    rivals=3,
    doubt=0.05,
    trifle=3e-4,
)
_AS_GOOD = 0.03  # in log-odds


class Coach:
    """Plays and advises on one game of Calculation, from the player's view alone."""

    def __init__(self, game: Calculation, seed: int = 0) -> None:
        self._game, self._seed = game, seed
        self._judge = new_judge(network_for(game), game.piles, game.must_play)
        self._player = self._planner()
        self._pending: list[str] = []
        self._expected: Table | None = None

    def move(self, seen: CountingView) -> str | None:
        """The next move, or `None` once the game is over or no plan can be found to win it."""
        if not seen.moves:
            return None
        table = Table.read(seen, self._game.piles)
        if self._expected != (table if self._pending else table._replace(turned=None)):
            self._pending.clear()
            self._player.study(table)
        if not self._pending:
            if (line := self._player.decide(table)) is None:
                self._expected = None
                lines = self._weigh(table, seen)
                return _plainest(lines) if lines else None
            self._player.advance()
            self._pending += line.moves
        move = self._pending.pop(0)
        self._expected = table.after(move)
        return move

    def advise(self, seen: CountingView, also: str | None = None) -> Advice:
        """Advice that depends only on this view and the seed.

        The chances cover every legal move, so `also` is always among them.
        """
        table = Table.read(seen, self._game.piles)
        moves = [transfer.move for transfer in seen.moves]
        if not moves:
            return Advice(None, *reasons.no_move(table))
        if not (lines := self._weigh(table, seen)):
            move = best_salvage(table, moves, self._seed)
            return Advice(move, *reasons.looks_lost(), dict.fromkeys(moves, 0.0))
        move = _plainest(lines)
        line, odds = lines[move]
        chances, unseen = dict.fromkeys(moves, 0.0), len(seen.piles["stock"])
        for other, (_, its_odds) in lines.items():
            chances[other] = calibrated_chance(self._game, min(odds, its_odds), unseen)
        after = _labels_before(line.moves, line.labels)
        plan = {f"w{n}": steps for n, steps in enumerate(_labels_before((move,), after), 1)}
        return Advice(move, *reasons.explain(table, move, after), chances, plan)

    def _weigh(self, table: Table, seen: CountingView) -> dict[str, tuple[Line, float]]:
        """For each move that leaves hope: the rest of the turn, and the log-odds of winning."""
        root, branch = self._planner(), self._planner()
        if not root.study(table):
            return {}
        lines: dict[str, tuple[Line, float]] = {}
        odds: dict[object, float] = {}
        for move in (transfer.move for transfer in seen.moves):
            after = table.after(move)
            branch.study_move(root, table, move)
            if line := branch.decide(after):
                if (outcome := _outcome(after, line)) not in odds:
                    odds[outcome] = branch.odds()
                lines[move] = line, odds[outcome]
        return lines

    def _planner(self) -> Planner:
        return Planner(self._judge, CARE, self._seed)


def _outcome(table: Table, line: Line) -> object:
    """Where a line ends. Lines that end alike, but for the order of the piles, share their odds."""
    for move in line.moves:
        table = table.after(move)
    return table.heights, tuple(sorted(table.wastes))


def _plainest(lines: dict[str, tuple[Line, float]]) -> str:
    """The best move. Among those as good, clearing a waste card comes first, then building."""
    highest = max(odds for _, odds in lines.values())
    good = [move for move, (_, odds) in lines.items() if odds >= highest - _AS_GOOD]
    return max(good, key=lambda m: (source_of(m) is not None, goes_up(m), lines[m][1]))


def _labels_before(moves: tuple[str, ...], labels: Labels) -> Labels:
    """The labels of the waste cards as they lay before these moves, given those after."""
    for move in reversed(moves):
        source, target = source_of(move), target_of(move)
        if not goes_up(move):
            labels = replaced(labels, target, labels[target][:-1])
        elif source is not None:
            labels = replaced(labels, source, (*labels[source], target + 1))
    return labels


def warm_up() -> None:
    """Compile every kernel that playing and advising need."""
    game = Calculation()
    seen = game.view(game.start(game.deal(1)))
    Coach(game).move(seen)
    Coach(game).advise(seen)
    best_salvage(Table.read(seen, game.piles), ["s-w1"], 0)
