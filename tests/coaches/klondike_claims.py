"""What each of Klondike's hints claims, checked by the plain rules alone.

A hint's first sentence names a move, and notes it as the `deed` that later sentences speak of.
"""

from dataclasses import replace
from itertools import islice

from tallydeck.cards import ACE, DECK, KING
from tallydeck.coaches.expert.klondike import Coach
from tallydeck.games.klondike import Klondike
from tallydeck.kernels.budget import Budget
from tallydeck.solvers.klondike import search
from tests.coaches.claims import Claims, GameClaims
from tests.coaches.klondike_deeds import (
    children,
    deed_of,
    deeds_in,
    fits,
    hidden,
    lacks_a_place,
    rearrangements,
    turnings,
    unseen,
    with_on_top,
)
from tests.positions import klondike
from tests.rules.test_coaches import can_progress


def would_stop_soon(hint):
    """Whether the score is best kept by at most filling the foundations. Hints then play to win."""
    return Coach(hint.game)._would_stop(hint.position.as_seen())


def plan(hint):
    """The cards that the coach goes on to move before it sees a new one, with turns left out."""
    game, position = hint.game, hint.position
    if game.scoring != "none" and would_stop_soon(hint):
        game = replace(game, scoring="none", passes=game.pass_limit)
    coach = hint.notes.setdefault("coach", Coach(game))
    while unseen(position) == unseen(hint.position) and (move := coach.move(position.as_seen())):
        deed = deed_of(hint.game, position, move)
        position = deed.after
        if deed.card:
            yield deed


def advised(hint):
    hint.notes["deed"] = deed_of(hint.game, hint.position, hint.advice.move)
    return hint.notes["deed"]


def first_later(hint, card, condition):
    """Whether the plan moves a card so, before the deed's own card is moved again."""
    deed = next(later := plan(hint))
    for other in later:
        if other.card == deed.card:
            break
        if other.card == card and condition(other):
            hint.notes["later"] = other
            return True
    return False


def is_turning(hint):
    return hint.advice.move == "d" and bool(hint.position.stock)


def is_turning_over(hint):
    return hint.advice.move == "d" and not hint.position.stock


def price(hint):
    """The points that the move, or else the next pass, takes from a score that is high enough."""
    rich = replace(hint.position, points=1000)
    if hint.advice.move != "d":
        return 1000 - hint.game.apply(rich, hint.advice.move).points
    return 1000 - [*turnings(hint.game, rich)][-1].points


def spends_points(hint):
    """Whether the move costs points, or the hint counts on a new pass that does."""
    costly = hint.advice.move != "d" or not hint.position.stock or hint.notes.get("needs a pass")
    return bool(hint.advice.move and costly and price(hint) > 0)


EITHER = Claims()


@EITHER.claim("Send the {card} to its foundation.")
def sends_up(hint, card):
    return advised(hint).goes_up and advised(hint).card == card


@EITHER.claim(
    "Put the {card} from the waste on the {card}.", "Put the {card} from the waste in the gap."
)
def lays_from_the_waste(hint, card, onto=None):
    return hint.advice.move.startswith("w-t") and advised(hint)[3:] == (card, onto)


@EITHER.claim("No useful move is left.")
def nothing_is_left(hint):
    """Full foundations allow too many layouts to try them all, so it tries the nearest."""
    game, position = hint.game, hint.position
    in_reach = {card for turned in turnings(game, position) for card in turned.waste[-1:]}

    def gains(layout):
        turns_up = any(deed.turns_a_card for deed in deeds_in(game, layout))
        plays = any(fits(layout, card) for card in in_reach)
        return turns_up or plays or sum(layout.heights) > hint.most_home

    nearest = islice(rearrangements(game, position), 100)
    return not hint.advice.move and not any(map(gains, nearest))


@EITHER.claim("A new pass costs {n} points.", "Taking it back costs {n} points.")
def costs(hint, points, stops_at_zero=False):
    hint.notes["priced"] = True
    is_cut_short = hint.game.scoring == "standard" and hint.position.points < points
    of_a_pass = "A new pass" in hint.advice.reason
    return (points, stops_at_zero, of_a_pass) == (
        price(hint),
        is_cut_short,
        hint.advice.move == "d",
    )


@EITHER.claim(
    "A new pass costs {n} points, but the score stops at 0.",
    "Taking it back costs {n} points, but the score stops at 0.",
)
def costs_all_there_is(hint, points):
    return costs(hint, points, stops_at_zero=True)


BY_THUMB = Claims(EITHER)
BY_THUMB.claim("Turn the stock.")(lambda hint: is_turning(hint) and not hint.position.turnovers)


@BY_THUMB.claim("Move the {card}: that turns up a hidden card.")
def moves_and_turns_up(hint, card):
    return advised(hint).card == card and advised(hint).turns_a_card


def is_coming(hint, card):
    """It comes to the top, and there is a use for it."""
    if not (then := with_on_top(hint.game, hint.position, card)) or then is hint.position:
        return False
    hint.notes["needs a pass"] = then.turnovers > hint.position.turnovers
    return any(fits(position, card) for position in rearrangements(hint.game, then))


BY_THUMB.claim("Turn the stock: the {card} is coming.")(
    lambda hint, card: is_turning(hint) and is_coming(hint, card)
)
BY_THUMB.claim("Turn the waste over: the {card} is coming.")(
    lambda hint, card: is_turning_over(hint) and is_coming(hint, card)
)
BY_THUMB.claim("Move the {card} to make way.")(lambda hint, card: advised(hint).card == card)


def is_made_possible(hint, condition):
    """No such move can be made now, and the deed brings one nearer."""

    def distance(start):
        layer, met = [start], set()
        for moves in range(40):
            deeds = [deed for position in layer for deed in deeds_in(hint.game, position)]
            if any(map(condition, deeds)):
                return moves
            quiet = [d.after for d in deeds if d.move[0] in "tf" and not d.turns_a_card]
            fresh = {frozenset(p.columns): p for p in quiet if frozenset(p.columns) not in met}
            layer, met = list(fresh.values()), met | fresh.keys()
        return float("inf")

    return distance(hint.notes["deed"].after) < distance(hint.position)


@BY_THUMB.claim("Later, send the {card} to its foundation.")
def later_sends_up(hint, card):
    def gains(deed):
        return deed.move == "w-f" or sum(deed.after.heights) > hint.most_home

    return is_made_possible(hint, lambda deed: deed.card == card and deed.goes_up and gains(deed))


@BY_THUMB.claim("Later, move the {card}: that turns up a hidden card.")
def later_turns_up(hint, card):
    return is_made_possible(hint, lambda deed: deed.card == card and deed.turns_a_card)


@BY_THUMB.claim(
    "Later, put the {card} from the waste on the {card}.",
    "Later, put the {card} from the waste in the gap.",
)
def later_lays(hint, card, onto=None):
    return is_made_possible(hint, lambda deed: deed.move[:3] == "w-t" and deed[3:] == (card, onto))


@BY_THUMB.claim("There is a way forward, but it is too long to hint at.")
def is_far_off(hint):
    return not hint.advice.move and can_progress(hint.game, hint.position, hint.most_home)


BY_THE_COACH = Claims(EITHER)
claim = BY_THE_COACH.claim


@claim("Put the {card} on the {card}.", "Put the {card} in the gap.")
def shifts(hint, card, onto=None):
    return (
        bool(advised(hint).source) and advised(hint).is_laid and advised(hint)[3:] == (card, onto)
    )


@claim(
    "Put the {card} from its foundation back on the {card}.",
    "Put the {card} from its foundation back in the gap.",
)
def brings_down(hint, card, onto=None):
    return hint.advice.move[0] == "f" and advised(hint)[3:] == (card, onto)


@claim(
    "Look through the whole stock first. You can go through it again, and then you will know what "
    "is coming."
)
def leafs(hint):
    hint.notes["needs a pass"] = True
    goes_again = [*turnings(hint.game, hint.position)][-1].turnovers == 1
    return is_turning(hint) and not hint.position.turnovers and goes_again


@claim("Turn the waste over now, while you have no points to lose.")
def turns_over_for_nothing(hint):
    return is_turning_over(hint) and hint.position.points == 0 and price(hint) > 0


@claim("For the best score, the coach would stop here.")
def would_stop(hint):
    is_scored = hint.game.scoring != "none" and hint.advice.topic == "stop"
    return is_scored and Coach(hint.game).move(hint.position.as_seen()) is None


@claim("Turn the stock to see a new card.")
def shows_a_new_card(hint):
    return is_turning(hint) and unseen(advised(hint).after) < unseen(hint.position)


@claim("Leave the {card} and turn the stock. Not every card that fits helps.")
def passes_over(hint, card):
    return is_turning(hint) and hint.position.waste[-1] == card and fits(hint.position, card)


def is_turned_to(hint, card):
    """Turning alone brings it to the top, and then the coach plays it."""
    hint.notes["deed"] = deed = next(plan(hint))
    hint.notes["needs a pass"] = deed.before.turnovers > hint.position.turnovers
    return deed.card == card and deed.before == with_on_top(hint.game, hint.position, card)


claim("Turn the stock until the {card} is on top.")(
    lambda hint, card: is_turning(hint) and is_turned_to(hint, card)
)
claim("Turn the waste over, to get to the {card}.")(
    lambda hint, card: is_turning_over(hint) and is_turned_to(hint, card)
)


def of_the_deed(*texts):
    """Register a check that is handed the deed, in place of the hint."""

    def register(check):
        claim(*texts)(lambda hint, *values: check(hint.notes["deed"], *values))
        return check

    return register


of_the_deed("This turns up a hidden card.")(lambda deed: deed.turns_a_card)
of_the_deed("This turns up the last hidden card of its pile.")(
    lambda deed: deed.turns_a_card and len(deed.source.down) == 1
)
of_the_deed("This turns a card in the pile that hides the most.")(
    lambda deed: deed.turns_a_card and len(deed.source.down) > sorted(hidden(deed.before))[-2]
)
of_the_deed("An Ace starts a foundation, and is no use in the piles.")(
    lambda deed: deed.goes_up and deed.card.rank == ACE
)
of_the_deed("This uncovers the {card}.")(lambda deed, card: deed.left_behind[-1:] == (card,))
of_the_deed("It gets its foundation ready for the {card}.")(
    lambda deed, card: deed.after.goes_up(card) and not deed.before.goes_up(card)
)
of_the_deed("Playing it leaves one card fewer in the stock.")(lambda deed: deed.move[0] == "w")


@of_the_deed("The piles do not need it: any card that fits on it can go up instead.")
def is_not_needed(deed):
    fitting = children(deed.card)
    return deed.goes_up and all(deed.after.height(card.suit) >= card.rank - 1 for card in fitting)


@of_the_deed("This empties its pile.")
def empties(deed):
    return deed.after.columns[int(deed.move[1]) - 1] == ((), ())


@of_the_deed("This leaves a gap, which a King can fill.")
def leaves_a_gap(deed):
    kings = [card for card in DECK if card.rank == KING]
    return empties(deed) and any(lacks_a_place(deed.before, king) for king in kings)


@claim("It makes a place for the {card}", "It makes a place for the {card} or the {card}")
def makes_a_place(hint, *cards):
    """Each would fit, and either has need of a place or is put there by the coach."""
    deed = hint.notes["deed"]

    def has_a_use(card):
        is_put_there = first_later(hint, card, lambda later: later.onto == deed.card)
        return card.rank != ACE and (is_put_there or lacks_a_place(deed.before, card))

    is_new = deed.is_laid and not deed.source
    return is_new and all(card in children(deed.card) and has_a_use(card) for card in cards)


@claim("Then the {card} can rest on it, for 5 more points.")
def rests_for_points(hint, card):
    deed = hint.notes["deed"]

    def earns(later):
        return later.onto == deed.card and later.after.points == later.before.points + 5

    return first_later(hint, card, earns)


@claim("It earns 5 more points if it goes up by way of a pile.")
def earns_on_its_way(hint):
    deed = hint.notes["deed"]
    by_the_pile = hint.game.apply(deed.after, f"{deed.move[-2:]}-f")
    return by_the_pile.points == hint.game.apply(deed.before, "w-f").points + 5


@claim("Then the {card} can follow it up")
def follows_up(hint, card):
    deed = hint.notes["deed"]
    is_next = deed.goes_up and deed.after.goes_up(card) and card.suit == deed.card.suit
    return is_next and first_later(hint, card, lambda later: later.goes_up)


@claim("Then the {card} can come down too.")
def follows_down(hint, card):
    deed = hint.notes["deed"]
    is_freed = card in set(deed.after.foundation_tops()) - set(deed.before.foundation_tops())
    return is_freed and deed.is_laid and first_later(hint, card, lambda later: later.move[0] == "f")


@claim("This helps to free the {card} to go up")
def frees(hint, card):
    return card in hint.notes["deed"].left_behind and first_later(
        hint, card, lambda later: later.goes_up
    )


@claim("This helps to clear the {card} for the {card}")
def clears(hint, cleared, card):
    deed = hint.notes["deed"]
    from_elsewhere = cleared in deed.left_behind and card not in deed.source.up
    return from_elsewhere and first_later(hint, card, lambda later: later.onto == cleared)


@claim("This helps to make a gap for the {card}")
def makes_a_gap(hint, card):
    deed = hint.notes["deed"]
    fills_it = first_later(
        hint, card, lambda later: later.move.endswith(deed.move[:2]) and not later.onto
    )
    return fills_it and card not in deed.source.up


claim(".")(lambda hint: True)
claim(", which turns up a hidden card.")(lambda hint: hint.notes["later"].turns_a_card)


@claim("Taking it brings the {card} within reach.")
def brings_within_reach(hint, card):
    before, after = (with_on_top(hint.game, hint.notes["deed"][n], card) for n in (0, 2))
    return not before and bool(after)


@claim("Even so, this game looks lost.")
def looks_lost(hint):
    return search(hint.game, hint.position, Budget()).verdict == "unwinnable"


TIPS = Claims()


def tip(*texts):
    """Register a check of the guide's tip against the move that it advises."""
    return lambda check: TIPS.claim(*texts)(lambda hint: check(advised(hint)))


tip(
    "Get every card on to the four foundations, Ace to King in each suit. Drag the glowing card, "
    "or just tap it."
)(lambda deed: deed.card)
tip("An Ace starts a foundation. Always play one at once.")(
    lambda d: d.goes_up and d.card.rank == ACE
)
tip("Each foundation builds up by one, all in one suit.")(lambda deed: deed.goes_up)
tip("Piles build down by one, red on black and black on red. A run moves together.")(
    lambda deed: deed.onto and deed.card in children(deed.onto)
)
tip("Only a King can fill an empty space.")(lambda deed: deed.is_laid and not deed.onto)
tip("When nothing on the table helps, look for a card in the stock.")(
    lambda deed: deed.move == "d" and deed.before.stock
)
tip("When the stock is empty, tap its place to go through the cards again.")(
    lambda deed: deed.move == "d" and not deed.before.stock
)
tip("The top card of the waste plays like any other: one lower, other colour.")(
    lambda deed: deed.move[0] == "w" and deed.onto and deed.card in children(deed.onto)
)
TIPS.claim("Some moves are worth making only for the move that they allow.")(
    lambda hint: "Later, " in hint.advice.reason
)
TIPS.claim("Undo a few moves and try another way, or start the guide again.")(
    lambda hint: not hint.advice.move
)


KLONDIKES = [
    Klondike(),
    Klondike(draw=1),
    Klondike(scoring="standard"),
    Klondike(draw=1, scoring="standard"),
    Klondike(scoring="vegas"),
    Klondike(draw=1, passes=3, scoring="standard"),
    Klondike(draw=1, scoring="vegas"),
]
# Only the King of spades can take a Queen off the hidden cards, and the score is 0.
KING_MUST_COME_DOWN = (
    Klondike(scoring="standard"),
    klondike("TC TD TH KC|QH / JC JD JH|QD / KD QC / KH", home="9C 9D 9H KS"),
)
TWO_MUST_COME_DOWN = (
    Klondike(),
    Klondike().read(
        "stock: 9D | waste: TS | foundations: 2D 5H 4S | t1: KH QS JD TC 9H 8S 7H 6S"
        " | t2: <JS> KC QD JC TD 9S 8H 7S 6H 5S | t3: KS QH | t4: 8C 7D 6C 5D 4C 3D 2C"
        " | t5: <AC> TH 9C 8D 7C 6D 5C 4D 3C | t6: <KD> <JH> QC | t7: - | pass: 16"
    ),
)
GAMES = {
    "klondike": GameClaims(
        BY_THUMB,
        TIPS,
        KLONDIKES,
        deals=[*range(28), 42],
        rare_positions=[KING_MUST_COME_DOWN, TWO_MUST_COME_DOWN],
        coach=BY_THE_COACH,
        coach_deals=[*range(17), 23, 29, 68],
    )
}
