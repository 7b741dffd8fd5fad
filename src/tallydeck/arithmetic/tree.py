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


def write(tree: Expression, space: str = "") -> str:
    """The expression in plain notation, with `space` around + - * and /.

    >>> write(Binary("^", Number(-3), Binary("+", Number(1), Number(1))))
    '(-3)^(1+1)'
    """
    if isinstance(tree, Number):
        return str(tree.value)
    if isinstance(tree, Unary):
        return _write_unary(tree, space)
    binding = _BINDING[tree.operation]
    if tree.operation == "^":
        return f"{_operand(tree.left, _ATOM, space)}^{_operand(tree.right, _POWER, space)}"
    # A sign straight after an operation is legal, and hard to read.
    least = _POWER if _binding(tree.right) == _SIGNED else binding + 1
    left, right = _operand(tree.left, binding, space), _operand(tree.right, least, space)
    return f"{left}{space}{tree.operation}{space}{right}"


def display(tree: Expression) -> str:
    """The expression as a schoolbook prints it.

    >>> display(Binary("*", Number(5), Number(-3)))
    '5 × (−3)'
    """
    return write(tree, " ").translate(_FOR_PEOPLE).replace("sqrt", "√")


def _write_unary(tree: Unary, space: str) -> str:
    if tree.operation == "!":
        bare = isinstance(tree.operand, Number) and tree.operand.value > 0
        return f"{write(tree.operand)}!" if bare else f"({write(tree.operand, space)})!"
    if tree.operation == "neg" and not isinstance(tree.operand, Number):
        return "-" + _operand(tree.operand, _POWER, space)
    return f"{'-' if tree.operation == 'neg' else tree.operation}({write(tree.operand, space)})"


def _binding(tree: Expression) -> int:
    if isinstance(tree, Number):
        return _SIGNED if tree.value < 0 else _ATOM
    return _BINDING.get(tree.operation, _ATOM)


def _operand(tree: Expression, least_binding: int, space: str) -> str:
    text = write(tree, space)
    return text if _binding(tree) >= least_binding else f"({text})"
