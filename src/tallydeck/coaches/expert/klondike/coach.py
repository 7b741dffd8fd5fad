"""The coach itself. It is handed `KlondikePosition.as_seen()` and nothing else."""

from dataclasses import replace

from tallydeck.cards import Card
from tallydeck.coaches import klondike as rule_of_thumb
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.klondike.encoding import encode
from tallydeck.coaches.expert.klondike.goals import STANDARD, VEGAS, WIN
from tallydeck.coaches.expert.klondike.planning import Planner, is_leafing
from tallydeck.coaches.expert.klondike.reasons import explain, is_safe, with_stop
from tallydeck.coaches.expert.klondike.spelling import Act, Line
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.scoring import turnover_points
from tallydeck.language import gettext
from tallydeck.solvers.klondike.states import UNLIMITED

_GOALS = {"none": WIN, "vegas": VEGAS, "standard": STANDARD}
_WORTH_A_TRY = 0.04
"""Under Vegas scoring, a chance of winning from which playing to win also scores best."""
WARM_UP_DEAL = 9
"""It cannot be won, so any weights reach the kernels that only a lost game calls."""


class Coach:
    """Advice for one game, on one thread. Where the game keeps a score, it plays for the score."""

    def __init__(self, game: Klondike, seed: int = 0) -> None:
        self._game, self._goal = game, _GOALS[game.scoring]
        self._planner = Planner(seed)
        self._ahead: list[Act] = []

    def move(self, seen: KlondikePosition) -> str | None:
        """The next move, or None when nothing is left to gain. It keeps to a plan once begun."""
        if not self._ahead or self._ahead[0].before != seen:
            self._ahead = self._line_from(seen, self._goal_in(seen))
        return self._ahead.pop(0).move if self._ahead else None

    def advise(self, seen: KlondikePosition, also: str | None = None) -> Advice:
        """The best move and why, with the chances after it and after `also`, a legal move.

        The advice does not depend on what this coach was asked before. The chances are those of
        playing on to win, whatever the score. So is the move, where the score says to stop.
        """
        chances = {} if also is None else {also: self._chance_after(seen, also)}
        if self._game.outcome(seen) == "won":
            return Advice(None, gettext("The game is won."), "won", chances)
        aim = self._goal_in(seen)
        goal = WIN if aim == WIN or self._would_stop(seen) else aim
        if goal == WIN and (last_resort := self._last_resort(seen)):
            return replace(last_resort, chances=chances | last_resort.chances)
        if not (acts := self._line_from(seen, goal)):
            return replace(
                rule_of_thumb.advise(self._game, seen, sum(seen.heights)), chances=chances
            )
        move, (notes, state) = acts[0].move, encode(self._game, seen, goal)
        leafing = self._is_leafing(seen) or is_leafing(state)
        if goal != WIN or leafing or is_safe(seen, acts[0].card):
            chances[move] = self._chance_after(seen, move)
        else:
            chances[move] = self._planner.plan(notes, state).worth
        advice = replace(explain(self._game, acts, leafing=leafing), chances=chances)
        if goal != aim and not self._line_from(seen, aim):
            return with_stop(advice)
        return advice

    def _goal_in(self, seen: KlondikePosition) -> int:
        if self._goal != VEGAS:
            return self._goal
        chance = self._planner.plan(*encode(self._game, seen)).worth
        return WIN if chance >= _WORTH_A_TRY else VEGAS

    def _is_leafing(self, seen: KlondikePosition) -> bool:
        """Whether the rest of the stock can be looked through at no cost."""
        _, state = encode(self._game, seen)
        if self._charges_every_pass():
            return (
                state.turnovers == UNLIMITED
                and bool(state.stock or state.unturned)
                and not (seen.points or seen.turnovers)
            )
        return is_leafing(state)

    def _charges_every_pass(self) -> bool:
        """Then the look is free only while the score is 0, which it cannot fall below."""
        return bool(turnover_points(self._game.scoring, self._game.draw, 0))

    def _would_stop(self, seen: KlondikePosition) -> bool:
        if _safe_cards(seen) or self._is_leafing(seen):
            return False
        return self._planner.plan(*encode(self._game, seen, self._goal)).stops

    def _last_resort(self, seen: KlondikePosition) -> Advice | None:
        """Progress that the plan for a lost game passes over, since it leaves fewer cards home.

        The table calls no game stuck while there is some, so a hint must show it. The most cards
        that shuffles can put home stand for the record. No shuffle changes that, so none loops.
        """
        notes, state = encode(self._game, seen)
        if state.unturned or not self._planner.plan(notes, state).stops:
            return None
        advice = rule_of_thumb.advise(self._game, seen, self._planner.most_home(state))
        if advice.move is None:
            return None
        caveat = gettext("Even so, this game looks lost.")
        return Advice(advice.move, f"{advice.reason} {caveat}", "lost", {advice.move: 0.0})

    def _chance_after(self, seen: KlondikePosition, move: str) -> float:
        return self._planner.plan(*encode(self._game, self._game.apply(seen, move))).worth

    def _line_from(self, seen: KlondikePosition, goal: int) -> list[Act]:
        line = Line(self._game, seen)
        if self._is_leafing(seen) and self._charges_every_pass():
            line.turn()
            return line.acts
        if safe := _safe_cards(seen):
            line.send_home(min(safe))
            return line.acts
        notes, state = encode(self._game, seen, goal)
        if self._is_leafing(seen) or is_leafing(state):
            return self._leafing_line(seen)
        line.follow(self._planner, notes, state)
        line.skip_detours()
        return line.acts

    def _leafing_line(self, seen: KlondikePosition) -> list[Act]:
        """Turn on, unless the waste has a card to play that the next pass would not offer."""
        lines = [Line(self._game, seen) for _ in range(3)]
        turning, raising, placing = lines
        for card in seen.waste[-1:]:
            fleeting = len(seen.waste) % self._game.draw != 0
            if self._game.draw == 1 and is_safe(seen, card):
                raising.send_home(card)
                return raising.acts
            if fleeting and seen.goes_up(card):
                raising.send_home(card)
            if fleeting and any(column.accepts(card) for column in seen.columns):
                placing.place(card)
        turning.turn()
        options = [line.acts for line in lines if line.acts]
        if len(options) == 1:
            return turning.acts
        return max(options, key=lambda acts: self._chance_after(seen, acts[0].move))


def _safe_cards(seen: KlondikePosition) -> list[Card]:
    return [up[-1] for _, up in seen.columns if up and is_safe(seen, up[-1])]


def warm_up() -> None:
    """Compile every kernel that playing needs, or load it from the cache, by playing a game."""
    game = Klondike()
    coach, position = Coach(game), game.start(game.deal(WARM_UP_DEAL))
    coach.advise(position.as_seen())
    while move := coach.move(position.as_seen()):
        position = game.apply(position, move)
