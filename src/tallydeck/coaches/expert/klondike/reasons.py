"""Why a move is advised, in words. Each sentence rests on a fact checked in the line played out."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from tallydeck.cards import ACE, KING, SUITS, Card
from tallydeck.coaches.expert.klondike.spelling import Act
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.layout import UNSEEN, Column


def is_safe(seen: KlondikePosition, card: Card) -> bool:
    """Whether the card can go up, and the tableau will never miss it."""
    return seen.goes_up(card) and all(
        seen.height(suit) >= card.rank - (3 if Card(ACE, suit).red == card.red else 2)
        for suit in SUITS
    )


def explain(game: Klondike, acts: Sequence[Act], *, leafing: bool) -> tuple[str, str]:
    """The reason for the first act of a line, and its topic."""
    first = acts[0]
    if first.move != "d":
        purpose, topic = _purpose(game, acts)
        return f"{_action(first)} {purpose}", topic
    if first.card == UNSEEN:
        return _LEAFING if leafing else _turning_blind(first.before), "turn"
    purpose, _ = _purpose(game, acts[len(list(takewhile(lambda act: act.move == "d", acts))) :])
    if first.before.stock:
        return f"Turn the stock until the {first.card.label} is on top. {purpose}", "turn"
    return f"Turn the waste over, to get to the {first.card.label}. {purpose}", "turn-over"


_LEAFING = (
    "Look through the whole stock first. "
    "You can go through it again, and then you will know what is coming."
)


def _turning_blind(seen: KlondikePosition) -> str:
    for card in seen.waste[-1:]:
        if seen.goes_up(card) or any(column.accepts(card) for column in seen.columns):
            return f"Leave the {card.label} and turn the stock. Not every card that fits helps."
    return "Turn the stock to see a new card."


def _source(act: Act) -> Column | None:
    return act.before.columns[int(act.move[1]) - 1] if act.move[0] == "t" else None


def _target(act: Act) -> Column | None:
    return act.before.columns[int(act.move[-1]) - 1] if act.move[-1].isdigit() else None


def _action(act: Act) -> str:
    target, name = _target(act), act.card.label
    if target is None:
        return f"Send the {name} to its foundation."
    place = f"on the {target.up[-1].label}" if target.up else "in the gap"
    origin = {"w": " from the waste", "f": " from its foundation back", "t": ""}[act.move[0]]
    return f"Put the {name}{origin} {place}."


def _purpose(game: Klondike, acts: Sequence[Act]) -> tuple[str, str]:
    """What the first act, which moves a card, is good for; and its topic."""
    act, later = acts[0], [other for other in acts[1:] if other.move != "d"]
    source, topic = _source(act), _topic(act)
    if source and source.down and source.up[0] == act.card:
        return _turning_up(act.before, source), "turn-up" if topic == "make-way" else topic
    if _target(act) is None and is_safe(act.before, act.card):
        if act.card.rank == ACE:
            return "An Ace starts a foundation, and is no use in the piles.", topic
        return "The piles do not need it: any card that fits on it can go up instead.", topic
    return next(_uses(game, act, later), None) or _plain_gain(act), topic


def _topic(act: Act) -> str:
    if _target(act) is None:
        return "ace" if act.card.rank == ACE else "home"
    if act.card.rank == KING:
        return "gap"
    return "from-waste" if act.move[0] == "w" else "make-way"


def _turning_up(seen: KlondikePosition, source: Column) -> str:
    depths = sorted(len(column.down) for column in seen.columns)
    if len(source.down) == 1:
        return "This turns up the last hidden card of its pile."
    if len(source.down) > depths[-2]:
        return "This turns a card in the pile that hides the most."
    return "This turns up a hidden card."


def _uses(game: Klondike, act: Act, later: Sequence[Act]) -> Iterator[str]:
    """The ways in which later acts rely on this one, earliest first."""
    source, goes_up = _source(act), _target(act) is None
    left = source.up[: source.up.index(act.card)] if source else ()
    opened = _newly_in_reach(game, act)
    for other in later:
        target, name = _target(other), other.card.label
        aim = ", which turns up a hidden card" if _turns_a_card(other) else ""
        if goes_up and target is None and other.card == (act.card.rank + 1, act.card.suit):
            yield f"Then the {name} can follow it up{aim}."
        elif not source and target and target.up[-1:] == (act.card,):
            yield f"It makes a place for the {name}{aim}."
        elif left and target is None and other.card in left:
            yield f"This helps to free the {name} to go up{aim}."
        elif left and target and target.up and target.up[-1] in left:
            yield f"This helps to clear the {target.up[-1].label} for the {name}{aim}."
        elif source and other.move.endswith(act.move[:2]) and target and not target.up:
            yield f"This helps to make a gap for the {name}{aim}."
        elif other.card in opened:
            yield f"Taking it brings the {name} within reach."


def _turns_a_card(act: Act) -> bool:
    source = _source(act)
    return source is not None and bool(source.down) and source.up[0] == act.card


def _plain_gain(act: Act) -> str:
    """What an act gives when no later act of the line is seen to rely on it."""
    source, card = _source(act), act.card
    if source and source.up[0] == card:
        return "This leaves a gap, which a King can fill."
    if source:
        return f"This uncovers the {source.up[source.up.index(card) - 1].label}."
    if _target(act) is None and card.rank < KING:
        return f"It gets its foundation ready for the {Card(card.rank + 1, card.suit).label}."
    children = [Card(card.rank - 1, suit) for suit in ("CS" if card.red else "DH")]
    if act.move[0] == "w":
        children = [child for child in children if child.rank > act.before.height(child.suit)]
    if _target(act) is None or not children:
        return "Playing it leaves one card fewer in the stock."
    return f"It makes a place for the {' or the '.join(child.label for child in children)}."


def _newly_in_reach(game: Klondike, act: Act) -> set[Card]:
    if act.move[0] != "w":
        return set()
    return _in_reach(game, game.apply(act.before, act.move)) - _in_reach(game, act.before)


def _in_reach(game: Klondike, seen: KlondikePosition) -> set[Card]:
    """The cards that turning alone brings to the top of the waste."""
    found, last_pass = set(seen.waste[-1:]), seen.turnovers + 1
    if game.pass_limit is not None:
        last_pass = min(last_pass, game.pass_limit - 1)
    while seen.stock or (seen.waste and seen.turnovers < last_pass):
        seen = game.apply(seen, "d")
        found.update(seen.waste[-1:])
    return found
