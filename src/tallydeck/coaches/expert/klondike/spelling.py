"""From a plan's steps, which name only cards, to moves played out through the plain rules."""

from typing import NamedTuple

from tallydeck.cards import Card
from tallydeck.coaches.expert.klondike.planning import NO_STEP, Planner
from tallydeck.coaches.expert.klondike.states import TURN, Array, State
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.layout import UNSEEN
from tallydeck.solvers.klondike.masks import CARDS
from tallydeck.solvers.klondike.moves import LAY, RAISE, STOCK_UP
from tallydeck.solvers.klondike.states import home_cards


class Act(NamedTuple):
    before: KlondikePosition
    move: str
    card: Card  # the first card moved; for `d`, the card being turned to, or UNSEEN


class Line:
    """Moves made one after another, and the position that they have reached."""

    def __init__(self, game: Klondike, seen: KlondikePosition) -> None:
        self.game = game
        self.position = seen
        self.acts: list[Act] = []

    def follow(self, planner: Planner, notes: Array, state: State) -> None:
        for step, goal in planner.plan(notes, state).steps:
            if step == NO_STEP and goal.home.bit_count() == state.home.bit_count():
                return
            for home in planner.shuffles_before(notes, state, step, goal):
                card = CARDS[(home ^ state.home).bit_length() - 1]
                (self.send_home if home > state.home else self.place)(card)
                state = state._replace(home=home)
            if step != NO_STEP:
                self._step(step)
            state = goal._replace(home=home_cards(self.position))

    def skip_detours(self) -> None:
        """Begin with no move to or from a foundation that the rest of the line can do without.

        The search tells apart states that differ only in which of two twins is up, so its way to
        one may send a card up and bring it back, or bring one down for nothing.
        """
        while shorter := self._without_first_move():
            self.acts = shorter
            self.position = self.game.apply(shorter[-1].before, shorter[-1].move)

    def turn(self, wanted: Card = UNSEEN) -> None:
        self._make("d", wanted)

    def send_home(self, card: Card) -> None:
        for _, up in self.position.columns:
            if card in up[:-1]:
                self.place(up[up.index(card) + 1])
        self._make(f"{self._source(card)}-f", card)

    def place(self, card: Card) -> None:
        """Of two bare parents, take the one further from going up: it is less often in the way."""

        def wait(index: int) -> int:
            up = self.position.columns[index].up
            return up[-1].rank - self.position.height(up[-1].suit) if up else 0

        places = [n for n, column in enumerate(self.position.columns) if column.accepts(card)]
        self._make(f"{self._source(card)}-t{max(places, key=wait) + 1}", card)

    def _without_first_move(self) -> list[Act] | None:
        """The other acts, made afresh, if they come to the same without it."""
        if not self.acts:
            return None
        first, *later = self.acts
        back = next((act for act in later if act.card == first.card), None)
        comes_down, goes_up = first.move[0] == "f", first.move[0] == "t" and first.move[-1] == "f"
        if not (comes_down or (goes_up and back)):
            return None
        direct = Line(self.game, first.before)
        for act in (act for act in later if act is not back):
            if act.move not in self.game.legal_moves(direct.position):
                return None
            direct._make(act.move, act.card)
        ends = [direct.position]
        if not back:  # It is enough that the card can still come down afterwards.
            moves = [m for m in self.game.legal_moves(ends[0]) if m.startswith(first.move[:2])]
            ends = [self.game.apply(ends[0], move) for move in moves]
        return direct.acts if any(end.columns == self.position.columns for end in ends) else None

    def _step(self, step: int) -> None:
        if step == TURN:
            return self.turn()
        kind, card = step >> 6, CARDS[step & 63]
        while kind in (LAY, STOCK_UP) and self.position.waste[-1:] != (card,):
            self.turn(card)
        return self.send_home(card) if kind in (RAISE, STOCK_UP) else self.place(card)

    def _source(self, card: Card) -> str:
        for number, column in enumerate(self.position.columns, 1):
            if card in column.up:
                return f"t{number}"
        return "w" if card in self.position.waste else f"f{card.suit}"

    def _make(self, move: str, card: Card) -> None:
        self.acts.append(Act(self.position, move, card))
        self.position = self.game.apply(self.position, move)
