"""Refusals, as sentences for a player."""

from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import display
from tallydeck.cards import KING, Rank, rank_name
from tallydeck.errors import IllegalMove, Reason, TallydeckError

_SENTENCES = {
    Reason.GAME_OVER: "The game is over.",
    Reason.NO_SUCH_PILE: "This game has no pile {pile}.",
    Reason.NO_CARD: "There is no card there to move.",
    Reason.CARD_COVERED: "That card is covered. Move what lies on it first.",
    Reason.NOT_A_DESTINATION: "That card cannot be put there.",
    Reason.FOUNDATION_COMPLETE: "This pile is finished: it has reached its King.",
    Reason.WRONG_RANK: "This pile needs {a_needed}{because}.",
    Reason.MUST_PLAY: "The {rank} fits the +{step} pile, and here a card that fits must be played.",
    Reason.WASTE_GOES_UP_ONLY: "A card in a waste pile can only go to a foundation.",
    Reason.FOUNDATION_KEEPS_CARDS: "Cards stay on a foundation once they are there.",
    Reason.FOUNDATION_NEEDS: "That suit’s foundation needs the {needed} next.",
    Reason.PILE_NEEDS: "This pile needs a {colour} {rank}.",
    Reason.GAP_NEEDS_KING: "Only a King can fill a gap.",
    Reason.NOTHING_ON_ACE: "Nothing goes on an Ace. Send it to its foundation.",
    Reason.NOTHING_TO_TURN: "The stock and the waste are both empty.",
    Reason.NO_PASSES_LEFT: "That was the last pass through the stock.",
    Reason.NOT_YOUR_TURN: "That seat has nothing to do just now.",
    Reason.NO_SUCH_HAND: "Point at a hand on the table, or call a tie.",
    Reason.CALL_FIRST: "First call what wins this skirmish.",
    Reason.CHOOSE_FIRST: "First choose the cards to play.",
    Reason.NOTHING_TO_DECIDE: "That is not being asked just now.",
    Reason.EXTRA_FIRST: "First answer your extra question.",
    Reason.POINT_INSTEAD: "Point at the winning hand, or call a tie.",
    Reason.ANSWER_INSTEAD: "Give the value of your own hand first.",
    Reason.EXPRESSION_FIRST: "Build your expression first.",
    Reason.NOT_WILD: "Only wild, advanced-wild and reverse-wild use a player’s own expression.",
    Reason.CANNOT_PLAY_ON: "A table can play on only after a count.",
    Reason.OPERATION_NOT_ALLOWED: "This table does not allow {operation}.",
    Reason.FACTORIAL_NEEDS_CARD: "A factorial goes once on a single positive card, like 4!.",
    Reason.CARD_NOT_IN_HAND: "There is no {card} in the hand.",
    Reason.CARD_USED_TWICE: "The {card} is used too often. Each card is used exactly once.",
    Reason.CARD_HAS_OTHER_SIGN: "That card is worth {card}, not {written}.",
    Reason.CARDS_UNUSED: "Use every card. Still to use: {cards}.",
    Reason.DIVISION_BY_ZERO: "That divides by zero, which has no value.",
    Reason.ZERO_TO_THE_ZERO: "0 to the power 0 has no value.",
    Reason.EXPONENT_NOT_WHOLE: "An exponent must come out as an integer.",
    Reason.ROOT_NOT_RATIONAL: "A square root must come out as a whole number or a fraction.",
    Reason.TOO_LARGE: "That is too large to tell if it comes out whole. Try another way.",
    Reason.CANNOT_ORDER: "That is too close to another huge number to rank. Try another way.",
    Reason.NOTHING_TO_UNDO: "There is no move to take back.",
    Reason.NOTHING_TO_REDO: "There is no move to play again.",
    Reason.CANNOT_FINISH: "The game cannot finish by itself yet.",
    Reason.OUT_OF_DATE: "This game has moved on, perhaps in another tab. Here it is as it stands.",
    Reason.TABLE_FULL: "Every seat at that table is taken.",
    Reason.PAUSED: "Your teacher has paused the game.",
    Reason.TEACHER_DECIDES: "In a lesson, that is up to your teacher.",
    Reason.NO_LESSON: "No lesson is going on just now.",
    Reason.ROOM_LOCKED: "The room is locked. Ask your teacher to let you in.",
    Reason.NAME_TAKEN: "That name is in use on another device. Ask your teacher to free it.",
    Reason.DEVICE_FULL: "Two can share a device, and no more.",
    Reason.WARMING_UP: "The {part} is warming up. The first time, that takes a minute or two.",
    Reason.BUSY: "Tallydeck is busy with other games. Try again in a moment.",
    Reason.FAILED_TO_START: "The {part} could not start on this computer: {cause}.",
    Reason.NOT_ASKED: "Send the command “{part}” first. It marks the game as helped.",
    Reason.NO_WINNABLE_DEAL: "No winnable deal turned up: with these rules they are very rare.",
}
_OPERATIONS = {
    "^": "powers",
    "neg": "negation",
    "abs": "absolute value",
    "sqrt": "square roots",
    "!": "factorials",
    "join": "joining cards as digits",
}


def explain(error: TallydeckError) -> str:
    """A sentence that tells a player why their input was turned down.

    >>> explain(IllegalMove(Reason.WRONG_RANK, needed=9, top=6, step=3))
    'This pile needs a 9: 6 + 3 = 9.'
    """
    if not isinstance(error, IllegalMove):
        text = str(error)
        return text[:1].upper() + text[1:] + ("" if text.endswith(".") else ".")
    sentence = _SENTENCES[error.reason].format_map(error.details | _phrases(error))
    if suggestion := error.details.get("suggestion"):
        sentence += f" You could try {display(parse(str(suggestion)))}."
    return sentence


def a_rank(rank: Rank) -> str:
    """
    >>> a_rank(8), a_rank(12)
    ('an 8', 'a Queen')
    """
    return f"{'an' if rank in (1, 8) else 'a'} {rank_name(rank)}"


def counting_on(top: Rank, step: int) -> str:
    """The sum that gives a Calculation foundation's next rank.

    >>> counting_on(12, 3)
    '12 + 3 = 15, and 15 − 13 = 2'
    """
    total = top + step
    return f"{top} + {step} = {total}" + (f", and {total} − 13 = {total - 13}" * (total > KING))


def _phrases(error: IllegalMove) -> dict[str, int | str]:
    facts = error.details
    match error.reason:
        case Reason.WRONG_RANK:
            top, step = int(facts["top"]), int(facts["step"])
            because = f": {counting_on(top, step)}" if top else " to start"
            return {"a_needed": a_rank(int(facts["needed"])), "because": because}
        case Reason.MUST_PLAY:
            return {"rank": rank_name(int(facts["rank"]))}
        case Reason.PILE_NEEDS:
            return {"rank": rank_name(int(facts["needed"]))}
        case Reason.OPERATION_NOT_ALLOWED:
            return {"operation": _OPERATIONS[str(facts["operation"])]}
    signed = ("card", "cards", "written")
    return {name: str(facts[name]).replace("-", "−") for name in signed if name in facts}
