"""Find the course's puzzles: `python -m training.puzzles`.

They come from games played partly by the coach and partly by folk advice. The coach must rate one
move well above all others, and games played on from its best two moves must bear that out.
"""

import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import reduce
from itertools import count
from random import Random
from typing import Any

from tallydeck.cards import KING, Shuffler
from tallydeck.catalogue import coach_for
from tallydeck.coaches import calculation as folk
from tallydeck.coaches.advice import Advice
from tallydeck.games.calculation import SEQUENCES, STEPS, Calculation
from tallydeck.games.calculation_family import CalculationPosition
from tallydeck.tutor.course import PUZZLES

GAME = Calculation()
EACH, MIXED = 3, 9
MARGIN = 0.15
MOST_PARKED = 20
PLAYOUTS = 100


def positions(deal: int) -> Iterator[tuple[list[str], CalculationPosition, Advice]]:
    position, moves, chance = GAME.start(GAME.deal(deal)), list[str](), Random(deal).random
    while len(position.stock) > 6 and sum(map(len, position.wastes)) <= MOST_PARKED:
        view = GAME.view(position)
        advice = coach_for(GAME).advise(view)
        if max(advice.chances.values()) < 0.4:
            return
        if all(move.source == "s" for move in view.moves):
            yield moves, position, advice
        move = (folk.advise(view) if chance() < 0.5 else advice).move
        assert move
        position, moves = GAME.apply(position, move), [*moves, move]


def gap(position: CalculationPosition, move: str) -> int | None:
    """How soon after the turned card some foundation needs the card that it would cover."""
    if not (pile := position.wastes[int(move[-1]) - 1]):
        return None
    left = [SEQUENCES[step][len(position.foundations[step - 1]) :] for step in STEPS]
    turned, covered = position.stock[0].rank, pile[-1].rank
    gaps = [s.index(covered) - s.index(turned) for s in left if turned in s and covered in s]
    return min((gap for gap in gaps if gap > 0), default=None)


def lesson_of(position: CalculationPosition, best: str, topic: str) -> str:
    turned = position.stock[0]
    fits = len(position.foundations_needing(turned))
    if "f" in best:
        return "mixed"
    if fits:
        return "hold-back"
    pile = position.wastes[int(best[-1]) - 1]
    only_kings = all(card.rank == KING for card in pile)
    if turned.rank == KING:
        return "kings" if only_kings else "mixed"
    if pile and only_kings:
        return "cover-kings"
    adjacent = [move for move in GAME.legal_moves(position) if gap(position, move) == 1]
    if adjacent and best not in adjacent:
        return "look-under"
    if topic == "in-order" and len(adjacent) < 2:
        return "reverse" if adjacent else "gaps"
    return "sooner" if topic == "sooner" and not adjacent else "mixed"


def wins_after(position: CalculationPosition, move: str) -> int:
    """Of games with the unseen cards shuffled afresh."""
    wins = 0
    for number in range(PLAYOUTS):
        unseen = Shuffler.for_deal("puzzle", number).shuffled(position.stock[1:])
        now = GAME.apply(replace(position, stock=(position.stock[0], *unseen)), move)
        coach = coach_for(GAME)
        while GAME.outcome(now) == "playing" and (following := coach.move(GAME.view(now))):
            now = GAME.apply(now, following)
        wins += GAME.outcome(now) == "won"
    return wins


def puzzle_in(deal: int, wanted: Counter[str]) -> dict[str, Any] | None:
    for moves, position, advice in positions(deal):
        best, second = sorted(advice.chances, key=lambda move: -advice.chances[move])[:2]
        if best != advice.move or advice.chances[best] - advice.chances[second] < MARGIN:
            continue
        lesson = lesson_of(position, best, advice.topic)
        if not wanted[lesson] and wanted["mixed"] > wanted.total() / 3:
            lesson = "mixed"
        if not wanted[lesson]:
            continue
        wins = [wins_after(position, move) for move in (best, second)]
        if wins[0] - wins[1] >= MARGIN * PLAYOUTS:
            found = {"lesson": lesson, "deal": deal, "moves": " ".join(moves), "wins": wins}
            return found | {"advice": stored(advice)}
    return None


def stored(advice: Advice) -> dict[str, Any]:
    chances = {move: round(chance, 3) for move, chance in advice.chances.items()}
    return asdict(replace(advice, chances=chances))


def advised_afresh(puzzle: dict[str, Any]) -> dict[str, Any]:
    position = reduce(GAME.apply, puzzle["moves"].split(), GAME.start(GAME.deal(puzzle["deal"])))
    advice = coach_for(GAME).advise(GAME.view(position))
    if advice.move != puzzle["advice"]["move"]:
        raise SystemExit(f"the answer in deal {puzzle['deal']} has changed, so find new puzzles")
    return puzzle | {"advice": stored(advice)}


def new_puzzles() -> list[dict[str, Any]]:
    lessons = ("reverse", "kings", "gaps", "sooner", "look-under", "cover-kings", "hold-back")
    wanted, puzzles = Counter(dict.fromkeys(lessons, EACH) | {"mixed": MIXED}), []
    for deal in count(1):
        if puzzle := puzzle_in(deal, wanted):
            puzzles.append(puzzle)
            wanted[puzzle["lesson"]] -= 1
            print(f"deal {deal}: {puzzle['lesson']}, won {puzzle['wins']}", flush=True)
        if not wanted.total():
            break
    return sorted(puzzles, key=lambda puzzle: len(puzzle["moves"]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--advice-only", action="store_true", help="keep the shipped positions")
    if parser.parse_args().advice_only:
        puzzles = [advised_afresh(puzzle) for puzzle in json.loads(PUZZLES.read_text("utf-8"))]
    else:
        puzzles = new_puzzles()
    PUZZLES.write_text("[\n" + ",\n".join(map(json.dumps, puzzles)) + "\n]\n", "utf-8")


if __name__ == "__main__":
    main()
