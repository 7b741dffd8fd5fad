"""The nearest legal form of a refused expression."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from tallydeck.arithmetic.legality import OPERATIONS, digits_of, is_bare, legal_value
from tallydeck.arithmetic.tree import Binary, Expression, Number, Ops, Unary, chain, numbers_in
from tallydeck.errors import IllegalMove


def nearest_legal(tree: Expression, hand: Sequence[int], ops: Ops) -> Expression:
    """A legal expression for the hand that keeps as much of `tree` as it can.

    >>> from tallydeck.arithmetic.parsing import parse
    >>> from tallydeck.arithmetic.tree import write
    >>> write(nearest_legal(parse("(5-3)*2"), [5, -3, 2], "basic"))
    '(5+(-3))*2'
    """
    fitted = _with_cards(_with_operations(tree, hand, ops), hand, ops)
    for candidate in (fitted, *_one_operation_changed(fitted)):
        with suppress(IllegalMove):
            legal_value(candidate, hand, ops)
            return candidate
    return chain("+", [Number(card) for card in hand])


def _with_operations(tree: Expression, hand: Sequence[int], ops: Ops) -> Expression:
    """Drop or replace what the table forbids, and read a misplaced minus as a red card."""

    def only_red(number: int) -> bool:
        return number > 0 and -number in hand and number not in hand

    def mend(part: Expression) -> Expression:
        match part:
            case Binary("-", left, Number(number)) if only_red(number):
                return Binary("+", mend(left), Number(-number))
            case Unary("neg", Binary("^", Number(number), exponent)) if only_red(number):
                return mend(Binary("^", Number(-number), exponent))
            case Binary(operation, left, right):
                kept = operation if operation in OPERATIONS[ops] else "*"
                return Binary(kept, mend(left), mend(right))
            case Unary(operation, operand):
                allowed = operation in OPERATIONS[ops] and (operation != "!" or is_bare(operand))
                return Unary(operation, mend(operand)) if allowed else mend(operand)
        return part

    return mend(tree)


def _with_cards(tree: Expression, hand: Sequence[int], ops: Ops) -> Expression:
    """Put the hand's cards in the places of the numbers, dropping or adding places as needed."""
    numbers, unused = numbers_in(tree), list(hand)
    chosen = [_take_exactly(number, unused, ops) for number in numbers]
    for place, number in enumerate(numbers):
        if chosen[place] is None and unused:
            card = min((abs(abs(card) - abs(number)), card) for card in unused)[1]
            unused.remove(card)
            chosen[place] = Number(card)
    filled = _fill(tree, iter(chosen))
    return chain("+", [*([filled] if filled else []), *map(Number, unused)])


def _take_exactly(number: int, unused: list[int], ops: Ops) -> Expression | None:
    cards = digits_of(number) if number > 10 else [number]
    if any(cards.count(card) > unused.count(card) for card in cards):
        return None
    for card in cards:
        unused.remove(card)
    if ops == "anything" or len(cards) == 1:
        return Number(number)
    return chain("*", [Number(card) for card in cards])


def _fill(tree: Expression, numbers: Iterator[Expression | None]) -> Expression | None:
    if isinstance(tree, Number):
        return next(numbers)
    if isinstance(tree, Unary):
        operand = _fill(tree.operand, numbers)
        return Unary(tree.operation, operand) if operand else None
    left, right = _fill(tree.left, numbers), _fill(tree.right, numbers)
    return Binary(tree.operation, left, right) if left and right else left or right


def _one_operation_changed(tree: Expression) -> Iterator[Expression]:
    """Ways round a step that has no value: a root is dropped, a power or quotient multiplied."""
    if isinstance(tree, Unary):
        yield tree.operand
        yield from (Unary(tree.operation, new) for new in _one_operation_changed(tree.operand))
    elif isinstance(tree, Binary):
        operation, left, right = tree.operation, tree.left, tree.right
        yield from (Binary(operation, left, new) for new in _one_operation_changed(right))
        yield from (Binary(operation, new, right) for new in _one_operation_changed(left))
        if operation in "/^":
            yield Binary("*", left, right)
