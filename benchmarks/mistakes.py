"""How many real wrong answers get a likely mistake: `python -m benchmarks.mistakes FOLDER`.

The folder holds `answers.csv`, as docs/developers/mistakes.md describes it. The kinds were chosen
from the answers of the odd-numbered people, so the even-numbered ones are the test.
"""

import csv
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from tallydeck.arithmetic.tree import Binary, Number
from tallydeck.games.war import VARIANTS
from tallydeck.tutor.help import in_answer
from tallydeck.tutor.mistakes import SLIP

FIRST_KINDS = {"times-one", "wrong-operation", "neighbour"}
"""All that the first release knew of products. They are still tried before any other."""
RULES: dict[str, Callable[[str], bool]] = {
    "first release": FIRST_KINDS.__contains__,
    "without slips": lambda kind: kind != SLIP,
    "all kinds": lambda kind: True,
}


class Wrong(NamedTuple):
    a: int
    b: int
    given: int
    person: int = 0


def read(folder: Path) -> list[Wrong]:
    """A blank is no answer."""
    with (folder / "answers.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["given"]]
    answers = (Wrong(*(int(row[key]) for key in ("a", "b", "given", "learner"))) for row in rows)
    return [answer for answer in answers if answer.given != answer.a * answer.b]


@cache
def kind_of(a: int, b: int, given: int) -> str | None:
    mistake = in_answer(VARIANTS["product"], Binary("*", Number(a), Number(b)), Fraction(given))
    return mistake.id if mistake else None


def share(answers: Sequence[Wrong], counts: Callable[[str], bool]) -> float:
    kinds = (kind_of(a, b, given) for a, b, given, _ in answers)
    return sum(bool(kind and counts(kind)) for kind in kinds) / len(answers)


def arbitrary(real: Sequence[Wrong], values: Callable[[int], Iterable[int]]) -> list[Wrong]:
    """The questions that were really missed, each with every wrong one of these values."""
    return [Wrong(a, b, n) for a, b, *_ in real for n in values(a * b) if n != a * b and n >= 0]


def wilson(part: float, count: int, z: float = 1.96) -> tuple[float, float]:
    middle = part + z * z / (2 * count)
    reach = z * sqrt(part * (1 - part) / count + (z / (2 * count)) ** 2)
    return (middle - reach) / (1 + z * z / count), (middle + reach) / (1 + z * z / count)


def report(real: Sequence[Wrong]) -> None:
    unseen = [answer for answer in real if answer.person % 2 == 0]
    rows = {
        "real, odd-numbered people (design)": [answer for answer in real if answer.person % 2],
        "real, even-numbered people (test)": unseen,
        "real, everybody": real,
        "arbitrary, 1 to 100": arbitrary(real, lambda _: range(1, 101)),
        "arbitrary, within 10 of right": arbitrary(real, lambda n: range(n - 10, n + 11)),
        "real, given to another question": arbitrary(real, lambda _: (w.given for w in real)),
    }
    print(f"{'wrong answers':<36}{'count':>7}", *(f"{rule:>15}" for rule in RULES))
    for name, answers in rows.items():
        shares = (f"{share(answers, counts):>15.1%}" for counts in RULES.values())
        print(f"{name:<36}{len(answers):>7}", *shares)
    low, high = wilson(share(unseen, RULES["all kinds"]), len(unseen))
    print(f"\n95% interval for the test half, all kinds: {low:.0%} to {high:.0%}\n")
    print(f"{'kind':<16}{'real':>5}{'share':>8}{'of 1 to 100':>13}")
    for kind, count in Counter(kind_of(a, b, given) for a, b, given, _ in real).most_common():
        if kind:
            by_chance = share(rows["arbitrary, 1 to 100"], kind.__eq__)
            print(f"{kind:<16}{count:>5}{count / len(real):>8.1%}{by_chance:>13.1%}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    try:
        real = read(folder)
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"cannot read answers.csv in {folder}: {error!r}")
    if len({answer.person % 2 for answer in real}) < 2:
        parser.error("answers.csv needs wrong answers from odd- and even-numbered people")
    report(real)


if __name__ == "__main__":
    main()
