"""What each hint in Calculation, Sir Tommy and Betsy Ross claims, checked by the plain rules."""

from dataclasses import replace
from functools import cache

from tallydeck import BetsyRoss, Calculation, SirTommy
from tallydeck.cards import ACE, KING
from tallydeck.coaches.expert.betsy_ross.coach import win_from
from tallydeck.games.solitaire import replaced
from tests.coaches.claims import Claims, GameClaims
from tests.coaches.test_calculation import can_be_followed, most_cards_up
from tests.positions import play


def view(hint):
    return hint.game.view(hint.position)


def transfer(hint):
    return next(each for each in view(hint).moves if each.move == hint.advice.move)


def goes_up(hint):
    return transfer(hint).target.startswith("f")


def rank_moved(hint):
    source, position = transfer(hint).source, hint.position
    if source == "s":
        return position.stock[0].rank
    return (position.waste if source == "w" else position.wastes[int(source[1]) - 1])[-1].rank


def target(hint):
    """The ranks of the pile that the card goes on."""
    name, position = transfer(hint).target, hint.position
    return [
        card.rank
        for card in (position.foundations if name[0] == "f" else position.wastes)[int(name[1]) - 1]
    ]


def wastes(hint):
    return [[card.rank for card in waste] for waste in hint.position.wastes]


def still_needed(hint):
    """Each foundation's step, and the ranks that it has yet to take."""
    counts = zip(view(hint).sequences.values(), hint.position.foundations, strict=True)
    return [(ranks[0], list(ranks[len(built) :])) for ranks, built in counts]


def names_one_pile(hint, step):
    return [each for each, _ in still_needed(hint)].count(step) == 1


def needs_of(hint, step):
    (ranks,) = [ranks for each, ranks in still_needed(hint) if each == step]
    return ranks


def gap(ranks, first, later):
    """How many places after one rank the other comes, if both come."""
    return ranks.index(later) - ranks.index(first) if {first, later} <= {*ranks} else 0


def parks(hint, rank):
    return not goes_up(hint) and rank_moved(hint) == rank


def builds(hint, rank, step):
    on_that_pile = names_one_pile(hint, step) and transfer(hint).target == f"f{step}"
    return on_that_pile and rank_moved(hint) == rank


def nothing_fits(hint):
    return not any(each.target.startswith("f") for each in view(hint).moves)


ANY = Claims()


@ANY.claim("No move is left.")
def is_lost(hint):
    return not hint.advice.move and hint.game.outcome(hint.position) == "lost"


BY_STEPS = Claims(ANY)


@BY_STEPS.claim("The {rank} fits the +{n} pile: {n} + {n} = {n}.")
def adds(hint, rank, step, top, added, total):
    return (
        builds(hint, rank, step)
        and (top, added) == (target(hint)[-1], step)
        and top + step == total == rank
    )


@BY_STEPS.claim("The {rank} fits the +{n} pile: {n} + {n} = {n}, and {n} − 13 = {n}.")
def wraps(hint, rank, step, top, added, total, again, rest):
    is_right = top + step == total == again and total - 13 == rest == rank
    return builds(hint, rank, step) and (top, added) == (target(hint)[-1], step) and is_right


STARTING = Claims()
STARTING.claim("The {rank} starts the +{n} pile.")(
    lambda hint, rank, step: builds(hint, rank, step) and not target(hint)
)

PARKING = Claims()


@PARKING.claim("Kings go last, so give them one pile.")
def gathers_kings(hint):
    kings_piles = [waste for waste in wastes(hint) if set(waste) <= {KING}]
    return parks(hint, KING) and target(hint) == max(kings_piles, key=len)


@PARKING.claim("A King blocks every lower card under it, so put it where it blocks fewest.")
def blocks_fewest(hint):
    def blocked(waste):
        return sum(rank < KING for rank in waste)

    return parks(hint, KING) and 0 < blocked(target(hint)) == min(map(blocked, wastes(hint)))


@PARKING.claim("On an empty pile the {rank} covers nothing.")
def covers_nothing(hint, rank):
    return parks(hint, rank) and not target(hint)


def is_shortest_of_the_unsuited(hint, rank, piles):
    def suits(waste):
        return not waste or any(gap(ranks, rank, waste[-1]) > 0 for _, ranks in still_needed(hint))

    is_shortest = target(hint) in piles and len(target(hint)) == min(map(len, piles))
    return parks(hint, rank) and is_shortest and not any(map(suits, piles))


@PARKING.claim("No pile suits the {rank}, so put it where it covers least.")
def has_no_good_place(hint, rank):
    return is_shortest_of_the_unsuited(hint, rank, wastes(hint))


@PARKING.claim(
    "Keep the Kings’ pile for the Kings to come. No other pile suits the {rank}, so take the "
    "shortest of those."
)
def spares_the_kings(hint, rank):
    others = [waste for waste in wastes(hint) if set(waste) != {KING}]
    more_to_come = any(card.rank == KING for card in hint.position.stock)
    return (
        more_to_come and others != wastes(hint) and is_shortest_of_the_unsuited(hint, rank, others)
    )


def covers(hint, rank, covered):
    return parks(hint, rank) and target(hint)[-1:] == [covered]


CALCULATION = Claims(BY_STEPS, STARTING, PARKING)
CALCULATION.claim("The +{n} pile needs the {rank} just before the {rank} it will cover.")(
    lambda hint, step, *ranks: covers(hint, *ranks) and gap(needs_of(hint, step), *ranks) == 1
)
CALCULATION.claim("The +{n} pile needs the {rank} before the {rank} it will cover.")(
    lambda hint, step, *ranks: covers(hint, *ranks) and gap(needs_of(hint, step), *ranks) > 1
)

BY_ONES = Claims(ANY)
BY_ONES.claim("The Ace starts a foundation.")(
    lambda hint: goes_up(hint) and rank_moved(hint) == ACE and not target(hint)
)
BY_ONES.claim("The {rank} can go up: it comes after the {rank}.")(
    lambda hint, rank, top: (
        goes_up(hint) and rank_moved(hint) == rank == top + 1 and target(hint)[-1] == top
    )
)
BY_ONES.claim("A foundation needs the {rank} just before the {rank} it will cover.")(
    lambda hint, *ranks: (
        covers(hint, *ranks) and any(gap(needs, *ranks) == 1 for _, needs in still_needed(hint))
    )
)
BY_ONES.claim("A foundation needs the {rank} before the {rank} it will cover.")(
    lambda hint, *ranks: (
        covers(hint, *ranks) and any(gap(needs, *ranks) > 1 for _, needs in still_needed(hint))
    )
)
SIR_TOMMY = Claims(BY_ONES, PARKING)


def turns(hint):
    return transfer(hint).source == "stock"


def turns_over(hint):
    return transfer(hint).target == "stock"


BETSY_ROSS = Claims(BY_STEPS)
BETSY_ROSS.claim("Nothing fits, so turn the next card.")(
    lambda hint: turns(hint) and nothing_fits(hint)
)
BETSY_ROSS.claim("Turn the waste over, and go through it again.")(turns_over)

BY_THE_COACH = Claims(BY_STEPS, STARTING)
claim = BY_THE_COACH.claim


@claim("This game looks lost. This move should get the most cards up.")
def looks_lost(hint):
    """It is a guess while cards are unseen, and exact from then on."""
    game, position = hint.game, hint.position
    if position.stock:
        return not any(hint.advice.chances.values())
    after = game.apply(position, hint.advice.move)
    return most_cards_up(game, after) == most_cards_up(game, position) < 52


@claim("The {rank} from the waste can follow it.")
def can_follow(hint, rank):
    after = hint.game.apply(hint.position, hint.advice.move)
    is_bare = any(waste and waste[-1].rank == rank for waste in after.wastes)
    return is_bare and after.needed(int(hint.advice.move[-1])) == rank


def is_meant_for(hint, rank, step):
    """The card is parked, and the plan can be followed with it kept for that foundation."""
    hint.notes["step"], pile = step, transfer(hint).target
    labels = [(*steps, step) if name == pile else steps for name, steps in hint.advice.plan.items()]
    after = hint.game.apply(hint.position, hint.advice.move)
    return parks(hint, rank) and can_be_followed(replace(after, stock=()), labels)


def fitting_steps(hint, rank):
    return [step for step, ranks in still_needed(hint) if ranks[:1] == [rank]]


@claim("Keep this {rank} for the +{n} pile")
def keeps(hint, rank, step):
    return is_meant_for(hint, rank, step) and not fitting_steps(hint, rank)


@claim("This {rank} fits now, but save it for the +{n} pile")
def holds_back(hint, rank, step):
    fitting = fitting_steps(hint, rank)
    return is_meant_for(hint, rank, step) and bool(fitting) and step not in fitting


@claim("This {rank} fits the +{n} pile, but it can wait here until you see the next card.")
def waits(hint, rank, step):
    has_next = len(hint.position.stock) > 1
    return is_meant_for(hint, rank, step) and step in fitting_steps(hint, rank) and has_next


def gap_below(hint, covered):
    if (
        target(hint)[-1] != covered
        or hint.advice.plan[transfer(hint).target][-1] != hint.notes["step"]
    ):
        return 0
    return gap(needs_of(hint, hint.notes["step"]), rank_moved(hint), covered)


def is_for_another(hint, covered, step):
    is_planned = hint.advice.plan[transfer(hint).target][-1] == step != hint.notes["step"]
    return target(hint)[-1] == covered and is_planned and covered in needs_of(hint, step)


claim(": on an empty pile it covers nothing.")(lambda hint: not target(hint))
claim(": Kings go last, and on an empty pile it covers nothing.")(
    lambda hint: parks(hint, KING) and not target(hint)
)
claim(": it covers a King, and Kings go last.")(lambda hint: target(hint)[-1] == KING)
claim(": it lies on the {rank} that follows it.")(lambda hint, rank: gap_below(hint, rank) == 1)
claim(", which needs it before the {rank} that it covers.")(
    lambda hint, rank: gap_below(hint, rank) > 1
)
claim(". The {rank} below is for the +{n} pile, which can wait.")(is_for_another)
claim(". Finish that pile before the +{n} pile takes the {rank} below.")(
    lambda hint, step, rank: parks(hint, KING) and is_for_another(hint, rank, step)
)


@claim(". The {rank} below has longer to wait, for the +{n} pile.")
def has_longer_to_wait(hint, covered, step):
    own_wait = needs_of(hint, hint.notes["step"]).index(rank_moved(hint))
    return is_for_another(hint, covered, step) and needs_of(hint, step).index(covered) > own_wait


def could_still_be_won(position):
    """At Sir Tommy, if each card of the stock came just when it was wanted."""

    @cache
    def finishes(heights, piles):
        for place, height in enumerate(heights):
            raised = tuple(sorted(replaced(heights, place, height + 1)))
            wanted = sum(other <= height for other in heights) * (height < KING)
            if wanted > sum(pile.count(height + 1) for pile in piles) and finishes(raised, piles):
                return True
            for n, pile in enumerate(piles):
                if pile[-1:] == (height + 1,) and finishes(raised, replaced(piles, n, pile[:-1])):
                    return True
        return not any(piles)

    piles = tuple(tuple(card.rank for card in waste) for waste in position.wastes)
    return finishes(tuple(map(len, position.foundations)), piles)


def after_move(hint):
    return hint.game.apply(hint.position, hint.advice.move)


SIR_TOMMY_COACH = Claims(BY_ONES)
SIR_TOMMY_COACH.claim("This game looks lost. This move should get the most cards up.")(looks_lost)
SIR_TOMMY_COACH.claim("On an empty pile the {rank} covers nothing.")(covers_nothing)
SIR_TOMMY_COACH.claim("Put the {rank} on another of its rank, since either can go first.")(
    lambda hint, rank: covers(hint, rank, rank)
)
SIR_TOMMY_COACH.claim("Put the {rank} on the {rank}, which can wait for a later foundation.")(
    lambda hint, rank, covered: (
        covers(hint, rank, covered) and covered < rank and could_still_be_won(after_move(hint))
    )
)
SIR_TOMMY_COACH.claim("This {rank} fits now, but save it for later.")(
    lambda hint, rank: parks(hint, rank) and bool(fitting_steps(hint, rank)) and rank != ACE
)


@SIR_TOMMY_COACH.claim("This {rank} fits now, but it can wait here until you see the next card.")
def waits_for_the_next(hint, rank):
    has_next = len(hint.position.stock) > 1
    return parks(hint, rank) and bool(fitting_steps(hint, rank)) and rank != ACE and has_next


BETSY_ROSS_COACH = Claims(BETSY_ROSS)
BETSY_ROSS_COACH.claim("This game looks lost.")(lambda hint: not any(hint.advice.chances.values()))


def passes_over(hint, rank):
    fits = hint.position.waste[-1].rank == rank and bool(fitting_steps(hint, rank))
    return fits and hint.advice.move == "d"


@BETSY_ROSS_COACH.claim("This {rank} fits now, but the cards seen so far suggest saving it.")
def saves_on_a_guess(hint, rank):
    chances = dict(hint.advice.chances)
    is_likeliest = chances.pop("d") > max(chances.values())
    return passes_over(hint, rank) and is_likeliest and not hint.position.turnovers


def place_in_the_win(hint):
    """The foundation that the top card goes to, in the solver's win after the advised move."""
    game, card, position = hint.game, hint.position.waste[-1], after_move(hint)
    won = play(game, position, " ".join(win_from(game, position)))
    assert game.outcome(won) == "won"
    return next(step for step, pile in enumerate(won.foundations, 1) if card in pile)


BETSY_ROSS_COACH.claim("This {rank} fits now, but save it for the +{n} pile.")(
    lambda hint, rank, step: (
        passes_over(hint, rank) and place_in_the_win(hint) == step not in fitting_steps(hint, rank)
    )
)


def counts_in(hint, *steps):
    return tuple(step for step, _ in still_needed(hint)) == steps


WRAPPING_TIP = Claims()
WRAPPING_TIP.claim(
    "Jack is 11, Queen 12 and King 13. Past 13, take 13 away, like hours on a clock."
)(lambda hint: goes_up(hint) and rank_moved(hint) < target(hint)[-1])

PARKING_TIPS = Claims()
PARKING_TIPS.claim("The top card of a waste pile can go up at any time, but nowhere else.")(
    lambda hint: goes_up(hint) and transfer(hint).source != "s"
)
PARKING_TIPS.claim("A card that fits no foundation waits on a waste pile. You choose which.")(
    lambda hint: nothing_fits(hint) and len(view(hint).moves) > 1
)
PARKING_TIPS.claim("The last card parked is the first to leave, so stack them in reverse order.")(
    lambda hint: any(gap(r, rank_moved(hint), target(hint)[-1]) > 0 for _, r in still_needed(hint))
)
PARKING_TIPS.claim("Every foundation ends on a King, so a card under a King waits a long time.")(
    lambda hint: parks(hint, KING)
)
PARKING_TIPS.claim("Sometimes every choice blocks something. Keep the damage small.")(
    lambda hint: nothing_fits(hint) and all(wastes(hint))
)
PARKING_TIPS.claim("Undo a few moves and park differently, or start the guide again.")(is_lost)

CALCULATION_TIPS = Claims(PARKING_TIPS, WRAPPING_TIP)
CALCULATION_TIPS.claim(
    "Build all four foundations up to the King. They count on in 1s, 2s, 3s and 4s, and suits "
    "never matter. Drag the glowing card, or tap where it should go."
)(lambda hint: counts_in(hint, 1, 2, 3, 4) and transfer(hint).source == "s")


@CALCULATION_TIPS.claim(
    "This game is “Play it if it fits”, so it must go up. In “Free choice” you could park it for "
    "another foundation."
)
def must_go_up(hint):
    free = replace(hint.game, must_play=False).legal_moves(hint.position)
    return goes_up(hint) and "s-w1" in set(free) - set(hint.game.legal_moves(hint.position))


SIR_TOMMY_TIPS = Claims(PARKING_TIPS)
SIR_TOMMY_TIPS.claim(
    "Build four foundations from Ace to King, in any suits. Cards that do not fit yet wait on the "
    "waste piles. Drag the glowing card, or tap where it should go."
)(lambda hint: counts_in(hint, 1, 1, 1, 1) and transfer(hint).source == "s")
SIR_TOMMY_TIPS.claim("Each foundation takes the next rank up.")(
    lambda hint: goes_up(hint) and rank_moved(hint) == len(target(hint)) + 1
)

BETSY_ROSS_TIPS = Claims(WRAPPING_TIP)
BETSY_ROSS_TIPS.claim(
    "Build all four foundations up to the King. They count on in 1s, 2s, 3s and 4s, and suits "
    "never matter. Tap the stock to turn a card."
)(lambda hint: counts_in(hint, 1, 2, 3, 4) and turns(hint))
BETSY_ROSS_TIPS.claim(
    "Only the top card of the waste can be played. Playing it shows any card beneath."
)(lambda hint: goes_up(hint) and transfer(hint).source == "w")
BETSY_ROSS_TIPS.claim("A card that does not fit stays in the waste, under the next one.")(
    lambda hint: turns(hint) and nothing_fits(hint)
)
BETSY_ROSS_TIPS.claim("You go through the cards three times in all, always in the same order.")(
    lambda hint: turns_over(hint) and hint.game.passes == 3
)
BETSY_ROSS_TIPS.claim("Undo a few moves and choose differently, or start the guide again.")(is_lost)


def far_from_the_king():
    game = Calculation(piles=2)
    deal = " ".join("K3468TQA33" + "AA2224455556667777888999" + "9TTTJJJJQQQKKK")
    return game, play(game, game.start(deal), "s-w1 s-w2" + " s-f2" * 7)


CALCULATIONS = [
    Calculation(),
    Calculation(piles=3),
    Calculation(piles=3, starters=False),
    Calculation(must_play=True),
    Calculation(piles=2),
    Calculation(piles=6, starters=False),
]
GAMES = {
    "calculation": GameClaims(
        CALCULATION,
        CALCULATION_TIPS,
        CALCULATIONS,
        rare_positions=[far_from_the_king()],
        coach=BY_THE_COACH,
        coach_deals=range(6, 15),
    ),
    "sir-tommy": GameClaims(
        SIR_TOMMY,
        SIR_TOMMY_TIPS,
        [SirTommy(piles=piles) for piles in (2, 4, 6)],
        coach=SIR_TOMMY_COACH,
        coach_deals=range(6),
    ),
    "betsy-ross": GameClaims(
        BETSY_ROSS,
        BETSY_ROSS_TIPS,
        [BetsyRoss(passes=passes) for passes in (1, 3, 5)],
        coach=BETSY_ROSS_COACH,
        coach_deals=range(21),
    ),
}
