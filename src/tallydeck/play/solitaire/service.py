"""Opening a solitaire, and playing it one command at a time."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from time import time
from typing import Any

from tallydeck.accounts import Household
from tallydeck.cards import read_card
from tallydeck.catalogue import SOLITAIRES, AnyView
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.next_card import NextCard
from tallydeck.errors import IllegalMove, Reason, Refused
from tallydeck.games.outcome import Outcome
from tallydeck.jobs.runner import JobRunner
from tallydeck.play.access import own_game, solitaire_at
from tallydeck.play.journal import Journal, Replayed
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.solitaire.newcomers import for_a_newcomer
from tallydeck.play.solitaire.preferences import Preference
from tallydeck.play.solitaire.session import SolitaireSession
from tallydeck.store import Store, Transaction
from tallydeck.store.documents import OwnPreference, SignedIn
from tallydeck.store.records import Event, StoredSolitaire

_GAMES_LOOKED_THROUGH = 50
_REMEMBERED = 256
LoadedSolitaire = Replayed[StoredSolitaire, SolitaireSession]
Hinter = Callable[[JobRunner, SolitaireSession], Advice]


@dataclass(frozen=True, slots=True)
class SolitaireTable:
    id: str
    version: int
    game: str
    options: dict[str, Any]
    number: int | None
    cards: str | None  # a deal that the player brought, which has no number
    winnable: bool  # dealt as a winnable one
    grade: int | None
    preference: Preference  # for the next shuffle; in a command's reply, as it was at this deal
    peeked: bool  # the solver may speak
    hinted: bool  # the coach may
    daily: str | None
    guided: bool
    timed: bool
    challenge: str | None  # the same-deal challenge that it is part of
    view: AnyView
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
    next_card: NextCard | None
    on_the_way: tuple[AnyView, ...] = ()  # after `finish`


class Solitaires:
    def __init__(self, store: Store, runner: JobRunner, coach_hint: Hinter) -> None:
        self._store, self._runner, self._coach_hint = store, runner, coach_hint
        self.journal = Journal(StoredSolitaire, SOLITAIRES, SolitaireSession.begin, _REMEMBERED)

    def open(self, household: Household, request: DealRequest) -> SolitaireTable:
        me, asked = household.present.id, request
        with self._store.write(me) as transaction:
            recent = _recent(transaction, me, request.game)
            earlier = Preference.latest(recent)
            if request.cards_of is not None:
                source = own_game(transaction, household, request.cards_of)
                request = _as_last_time(request, recent, earlier).with_cards_of(source)
            if request.resume and (game := self._resume(transaction, household, request)):
                return replace(_table(game), preference=earlier)
            preference = request.preference(earlier)
            request = _as_last_time(request, recent, earlier)
        # Checking the day and dealing may each search: hold no lock.
        if request.names_the_wrong_day(self._runner, me):
            return self.open(household, replace(asked, daily=None))
        own = OwnPreference(preference.winnable, preference.grade, of=me)
        setup = replace(request.setup(), preference=own)
        if len(recent) < _GAMES_LOOKED_THROUGH and (easy := for_a_newcomer(request, recent)):
            request, setup = easy, replace(setup, winnable=True)
        deal, number = request.deal(self._runner, me, recent)
        new = StoredSolitaire(
            request.game, request.rules().options(), deal, number, me, setup=setup
        )
        with self._store.write(me) as transaction:
            game = self.journal.create(transaction, new)
        return _table(game)

    def assign(
        self,
        transaction: Transaction,
        request: DealRequest,
        class_id: str,
        pupils: Sequence[SignedIn] = (),
        host: str | None = None,
    ) -> StoredSolitaire:
        """Deal a class's game, for these pupils together or for the projector at `host`."""
        rules, number = request.rules(), request.known_number
        assert number is not None, "a lesson's deal is numbered or guided"
        dealt = request.game, rules.options(), rules.deal(number), number
        setup = replace(request.setup(), pupils=pupils or None, host=host)
        first = pupils[0].pupil_id if pupils else None
        new = StoredSolitaire(*dealt, class_id=class_id, pupil_id=first, setup=setup)
        return self.journal.create(transaction, new).record

    def reassign(
        self, transaction: Transaction, game: StoredSolitaire, pupils: Iterable[SignedIn]
    ) -> None:
        """Say whose a pupils' game is. One that is left with none is deleted."""
        if not (distinct := list(dict.fromkeys(pupils))):
            transaction.games.remove([game.id])
        elif distinct != game.pupils:
            setup = replace(game.setup, pupils=distinct)
            transaction.games.change(game.id, pupil_id=distinct[0].pupil_id, setup=setup)

    def show(self, browser: str, game_id: str) -> SolitaireTable:
        with self._store.read() as transaction:
            game = self.load(transaction, browser, game_id)
            owner = game.record.profile_id
            recent = _recent(transaction, owner, game.record.kind) if owner else []
        return replace(_table(game), preference=Preference.latest(recent))

    def command(
        self, browser: str, game_id: str, event: Event, version: int | None = None
    ) -> SolitaireTable:
        """Store and answer a command. A resent one counts once; one for an old `version`, never."""
        with self._store.write(game_id) as transaction:
            game = before = self.load(transaction, browser, game_id, to_move=True)
            if event.command_id and transaction.games.commands([game_id], [event.command_id]):
                moves = []
            elif version not in (None, game.version):
                raise IllegalMove(Reason.OUT_OF_DATE)
            else:
                game.require_room()
                finishing = event.verb == "finish"
                moves = _finishing_moves(game.session) if finishing else []
                stored = replace(event, action=" ".join(["finish", *moves])) if moves else event
                game = game.following([stored])
                transaction.games.append([game.addition([stored])])
        self.journal.remember(game)
        rules = before.session.game
        passed = accumulate(moves[:-1], rules.apply, initial=before.session.step.position)
        views = [rules.view(position) for position in list(passed)[1:]]
        return replace(self._answer(game, event.action), on_the_way=tuple(views))

    def move_for(self, browser: str, game_id: str, card: str, target: str) -> str:
        """The move that would carry a card to a pile, or `IllegalMove` saying why there is none."""
        session = self.session(browser, game_id)
        return session.game.move_for(session.step.position, read_card(card), target)

    def session(self, browser: str, game_id: str) -> SolitaireSession:
        with self._store.read() as transaction:
            return self.load(transaction, browser, game_id).session

    def load(
        self, transaction: Transaction, browser: str, game_id: str, to_move: bool = False
    ) -> LoadedSolitaire:
        return self.journal.replay(
            transaction, solitaire_at(transaction, browser, game_id, to_move)
        )

    def _answer(self, game: LoadedSolitaire, action: str) -> SolitaireTable:
        """A hint is a rule of thumb in a guided game, and until the coach is warm."""
        table, session = _table(game), game.session
        if action != "hint" or table.guided or table.outcome == "won":
            return table
        if session.entry.coach:
            with suppress(Refused):
                return replace(table, advice=self._coach_hint(self._runner, session))
        return replace(table, advice=_by_rule_of_thumb(session))

    def _resume(
        self, transaction: Transaction, household: Household, request: DealRequest
    ) -> LoadedSolitaire | None:
        stored = _resumable(transaction, household.present.id, request)
        if not (record := next(filter(request.fits, stored), None)):
            return None
        game = self.journal.load(transaction, record.id)
        # A link to a deal shows it even when won, so that reloading a win keeps it.
        if game.session.outcome == "won" and (request.guided or not request.names_a_deal):
            return None
        if game.session.outcome != "won":  # Looking at a win leaves Play to the game in progress.
            transaction.games.change(record.id, opened_at=time())
        return game


def _recent(transaction: Transaction, profile_id: str, kind: str) -> list[StoredSolitaire]:
    return transaction.games.latest(profile_id, kind, None, _GAMES_LOOKED_THROUGH)


def _resumable(
    transaction: Transaction, profile_id: str, request: DealRequest
) -> list[StoredSolitaire]:
    """The last opened first. A day's game is found however many have been played since."""
    if request.daily and request.number is None:
        own = (game for game in transaction.games.dailies(profile_id) if game.kind == request.game)
        return sorted(own, key=lambda game: game.opened_at, reverse=True)
    limit = _GAMES_LOOKED_THROUGH if request.names_a_deal else 1
    return transaction.games.latest(profile_id, request.game, request.known_number, limit)


def _as_last_time(
    request: DealRequest, recent: list[StoredSolitaire], preference: Preference
) -> DealRequest:
    if request.options is not None or request.guided:
        return request
    unguided = (last for last in recent if not last.setup.guided)
    return next((request.following(last, preference) for last in unguided), request)


def _finishing_moves(session: SolitaireSession) -> list[str]:
    if not (moves := session.entry.finish(session.game, session.step.position)):
        raise IllegalMove(Reason.CANNOT_FINISH)
    return moves


def _by_rule_of_thumb(session: SolitaireSession) -> Advice:
    return session.entry.advise(session.game, session.step.position, session.step.most_home)


def _table(game: LoadedSolitaire) -> SolitaireTable:
    record, session = game.record, game.session
    entry, rules, (position, _, moves, most_home) = session.entry, session.game, session.step
    outcome, guided = session.outcome, record.setup.guided
    advice = _by_rule_of_thumb(session) if guided and outcome != "won" else None
    return SolitaireTable(
        id=record.id,
        version=game.version,
        game=record.kind,
        options=record.options,
        number=record.number,
        cards=record.deal if record.number is None else None,
        winnable=record.setup.winnable,
        grade=record.setup.grade,
        preference=Preference.when_dealt(record),
        peeked=session.peeked,
        hinted=session.hints > 0,
        daily=record.setup.daily,
        guided=guided,
        timed=session.timed,
        challenge=record.challenge,
        view=rules.view(position),
        outcome=outcome,
        stuck=outcome != "won" and entry.is_stuck(rules, position, most_home),
        can_undo=session.cursor > 0,
        can_redo=session.cursor < len(session.steps) - 1,
        can_finish=bool(entry.finish(rules, position)),
        moves=moves,
        elapsed_ms=session.elapsed_ms,
        score=session.score,
        advice=advice,
        lesson=entry.guide.tip(advice.topic, moves) if advice else None,
        next_card=entry.next_card(rules, position),
    )
