"""From what a player wrote to an expression tree."""

import re
from functools import cache
from typing import TYPE_CHECKING

from tallydeck.arithmetic.tree import Binary, Expression, Number, Unary
from tallydeck.arithmetic.values import MINUS_SIGNS
from tallydeck.errors import BadInput, bad_input, quoted
from tallydeck.language import gettext

if TYPE_CHECKING:
    from lark import Lark, Token, Tree

LONGEST = 200
"""Characters in an expression. This also bounds how deep the tree can be."""

_GRAMMAR = rf"""
?sum: product | sum (PLUS | MINUS) product -> binary
?product: signed | product (TIMES | OVER) signed -> binary
?signed: power | MINUS signed -> minus
?power: rooted | rooted POWER signed -> binary | rooted RAISED -> raised
?rooted: counted | _ROOT rooted -> sqrt
?counted: atom | counted "!" -> factorial
?atom: NUMBER -> number
     | _OPEN sum _CLOSE -> brackets
     | "sqrt"i _OPEN sum _CLOSE -> sqrt
     | "abs"i _OPEN sum _CLOSE -> abs
     | "|" sum "|" -> abs

NUMBER: /[0-9]+|a(?!bs)|t/i
RAISED: /[⁰¹²³⁴⁵⁶⁷⁸⁹]+/
PLUS: "+"
MINUS: /[-{MINUS_SIGNS}]/
POWER.2: "^" | "**"
TIMES: /[*×xX·⋅∗]/
OVER: /[\/÷:∕⁄]/
_ROOT: "√"
_OPEN: /[(\[{{]/
_CLOSE: /[)\]}}]/
%ignore /\s+/
"""
_OPERATIONS = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "OVER": "/", "POWER": "^"}
_DIGITS = str.maketrans({"A": "1", "T": "10"} | dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789", strict=True)))
_STARTS_OPERAND = re.compile(r"[0-9(\[{√]|sqrt|abs", re.IGNORECASE)
_PARTNERS = {")": "(", "]": "[", "}": "{"}


def parse(text: str) -> Expression:
    """Read an expression, or raise `BadInput` naming the character at fault.

    >>> parse("2^−3")
    Binary(operation='^', left=Number(value=2), right=Number(value=-3))
    """
    from lark import UnexpectedInput, UnexpectedToken

    if len(text) > LONGEST:
        raise bad_input("the expression is longer than {longest} characters", longest=LONGEST)
    if not text.strip():
        raise bad_input("the expression is empty")
    _check_brackets(text)
    try:
        return _build(_parser().parse(text))
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise bad_input("the expression stops before it is finished") from None
        raise BadInput(_describe_fault(text, error.pos_in_stream or 0)) from None


@cache
def _parser() -> "Lark":
    from lark import Lark  # Loaded late, so that the command starts quickly.

    return Lark(_GRAMMAR, start="sum", parser="lalr", lexer="basic")


def _check_brackets(text: str) -> None:
    opened: list[int] = []
    for place, character in enumerate(text):
        if character in _PARTNERS.values():
            opened.append(place)
        elif character in _PARTNERS and (not opened or text[opened.pop()] != _PARTNERS[character]):
            raise bad_input("the bracket at character {place} was never opened", place=place + 1)
    if opened:
        raise bad_input("the bracket at character {place} is never closed", place=opened[-1] + 1)


def _describe_fault(text: str, place: int) -> str:
    where = gettext("{text} at character {place}", text=quoted(text[place]), place=place + 1)
    before = text[:place].rstrip()[-1:]
    if _STARTS_OPERAND.match(text, place) and (before.isdigit() or before in tuple(")]}!|")):
        return gettext("an operation such as + or × is missing before {where}", where=where)
    return gettext("{where} does not belong there", where=where)


def _build(node: "Tree[Token]") -> Expression:
    from lark import Token, Tree

    tokens = [child for child in node.children if isinstance(child, Token)]
    branches = [child for child in node.children if isinstance(child, Tree)]
    operands = [_build(branch) for branch in branches]
    match node.data:
        case "number":
            return _number(tokens[0])
        case "brackets":
            return operands[0]
        case "binary":
            return Binary(_OPERATIONS[tokens[0].type], *operands)
        case "raised":
            return Binary("^", operands[0], _number(tokens[0]))
        case "minus" if branches[0].data == "number" and isinstance(operands[0], Number):
            return Number(-operands[0].value)
    operation = {"minus": "neg", "factorial": "!"}.get(node.data, str(node.data))
    return Unary(operation, operands[0])


def _number(token: str) -> Number:
    digits = token.upper().translate(_DIGITS)
    if digits.startswith("0"):
        raise bad_input("no card makes {digits}", digits=quoted(digits))
    return Number(int(digits))
