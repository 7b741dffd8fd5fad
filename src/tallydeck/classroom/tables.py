"""Dealing a lesson's games to its pupils, and taking them away again."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace

from tallydeck.accounts import PICTURES
from tallydeck.cards import write_cards
from tallydeck.classroom.reports import pupil_histories
from tallydeck.games.war import War
from tallydeck.play.solitaire.new_game import DealRequest
from tallydeck.play.solitaire.service import Solitaires
from tallydeck.play.war.deals import war_deal, war_rules
from tallydeck.play.war.service import Wars
from tallydeck.play.war.session import AWAY, BACK
from tallydeck.store.classes import ClassRecord, PupilRecord
from tallydeck.store.documents import Plan, Seat, WarSetup
from tallydeck.store.records import Event, GameRecord, StoredSolitaire, StoredWar, only
from tallydeck.store.transaction import SqlTransaction

_LOWEST_IN_THE_CHALLENGE_DECK = 5
_DEALS_FOR_THE_PROJECTOR = 99_999


def check_plan(plan: Plan) -> None:
    if plan.game == "war":
        war_deal(war_rules(plan.options, 2), plan.highest, [] if plan.practice else None)
    else:
        DealRequest(plan.game, plan.options).rules()


def by_device(pupils: Iterable[PupilRecord]) -> list[list[PupilRecord]]:
    """Those who are present."""
    devices = defaultdict(list)
    for pupil in pupils:
        if pupil.browser:
            devices[pupil.browser].append(pupil)
    return list(devices.values())


@dataclass(frozen=True, slots=True)
class Tables:
    wars: Wars
    solitaires: Solitaires

    def deal(
        self, transaction: SqlTransaction, record: ClassRecord, pupils: Sequence[PupilRecord]
    ) -> None:
        """One table, by the class's plan."""
        plan = record.in_play
        if plan.game == "war":
            game_id = self._deal_war(transaction, record.id, plan, pupils)
        else:
            request = DealRequest(plan.game, plan.options, number=record.lesson.number or 1)
            players = [pupil.signed_in for pupil in pupils]
            game_id = self.solitaires.assign(transaction, request, record.id, players).id
        for pupil in pupils:
            transaction.classes.change_pupil(pupil.id, game_id=game_id)

    def deal_again(
        self, transaction: SqlTransaction, record: ClassRecord, pupils: Sequence[PupilRecord]
    ) -> None:
        """For those whose game has been deleted."""
        for pupil in pupils:
            transaction.classes.change_pupil(pupil.id, game_id=None)
        present = [pupil for pupil in pupils if pupil.browser]
        if present and record.lesson.stage == "playing":
            self.deal(transaction, record, present)

    def deal_to_the_idle(self, transaction: SqlTransaction, record: ClassRecord) -> None:
        """For one who was waiting beside a friend, when the friend has gone from that device."""
        if record.lesson.stage == "playing":
            for device in by_device(transaction.classes.pupils_where(class_id=record.id)):
                if not any(pupil.game_id for pupil in device):
                    self.deal(transaction, record, device)

    def seat_at(self, transaction: SqlTransaction, game: GameRecord, pupil: PupilRecord) -> None:
        """Back in their own seat at a War, or at any solitaire."""
        transaction.classes.change_pupil(pupil.id, game_id=game.id)
        if isinstance(game, StoredSolitaire):
            self.solitaires.reassign(transaction, game, [*game.pupils, pupil.signed_in])
        else:
            self.tell(transaction, [pupil], BACK)

    def tell(self, transaction: SqlTransaction, pupils: Sequence[PupilRecord], action: str) -> None:
        """Add an event for each of these pupils' seats in a War."""
        ids = {pupil.game_id for pupil in pupils if pupil.game_id}
        transaction.lock(*ids)
        for game in only(StoredWar, transaction.games.with_ids(ids)):
            seats = [game.seat_of(pupil.id) for pupil in pupils if pupil.game_id == game.id]
            events = [Event(action, seat) for seat in seats if seat]
            if events:
                self.wars.steer(
                    transaction, game.id, *events[: None if action in (AWAY, BACK) else 1]
                )

    def for_the_projector(
        self, transaction: SqlTransaction, record: ClassRecord, host: str, demonstration: bool
    ) -> GameRecord:
        """The game that is saved, which may be the next one. It is nobody's record."""
        plan = record.plan
        if plan.game != "war":
            number = None if demonstration else 1 + secrets.randbelow(_DEALS_FOR_THE_PROJECTOR)
            request = DealRequest(plan.game, plan.options, guided=demonstration, number=number)
            return self.solitaires.assign(transaction, request, record.id, host=host)
        game = war_rules(plan.options, 2)
        deal = war_deal(game, plan.highest)
        if demonstration:
            game = replace(game, trumps=False, ending="count")
            deal = _with_an_early_tie(game, deal)
        seats = [Seat(picture, pictures=demonstration) for picture in PICTURES[:2]]
        setup = WarSetup(seats, host=host)
        new = StoredWar("war", asdict(game), deal, None, class_id=record.id, setup=setup)
        return self.wars.create(transaction, new).record

    def _deal_war(
        self, transaction: SqlTransaction, class_id: str, plan: Plan, pupils: Sequence[PupilRecord]
    ) -> str:
        """Everybody at a table has its lowest range, or the cards would favour one of them."""
        aids = [pupil.aids for pupil in pupils]
        seats = [
            Seat(picture, pictures=plan.pictures or own.pictures, extra=own.extra, pupil=pupil.id)
            for picture, pupil, own in zip(PICTURES, pupils, aids, strict=False)
        ]
        if len(seats) == 1:
            seats.append(Seat(PICTURES[1], computer="easy"))
        game, needs = war_rules(plan.options, len(seats)), None
        highest = min(plan.highest, *(own.highest for own in aids))
        if game.deck == "challenge":
            highest = max(highest, _LOWEST_IN_THE_CHALLENGE_DECK)
        if plan.practice:
            needs = [pupil_histories(transaction, p.id)[game.variant] for p in pupils]
        deal, setup = war_deal(game, highest, needs), WarSetup(seats, highest, plan.practice)
        new = StoredWar("war", asdict(game), deal, None, class_id=class_id, setup=setup)
        return self.wars.create(transaction, new).id


def _with_an_early_tie(game: War, deal: str) -> str:
    """The first skirmish has a winner, and in the second both hands have the same cards."""
    size, (one, other) = game.hand_size, game.read_decks(deal)
    low, high = (sorted(one, key=lambda card: card.rank)[end] for end in (0, -1))
    tied = one[size : 2 * size]
    decks = [high] * (size - 1) + [high._replace(rank=high.rank - 1)], [low] * size
    return "\n".join(
        write_cards([*first, *tied[::step], *rest[2 * size :]])
        for first, step, rest in zip(decks, (1, -1), (one, other), strict=True)
    )
