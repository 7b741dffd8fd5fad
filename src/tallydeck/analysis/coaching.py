"""What the coach, which sees only what the player saw, makes of a game."""

from dataclasses import dataclass
from typing import NamedTuple

from tallydeck.analysis.frames import Frame, frame, transfer_for
from tallydeck.catalogue import coach_for
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert import Coach
from tallydeck.games.solitaire import SolitairePosition, Transfer
from tallydeck.kernels.budget import Budget
from tallydeck.language import gettext
from tallydeck.play.solitaire.session import SolitaireSession

NOTABLE = 0.05
"""A smaller change of chance may be no more than the coach's own error."""
_MOST_SLIPS = 3
_MOST_REVIEWED = 400


@dataclass(frozen=True, slots=True)
class Slip:
    """A decision that lowered the chance of winning, judged before any new card was seen."""

    place: int  # in steps from the start
    played: Transfer
    better: Frame
    best: float
    left: float


@dataclass(frozen=True, slots=True)
class Blow:
    """A card that turned up badly."""

    place: int
    card: str
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Coaching:
    start: int  # the place of the first chance: of a very long game only the end is reviewed
    chances: tuple[float, ...]  # the coach's, had it taken over at each place
    slips: tuple[Slip, ...]  # the costliest first
    blow: Blow | None  # the worst
    cost_of_choices: float
    luck: float  # the rest of the change from the first chance to the last


class _Weighed(NamedTuple):
    advice: Advice
    played: Transfer | None
    best: float
    left: float


def advice_on(session: SolitaireSession) -> Advice:
    return _advice(session, coach_for(session.game), session.step.position, session.step.most_home)


def _advice(
    session: SolitaireSession, coach: Coach, position: SolitairePosition, most_home: int
) -> Advice:
    """Only the table knows how many cards have been home before, so it says when play is over."""
    entry, game = session.entry, session.game
    if entry.is_stuck(game, position, most_home):
        return entry.advise(game, position, most_home)
    return coach.advise(entry.seen(game, position))


def demonstration(session: SolitaireSession, budget: Budget) -> tuple[Frame, ...]:
    """The coach plays on from where the player stands."""
    game, coach, (position, _, _, most_home) = session.game, coach_for(session.game), session.step
    frames: list[Frame] = []
    while game.outcome(position) != "won":
        if budget.is_spent(0):
            return (*frames, frame(game, position, None, gettext("The coach ran out of time.")))
        advice = _advice(session, coach, position, most_home)
        if advice.topic == "stop":
            advice = Advice(None, gettext("For the best score, the coach would stop here."), "stop")
        frames.append(frame(game, position, advice.move, advice.reason))
        if not advice.move:
            return tuple(frames)
        position = game.apply(position, advice.move)
        most_home = max(most_home, position.cards_home())
    return (*frames, frame(game, position, None))


def coaching(session: SolitaireSession, budget: Budget) -> Coaching:
    coach, start = coach_for(session.game), max(0, session.cursor - _MOST_REVIEWED)
    weighed: dict[int, _Weighed] = {}
    for place in range(start, session.cursor + 1):
        weighed[place] = _weigh(session, coach, place)
        if budget.is_spent(0):
            break
    chances = tuple(step.best for step in weighed.values())
    slips = sorted(
        (slip for place, step in weighed.items() if (slip := _slip(session, place, step))),
        key=lambda slip: slip.left - slip.best,
    )
    blows = [
        Blow(place, card, step.left, weighed[place + 1].best)
        for place, step in weighed.items()
        if place + 1 in weighed and step.left - weighed[place + 1].best >= NOTABLE
        if (card := _card_turned(session, place))
    ]
    cost = sum(step.best - step.left for step in list(weighed.values())[:-1])
    worst = max(blows, key=lambda blow: blow.before - blow.after, default=None)
    luck = chances[-1] - chances[0] + cost
    return Coaching(start, chances, tuple(slips[:_MOST_SLIPS]), worst, cost, luck)


def _weigh(session: SolitaireSession, coach: Coach, place: int) -> _Weighed:
    game, step = session.game, session.steps[place]
    if (outcome := game.outcome(step.position)) != "playing":
        return _Weighed(Advice(None, "", ""), None, float(outcome == "won"), outcome == "won")
    following = session.steps[place + 1] if place < session.cursor else None
    single = following is not None and following.moves == step.moves + 1  # not an auto-finish
    played = transfer_for(game, step.position, following.move) if following and single else None
    advice = coach.advise(session.entry.seen(game, step.position), played.move if played else None)
    best = advice.chances.get(advice.move or "", 0.0)
    left = advice.chances.get(played.move, best) if played else best
    return _Weighed(advice, played, max(best, left), left)


def _slip(session: SolitaireSession, place: int, step: _Weighed) -> Slip | None:
    if step.played is None or step.best - step.left < NOTABLE:
        return None
    position = session.steps[place].position
    better = frame(session.game, position, step.advice.move, step.advice.reason)
    return Slip(place, step.played, better, step.best, step.left)


def _card_turned(session: SolitaireSession, place: int) -> str | None:
    """A card that the player saw for the first time after this step."""
    before, after = (session.game.view(session.steps[n].position).piles for n in (place, place + 1))
    known = {card for pile in before.values() for card in pile}
    known |= session.entry.remembered_cards(session.steps[place].position)
    return next((pile[-1] for pile in after.values() if pile and pile[-1] not in known), None)
