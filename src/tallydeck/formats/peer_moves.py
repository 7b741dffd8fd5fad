"""Lists of moves: our own, or as Klondike-Solver, MinimalKlondike or lonelybot write them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tallydeck.errors import bad_input, quoted
from tallydeck.games.klondike import Klondike, KlondikePosition
from tallydeck.games.solitaire import SolitairePosition, split_moves

_COLUMNS = {str(n): f"t{n}" for n in range(1, 8)}
_FOUNDATIONS = {suit: f"f{suit}" for suit in "CDSH"}
_KLONDIKE_SOLVER = {"W": "w"} | _FOUNDATIONS | _COLUMNS
_MINIMAL_KLONDIKE = dict(zip("ABCDEFGHIJKL", _KLONDIKE_SOLVER.values(), strict=True))
_LONELYBOT = {"D": "w"} | dict(zip("♣♦♠♥", _FOUNDATIONS.values(), strict=True)) | _COLUMNS


class _Stock(NamedTuple):
    draw: int
    left: int
    waste: int


def _move(source: str, target: str) -> str:
    return f"{source}-{'f' if target.startswith('f') else target}"


def _klondike_solver(words: list[str], _: _Stock) -> Iterator[str]:
    """`F3` turns a card up, which our rules do by themselves."""
    for word in words:
        if word == "NEW":
            yield "d"
        elif word.startswith("DR"):
            yield from "d" * int(word[2:])
        elif not word.startswith("F"):
            yield _move(_KLONDIKE_SOLVER[word[0]], _KLONDIKE_SOLVER[word[1]])


def _minimal_klondike(words: list[str], stock: _Stock) -> Iterator[str]:
    """Its `@` always draws. Turning the waste over first is not written."""
    draw, left, waste = stock
    for step in re.findall("@|..", "".join(words)):
        if step != "@":
            waste -= step[0] == "A"
            yield _move(_MINIMAL_KLONDIKE[step[0]], _MINIMAL_KLONDIKE[step[1]])
            continue
        if not left:
            left, waste = waste, 0
            yield "d"
        left, waste = max(0, left - draw), waste + min(draw, left)
        yield "d"


def _lonelybot(words: list[str], _: _Stock) -> Iterator[str]:
    for word in words:
        yield "d" if word == "=" else _move(_LONELYBOT[word[-3]], _LONELYBOT[word[-1]])


class _Notation(NamedTuple):
    program: str
    word: re.Pattern[str]
    translate: Callable[[list[str], _Stock], Iterator[str]]


_NOTATIONS = (
    _Notation(
        "Klondike-Solver",
        re.compile(r"DR[0-9]{1,2}|NEW|F[1-7]|[W1-7][CDHS]|[W1-7CDHS][1-7](?:-[0-9]{1,2})?"),
        _klondike_solver,
    ),
    _Notation("MinimalKlondike", re.compile(r"(?:@|[A-L][B-L])++"), _minimal_klondike),
    _Notation("lonelybot", re.compile(r"=|\w{1,2}[♣♦♥♠]:[D1-7♣♦♥♠]▸[1-7♣♦♥♠]"), _lonelybot),
)


def is_peers_list(text: str) -> bool:
    words = text.split()
    return any(all(map(notation.word.fullmatch, words)) for notation in _NOTATIONS)


def read_moves(game: object, position: SolitairePosition, text: str) -> list[str]:
    """The moves in our notation. The first word shows whose notation they are in.

    >>> game = Klondike()
    >>> read_moves(game, game.start(game.deal(141)), "2S F2 DR2 W4")
    ['t2-f', 'd', 'd', 'w-t4']
    """
    words = split_moves(text)
    if not (words and isinstance(game, Klondike) and isinstance(position, KlondikePosition)):
        return words
    if not (notation := next((n for n in _NOTATIONS if n.word.fullmatch(words[0])), None)):
        return words
    for word in words:
        if not notation.word.fullmatch(word):
            raise bad_input(
                "{move} is not a move of {program}, whose notation this list begins in",
                move=quoted(word),
                program=notation.program,
            )
    stock = _Stock(game.draw, len(position.stock), len(position.waste))
    return list(notation.translate(words, stock))
