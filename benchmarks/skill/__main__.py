"""Play the games that the file lacks, and say how many each measure needs to rank two players.

nice python -m benchmarks.skill games.jsonl
"""

from argparse import ArgumentParser
from pathlib import Path

from benchmarks.skill.games import play_missing, read
from benchmarks.skill.players import PLAYERS
from benchmarks.skill.ranking import report

FIRST_DEAL = 9_600_000
"""The measure was tuned on deals from 9,000,000 to 9,000,140."""

parser = ArgumentParser(description=__doc__)
parser.add_argument("file", type=Path, help="where the games are kept")
parser.add_argument("--deals", type=int, default=360, help="for each player; 0 only reports")
asked = parser.parse_args()
if asked.deals:
    play_missing(asked.file, range(FIRST_DEAL, FIRST_DEAL + asked.deals))
for kind in PLAYERS:
    report(kind, [game for game in read(asked.file) if game.kind == kind])
