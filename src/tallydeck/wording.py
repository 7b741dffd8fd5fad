"""Refusals as sentences for a player, and the phrases that other sentences share."""

from tallydeck.arithmetic.parsing import parse
from tallydeck.arithmetic.tree import display
from tallydeck.cards import KING, Rank
from tallydeck.errors import Reason, Refused, TallydeckError
from tallydeck.language import N_, capital, gettext

_SENTENCES = {
    Reason.GAME_OVER: N_("The game is over."),
    Reason.NO_SUCH_PILE: N_("This game has no pile {pile}."),
    Reason.NO_CARD: N_("There is no card there to move."),
    Reason.CARD_COVERED: N_("That card is covered. Move what lies on it first."),
    Reason.NOT_A_DESTINATION: N_("That card cannot be put there."),
    Reason.FOUNDATION_COMPLETE: N_("This pile is finished: it has reached its King."),
    Reason.WRONG_RANK: N_("This pile needs {a_rank}: {sum}."),
    Reason.MUST_PLAY: N_(
        "{the_rank} fits the +{step} pile, and here a card that fits must be played."
    ),
    Reason.WASTE_GOES_UP_ONLY: N_("A card in a waste pile can only go to a foundation."),
    Reason.FOUNDATION_KEEPS_CARDS: N_("Cards stay on a foundation once they are there."),
    Reason.FOUNDATION_NEEDS: N_("That suit’s foundation needs the {needed} next."),
    Reason.PILE_NEEDS: N_("This pile needs {a_card}."),
    Reason.GAP_NEEDS_KING: N_("Only a King can fill a gap."),
    Reason.NOTHING_ON_ACE: N_("Nothing goes on an Ace. Send it to its foundation."),
    Reason.NOTHING_TO_TURN: N_("The stock and the waste are both empty."),
    Reason.NO_PASSES_LEFT: N_("That was the last pass through the stock."),
    Reason.NOT_YOUR_TURN: N_("That seat has nothing to do just now."),
    Reason.NO_SUCH_HAND: N_("Point at a hand on the table, or call a tie."),
    Reason.CALL_FIRST: N_("First call what wins this skirmish."),
    Reason.CHOOSE_FIRST: N_("First choose the cards to play."),
    Reason.NOTHING_TO_DECIDE: N_("That is not being asked just now."),
    Reason.EXTRA_FIRST: N_("First answer your extra question."),
    Reason.POINT_INSTEAD: N_("Point at the winning hand, or call a tie."),
    Reason.ANSWER_INSTEAD: N_("Give the value of your own hand first."),
    Reason.EXPRESSION_FIRST: N_("Build your expression first."),
    Reason.NOT_WILD: N_("Only wild, advanced-wild and reverse-wild use a player’s own expression."),
    Reason.LOWEST_TERMS: N_("Equal, but it can be simpler. Divide top and bottom by {factor}."),
    Reason.CANNOT_PLAY_ON: N_("A table can play on only after a count."),
    Reason.OPERATION_NOT_ALLOWED: N_("This table does not allow {operation}."),
    Reason.FACTORIAL_NEEDS_CARD: N_("A factorial goes once on a single positive card, like 4!."),
    Reason.CARD_NOT_IN_HAND: N_("There is no {card} in the hand."),
    Reason.CARD_USED_TWICE: N_("The {card} is used too often. Each card is used exactly once."),
    Reason.CARD_HAS_OTHER_SIGN: N_("That card is worth {card}, not {written}."),
    Reason.CARDS_UNUSED: N_("Use every card. Still to use: {cards}."),
    Reason.DIVISION_BY_ZERO: N_("That divides by zero, which has no value."),
    Reason.ZERO_TO_THE_ZERO: N_("0 to the power 0 has no value."),
    Reason.EXPONENT_NOT_WHOLE: N_("An exponent must come out as an integer."),
    Reason.ROOT_NOT_RATIONAL: N_("A square root must come out as a whole number or a fraction."),
    Reason.TOO_LARGE: N_("That is too large to tell if it comes out whole. Try another way."),
    Reason.CANNOT_ORDER: N_("That is too close to another huge number to rank. Try another way."),
    Reason.NOTHING_TO_UNDO: N_("There is no move to take back."),
    Reason.NOTHING_TO_REDO: N_("There is no move to play again."),
    Reason.CANNOT_FINISH: N_("The game cannot finish by itself yet."),
    Reason.OUT_OF_DATE: N_(
        "This game has moved on, perhaps in another tab. Here it is as it stands."
    ),
    Reason.GAME_TOO_LONG: N_(
        "A game holds {most:,} moves, and this one is full. End it, and start a new one."
    ),
    Reason.TABLE_FULL: N_("Every seat at that table is taken."),
    Reason.PAUSED: N_("Your teacher has paused the game."),
    Reason.TEACHER_DECIDES: N_("In a lesson, that is up to your teacher."),
    Reason.NO_LESSON: N_("No lesson is going on just now."),
    Reason.ROOM_LOCKED: N_("The room is locked. Ask your teacher to let you in."),
    Reason.NAME_TAKEN: N_("That name is in use on another device. Ask your teacher to free it."),
    Reason.DEVICE_FULL: N_("Two can share a device, and no more."),
    Reason.WARMING_UP: N_("{the_part} is warming up. The first time, that takes a minute or two."),
    Reason.BUSY: N_("Tallydeck is busy with other games. Try again in a moment."),
    Reason.FAILED_TO_START: N_("{the_part} could not start on this computer: {cause}."),
    Reason.SAVED_BY_NEWER: N_("This game was saved by a newer Tallydeck. Update to open it."),
    Reason.NOT_ASKED: N_("Send the command “{part}” first. It marks the game as helped."),
    Reason.NO_WINNABLE_DEAL: N_("No winnable deal turned up: with these rules they are very rare."),
}
_TO_START = N_("This pile needs {a_rank} to start.")
_OPERATIONS = {
    "^": N_("powers"),
    "neg": N_("negation"),
    "abs": N_("absolute value"),
    "sqrt": N_("square roots"),
    "!": N_("factorials"),
    "join": N_("joining cards as digits"),
}
_PARTS = {"solver": N_("The solver"), "coach": N_("The coach")}
# Each rank that has a name comes with its articles, which in many languages go by its gender.
_THE = {1: N_("the Ace"), 11: N_("the Jack"), 12: N_("the Queen"), 13: N_("the King")}
_THIS = {1: N_("this Ace"), 11: N_("this Jack"), 12: N_("this Queen"), 13: N_("this King")}
_A = {1: N_("an Ace"), 8: N_("an 8"), 11: N_("a Jack"), 12: N_("a Queen"), 13: N_("a King")}
_COLOURED = {
    "red": {1: N_("a red Ace"), 11: N_("a red Jack"), 12: N_("a red Queen")},
    "black": {1: N_("a black Ace"), 11: N_("a black Jack"), 12: N_("a black Queen")},
}
_COLOURED_NUMBER = {"red": N_("a red {number}"), "black": N_("a black {number}")}


def explain(error: TallydeckError) -> str:
    """A sentence that tells a player why their input was turned down.

    >>> explain(Refused(Reason.WRONG_RANK, needed=9, top=6, step=3))
    'This pile needs a 9: 6 + 3 = 9.'
    """
    if not isinstance(error, Refused):
        text = str(error)
        return capital(text) + ("" if text.endswith(".") else ".")
    if error.sentence:
        return capital(error.sentence)
    unstarted = error.reason == Reason.WRONG_RANK and not error.details["top"]
    message = _TO_START if unstarted else _SENTENCES[error.reason]
    sentence = capital(gettext(message, **error.details | _phrases(error)))
    if suggestion := error.details.get("suggestion"):
        expression = display(parse(str(suggestion)))
        sentence += " " + gettext("You could try {expression}.", expression=expression)
    return sentence


def a_rank(rank: Rank) -> str:
    """
    >>> a_rank(8), a_rank(12), the_rank(7), this_rank(13)
    ('an 8', 'a Queen', 'the 7', 'this King')
    """
    return gettext(_A[rank]) if rank in _A else gettext("a {number}", number=rank)


def the_rank(rank: Rank) -> str:
    return gettext(_THE[rank]) if rank in _THE else gettext("the {number}", number=rank)


def this_rank(rank: Rank) -> str:
    return gettext(_THIS[rank]) if rank in _THIS else gettext("this {number}", number=rank)


def counting_on(top: Rank, step: int) -> str:
    """The sum that gives a Calculation foundation's next rank.

    >>> counting_on(12, 3)
    '12 + 3 = 15, and 15 − 13 = 2'
    """
    total = top + step
    adding = f"{top} + {step} = {total}"
    if total <= KING:
        return adding
    wrapping = f"{total} − 13 = {total - 13}"
    return gettext("{adding}, and {wrapping}", adding=adding, wrapping=wrapping)


def building_on(top: Rank | None, rank: Rank, step: int) -> str:
    """Why a card goes on a foundation, which may be empty."""
    named = {"the_rank": the_rank(rank), "step": step}
    if top is None:
        return capital(gettext("{the_rank} starts the +{step} pile.", **named))
    working = counting_on(top, step)
    return capital(gettext("{the_rank} fits the +{step} pile: {sum}.", sum=working, **named))


def _phrases(error: Refused) -> dict[str, int | str]:
    facts = error.details
    match error.reason:
        case Reason.WRONG_RANK:
            working = counting_on(int(facts["top"]), int(facts["step"]))
            return {"a_rank": a_rank(int(facts["needed"])), "sum": working}
        case Reason.MUST_PLAY:
            return {"the_rank": the_rank(int(facts["rank"]))}
        case Reason.PILE_NEEDS:
            colour, rank = str(facts["colour"]), int(facts["needed"])
            card = _COLOURED[colour].get(rank, _COLOURED_NUMBER[colour])
            return {"a_card": gettext(card, number=rank)}
        case Reason.OPERATION_NOT_ALLOWED:
            return {"operation": gettext(_OPERATIONS[str(facts["operation"])])}
        case Reason.WARMING_UP | Reason.FAILED_TO_START:
            return {"the_part": gettext(_PARTS[str(facts["part"])])}
    signed = ("card", "cards", "written")
    return {name: str(facts[name]).replace("-", "−") for name in signed if name in facts}
