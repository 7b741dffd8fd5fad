"""Whether an expression uses a hand as the rules allow."""

from collections import Counter
from collections.abc import Sequence

from tallydeck.arithmetic.evaluation import evaluate
from tallydeck.arithmetic.huge import Value
from tallydeck.arithmetic.tree import Binary, Expression, Number, Ops, Unary, numbers_in, parts
from tallydeck.errors import IllegalMove, Reason

OPERATIONS: dict[Ops, tuple[str, ...]] = {
    "basic": ("+", "-", "*", "/"),
    "powers": ("+", "-", "*", "/", "^"),
    "anything": ("+", "-", "*", "/", "^", "neg", "abs", "sqrt", "!", "join"),
}


def legal_value(tree: Expression, hand: Sequence[int], ops: Ops) -> Value:
    """The value of `tree` if some assignment of the hand's cards fits it, else `IllegalMove`."""
    for part in parts(tree):
        if isinstance(part, Unary | Binary) and part.operation not in OPERATIONS[ops]:
            raise IllegalMove(Reason.OPERATION_NOT_ALLOWED, operation=part.operation)
        if isinstance(part, Unary) and part.operation == "!" and not is_bare(part.operand):
            raise IllegalMove(Reason.FACTORIAL_NEEDS_CARD)
    _assign(numbers_in(tree), hand, ops)
    return evaluate(tree)


def is_bare(tree: Expression) -> bool:
    """Whether this is one positive card, with nothing done to it."""
    return isinstance(tree, Number) and 1 <= tree.value <= 10


def digits_of(number: int) -> list[int]:
    """The positive cards that spell a number. There is no 0 card, so a 10 never joins."""
    text = str(abs(number))
    return [abs(number)] if "0" in text else [int(digit) for digit in text]


def _assign(numbers: list[int], hand: Sequence[int], ops: Ops) -> None:
    unused = Counter(hand)
    # Only a number such as -3 has a choice of cards, so those choose last.
    for number in sorted(numbers, key=lambda number: -10 <= number < 0):
        for card in _cards_for(number, unused, ops):
            if not unused[card]:
                raise _missing(card, hand, unused)
            unused[card] -= 1
    if left := list(unused.elements()):
        raise IllegalMove(Reason.CARDS_UNUSED, cards=", ".join(map(str, left)))


def _cards_for(number: int, unused: Counter[int], ops: Ops) -> list[int]:
    if abs(number) <= 10:
        negated = number < 0 and ops == "anything" and not unused[number] and unused[-number]
        return [-number if negated else number]
    cards = digits_of(number)
    if ops != "anything" and all(unused[card] for card in cards):
        raise IllegalMove(Reason.OPERATION_NOT_ALLOWED, operation="join")
    return cards if ops == "anything" else [number]


def _missing(card: int, hand: Sequence[int], unused: Counter[int]) -> IllegalMove:
    if unused[-card]:
        return IllegalMove(Reason.CARD_HAS_OTHER_SIGN, card=-card, written=card)
    return IllegalMove(
        Reason.CARD_USED_TWICE if card in hand else Reason.CARD_NOT_IN_HAND, card=card
    )
