"""War's options, and the players' moves: answering, pointing and leaving."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, get_args

from tallydeck.arithmetic.goals import merit
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.legality import OPERATIONS, legal_value
from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.repair import nearest_legal
from tallydeck.arithmetic.tree import Expression, Ops, write
from tallydeck.arithmetic.values import is_within, readings, write_value
from tallydeck.cards import Card, Shuffler, write_cards
from tallydeck.errors import IllegalMove, Reason, bad_input, quoted, require_one_of
from tallydeck.games.outcome import Outcome
from tallydeck.games.war import dealing, trumps
from tallydeck.games.war.chosen_facts import as_dealt
from tallydeck.games.war.decks import DECKS, SEATS, DeckName, read_war_cards, read_war_decks
from tallydeck.games.war.mixed import variant_of
from tallydeck.games.war.position import Ending, Player, SeatFacts, WarPosition
from tallydeck.games.war.variants import VARIANTS, Variant
from tallydeck.games.war.views import WarView, view_of
from tallydeck.language import gettext

Answers = Literal["practice", "strict"]
LARGEST_ASKED = 10_000
"""Past this, above or below the bar, a player is not asked for a wild value."""


@dataclass(frozen=True, slots=True)
class War:
    """The rules of one War variant. `hand=None` is the variant's usual size.

    >>> War("wild").check("3S 4H 9C", "3*(4+9)")
    Fraction(39, 1)
    """

    variant: str = "basic"
    _: KW_ONLY
    players: int = 2
    hand: int | None = None
    deck: DeckName = "standard"
    ops: Ops = "anything"
    ending: Ending = "count"
    answers: Answers = "practice"
    compare: bool = True
    trumps: bool = False

    def __post_init__(self) -> None:
        require_one_of(gettext("the variant"), self.variant, VARIANTS)
        variant = self.variant_rules
        name = gettext(variant.name)
        require_one_of("players", self.players, SEATS)
        if self.hand is not None:
            require_one_of(gettext("the hand in {name}", name=name), self.hand, variant.hands)
        require_one_of("deck", self.deck, DECKS)
        require_one_of("ops", self.ops, OPERATIONS)
        require_one_of("ending", self.ending, get_args(Ending))
        require_one_of("answers", self.answers, get_args(Answers))
        require_one_of("compare", self.compare, (True, False))
        offered = variant.form_rules.trumps_offered
        require_one_of(gettext("trumps in {name}", name=name), self.trumps, offered)

    @property
    def variant_rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def hand_size(self) -> int:
        return self.hand or self.variant_rules.hands[0]

    @property
    def operations(self) -> tuple[str, ...]:
        return self.variant_rules.form_rules.operations(self.ops)

    def deal(self, number: int) -> str:
        """A line for each player's deck."""
        shuffler = Shuffler.for_deal("war", number)
        decks = (shuffler.shuffled(DECKS[self.deck]) for _ in range(self.players))
        return "\n".join(map(write_cards, decks))

    def start(self, deal: str) -> WarPosition:
        return self.start_with(deal, ())

    def start_with(
        self, deal: str, facts: Sequence[SeatFacts], practice: bool = False
    ) -> WarPosition:
        """`facts` has each seat's own, or at a traditional table none."""
        decks = self.read_decks(deal)
        if len(decks) != self.players:
            raise bad_input(
                "{players} players need a deck each, and there are {count}",
                players=self.players,
                count=len(decks),
            )
        key = Shuffler.from_text("\n".join(map(write_cards, decks))).word()
        players = [Player(seat, deck) for seat, deck in enumerate(decks, 1)]
        for n, own in enumerate(facts):
            players[n] = replace(players[n], facts=as_dealt(own, decks[n], practice))
        first = WarPosition(
            tuple(players), self.ending, key, trumps=self.trumps, mixed=len(set(facts)) > 1
        )
        return dealing.turn_up(first, self.variant_rules, self.hand_size)

    def view(self, position: WarPosition, seat: int = 1) -> WarView:
        """What a seat may see. Seat 0 is an onlooker, who sees nobody's work."""
        return view_of(position, self.variant_rules, self.hand_size, seat, self.to_act(position))

    def variant_at(self, position: WarPosition, seat: int) -> Variant:
        return variant_of(position.players[seat - 1], self.variant_rules)

    def to_act(self, position: WarPosition) -> tuple[int, ...]:
        if position.phase == "answer":
            return tuple(p.seat for p in position.playing if not p.hand.answered)
        if position.phase == "choose":
            return tuple(p.seat for p in position.playing if not p.chosen)
        return {"call": (position.caller,), "compare": (position.pointer,)}.get(position.phase, ())

    def outcome(self, position: WarPosition) -> Outcome:
        return "won" if position.phase == "over" else "playing"

    def apply(self, position: WarPosition, move: str, seat: int = 1) -> WarPosition:
        """The position after a move. A wrong answer is a legal move; an unreadable one is not."""
        verb, _, rest = " ".join(move.split()).partition(" ")
        verb = verb.lower()
        if verb in ("concede", "stop", "play-on") and not rest:
            return self._steer(position, verb, seat)
        if verb not in ("answer", "build", "point", "call", "play"):
            raise bad_input(
                "{move} is not a move: write answer 12, build 3*(4+9), point 2, point tie,"
                " call low, play 1 3, concede, stop or play-on",
                move=quoted(move),
            )
        if position.phase == "over":
            raise IllegalMove(Reason.GAME_OVER)
        if seat not in self.to_act(position):
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        if verb in ("call", "play") or position.phase in ("call", "choose"):
            return self._decide(position, position.players[seat - 1], verb, rest.lower())
        pointing = self.variant_at(position, seat).points_in(position.phase)
        if pointing != (verb == "point"):
            raise IllegalMove(Reason.POINT_INSTEAD if pointing else Reason.ANSWER_INSTEAD)
        work = {"answer": self._answer, "build": self._build, "point": self._point}[verb]
        return work(position, position.players[seat - 1], rest)

    def check(self, cards: str, expression: str) -> Value:
        """The exact value of a wild expression for a hand, or an error saying why it has none."""
        return self._judge(self.read_hand(cards), expression)[1]

    def read_hand(self, cards: str) -> tuple[Card, ...]:
        hand = read_war_cards(cards, self.deck, self.variant_rules.signed)
        sizes = self.variant_rules.hands if self.hand is None else (self.hand,)
        require_one_of(
            gettext("the number of cards in {name}", name=self.variant_rules.name), len(hand), sizes
        )
        return hand

    def read_decks(self, deal: str) -> list[tuple[Card, ...]]:
        return read_war_decks(deal, self.deck, self.variant_rules.signed)

    def _judge(self, hand: Sequence[Card], text: str) -> tuple[Expression, Value]:
        self.variant_rules.form_rules.allow_building()
        tree, numbers = parse(text), self.variant_rules.numbers(hand)
        try:
            value = legal_value(tree, numbers, self.ops)
            write_value(value)  # Even its rough size may be out of reach.
            return tree, value
        except IllegalMove as refusal:
            refusal.details["suggestion"] = write(nearest_legal(tree, numbers, self.ops))
            raise

    def _decide(self, position: WarPosition, player: Player, verb: str, text: str) -> WarPosition:
        if (position.phase, verb) == ("call", "call"):
            return trumps.call(position, self.variant_rules, text)
        if (position.phase, verb) == ("choose", "play"):
            return self._advance(trumps.choose(position, player, self.hand_size, text))
        reasons = {"call": Reason.CALL_FIRST, "choose": Reason.CHOOSE_FIRST}
        raise IllegalMove(reasons.get(position.phase, Reason.NOTHING_TO_DECIDE))

    def _build(self, position: WarPosition, player: Player, text: str) -> WarPosition:
        tree, value = self._judge(player.hand.cards, text)
        self._require_order(value, [p for p in position.playing if p.seat != player.seat])
        too_long_to_ask = not is_within(value, LARGEST_ASKED)
        hand = replace(
            player.hand, expression=tree, value=value, answered=too_long_to_ask, wrong=None
        )
        return self._advance(position.with_player(replace(player, hand=hand)))

    def _require_order(self, value: Value, rivals: Sequence[Player]) -> None:
        """Refuse a value that cannot be ranked against one that came before it."""
        for rival in rivals:
            if rival.hand.value is not None:
                sorted(merit(each, self.variant_rules.goal) for each in (value, rival.hand.value))

    def _answer(self, position: WarPosition, player: Player, text: str) -> WarPosition:
        if player.hand.value is None:
            raise IllegalMove(Reason.EXPRESSION_FIRST)
        if right := player.hand.value in readings(text):
            self.variant_at(position, player.seat).form_rules.allow_writing(text)
        return self._mark(position, player, text, right)

    def _point(self, position: WarPosition, player: Player, text: str) -> WarPosition:
        choices = {"tie": None} | {str(other.seat): other.seat for other in position.playing}
        if text.lower() not in choices:
            raise IllegalMove(Reason.NO_SUCH_HAND)
        as_answer = position.phase == "answer"
        best = dealing.best_seats(position, self.variant_rules, everyone=as_answer)
        right = choices[text.lower()] == (best[0] if len(best) == 1 else None)
        if as_answer:
            return self._mark(position, player, text.lower(), right)
        # Only one player has the turn to point, so a slip costs no cards, even under strict rules.
        position = position.with_player(_tried(player, text.lower(), right))
        return dealing.settle(position, self.variant_rules, self.hand_size) if right else position

    def _mark(self, position: WarPosition, player: Player, given: str, right: bool) -> WarPosition:
        player = _tried(player, given, right)
        if right or self.answers == "strict":
            # Kept apart from `wrong`, whose place a slip in pointing may take.
            struck = None if right else given
            hand = replace(player.hand, answered=True, counts=right, misses=0, struck_out=struck)
            player = replace(player, hand=hand)
        return self._advance(position.with_player(player))

    def _advance(self, position: WarPosition) -> WarPosition:
        """Once everybody has answered, give the next player the turn to point, or settle."""
        if position.phase in ("call", "choose"):
            return self._advance_in_trumps(position)
        if not all(player.hand.answered for player in position.playing):
            return position
        contenders = sum(player.hand.counts for player in position.playing)
        compared = self.compare and self.variant_rules.points_in("compare") and not position.mixed
        if not compared or contenders < 2:
            return dealing.settle(position, self.variant_rules, self.hand_size)
        seats = [player.seat for player in position.playing]
        if position.phase == "compare" and position.pointer in seats:
            return position
        for player in position.playing:
            position = position.with_player(replace(player, hand=replace(player.hand, misses=0)))
        return replace(position, phase="compare", pointer=position.seat_after(position.pointer))

    def _advance_in_trumps(self, position: WarPosition) -> WarPosition:
        if position.phase == "call" and position.players[position.caller - 1].status != "in":
            return trumps.with_next_caller(position)
        if all(player.chosen for player in position.playing):
            return dealing.draw_hands(position, self.variant_rules, self.hand_size)
        return position

    def _steer(self, position: WarPosition, verb: str, seat: int) -> WarPosition:
        if not 1 <= seat <= len(position.players):
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        if verb == "play-on":
            if not position.counted:
                raise IllegalMove(Reason.CANNOT_PLAY_ON)
            resumed = replace(position, ending="play-on", winners=(), counted=False)
            return dealing.turn_up(resumed, self.variant_rules, self.hand_size)
        if position.phase == "over":
            raise IllegalMove(Reason.GAME_OVER)
        if verb == "stop":
            return dealing.end_by_count(position)
        if (player := position.players[seat - 1]).status != "in":
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        position = dealing.leave(position, player)
        if len(position.playing) == 1:
            return dealing.end_by_survival(position, position.playing)
        return self._advance(position)


def _tried(player: Player, given: str, right: bool) -> Player:
    first = player.hand.misses == 0
    missed = replace(player.hand, misses=player.hand.misses + 1, wrong=given)
    return replace(
        player,
        hand=player.hand if right else missed,
        asked=player.asked + first,
        right_first=player.right_first + (first and right),
    )
