"""Opening a solitaire, and playing it one command at a time."""

import secrets
from dataclasses import asdict, dataclass, replace
from datetime import date
from itertools import accumulate
from typing import Any

from tallydeck.accounts import Household
from tallydeck.cards import read_card
from tallydeck.coaches.advice import Advice
from tallydeck.errors import BadInput, IllegalMove, Reason, require_one_of
from tallydeck.games.calculation import CalculationView
from tallydeck.games.klondike import KlondikeView
from tallydeck.games.protocol import Outcome
from tallydeck.play.journal import Journal, Replayed
from tallydeck.play.kinds import KINDS, SolitaireName
from tallydeck.play.lessons import lesson
from tallydeck.play.sitting import Sitting
from tallydeck.store import Database, Transaction, games
from tallydeck.store.games import Event, GameRecord, Json

_RANDOM_DEALS = 9_999_999
"""New games are numbered up to here: short enough to say aloud, and below every daily deal."""


@dataclass(frozen=True, slots=True)
class Wish:
    """Which game a player wants. What it leaves out is as in their last game."""

    game: SolitaireName
    options: Json | None = None
    number: int | None = None
    daily: date | None = None
    guided: bool = False
    timed: bool = False
    resume: bool = False  # go back to an unfinished game that fits, if there is one


@dataclass(frozen=True, slots=True)
class SolitaireTable:
    id: str
    version: int
    game: str
    options: dict[str, Any]
    number: int | None
    daily: str | None
    guided: bool
    timed: bool
    view: CalculationView | KlondikeView
    outcome: Outcome
    stuck: bool  # no move, or no useful one, is left
    can_undo: bool
    can_redo: bool
    can_finish: bool
    moves: int
    elapsed_ms: int
    score: int | None
    advice: Advice | None  # after `hint`, and always in a guided game
    lesson: str | None
    on_the_way: tuple[CalculationView | KlondikeView, ...] = ()  # after `finish`


class Solitaires:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._journal = Journal(KINDS, Sitting.begin, Sitting.follow, Sitting.summary)

    def open(self, household: Household, wish: Wish) -> SolitaireTable:
        with self._database.write() as transaction:
            resumed = self._resume(transaction, household, wish) if wish.resume else None
            game = resumed or self._deal(transaction, household, wish)
        return _table(game)

    def show(self, household: Household, game_id: str) -> SolitaireTable:
        with self._database.read() as transaction:
            return _table(self._journal.load(transaction, household, game_id))

    def command(
        self, household: Household, game_id: str, event: Event, version: int | None = None
    ) -> SolitaireTable:
        """Store and answer a command. A resent one counts once; one for an old `version`, never."""
        with self._database.write() as transaction:
            game = before = self._journal.load(transaction, household, game_id)
            if event.command_id and games.has_command(transaction, game_id, event.command_id):
                return _table(game, hint=event.action == "hint")
            if version not in (None, game.version):
                raise IllegalMove(Reason.OUT_OF_DATE)
            finishing = event.action.partition(" ")[0] == "finish"
            moves = _finishing_moves(game.state) if finishing else []
            stored = replace(event, action=" ".join(["finish", *moves])) if moves else event
            game = self._journal.append(transaction, game, [stored])
        rules = before.state.game
        passed = accumulate(moves[:-1], rules.apply, initial=before.state.step.position)
        views: list[Any] = [rules.view(position) for position in list(passed)[1:]]
        return replace(_table(game, hint=event.action == "hint"), on_the_way=tuple(views))

    def move_for(self, household: Household, game_id: str, card: str, target: str) -> str:
        """The move that would carry a card to a pile, or `IllegalMove` saying why there is none."""
        with self._database.read() as transaction:
            sitting = self._journal.load(transaction, household, game_id).state
        return sitting.game.move_for(sitting.step.position, read_card(card), target)

    def _resume(
        self, transaction: Transaction, household: Household, wish: Wish
    ) -> Replayed[Sitting] | None:
        number = _number(wish)
        limit = 1 if number is None else 20
        for record in games.latest(transaction, household.present.id, wish.game, number, limit):
            game = self._journal.load(transaction, household, record.id)
            # A link to a deal shows it even when won, so that reloading a win keeps it.
            finished = game.state.outcome == "won" and (number is None or wish.guided)
            if _fits(record, wish) and not finished:
                games.mark_opened(transaction, record.id)
                return game
        return None

    def _deal(
        self, transaction: Transaction, household: Household, wish: Wish
    ) -> Replayed[Sitting]:
        if wish.options is None and not wish.guided:
            recent = games.latest(transaction, household.present.id, wish.game, limit=20)
            for last in [record for record in recent if not record.setup["guided"]][:1]:
                wish = replace(wish, options=last.options, timed=last.setup["timed"])
        rules = _rules(wish)
        if wish.timed and asdict(rules).get("scoring") != "standard":
            raise BadInput("only a game with standard scoring can be timed")
        number = _number(wish)
        number = 1 + secrets.randbelow(_RANDOM_DEALS) if number is None else number
        daily = wish.daily.isoformat() if wish.daily else None
        setup = {"daily": daily, "guided": wish.guided, "timed": wish.timed}
        return self._journal.create(
            transaction, household, wish.game, asdict(rules), rules.deal(number), number, setup
        )


def _rules(wish: Wish) -> Any:
    kind = KINDS[wish.game]
    if wish.guided:
        return kind.guided_rules
    for name in wish.options or {}:
        require_one_of(f"an option of {wish.game}", name, asdict(kind.guided_rules))
    return kind.rules(**wish.options or {})


def _number(wish: Wish) -> int | None:
    if wish.guided:
        return KINDS[wish.game].guided_deal
    return int(f"{wish.daily:%Y%m%d}") if wish.daily else wish.number


def _fits(record: GameRecord, wish: Wish) -> bool:
    if _number(wish) is not None and record.setup["guided"] != wish.guided:
        return False
    if wish.daily and not record.setup["daily"]:
        return False
    return wish.options is None or record.options == asdict(_rules(wish))


def _finishing_moves(sitting: Sitting) -> list[str]:
    if not (moves := sitting.kind.finish(sitting.game, sitting.step.position)):
        raise IllegalMove(Reason.CANNOT_FINISH)
    return moves


def _table(game: Replayed[Sitting], hint: bool = False) -> SolitaireTable:
    record, sitting = game.record, game.state
    kind, rules, (position, moves, most_home) = sitting.kind, sitting.game, sitting.step
    outcome, guided = sitting.outcome, record.setup["guided"]
    advice = None
    if (hint or guided) and outcome != "won":
        advice = kind.advise(rules, position, most_home)
    view: Any = rules.view(position)
    return SolitaireTable(
        id=record.id,
        version=game.version,
        game=record.kind,
        options=record.options,
        number=record.number,
        daily=record.setup["daily"],
        guided=guided,
        timed=sitting.timed,
        view=view,
        outcome=outcome,
        stuck=outcome != "won" and kind.is_stuck(rules, position, most_home),
        can_undo=sitting.cursor > 0,
        can_redo=sitting.cursor < len(sitting.steps) - 1,
        can_finish=bool(kind.finish(rules, position)),
        moves=moves,
        elapsed_ms=sitting.elapsed_ms,
        score=sitting.score,
        advice=advice,
        lesson=lesson(record.kind, advice, moves) if advice and guided else None,
    )
