"""A room: one thread's games, which put their questions to the network in batches."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.searching import Tree, tree_for
from tallydeck.coaches.expert.klondike.states import Array
from tallydeck.kernels.compiling import kernel
from training.klondike.descriptions import Descriptions, blank_descriptions
from training.klondike.examples import Examples, examples_for
from training.klondike.self_play import GAME, Answers, Rules, ask, begin, hear, questions

MOST_NODES = 256
_QUESTIONS_A_GAME = 6  # fewer than a game usually has, so that each batch is full


class Room(NamedTuple):
    games: Any
    # The games' trees, each a row of these arrays. They share the last two.
    nodes: Array
    scores: NDArray[np.float64]
    slots: NDArray[np.int32]
    homes: Array
    listed: NDArray[np.bool_]
    batch: Descriptions
    asked: Array  # the first game in the batch, and how many there are
    rules: Array  # rows of `Rules`, one of which each new game draws
    drawn: Array  # for each game
    results: NDArray[np.float64]  # for each row of rules: how many games, and their summed results
    examples: Examples


def room_for(rules: Sequence[Rules], batch: int, remembered: int) -> Room:
    """`batch` is at least `MOST_NODES`."""
    size, tree = batch // _QUESTIONS_A_GAME, tree_for(MOST_NODES)
    games = np.zeros(size, GAME)
    games["over"] = True
    return Room(
        games,
        np.zeros((size, *tree.nodes.shape), np.int64),
        np.zeros((size, *tree.scores.shape)),
        np.zeros((size, *tree.slots.shape), np.int32),
        tree.homes,
        tree.listed,
        blank_descriptions(batch),
        np.zeros(2, np.int64),
        np.array(rules, np.int64),
        np.zeros(size, np.int64),
        np.zeros((len(rules), 2)),
        examples_for(remembered),
    )


@kernel
def seed_this_thread(seed: int) -> None:
    np.random.seed(seed)


@kernel
def _tree(room: Room, at: int) -> Tree:
    return Tree(room.nodes[at], room.scores[at], room.slots[at], room.homes, room.listed)


@kernel
def fill_batch(room: Room) -> None:
    """Take the questions of the games whose turn it is, for as long as there is room."""
    first, games, row = (room.asked[0] + room.asked[1]) % len(room.games), 0, 0
    while games < len(room.games):
        at = (first + games) % len(room.games)
        game, tree = room.games[at], _tree(room, at)
        if game.over:
            room.drawn[at] = np.random.randint(0, len(room.rules))
            rules = room.rules[room.drawn[at]]
            begin(game, tree, Rules(rules[0], rules[1], rules[2], rules[3]))
        if row + questions(game, tree) > len(room.batch):
            break
        ask(game, tree, room.examples, room.batch, row)
        games, row = games + 1, row + questions(game, tree)
    room.asked[0], room.asked[1] = first, games


@kernel
def answer_batch(room: Room, answers: Answers, budget: int) -> None:
    row = 0
    for turn in range(room.asked[1]):
        at = (room.asked[0] + turn) % len(room.games)
        game, tree = room.games[at], _tree(room, at)
        theirs = answers[row : row + questions(game, tree)]
        hear(game, tree, room.examples, theirs, budget)
        row += len(theirs)
        if game.over:
            room.results[room.drawn[at], 0] += 1
            room.results[room.drawn[at], 1] += game.result
