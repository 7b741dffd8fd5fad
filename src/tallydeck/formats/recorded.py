"""A whole game as text: its rules, where it starts, and its moves."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import takewhile
from textwrap import wrap

from tallydeck.errors import BadInput, TallydeckError, bad_input, quoted
from tallydeck.formats.labels import require_named
from tallydeck.formats.links import read_link
from tallydeck.formats.own_texts import is_position, is_written_game, names_its_game
from tallydeck.formats.peer_games import read_peer_game
from tallydeck.formats.peer_moves import read_moves
from tallydeck.formats.places import Line, lines_named_in, on_line
from tallydeck.formats.rule_options import game_named, rules_with, write_options
from tallydeck.formats.text import LONGEST_LINE, lines_of, uncommented
from tallydeck.formats.titles import is_title
from tallydeck.games.solitaire import AnySolitaire, SolitairePosition, split_moves
from tallydeck.language import gettext
from tallydeck.wording import explain

MOST_MOVES = 2000

_FIELD = re.compile(r"\s*(game|rules|deal|position|moves)\s*:(.*)", re.I | re.A)
_AS_A_FLAG = re.compile(r"^--position '([^'\n]*+)'", re.MULTILINE)
_NUMBER = re.compile(r"(?:tallydeck|deal)?[\s#:]*([0-9]{1,25})", re.I | re.A)


@dataclass(frozen=True, slots=True)
class RecordedGame:
    rules: AnySolitaire
    start: SolitairePosition
    moves: tuple[str, ...] = ()
    number: int | None = None
    deal: str | None = None  # None when it starts in the middle of a game

    def end(self) -> SolitairePosition:
        return self.positions()[-1]

    def positions(self) -> list[SolitairePosition]:
        """The start, and the position after each move."""
        found = [self.start]
        for move in self.moves:
            found.append(self.rules.apply(found[-1], move))
        return found

    def followed_by(
        self, moves: str | Iterable[str], most: int | None = MOST_MOVES
    ) -> "RecordedGame":
        """With these moves too, spelled as the rules spell them. An illegal one is `BadInput`.

        Moves that come as one text may be in another program's notation.
        """
        position, spelled = self.end(), []
        more = read_moves(self.rules, position, moves) if isinstance(moves, str) else list(moves)
        if most is not None and len(self.moves) + len(more) > most:
            raise bad_input("a game may have at most {most:,} moves", most=most)
        for place, move in enumerate(more, 1):
            try:
                after = self.rules.apply(position, move)
            except TallydeckError as error:
                cause = error if isinstance(error, BadInput) else explain(error)
                where = gettext("move {place}, {move}", place=place, move=quoted(move))
                raise BadInput(f"{where}: {cause}") from None
            spelled.append(self._spelling(position, move.strip().lower()))
            position = after
        return replace(self, moves=(*self.moves, *spelled))

    def _spelling(self, position: SolitairePosition, move: str) -> str:
        """Only a foundation's name, like `fH`, can have a capital."""
        legal = self.rules.legal_moves(position) if "f" in move[:-1] else []
        return next((each for each in legal if each.lower() == move), move)


def write_game(recorded: RecordedGame) -> str:
    """
    >>> from tallydeck import Klondike
    >>> print(write_game(read_game(Klondike(), "/klondike?deal=141&moves=t2-f,d")))
    game: klondike
    rules: draw=3 scoring=none
    deal: 141
    moves: t2-f d
    """
    rules, number = recorded.rules, recorded.number
    if number is not None and rules.start(rules.deal(number)) == recorded.start:
        start = f"deal: {number}"
    elif recorded.deal is not None:
        start = f"deal: {recorded.deal}"
    else:
        start = f"position: {rules.write(recorded.start)}"
    moves = wrap(" ".join(["moves:", *recorded.moves]), 78, break_on_hyphens=False)
    return "\n".join([f"game: {rules.name}", f"rules: {write_options(rules)}", start, *moves])


def read_game(rules: AnySolitaire, text: str) -> RecordedGame:
    """One game, from a written game, a link, a position, a deal's number, or any deal format.

    `rules` apply unless the text has its own, which may be those of another solitaire.
    """
    if len(text) > LONGEST_LINE:
        raise bad_input("a game may have at most {most:,} characters", most=LONGEST_LINE)
    lines = lines_of(text.replace("\ufeff", ""))
    plain = "\n".join(line.text for line in lines)
    if link := read_link(rules, plain):
        begin = _at_position if link.source == "position" else _at_deal
        return begin(link.rules, link.start).followed_by(link.moves)
    if is_written_game(plain) or names_its_game(plain):
        return _read_written(rules, lines)
    if is_position(bare := "\n".join(uncommented(line.text) for line in lines)):
        return _at_position(rules, _position_in(rules, bare))
    return _at_deal(rules, plain)


def _position_in(rules: AnySolitaire, text: str) -> str:
    """Less any titles above it. All that `tallydeck analyse` prints is read by its last line."""
    if quoted_line := _AS_A_FLAG.search(text):
        return quoted_line[1]
    lines = text.split("\n")
    titles = list(takewhile(_is_above_a_position, lines))
    require_named(rules, " ".join(titles))
    return "\n".join(lines[len(titles) :])


def _is_above_a_position(line: str) -> bool:
    """A part's name has a colon or a bar after it."""
    return not re.search(r"\w", line) or (is_title(line) and not re.search(r"[:|]\s*\S", line))


def _at_position(rules: AnySolitaire, text: str) -> RecordedGame:
    return RecordedGame(rules, rules.read(text))


def _at_deal(rules: AnySolitaire, text: str) -> RecordedGame:
    if match := _NUMBER.fullmatch(text.strip()):
        deal = rules.deal(number := int(match[1]))
        return RecordedGame(rules, rules.start(deal), (), number, deal)
    with lines_named_in(text):
        start, cards, moves = read_peer_game(rules, text)
    try:
        return RecordedGame(rules, start, deal=cards).followed_by(moves)
    except BadInput as error:
        advice = gettext("The text does not say how many cards are drawn: check the rules.")
        raise BadInput(f"{str(error).removesuffix('.')}. {advice}") from None


def _read_written(rules: AnySolitaire, lines: list[Line]) -> RecordedGame:
    fields, game = _fields(lines), type(rules)
    if "game" in fields:
        with on_line(fields["game"].number):
            game = game_named(fields["game"].text.strip())
        rules = rules if game.name == rules.name else game()
    if "rules" in fields:
        with on_line(fields["rules"].number):
            rules = rules_with(game, _options(fields["rules"].text))
    if ("deal" in fields) == ("position" in fields):
        raise bad_input('a game needs either a "deal:" line or a "position:" line')
    number, text = fields.get("deal") or fields["position"]
    with on_line(number):
        begin = _at_deal if "deal" in fields else _at_position
        recorded = begin(rules, "\n" * (number - 1) + text)  # so that faults keep their lines
    return recorded.followed_by(fields["moves"].text if "moves" in fields else ())


def _fields(lines: list[Line]) -> dict[str, Line]:
    """Each runs on to the next. Whatever stands above the first is a title."""
    fields: dict[str, Line] = {}
    name = ""
    for number, text in lines:
        if match := _FIELD.match(uncommented(text)):
            if (name := match[1].lower()) in fields:
                with on_line(number):
                    raise bad_input("{name} is given twice", name=quoted(name))
            fields[name] = Line(number, match[2])
        elif name:
            fields[name] = Line(fields[name].number, f"{fields[name].text}\n{uncommented(text)}")
    return fields


def _options(text: str) -> dict[str, str]:
    options: dict[str, str] = {}
    for word in split_moves(re.sub(r" ?= ?", "=", text)):
        name, _, value = word.partition("=")
        if not value:
            raise bad_input("{text} is not a rule: write it like draw=1", text=quoted(word))
        if (name := name.lower().replace("-", "_")) in options:
            raise bad_input("{name} is given twice", name=quoted(name))
        options[name] = value
    return options
