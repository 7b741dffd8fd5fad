"""The coach: moves for autoplay, and advice for a person."""

from dataclasses import replace

from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.calculation import reasons
from tallydeck.coaches.expert.calculation.care import care_for
from tallydeck.coaches.expert.calculation.judge import new_judge
from tallydeck.coaches.expert.calculation.learned import calibration_for, network_for
from tallydeck.coaches.expert.calculation.planner import Line, Planner
from tallydeck.coaches.expert.calculation.salvage import best_salvage
from tallydeck.coaches.expert.calculation.table import Labels, Table, goes_up, source_of, target_of
from tallydeck.games.calculation import Calculation
from tallydeck.games.calculation_family import CalculationFamily
from tallydeck.games.counting import CountingView
from tallydeck.games.solitaire import replaced

_AS_GOOD = 0.03  # in log-odds


class Coach:
    """Plays and advises on one game of Calculation, from the player's view alone."""

    # Sir Tommy's coach has its own of these, and of `_advice`.
    network_for = staticmethod(network_for)
    calibration_for = staticmethod(calibration_for)
    care_for = staticmethod(care_for)

    def __init__(self, game: CalculationFamily, seed: int = 0) -> None:
        self._game, self._seed = game, seed
        self._judge = new_judge(self.network_for(game), game.piles, game.must_play, game.steps)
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
        line, _ = lines[move]
        chances, calibration = dict.fromkeys(moves, 0.0), self.calibration_for(self._game)
        for other, odds in _stated_odds(lines).items():
            chances[other] = calibration.chance(odds)
        advice = self._advice(seen, table, move, _labels_before(line.moves, line.labels))
        return replace(advice, chances=chances)

    def odds(self, seen: CountingView) -> dict[str, float]:
        """For each move that leaves hope, the log-odds that `advise` calibrates as its chance."""
        lines = self._weigh(Table.read(seen, self._game.piles), seen)
        return _stated_odds(lines) if lines else {}

    def _advice(self, seen: CountingView, table: Table, move: str, after: Labels) -> Advice:
        plan = {f"w{n}": steps for n, steps in enumerate(_labels_before((move,), after), 1)}
        return Advice(move, *reasons.explain(table, move, after), plan=plan)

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
        return Planner(self._judge, self.care_for(self._game), self._seed)


def _outcome(table: Table, line: Line) -> object:
    """Where a line ends. Lines that end alike, but for the order of the piles, share their odds."""
    for move in line.moves:
        table = table.after(move)
    return tuple(sorted(zip(table.steps, table.heights, strict=True))), tuple(sorted(table.wastes))


def _plainest(lines: dict[str, tuple[Line, float]]) -> str:
    """The best move. Among those as good, clearing a waste card comes first, then building."""
    highest = max(odds for _, odds in lines.values())
    good = [move for move, (_, odds) in lines.items() if odds >= highest - _AS_GOOD]
    return max(good, key=lambda m: (source_of(m) is not None, goes_up(m), lines[m][1]))


def _stated_odds(lines: dict[str, tuple[Line, float]]) -> dict[str, float]:
    """No move is said to be better than the one that is advised."""
    _, advised = lines[_plainest(lines)]
    return {move: min(odds, advised) for move, (_, odds) in lines.items()}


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
