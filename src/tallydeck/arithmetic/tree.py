"""An expression as a tree, and the text that reads back as the same tree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal

Ops = Literal["basic", "powers", "anything"]
"""How wild a table is."""


@dataclass(frozen=True, slots=True)
class Number:
    """A card, or cards joined as digits.

    Negative when a minus stands directly before it: that is a red card, or a black one negated.
    """

    value: int


@dataclass(frozen=True, slots=True)
class Unary:
    operation: str  # neg, abs, sqrt or !
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Binary:
    operation: str  # one of + - * / ^
    left: "Expression"
    right: "Expression"


Expression = Number | Unary | Binary

_SUM, _PRODUCT, _SIGNED, _POWER, _ATOM = range(5)
_BINDING = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT, "neg": _SIGNED, "^": _POWER}
_FOR_PEOPLE = str.maketrans({"*": "×", "/": "÷", "-": "−"})


def chain(operation: str, operands: Sequence[Expression]) -> Expression:
    """The operands joined from left to right by one operation."""
    return reduce(lambda left, right: Binary(operation, left, right), operands)


def parts(tree: Expression) -> Iterator[Expression]:
    """The tree and everything in it, numbers coming from left to right."""
    yield tree
    if isinstance(tree, Unary):
        yield from parts(tree.operand)
    elif isinstance(tree, Binary):
        yield from parts(tree.left)
        yield from parts(tree.right)


def numbers_in(tree: Expression) -> list[int]:
    return [part.value for part in parts(tree) if isinstance(part, Number)]


def write(tree: Expression, space: str = "") -> str:
    """The expression in plain notation, with `space` around + - * and /.

    >>> write(Binary("^", Number(-3), Binary("+", Number(1), Number(1))))
    '(-3)^(1+1)'
    """
    if isinstance(tree, Number):
        return str(tree.value)
    if isinstance(tree, Unary):
        return _write_unary(tree, space)
    return _write_binary(tree, space, after_sign=False)


def needs_brackets(tree: Unary | Binary, side: int) -> bool:
    """Whether the left operand (0) or the right one (1) is bracketed. A lone one counts as so."""
    if isinstance(tree, Unary):
        return True
    binding, own = _BINDING[tree.operation], _binding(tree.right if side else tree.left)
    if tree.operation == "^":
        return own < (_POWER if side else _ATOM)
    # A sign straight after an operation is legal, and hard to read.
    return own <= binding or own == _SIGNED if side else own < binding


def display(tree: Expression) -> str:
    """The expression as a schoolbook prints it.

    >>> display(Binary("*", Number(5), Number(-3)))
    '5 × (−3)'
    """
    return write(tree, " ").translate(_FOR_PEOPLE).replace("sqrt", "√")


def _write_binary(tree: Binary, space: str, after_sign: bool) -> str:
    """After another operation's sign, a leading minus is bracketed too: `5-(-6)*2`."""

    def operand(part: Expression, side: int, follows_sign: bool) -> str:
        if needs_brackets(tree, side) or (follows_sign and _binding(part) == _SIGNED):
            return f"({write(part, space)})"
        if isinstance(part, Binary):
            return _write_binary(part, space, follows_sign)
        return write(part, space)

    left, right = operand(tree.left, 0, after_sign), operand(tree.right, 1, True)
    return f"{left}^{right}" if tree.operation == "^" else space.join((left, tree.operation, right))


def _write_unary(tree: Unary, space: str) -> str:
    operand, text = tree.operand, write(tree.operand, space)
    if tree.operation == "!":
        return f"{text}!" if isinstance(operand, Number) and operand.value > 0 else f"({text})!"
    if tree.operation == "neg":
        bare = not isinstance(operand, Number) and _binding(operand) >= _POWER
        return f"-{text}" if bare else f"-({text})"
    return f"{tree.operation}({text})"


def _binding(tree: Expression) -> int:
    if isinstance(tree, Number):
        return _SIGNED if tree.value < 0 else _ATOM
    return _BINDING.get(tree.operation, _ATOM)
