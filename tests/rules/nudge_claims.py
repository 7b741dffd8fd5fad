"""What each of War's nudges claims, as a test of the question and of the try that it answers.

Expressions are worked from their written text by `worked`, which shares nothing with the tutor.
"""

import re
from collections.abc import Callable
from fractions import Fraction
from math import gcd, prod
from operator import add, mul, sub, truediv
from typing import NamedTuple

USUAL_ORDER = ("+-", "*/")
"""Groups of signs, from the last to be done to the first."""
WRONG_ORDERS = [("+-*/",), ("+-", "/", "*"), ("-", "+", "*/")]
OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}
SUBTRACTIONS, FRACTIONS = ("difference", "missing"), ("lowest", "lowest-improper")
PLAIN = str.maketrans({"×": "*", "−": "-", " ": None})


class NoValue(Exception):
    """Or none that is short and exact."""


class _Working:
    def __init__(self, text, order, powers):
        self.tokens = [*re.findall(r"\d+|sqrt|abs|\S", text.translate(PLAIN)), "end"]
        self.order, self.powers = order, powers

    def takes(self, token):
        return self.tokens[0] == token and self.tokens.pop(0)

    def run(self, level=0):
        if level == len(self.order):
            return self.signed()
        value = self.run(level + 1)
        while self.tokens[0] in self.order[level]:
            sign, other = self.tokens.pop(0), self.run(level + 1)
            if sign == "/" and not other:
                raise NoValue
            value = OPERATIONS[sign](value, other)
        return value

    def signed(self):
        if self.takes("-"):
            return -self.signed()
        base = self.atom()
        if not self.takes("^"):
            return base
        exponent = self.signed()
        if not self.powers:
            return base * exponent
        if exponent.denominator > 1 or abs(exponent) > 12 or (not base and exponent <= 0):
            raise NoValue
        return base**exponent

    def atom(self):
        if self.takes("abs"):
            return abs(self.atom())
        if self.takes("("):
            value = self.run()
            assert self.takes(")")
            return value
        return Fraction(int(self.tokens.pop(0)))


def worked(text, order=USUAL_ORDER, powers=True):
    """Without `powers`, each is taken for a product."""
    working = _Working(text, order, powers)
    value = working.run()
    assert working.tokens == ["end"], text
    return value


class Answer(NamedTuple):
    """A wrong value for one's own hand."""

    form: str
    cards: tuple[int, ...]
    text: str
    given: Fraction

    @property
    def right(self):
        return worked(self.text)

    @property
    def negatives(self):
        return sum(card < 0 for card in self.cards)

    @property
    def sides(self):
        """The two numbers of a subtraction or a division, as it is written."""
        return tuple(map(int, re.split("[-/]", self.text)))

    def is_(self, form, given=None):
        return self.form == form and given in (None, self.given)


class Shown(NamedTuple):
    cards: tuple[int, ...]
    text: str

    @property
    def value(self):
        return worked(self.text)

    @property
    def above(self):
        return int(self.text.split("/")[0])

    @property
    def below(self):
        return int(self.text.split("/")[1])


class Pointing(NamedTuple):
    """A wrong choice among hands. `chosen` is `None` for a tie."""

    form: str
    goal: str
    hands: list[Shown]
    chosen: Shown | None

    @property
    def ranked(self):
        key = {"greatest": lambda v: -v, "least": lambda v: v, "nearest-zero": abs}[self.goal]
        return sorted(self.hands, key=lambda hand: key(hand.value))

    @property
    def best(self):
        return self.ranked[0]

    @property
    def others(self):
        return [hand.value for hand in self.hands if hand is not self.chosen]

    @property
    def of_fractions(self):
        return self.form in ("fraction", "improper")

    def chose_less(self):
        return self.goal == "greatest" and self.chosen.value < self.best.value

    def tied_for(self, goal):
        size = abs if goal == "nearest-zero" else Fraction
        mine = size(self.chosen.value)
        return (
            self.goal == goal and size(self.best.value) == mine and mine in map(size, self.others)
        )


def _neighbour(a, groups, size, change):
    return a.is_("product", groups * size) and a.given + change == a.right and size in a.cards


def _same_table(a, given, asked):
    steps = [abs(a.given - a.right) / abs(card) for card in a.cards if abs(card) > 1]
    in_a_table = any(step.denominator == 1 and 2 <= step <= 11 for step in steps)
    return a.is_("product", given) and asked == a.right and given * asked > 0 and in_a_table


def _slipped(a):
    """One digit is dropped or doubled, and the answer is neither a card nor short of a ten."""
    right, given = str(abs(a.right)), str(abs(a.given))
    dropped = {right[:n] + right[n + 1 :] for n in range(len(right))}
    doubled = {right[: n + 1] + right[n:] for n in range(len(right))}
    return (
        given in dropped | doubled
        and a.given * a.right > 0
        and a.given not in a.cards
        and abs(a.given) != abs(a.right) - 10
    )


def _asks(form, mistaken):
    """A sentence that puts a hidden card's question again, after the answer that it names."""
    return lambda a, shown, total: a.is_(form, mistaken(total, shown)) and (total, shown) == a.sides


def _one_part_divided(a):
    above, below = a.sides
    return any(
        a.given in (a.right / n, a.right * n) for n in range(2, 13) if above % n == below % n == 0
    )


def _repeats(a):
    """Each exponent is a count of two or more."""
    exponents = re.findall(r"\^(\(-?\d+\)|\d+(?![\d^!]))", a.text)
    return a.given == worked(a.text, powers=False) and all(worked(e) > 1 for e in exponents)


# A claim gets the try, and the value of each {field} that it names.
ABOUT_ANSWERS: dict[str, Callable[..., bool]] = {
    "So close! After {start}, say {next} first.": lambda a, start, next: (
        a.is_("sum", a.right - 1) and start in a.cards and next == start + 1
    ),
    "Did you add the {number} too?": lambda a, number: (
        a.is_("sum", a.right - number) and number in a.cards
    ),
    "So close! Count once more, slowly.": lambda a: abs(a.given - a.right) == 1,
    "Nearly! The tens go first.": lambda a: str(a.given) == str(a.right)[::-1],
    "You made a ten on the way. Keep that ten!": lambda a: (
        a.is_("sum", a.right - 10) and a.given > 0
    ),
    "That is times. This time, add.": lambda a: a.is_("sum", prod(a.cards)),
    "That is take away. This time, add.": lambda a: a.is_("sum", max(a.cards) - min(a.cards)),
    "That is 1 more than {start}. What is {count} more than {start}?": lambda a, start, count: (
        a.is_("sum", start + 1) and [count, start] == sorted(a.cards)
    ),
    "That is just one card. Add the cards together.": lambda a: a.is_("sum") and a.given in a.cards,
    "That is just one card. Multiply the cards.": lambda a: a.is_("product") and a.given in a.cards,
    "That is just one card. Take {low} away from it.": lambda a, low: (
        a.is_("difference", max(a.cards)) and low == min(a.cards)
    ),
    "You take {low} away. How many are left?": lambda a, low: (
        a.is_("difference", low) and low == min(a.cards)
    ),
    "That is {given}, and you have {asked}.": _same_table,
    "Did a finger slip? Try again.": _slipped,
    "That is adding. How far is {low} from {high}?": lambda a, low, high: (
        a.is_("difference", low + high) and [low, high] == sorted(a.cards)
    ),
    "So close! Count the jumps, not the numbers.": lambda a: (
        a.form in SUBTRACTIONS and a.given == a.right + 1
    ),
    "So close! Jump all the way to {high}.": lambda a, high: (
        a.form in SUBTRACTIONS and a.given == a.right - 1 and high == a.sides[0]
    ),
    "Times 1 means one group, so nothing is added.": lambda a: (
        a.is_("product") and 1 in a.cards and abs(a.given - a.right) == 1
    ),
    "That is adding. This time, multiply.": lambda a: a.is_("product", sum(a.cards)),
    "Did you multiply by the {number} too?": lambda a, number: (
        a.is_("product", a.right / number) and number in a.cards
    ),
    "Close! That is {groups} × {size}. You need one more {size}.": lambda a, groups, size: (
        _neighbour(a, groups, size, size)
    ),
    "Close! That is {groups} × {size}. You need one {size} fewer.": lambda a, groups, size: (
        _neighbour(a, groups, size, -size)
    ),
    "Close! That is {given}, and you have {asked}.": lambda a, given, asked: (
        a.is_("product", given) and asked == a.right and abs(given - asked) in map(abs, a.cards)
    ),
    "The size is right. Two negatives multiply to a positive.": lambda a: (
        a.is_("product", -a.right) and a.negatives == 2
    ),
    "The size is right. One negative makes it negative.": lambda a: (
        a.is_("product", -a.right) and a.negatives == 1
    ),
    "The size is right. Adding a negative goes further below zero.": lambda a: (
        a.is_("sum", -a.right) and a.negatives == 2
    ),
    "The size is right. Are there more positives, or more negatives?": lambda a: (
        a.is_("sum", -a.right) and a.negatives == 1
    ),
    "The signs differ, so they cancel in pairs.": lambda a: a.is_("sum") and a.negatives == 1,
    "That goes left to right. Do × and ÷ before + and −.": lambda a: (
        a.given == worked(a.text, WRONG_ORDERS[0])
    ),
    "× does not come before ÷. Take them from left to right.": lambda a: (
        a.given == worked(a.text, WRONG_ORDERS[1])
    ),
    "+ does not come before −. Take them from left to right.": lambda a: (
        a.given == worked(a.text, WRONG_ORDERS[2])
    ),
    "A power multiplies its base by itself, again and again.": _repeats,
    "That multiplies by the exponent. A power works another way.": lambda a: (
        a.given == worked(a.text, powers=False)
    ),
    "The size is right. Check the sign.": lambda a: a.given == -a.right,
    "Not yet. One + cancels one −. What is left over?": lambda a: a.is_("sum") and a.negatives == 1,
    "Not yet. Both are below zero. Go further down.": lambda a: (
        a.is_("sum") and a.negatives == len(a.cards) == 2
    ),
    "Not yet. Start at {larger} and count on.": lambda a, larger: (
        a.is_("sum") and not a.negatives and larger == max(a.cards)
    ),
    "Not yet. Count up from {smaller} to {larger}.": lambda a, smaller, larger: (
        a.form in SUBTRACTIONS and (larger, smaller) == a.sides
    ),
    "Not yet. Like signs make a positive. Unlike signs make a negative.": lambda a: (
        a.is_("product") and a.negatives > 0
    ),
    "Not yet. Count in {step}s.": lambda a, step: (
        a.is_("product") and step in a.cards and not a.negatives
    ),
    "Not yet. Multiply the two easiest cards first.": lambda a: (
        a.is_("product") and len(a.cards) > 2
    ),
    "Not yet. Brackets first, then powers, then × and ÷, then + and −.": lambda a: a.is_("wild"),
    "Not yet. Count in {step}s up to {total}. How many steps?": lambda a, step, total: (
        a.is_("quotient") and step * a.right == total == a.sides[0]
    ),
    "Dividing by 1 leaves a number as it is.": lambda a: a.is_("quotient", 1) and a.sides[1] == 1,
    "How many {shown}s fit into {total}?": _asks("quotient", lambda *_: 0),
    "Close! {shown} × {given} is {made}, and you need {total}.": (
        lambda a, shown, given, made, total: (
            a.is_("quotient", given)
            and made == shown * given
            and (total, shown) == a.sides
            and abs(given - a.right) == 1
        )
    ),
    "That is the card you can see. {shown} times what is {total}?": _asks(
        "quotient", lambda _, shown: shown
    ),
    "That is what both cards make. {shown} times what is {total}?": _asks(
        "quotient", lambda total, _: total
    ),
    "That is take away. {shown} times what is {total}?": _asks("quotient", sub),
    "{other} × {partner} is {total} too, but your card is {shown}.": (
        lambda a, other, partner, total, shown: (
            a.is_("quotient", other)
            and other * partner == total
            and (total, shown) == a.sides
            and shown not in (other, partner)
        )
    ),
    "That is adding them. {shown} and what make {total}?": _asks("missing", add),
    "That is the card you can see. {shown} and what make {total}?": _asks(
        "missing", lambda _, shown: shown
    ),
    "That is what both cards make. {shown} and what make {total}?": _asks(
        "missing", lambda total, _: total
    ),
    "That gets you to 10. Keep going to {total}.": lambda a, total: (
        a.is_("missing", 10 - a.sides[1]) and total == a.sides[0] > 10
    ),
    "That is from 10 to {total}. Start at {shown}.": _asks("missing", lambda total, _: total - 10),
    "Not yet. Write your fraction. It is already as simple as it can be.": lambda a: (
        a.form in FRACTIONS and gcd(*a.sides) == 1
    ),
    "Not yet. Which number divides both the top and the bottom?": lambda a: (
        a.form in FRACTIONS and gcd(*a.sides) > 1
    ),
    "That is upside down.": lambda a: a.form in FRACTIONS and a.given * a.right == 1,
    "Divide the top and the bottom by the same number.": _one_part_divided,
}

ABOUT_POINTING: dict[str, Callable[..., bool]] = {
    "The top and bottom are equally far apart, but the pieces are different sizes.": lambda p: (
        p.chosen is None
        and len({hand.above - hand.below for hand in p.ranked[:2]}) == 1
        and p.ranked[0].below != p.ranked[1].below
    ),
    "Look on both sides of zero. Is another just as near?": lambda p: (
        p.tied_for("nearest-zero") and p.chosen.value != 0 and -p.chosen.value in p.others
    ),
    "Look again. Is another one just as near?": lambda p: p.tied_for("nearest-zero"),
    "Look again. Is another one just as low?": lambda p: p.tied_for("least"),
    "Look again. Is another one just as big?": lambda p: p.tied_for("greatest"),
    "It has more pieces, but how big is each piece?": lambda p: (
        p.chose_less() and p.chosen.above > p.best.above
    ),
    "A bigger bottom number makes smaller pieces.": lambda p: (
        p.chose_less() and p.chosen.below > p.best.below
    ),
    "Its pieces are bigger, but how many are there?": lambda p: (
        p.chose_less() and p.chosen.below < p.best.below
    ),
    "That one is lower, but how far is it from zero?": lambda p: (
        p.goal == "nearest-zero" and p.chosen.value < p.best.value
    ),
    "The further below zero, the less it is.": lambda p: p.chose_less() and p.chosen.value < 0,
    "The Ace is just 1.": lambda p: p.chose_less() and p.chosen.cards == (1,),
    "Look at the answers, not the cards.": lambda p: (
        p.chose_less() and sum(p.chosen.cards) > sum(p.best.cards)
    ),
    "Only the cards that were hidden count.": lambda p: (
        p.chose_less() and p.form in ("quotient", "missing") and p.best.value == p.best.cards[1]
    ),
    "Not yet. Low was called. Which is the least?": lambda p: p.goal == "least",
    "Not yet. Which card has more dots?": lambda p: (p.form, p.goal) == ("card", "greatest"),
    "Not yet. Think how big the pieces are, and how many.": lambda p: p.of_fractions,
    "Not yet. Which is nearest to 0? The sign does not matter.": lambda p: p.goal == "nearest-zero",
    "Not yet. Which is furthest right on a number line?": lambda p: p.goal == "greatest",
    "Not yet. Which is the most? Equal best hands tie.": lambda p: p.goal == "greatest",
}


def _signs(text):
    """A minus between two operands takes away. Before a bracket or a word it negates."""
    text = re.sub(r"(?<![\d)!])-(?=\d+(?![\d^!]))", "", text)  # a card's own sign
    return set(re.findall(r"neg|sqrt|abs|[-+*/^!]", re.sub(r"(?<![\d)!])-", "neg", text)))


def _new(sign):
    return lambda mine, best: sign in _signs(best) - _signs(mine)


def _joins(text):
    return any(int(number) > 10 for number in re.findall(r"\d+", text))


# These get the player's expression and the better one, as they are written.
IN_HINDSIGHT: dict[str, Callable[..., bool]] = {
    "Try a power.": _new("^"),
    "Try a factorial.": _new("!"),
    "Try a square root.": _new("sqrt"),
    "Try dividing.": _new("/"),
    "Try taking away.": _new("-"),
    "Try multiplying.": _new("*"),
    "Try adding.": _new("+"),
    "Try an absolute value.": _new("abs"),
    "Try changing a sign.": _new("neg"),
    "Try putting cards side by side, as digits.": lambda mine, best: (
        _joins(best) and not _joins(mine)
    ),
    "Try it with fewer kinds of sign.": lambda mine, best: _signs(best) < _signs(mine),
    "The same kinds of sign can do better. Try another arrangement.": lambda mine, best: (
        _signs(best) == _signs(mine)
    ),
}


def kind_of(sentence, claims):
    """The wording that a sentence was made from, and the value of each of its fields."""
    for wording in claims:
        pattern = re.escape(wording)
        for field in set(re.findall(r"{(\w+)}", wording)):
            mark = re.escape(f"{{{field}}}")
            pattern = pattern.replace(mark, rf"(?P<{field}>[-−\d×() ]+?)", 1)
            pattern = pattern.replace(mark, f"(?P={field})")
        if found := re.fullmatch(pattern, sentence):
            return wording, {field: worked(text) for field, text in found.groupdict().items()}
    raise AssertionError(f"nothing checks this nudge: {sentence}")
