"""Results for numbered deals, written down as they come, so that a long run can be resumed."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any

from tallydeck.kernels.cache import cache_folder


def add_keep_option(parser: ArgumentParser, default_name: str) -> None:
    parser.add_argument(
        "--keep",
        type=Path,
        default=cache_folder() / default_name,
        metavar="FOLDER",
        help="where the work is kept, to go on from after a stop (default: %(default)s)",
    )


def results(
    measure: Callable[[int], Any], numbers: Iterable[int], folder: Path | None, conditions: bytes
) -> list[Any]:
    """What the measure gives for each deal, as JSON keeps it. With no folder, nothing is kept.

    Other conditions, such as the rules or the weights, get a new file. A change of code does not.
    """
    if folder is None:
        return [measure(number) for number in numbers]
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / f"{sha256(conditions).hexdigest()[:16]}.jsonl").open("a+b") as ledger:
        ledger.seek(0)
        whole, newline, _cut_short = ledger.read().rpartition(b"\n")
        ledger.truncate(len(whole + newline))
        known, found = dict(map(json.loads, whole.splitlines())), []
        for number in numbers:
            if number not in known:
                known[number] = measure(number)
                ledger.write(json.dumps([number, known[number]]).encode() + b"\n")
                ledger.flush()
            found.append(known[number])
    return found
