"""Klondike hints, the stuck notice and auto-finish, all from `KlondikePosition.as_seen`.

A win needs *progress*: turning up a card, taking one from the waste, or having more cards on the
foundations than ever before. Where no run of legal moves makes progress, the game cannot be won.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from tallydeck.cards import KING, Card
from tallydeck.coaches.advice import Advice
from tallydeck.coaches.dead_ends import is_dead_end
from tallydeck.coaches.prices import comes_in_this_pass, with_price
from tallydeck.errors import IllegalMove
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.klondike.layout import UNSEEN, Column
from tallydeck.games.solitaire import Transfer
from tallydeck.language import gettext

_MOST_LAYOUTS = 2000
"""Where the search for a hint gives up."""
_MOST_LAYOUTS_BEFORE_TURNING = 12


def advise(game: Klondike, seen: KlondikePosition, most_home: int) -> Advice:
    """The first move of a shortest way to progress. Following it never goes round in circles.

    `most_home` is the most cards that the foundations have held on the way to this position.
    """
    unturned = UNSEEN in seen.stock
    limit = _MOST_LAYOUTS_BEFORE_TURNING if unturned else _MOST_LAYOUTS
    reachable = _reachable(game, seen)
    if is_dead_end(seen, [card for _, card in reachable], most_home):
        stuck = Advice(None, gettext("No useful move is left."), "stuck")
        return _turn(game, seen) if unturned else stuck
    for tried, (layout, first) in enumerate(_layouts(game, seen)):
        if tried == limit:
            break
        if gain := _gain_in_columns(game, layout, most_home):
            return _prepare(game, seen, first, gain.reason) if first else gain
        for turns, card in reachable:
            if play := _play_from_waste(layout, card):
                if turns:
                    return _turn(game, seen, card)
                return _prepare(game, seen, first, play.reason) if first else play
    far_off = gettext("There is a way forward, but it is too long to hint at.")
    return _turn(game, seen) if unturned else Advice(None, far_off, "far-off")


def is_stuck(game: Klondike, seen: KlondikePosition, most_home: int) -> bool:
    """True only when it is certain that the game cannot be won from here."""
    if UNSEEN in seen.stock:
        return False
    return is_dead_end(seen, [card for _, card in _reachable(game, seen)], most_home)


def finish(game: Klondike, seen: KlondikePosition) -> list[str] | None:
    """Moves that win without any thought, once every card is known."""
    if UNSEEN in seen.stock or any(column.down for column in seen.columns):
        return None
    moves: list[str] = []
    idle_turnovers = 0
    while sum(seen.heights) < 52:
        move = _obvious_move(seen)
        idle_turnovers = idle_turnovers + (not seen.stock) if move == "d" else 0
        if idle_turnovers > 1:
            return None
        try:
            seen = game.apply(seen, move)
        except IllegalMove:  # the passes have run out
            return None
        moves.append(move)
    return moves


def _obvious_move(seen: KlondikePosition) -> str:
    tops = [(column.up[-1], n) for n, column in enumerate(seen.columns, 1) if column.up]
    ready = [(card, n) for card, n in tops if seen.goes_up(card)]
    if ready:
        return f"t{min(ready)[1]}-f"
    play = _play_from_waste(seen, seen.waste[-1]) if seen.waste else None
    return play.move if play and play.move else "d"


def _reachable(game: Klondike, seen: KlondikePosition) -> list[tuple[int, Card]]:
    """The known cards that turning alone brings into play, each with the turns it takes."""
    if UNSEEN in seen.stock:
        return [(0, card) for card in seen.waste[-1:]]
    return waste_tops(game, seen)


def waste_tops(game: Klondike, seen: KlondikePosition) -> list[tuple[int, Card]]:
    """Each card that tops the waste in this pass or the next, with the turns it takes."""
    found = [(0, card) for card in seen.waste[-1:]]
    turns, last_pass = 0, seen.turnovers + 1
    while seen.stock or seen.turnovers < last_pass:
        try:
            seen = game.apply(seen, "d")
        except IllegalMove:  # the passes have run out, or there is nothing to turn
            break
        turns += 1
        found += [(turns, card) for card in seen.waste[-1:]]
    return found


def _layouts(
    game: Klondike, seen: KlondikePosition
) -> Iterator[tuple[KlondikePosition, Transfer | None]]:
    """Each layout of columns and foundations within reach, nearest first, with the first move."""
    start = replace(seen, stock=(), waste=())
    queue: deque[tuple[KlondikePosition, Transfer | None]] = deque([(start, None)])
    met = {frozenset(start.columns)}
    while queue:
        layout, first = queue.popleft()
        yield layout, first
        for transfer in game.transfers(layout):
            after = game.apply(layout, transfer.move)
            if (key := frozenset(after.columns)) not in met:
                met.add(key)
                queue.append((after, first or transfer))


def _gain_in_columns(game: Klondike, layout: KlondikePosition, most_home: int) -> Advice | None:
    gains: list[tuple[int, Advice]] = []
    for transfer in game.transfers(layout):
        if not transfer.source.startswith("t"):
            continue
        down, up = layout.columns[int(transfer.source[1]) - 1]
        card, home = up[-transfer.count], transfer.target.startswith("f")
        if home and sum(layout.heights) >= most_home:
            gains.append((9 if card.rank <= 2 else 0, _go_home(transfer.move, card)))
        if down and transfer.count == len(up):
            reason = gettext("Move the {card}: that turns up a hidden card.", card=card.label)
            topic = "home" if home else "gap" if card.rank == KING else "turn-up"
            gains.append((len(down), Advice(transfer.move, reason, topic)))
    return max(gains, key=lambda gain: gain[0])[1] if gains else None


def _play_from_waste(layout: KlondikePosition, card: Card) -> Advice | None:
    if layout.goes_up(card):
        return _go_home("w-f", card)
    for n, column in enumerate(layout.columns, 1):
        if column.accepts(card):
            place, topic = place_in(column), "from-waste" if column.up else "gap"
            reason = gettext("Put the {card} from the waste {place}.", card=card.label, place=place)
            return Advice(f"w-t{n}", reason, topic)
    return None


def place_in(column: Column) -> str:
    """The end of a sentence about putting a card there."""
    return (
        gettext("on the {card}", card=column.up[-1].label) if column.up else gettext("in the gap")
    )


def _go_home(move: str, card: Card) -> Advice:
    topic = "ace" if card.rank == 1 else "home"
    return Advice(move, gettext("Send the {card} to its foundation.", card=card.label), topic)


def _turn(game: Klondike, seen: KlondikePosition, wanted: Card | None = None) -> Advice:
    action = gettext("Turn the stock") if seen.stock else gettext("Turn the waste over")
    reason = (
        gettext("{action}: the {card} is coming.", action=action, card=wanted.label)
        if wanted
        else f"{action}."
    )
    advice = Advice("d", reason, "turn" if seen.stock else "turn-over")
    next_pass = wanted is not None and not comes_in_this_pass(game, seen, wanted)
    return with_price(game, seen, advice, needs_a_pass=next_pass)


def _prepare(game: Klondike, seen: KlondikePosition, first: Transfer, aim: str) -> Advice:
    if first.source.startswith("f"):
        card = Card(seen.height(first.source[1]), first.source[1])
    else:
        card = seen.columns[int(first.source[1]) - 1].up[-first.count]
    reason = gettext(
        "Move the {card} to make way. Later, {aim}", card=card.label, aim=aim[0].lower() + aim[1:]
    )
    return with_price(game, seen, Advice(first.move, reason, "make-way"))
