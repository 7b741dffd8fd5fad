"""Positions as a person might set them up, whether or not any deal leads to them."""

from tallydeck import BetsyRoss, Calculation, Klondike, SirTommy
from tallydeck.cards import DECK, RANKS, SUITS, write_cards
from tallydeck.games.counting import sequence

RULES = [
    *(Klondike(draw=draw, passes=passes) for draw in (1, 3) for passes in (None, 1, 2, 40)),
    Klondike(scoring="vegas"),
    Klondike(draw=1, scoring="standard"),
    *(Calculation(piles=piles) for piles in (1, 2, 4, 6)),
    Calculation(piles=3, must_play=True),
    Calculation(starters=False, must_play=True),
    *(SirTommy(piles=piles) for piles in (1, 4)),
    *(BetsyRoss(passes=passes) for passes in (1, 3, 5)),
]


def set_up(game, dice, most_out):
    """The text of a position with up to `most_out` cards away from the foundations."""
    return (_klondike if isinstance(game, Klondike) else _counting)(game, dice, most_out)


def _heights(dice, most_out, least=0):
    heights, weights = [13] * 4, [dice.random() + 0.01 for _ in range(4)]
    for place in dice.choices(range(4), weights, k=dice.randint(most_out // 2, most_out)):
        heights[place] = max(least, heights[place] - 1)
    return heights


def _klondike(game, dice, most_out):
    while True:
        heights = dict(zip(SUITS, _heights(dice, most_out), strict=True))
        out = [card for card in DECK if card.rank > heights[card.suit]]
        dice.shuffle(out)
        empty, longer, hidden = dice.random() * 0.7, dice.random(), dice.random()
        piles = [
            _column(dice, out, place, longer, hidden) if out and dice.random() > empty else ""
            for place in dice.sample(range(7), 7)
        ]
        if len(out) <= 24:
            break
    columns = dict(pile for pile in piles if pile)
    number = dice.randint(1, game.pass_limit or 3)
    left = dice.randint(0, len(out))
    left -= left % game.draw if number == 1 else 0
    home = [f"{RANKS[height - 1]}{suit}" for suit, height in heights.items() if height]
    return " | ".join(
        [
            f"stock: {write_cards(out[:left])} | waste: {write_cards(out[left:])}",
            f"foundations: {' '.join(home)} | pass: {number}",
            *(f"t{place + 1}: {columns.get(place, '')}" for place in range(7)),
        ]
    )


def _column(dice, out, place, longer, hidden):
    up = [out.pop()]
    while dice.random() < longer:
        fitting = [c for c in out if c.rank == up[-1].rank - 1 and c.red != up[-1].red]
        if not fitting:
            break
        out.remove(fitting[0])
        up.append(fitting[0])
    down = [f"<{out.pop()}>" for _ in range(place) if out and dice.random() < hidden]
    return place, " ".join([*down, *map(str, up)])


def _counting(game, dice, most_out):
    betsy = isinstance(game, BetsyRoss)
    heights = _heights(dice, most_out, 2 if betsy else int(game.starters))
    parts, out = {}, []
    for place, step in enumerate((1, 2, 3, 4) if betsy else game.steps):
        ranks = [RANKS[rank - 1] for rank in sequence(step)]
        parts[f"f{place + 1}"] = ranks[: heights[place]]
        out += ranks[heights[place] :]
    names = ["stock", *(["waste"] if betsy else (f"w{n + 1}" for n in range(game.piles)))]
    parts |= {name: [] for name in names}
    weights = [dice.random() ** 2 * (len(names) if name == "stock" else 1) for name in names]
    # Kings first makes waste piles that can often be cleared.
    order = dice.sample(out, len(out)) if dice.random() < 0.6 else out[::-1]
    for rank in order:
        parts[dice.choices(names, weights)[0]].append(rank)
    if betsy:
        parts["pass"] = [str(dice.randint(1, game.passes))]
    return " | ".join(f"{name}: {' '.join(cards)}" for name, cards in parts.items())
