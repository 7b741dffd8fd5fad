"""Why a move is advised, in words. Each sentence rests on a fact checked in the line played out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from tallydeck.cards import ACE, KING, SUITS, Card
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.expert.klondike.spelling import Act
from tallydeck.coaches.klondike import place_in, waste_tops
from tallydeck.coaches.prices import comes_in_this_pass, with_price
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.layout import UNSEEN, Column
from tallydeck.language import N_, gettext


def is_safe(seen: KlondikePosition, card: Card) -> bool:
    """Whether the card can go up, and the tableau will never miss it."""
    return seen.goes_up(card) and all(
        seen.height(suit) >= card.rank - (3 if Card(ACE, suit).red == card.red else 2)
        for suit in SUITS
    )


def explain(game: Klondike, acts: Sequence[Act], *, leafing: bool) -> Advice:
    """The first act of a line, with its reason."""
    seen, move, card = acts[0]
    next_pass = leafing if card == UNSEEN else not comes_in_this_pass(game, seen, card)
    advice = Advice(move, *_reason_and_topic(game, acts, leafing))
    return with_price(game, seen, advice, needs_a_pass=next_pass)


def with_stop(advice: Advice) -> Advice:
    """Advice on how to play on, where that is likely to lower the score."""
    caveat = gettext("For the best score, the coach would stop here.")
    return replace(advice, reason=f"{advice.reason} {caveat}", topic="stop")


def _reason_and_topic(game: Klondike, acts: Sequence[Act], leafing: bool) -> tuple[str, str]:
    first = acts[0]
    if first.move != "d":
        purpose, topic = _purpose(game, acts)
        return f"{_action(first)} {purpose}", topic
    if first.card == UNSEEN and not first.before.stock:
        return gettext("Turn the waste over now, while you have no points to lose."), "turn-over"
    if first.card == UNSEEN:
        return gettext(_LEAFING) if leafing else _turning_blind(first.before), "turn"
    purpose, _ = _purpose(game, acts[len(list(takewhile(lambda act: act.move == "d", acts))) :])
    if first.before.stock:
        message, topic = N_("Turn the stock until the {card} is on top. {purpose}"), "turn"
    else:
        message, topic = N_("Turn the waste over, to get to the {card}. {purpose}"), "turn-over"
    return gettext(message, card=first.card.label, purpose=purpose), topic


_PUTTING = {
    "w": N_("Put the {card} from the waste {place}."),
    "f": N_("Put the {card} from its foundation back {place}."),
    "t": N_("Put the {card} {place}."),
}
_LEAFING = N_(
    "Look through the whole stock first. You can go through it again, and then you will "
    "know what is coming."
)


def _turning_blind(seen: KlondikePosition) -> str:
    for card in seen.waste[-1:]:
        if seen.goes_up(card) or any(column.accepts(card) for column in seen.columns):
            return gettext(
                "Leave the {card} and turn the stock. Not every card that fits helps.",
                card=card.label,
            )
    return gettext("Turn the stock to see a new card.")


def _source(act: Act) -> Column | None:
    return act.before.columns[int(act.move[1]) - 1] if act.move[0] == "t" else None


def _target(act: Act) -> Column | None:
    return act.before.columns[int(act.move[-1]) - 1] if act.move[-1].isdigit() else None


def _action(act: Act) -> str:
    target, name = _target(act), act.card.label
    if target is None:
        return gettext("Send the {card} to its foundation.", card=name)
    return gettext(_PUTTING[act.move[0]], card=name, place=place_in(target))


def _purpose(game: Klondike, acts: Sequence[Act]) -> tuple[str, str]:
    """What the first act, which moves a card, is good for; and its topic."""
    act, later = acts[0], [other for other in acts[1:] if other.move != "d"]
    source, topic = _source(act), _topic(act)
    if source and _turns_a_card(act):
        return _turning_up(act.before, source), "turn-up" if topic == "make-way" else topic
    if _target(act) is None and is_safe(act.before, act.card):
        if act.card.rank == ACE:
            return gettext("An Ace starts a foundation, and is no use in the piles."), topic
        return gettext(
            "The piles do not need it: any card that fits on it can go up instead."
        ), topic
    return next(_uses(game, act, later), None) or _plain_gain(game, act), topic


def _topic(act: Act) -> str:
    if _target(act) is None:
        return "ace" if act.card.rank == ACE else "home"
    if act.card.rank == KING:
        return "gap"
    return "from-waste" if act.move[0] == "w" else "make-way"


def _turning_up(seen: KlondikePosition, source: Column) -> str:
    depths = sorted(len(column.down) for column in seen.columns)
    if len(source.down) == 1:
        return gettext("This turns up the last hidden card of its pile.")
    if len(source.down) > depths[-2]:
        return gettext("This turns a card in the pile that hides the most.")
    return gettext("This turns up a hidden card.")


def _uses(game: Klondike, act: Act, later: Sequence[Act]) -> Iterator[str]:
    """The ways in which later acts rely on this one, earliest first, until its card moves again."""
    source, goes_up = _source(act), _target(act) is None
    left = source.up[: source.up.index(act.card)] if source else ()
    opened = _newly_in_reach(game, act)
    for other in takewhile(lambda other: other.card != act.card, later):
        target, name = _target(other), other.card.label
        if target and source and other.card in source.up:
            continue  # No place is made in a pile for a card that is there already.
        aim = gettext(", which turns up a hidden card") if _turns_a_card(other) else ""
        if goes_up and target is None and other.card == (act.card.rank + 1, act.card.suit):
            yield gettext("Then the {card} can follow it up{aim}.", card=name, aim=aim)
        elif act.move[0] == other.move[0] == "f" and other.card.suit == act.card.suit:
            yield gettext("Then the {card} can come down too.", card=name)
        elif not source and target and target.up[-1:] == (act.card,):
            yield _making_a_place(game, other, aim)
        elif left and target is None and other.card in left:
            yield gettext("This helps to free the {card} to go up{aim}.", card=name, aim=aim)
        elif left and target and target.up and target.up[-1] in left:
            yield gettext(
                "This helps to clear the {other} for the {card}{aim}.",
                other=target.up[-1].label,
                card=name,
                aim=aim,
            )
        elif source and other.move.endswith(act.move[:2]) and target and not target.up:
            yield gettext("This helps to make a gap for the {card}{aim}.", card=name, aim=aim)
        elif other.card in opened:
            yield gettext("Taking it brings the {card} within reach.", card=name)


def _making_a_place(game: Klondike, later: Act, aim: str) -> str:
    """An Ace needs no place, but scores more if it goes to its foundation by way of a pile."""
    name = later.card.label
    if game.scoring == "standard" and later.card.rank == ACE and later.move[0] == "w":
        return gettext("Then the {card} can rest on it, for 5 more points.", card=name)
    return gettext("It makes a place for the {card}{aim}.", card=name, aim=aim)


def _turns_a_card(act: Act) -> bool:
    source = _source(act)
    return source is not None and bool(source.down) and source.up[0] == act.card


def _plain_gain(game: Klondike, act: Act) -> str:
    """What an act gives when no later act of the line is seen to rely on it."""
    seen, source, card = act.before, _source(act), act.card
    if source and source.up[0] == card:
        if any(_needs_a_place(seen, Card(KING, suit)) for suit in SUITS):
            return gettext("This leaves a gap, which a King can fill.")
        return gettext("This empties its pile.")
    if source:
        return gettext("This uncovers the {card}.", card=source.up[source.up.index(card) - 1].label)
    if _target(act) is None and card.rank < KING:
        higher = Card(card.rank + 1, card.suit)
        return gettext("It gets its foundation ready for the {card}.", card=higher.label)
    if game.scoring == "standard" and act.move.startswith("w-t") and seen.goes_up(card):
        return gettext("It earns 5 more points if it goes up by way of a pile.")
    children = [Card(card.rank - 1, suit) for suit in ("CS" if card.red else "DH")]
    if act.move[0] == "w":
        children = [child for child in children if _needs_a_place(seen, child)]
    if _target(act) is None or not children:
        return gettext("Playing it leaves one card fewer in the stock.")
    one, other = children[0].label, children[-1].label
    if one == other:
        return gettext("It makes a place for the {card}{aim}.", card=one, aim="")
    return gettext("It makes a place for the {card} or the {other}.", card=one, other=other)


def _needs_a_place(seen: KlondikePosition, card: Card) -> bool:
    """Whether a card is not up, cannot go up, and does not lie where it may stay until it can."""
    if card.rank <= seen.height(card.suit) + 1:
        return False
    at_rest = (up if card.rank == KING and not down else up[1:] for down, up in seen.columns)
    return not any(card in cards for cards in at_rest)


def _newly_in_reach(game: Klondike, act: Act) -> set[Card]:
    if act.move[0] != "w":
        return set()
    before, after = waste_tops(game, act.before), waste_tops(game, game.apply(act.before, act.move))
    return {card for _, card in after} - {card for _, card in before}
