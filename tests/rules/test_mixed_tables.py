"""Chosen tables, and the mixed table."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

from tallydeck import BadInput, IllegalMove, War
from tallydeck.coaches.war import choose_move
from tallydeck.games.war.decks import DECKS
from tallydeck.games.war.mixed import meter, ways_to_make
from tallydeck.games.war.position import SeatFacts
from tallydeck.play.war.deals import war_deal
from tallydeck.play.war.seat_facts import facts_at, fitted
from tallydeck.store.documents import Seat
from tallydeck.tutor.learner import Learner
from tallydeck.wording import explain

WORTH = {
    "addition": lambda a, b: a + b,
    "subtraction": lambda a, b: abs(a - b),
    "product": lambda a, b: a * b,
    "fraction": lambda a, b: Fraction(min(a, b), max(a, b)),
    "division": lambda _, b: b,
}
OPERATIONS = "addition", "subtraction", "product", "division"


def own(variant=None, *tables, highest=None):
    return Seat("fox", variant=variant, tables=tables, highest=highest)


def start(game, seats, number=1, practice=False):
    game = fitted(game, 10, seats)
    deal = war_deal(game, 10, [Learner()] if practice else None, number, seats)
    return game, game.start_with(deal, facts_at(game, 10, seats), practice)


def played(game, position, moves):
    """Each position, with every answer right. A count is followed by playing on."""
    for _ in range(moves):
        yield position
        if due := game.to_act(position):
            view, variant = game.view(position, due[0]), game.variant_at(position, due[0])
            position = game.apply(position, choose_move(variant, view, due[0], "top"), due[0])
        elif position.counted:
            position = game.apply(position, "play-on")
        else:
            return


def share_won(one, other):
    """Of decided skirmishes, exactly."""
    mine, theirs = ([(meter(f, v), n) for v, n in ways_to_make(f).items()] for f in (one, other))
    pairs = [(a > b, m * n) for (a, m), (b, n) in product(mine, theirs) if a != b]
    return Fraction(sum(ways for won, ways in pairs if won), sum(ways for _, ways in pairs))


@pytest.mark.parametrize("variant", WORTH)
def test_a_meter_is_the_share_of_the_decks_hands_that_are_beaten(variant):
    values = Counter(WORTH[variant](a.rank, b.rank) for a, b in permutations(DECKS["standard"], 2))
    for value, equal in values.items():
        beaten = sum(ways for other, ways in values.items() if other < value)
        assert meter(SeatFacts(variant), Fraction(value)) == (beaten + Fraction(equal, 2)) / 1560


def test_any_two_operations_win_from_48_6_to_51_4_per_cent():
    facts = map(SeatFacts, [*WORTH, "improper-fraction", "missing-addend"])
    shares = [share_won(*pair) for pair in permutations(facts, 2)]
    assert [round(100 * float(end(shares)), 1) for end in (min, max)] == [48.6, 51.4]


def test_chosen_tables_and_ranges_are_nearly_as_fair():
    facts = [
        SeatFacts(name, "twelve", highest) for name in OPERATIONS for highest in (5, 7, 10, 12)
    ]
    for name, tables in product(OPERATIONS, [(2,), (7,), (10,), (2, 5, 10), (6, 7, 8)]):
        facts.append(SeatFacts(name, tables=tables))
    lead = max(abs(share_won(*pair) - Fraction(1, 2)) for pair in combinations(facts, 2))
    assert round(100 * float(lead), 1) == 4.5


def test_the_fuller_meter_wins_and_nobody_points():
    game, facts = War("addition"), [SeatFacts("addition"), SeatFacts("product")]
    position = game.apply(game.start_with("9H 8S AS AS\n6C 4D AS AS", facts), "answer 17", 1)
    assert game.view(position, 1).seats[0].hand.meter is None
    last = game.view(game.apply(position, "answer 24", 2)).last
    assert (last.best, [hand.value for hand in last.hands]) == ((1,), ["17", "24"])
    assert last.hands[0].meter > 0.9 > 0.6 > last.hands[1].meter


def test_equal_meters_battle():
    game, facts = War("product"), [SeatFacts("product", tables=(n,)) for n in (2, 9)]
    position = game.start_with("2H 8S 2S 3S 2S 4S\n9C 8D 9S AS 9S 5S", facts)
    position = game.apply(game.apply(position, "answer 16", 1), "answer 72", 2)
    assert (position.last.result, position.battles) == ("battle", 1)


def test_a_fraction_is_given_in_lowest_terms_and_copying_it_is_no_try():
    game, facts = War("fraction"), [SeatFacts("fraction"), SeatFacts("product")]
    position = game.start_with("8H 6S\n6C 4D", facts)
    with pytest.raises(IllegalMove) as refused:
        game.apply(position, "answer 6/8", 1)
    assert explain(refused.value).endswith("Divide top and bottom by 2.")
    with pytest.raises(IllegalMove):
        game.apply(position, "point 1", 1)
    for written in ("3/4", "0.75"):
        assert game.apply(position, f"answer {written}", 1).players[0].right_first == 1


@pytest.mark.parametrize("practice", [False, True])
@pytest.mark.parametrize(
    "seats",
    [
        [own("product", 7)] * 2,
        [own("division", 7), own("addition", highest=5), own("fraction")],
        [own("integer-product", 7), own("missing-addend", 12)],
    ],
)
def test_every_hand_has_its_seven_through_battles_and_reshuffles(seats, practice):
    seen = set()
    for number in range(6):
        game, first = start(War("product", players=len(seats)), seats, number, practice)
        dealt = sum(len(player.deck) + 2 for player in first.players)
        for position in played(game, first, 300):
            piles = [(p.deck, p.prisoners, p.down, p.hand.cards) for p in position.players]
            held = sum(len(pile) for each in piles for pile in each)
            assert held + len(position.stake + position.centre) == dealt
            if numbers := game.view(position, 0).seats[0].hand.numbers:
                assert 7 in map(abs, numbers[:1] if seats[0].variant == "division" else numbers)
            if seats[1].highest:
                assert all(card.rank <= 5 for card in position.players[1].hand.cards)
            seen |= {("battle", position.battles > 0), ("again", position.players[0].reshuffled)}
    assert {("battle", True), ("again", True)} <= seen


def test_a_table_is_asked_whole_before_any_fact_comes_again():
    game, position = start(War("division"), [own(None, 12)] * 2)
    cards = position.players[0].hand.cards + position.players[0].deck
    assert (game.deck, len(cards), position.mixed) == ("twelve", 48, False)
    assert {card.rank for card in cards[::2]} == {12}
    assert sorted(card.rank for card in cards[1:24:2]) == [*range(1, 13)]


def test_decks_are_cut_to_the_shortest_and_only_one_seat_gets_the_queens():
    _, position = start(War("addition"), [own(), own("product", highest=12)])
    decks = [player.hand.cards + player.deck for player in position.players]
    assert [(len(deck), max(deck).rank) for deck in decks] == [(40, 10), (40, 12)]


def test_seats_that_all_choose_one_game_make_a_traditional_table():
    game, position = start(War("addition"), [own("fraction")] * 2, number=7)
    assert position == game.start(War("fraction").deal(7))


@pytest.mark.parametrize(
    ("game", "seats", "reason"),
    [
        (War("product", trumps=True), [own(None, 7)] * 2, "Trumps"),
        (War("fraction"), [own(None, 7)] * 2, "no tables"),
        (War("wild"), [own(), own("product")], "two cards"),
        (War("product", deck="challenge"), [own(None, 2)] * 2, "3 to 9"),
        (War("product"), [own(), own("poker")], "the variant"),
    ],
)
def test_what_cannot_be_dealt_is_refused(game, seats, reason):
    with pytest.raises(BadInput, match=reason):
        start(game, seats)
