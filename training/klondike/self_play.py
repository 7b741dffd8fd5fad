"""A game against chance, which pauses whenever it needs the network, and the examples it makes.

No deal exists: each card is drawn from the unseen ones at the moment when it turns. A turn is a
search, and then a look at every card that might turn after its best leaf and after one rival.

A state's target is its TD(lambda) return with the luck taken out. At each turned card, the
network's value for the card that came is swapped for its mean over every card that might have.
That leaves the expectation alone and removes most of the noise.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tallydeck.coaches.expert.klondike.goals import STANDARD
from tallydeck.coaches.expert.klondike.searching import (
    ELSEWHERE,
    NEEDED_STEPS,
    PARENT,
    SCORE,
    WAITING,
    Tree,
    best_stop,
    expand,
    is_leaf,
    most_hopeful,
    plant,
    rate,
)
from tallydeck.coaches.expert.klondike.states import (
    FIELDS,
    Array,
    State,
    is_won,
    load,
    nth_card,
    revealed,
    signed,
    store,
)
from tallydeck.coaches.expert.klondike.weighing import MARGIN, outcome
from tallydeck.coaches.expert.klondike.worth import LOST, score_from, worth_of
from tallydeck.kernels.compiling import kernel
from tallydeck.kernels.intrinsics.bits import count, lowest
from tallydeck.solvers.klondike.masks import EVERY_CARD
from tallydeck.solvers.klondike.states import COLUMNS, STOCK_SIZE
from training.klondike.descriptions import Descriptions, write
from training.klondike.examples import Examples, keep

LAMBDA = 0.6
EXPLORING = 0.03
SETTLED, CUT_SHORT = 0.015, 0.3
"""A game this near to a sure win or loss has little to teach, so each turn may end it."""
MOST_TURNS = 100

Answers = NDArray[np.float32]
Game = Any
GAME = np.dtype(
    [
        # For each turn: where it began and ended, and what the search made of it.
        ("notes", "i8", (MOST_TURNS + 1, 52)),
        ("roots", "i8", (MOST_TURNS, FIELDS)),
        ("leaves", "i8", (MOST_TURNS, FIELDS)),
        ("searched", "f8", MOST_TURNS),
        ("luck", "f8", MOST_TURNS),
        ("trust", "f8", MOST_TURNS),
        ("turn", "i8"),
        # The tree's nodes from `rated` on await the network. If none do, the outcomes of `best`
        # and `rival` do, and `seed` picks the cards that those cover.
        ("rated", "i8"),
        ("size", "i8"),
        ("best", "i8"),
        ("rival", "i8"),
        ("seed", "i8"),
        ("exploring", "?"),
        ("over", "?"),
        ("result", "f8"),  # its final worth, less the luck of the cards
    ],
    align=True,
)


class Rules(NamedTuple):
    draw: int
    turnovers: int
    goal: int
    leafed: int  # 1 if the game begins after a look through the stock


@kernel
def _any_card(cards: int) -> int:
    return nth_card(cards, np.random.randint(0, count(cards)))


@kernel
def begin(game: Game, tree: Tree, rules: Rules) -> None:
    draw, turnovers, goal, leafed = rules
    notes, unseen, stock, tops, home = game.notes[0], EVERY_CARD, 0, 0, 0
    for _ in range(STOCK_SIZE * leafed):
        card = _any_card(unseen)
        notes[card] = stock
        unseen, stock = unseen ^ 1 << card, stock | 1 << card
    unturned, free = STOCK_SIZE - count(stock), (3 - leafed) * (goal == STANDARD and draw == 3)
    for depth in range(1, COLUMNS + 1):
        state = State(home, unseen, stock, tops, 0, turnovers, unturned, draw, goal, free, 0, depth)
        state = revealed(notes, state, _any_card(unseen), signed(0))
        home, unseen, tops = state.home, state.unseen, state.tops
    game.turn, game.over = 0, False
    _begin_turn(game, tree, state)


@kernel
def _begin_turn(game: Game, tree: Tree, root: State) -> None:
    store(game.roots, game.turn, root)
    game.rated, game.size, game.best = 0, plant(tree, root), -1


@kernel
def questions(game: Game, tree: Tree) -> int:
    """How many states the game needs to ask about."""
    nodes: int = game.size - game.rated
    return nodes or count(load(tree.nodes, game.best).unseen) * (1 + (game.rival >= 0))


@kernel
def ask(game: Game, tree: Tree, examples: Examples, rows: Descriptions, at: int) -> None:
    """Describe those states, from this row on."""
    notes = game.notes[game.turn]
    for node in range(game.rated, game.size):
        write(rows, at + node - game.rated, examples.facts, notes, load(tree.nodes, node))
    for node in (game.best, game.rival):
        if node >= 0 and game.rated == game.size:
            leaf = load(tree.nodes, node)
            rest = leaf.unseen
            while rest:
                state = outcome(notes, leaf, lowest(rest), game.seed)
                write(rows, at, examples.facts, notes, state)
                at, rest = at + 1, rest & rest - 1


@kernel
def hear(game: Game, tree: Tree, examples: Examples, answers: Answers, budget: int) -> None:
    """Take the network's answers, and play on until there is more to ask or the game is over."""
    if game.rated == game.size:
        _turn_a_card(game, tree, examples, answers)
        return
    for node in range(game.rated, game.size):
        score = score_from(load(tree.nodes, node), np.float64(answers[node - game.rated]))
        game.best = rate(tree, node, score, game.best)
    game.rated = game.size
    while game.rated == game.size:
        waiting = most_hopeful(tree, game.size, game.best, budget, MARGIN)
        if waiting < 0 or game.size == len(tree.nodes):
            _end_search(game, tree, examples, game.best if game.best >= 0 else waiting)
            return
        game.size = expand(tree, game.size, game.notes[game.turn], waiting, NEEDED_STEPS)


@kernel
def _end_search(game: Game, tree: Tree, examples: Examples, best: int) -> None:
    _keep_side_lines(examples, tree, game.size, game.notes[game.turn])
    stop = best_stop(tree, game.size)[1]
    worth, state = worth_of(tree.scores[max(best, 0), SCORE]), load(tree.nodes, max(best, 0))
    is_settled = min(worth, 1 - worth) < SETTLED and np.random.random() < CUT_SHORT
    if best < 0 or is_won(state) or stop > worth or is_settled:
        _finish(game, examples, stop if best < 0 else max(stop, worth))
    elif state.turning:
        game.exploring, game.seed = np.random.random() < EXPLORING, np.random.randint(0, 1 << 40)
        game.rival = _rival_leaf(tree, game.size, best, 2.0 if game.exploring else 0.3)
    else:
        turn = game.turn
        game.searched[turn], game.luck[turn], game.trust[turn] = worth, 0.0, LAMBDA
        _next_turn(game, tree, state, state)


@kernel
def _next_turn(game: Game, tree: Tree, leaf: State, root: State) -> None:
    store(game.leaves, game.turn, leaf)
    for card in range(52):
        game.notes[game.turn + 1, card] = game.notes[game.turn, card]
    game.turn += 1
    _begin_turn(game, tree, root)


@kernel
def _worth_after(game: Game, leaf: State, card: int, answers: Answers, at: int) -> float:
    """The worth if this card turns. The leaf's answers begin at `at`."""
    answer = np.float64(answers[at + count(leaf.unseen & (1 << card) - 1)])
    return worth_of(score_from(outcome(game.notes[game.turn], leaf, card, game.seed), answer))


@kernel
def _mean_worth(game: Game, leaf: State, answers: Answers, at: int) -> float:
    summed, rest = 0.0, leaf.unseen
    while rest:
        summed += _worth_after(game, leaf, lowest(rest), answers, at)
        rest &= rest - 1
    return summed / count(leaf.unseen)


@kernel
def _turn_a_card(game: Game, tree: Tree, examples: Examples, answers: Answers) -> None:
    """Go to the better of the two leaves, or to the worse if exploring."""
    turn, leaf, at = game.turn, load(tree.nodes, game.best), signed(0)
    mean = _mean_worth(game, leaf, answers, at)
    game.searched[turn], game.trust[turn] = mean, LAMBDA
    if game.rival >= 0:
        other = load(tree.nodes, game.rival)
        its_mean = _mean_worth(game, other, answers, count(other.unseen))
        game.searched[turn], game.trust[turn] = max(mean, its_mean), LAMBDA * (not game.exploring)
        if (its_mean > mean) != game.exploring:
            leaf, mean, other, its_mean, at = other, its_mean, leaf, mean, count(other.unseen)
        keep(examples, game.notes[turn], other, its_mean)
    card = _any_card(leaf.unseen)
    game.luck[turn] = _worth_after(game, leaf, card, answers, at) - mean
    _next_turn(game, tree, leaf, outcome(game.notes[turn], leaf, card, game.seed))


@kernel
def _rival_leaf(tree: Tree, size: int, best: int, noise: float) -> int:
    """Another state that is about to turn a card, most likely a good one; or -1."""
    rival, rival_score = -1, -np.inf
    for node in range(size):
        if node != best and load(tree.nodes, node).turning:
            score = tree.scores[node, SCORE] + noise * np.random.standard_normal()
            if score > rival_score:
                rival, rival_score = node, score
    return rival


@kernel
def _keep_side_lines(examples: Examples, tree: Tree, size: int, notes: Array) -> None:
    """Keep two expanded nodes, each with the best score found beneath it."""
    nodes, scores = tree.nodes, tree.scores
    expanded = np.empty(size, np.int64)
    found = 0
    for node in range(size - 1, 0, -1):
        score = scores[node, SCORE]
        if scores[node, WAITING] == LOST and not is_leaf(load(nodes, node)):
            score = scores[node, ELSEWHERE]
            expanded[found] = node
            found += 1
        parent = nodes[node, PARENT]
        scores[parent, ELSEWHERE] = max(scores[parent, ELSEWHERE], score)
    for _ in range(min(found, 2) if size < len(nodes) else 0):
        node = expanded[np.random.randint(0, found)]
        keep(examples, notes, load(nodes, node), worth_of(scores[node, ELSEWHERE]))


@kernel
def _finish(game: Game, examples: Examples, target: float) -> None:
    game.over, game.result = True, target
    keep(examples, game.notes[game.turn], load(game.roots, game.turn), target)
    for turn in range(game.turn - 1, -1, -1):
        game.result -= game.luck[turn]
        target -= game.luck[turn]
        keep(examples, game.notes[turn], load(game.leaves, turn), target)
        target = game.searched[turn] + game.trust[turn] * (target - game.searched[turn])
        keep(examples, game.notes[turn], load(game.roots, turn), target)
