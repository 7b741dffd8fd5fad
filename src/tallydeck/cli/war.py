"""`tallydeck war check`, `best` and `referee`."""

from dataclasses import asdict, replace
from typing import Annotated

import typer

from tallydeck.arithmetic.tree import write
from tallydeck.arithmetic.values import write_value
from tallydeck.arithmetic.wild_best import best_expression
from tallydeck.cards import write_cards
from tallydeck.cli import options
from tallydeck.coaches.war_referee import referee as play_out
from tallydeck.formats.war import read_hands, read_war_file
from tallydeck.games.war import VARIANTS, War

app = typer.Typer(
    help="Check an expression, find the best, or referee a War.", rich_markup_mode=None
)

Variant = Annotated[str, typer.Argument(help=", ".join(VARIANTS))]
Wild = Annotated[str, typer.Argument(help="wild, advanced-wild or reverse-wild")]


@app.command()
def check(
    variant: Wild,
    cards: Annotated[str, typer.Option(help='The hand, like "3S 4H 9C".')],
    expression: Annotated[str, typer.Option(help='Like "3*(4+9)".')],
    ops: options.Ops = None,
    hand: options.Hand = None,
    deck: options.Deck = None,
    as_json: options.Json = False,
) -> None:
    """Print the exact value of a wild expression, if it is allowed."""
    game = options.rules_from(War, variant=variant.lower(), ops=ops, hand=hand, deck=deck)
    with options.at("--cards"):
        game.read_hand(cards)
    with options.at("--expression"):
        value = write_value(game.check(cards, expression))
    options.report(as_json, {"value": value}, value)


@app.command()
def best(
    variant: Wild,
    file: Annotated[str, typer.Argument(help="A hand on each line, or - for standard input.")],
    ops: options.Ops = None,
    hand: options.Hand = None,
    deck: options.Deck = None,
    as_json: options.Json = False,
) -> None:
    """Print the best expression for each hand."""
    game = options.rules_from(War, variant=variant.lower(), ops=ops, hand=hand, deck=deck)
    variant_rules = game.variant_rules
    variant_rules.form_rules.allow_building()
    with options.at_file(file):
        hands = read_hands(game, read_war_file(file))
    for cards in hands:
        found = best_expression(variant_rules.numbers(cards), variant_rules.goal, game.ops)
        expression, value = write(found.expression), write_value(found.value)
        line = {"cards": write_cards(cards), "expression": expression, "value": value}
        text = f"{expression} = {value}" + ("" if found.proved else " (the best found)")
        options.report(as_json, line | {"proved": found.proved}, text)


@app.command()
def referee(
    variant: Variant,
    file: Annotated[str, typer.Argument(help="A line for each deck, or - for standard input.")],
    ops: options.Ops = None,
    hand: options.Hand = None,
    deck: options.Deck = None,
    players: options.Players = None,
    as_json: options.Json = False,
) -> None:
    """Play decks to the count with every answer right."""
    game = options.rules_from(
        War, variant=variant.lower(), ops=ops, hand=hand, deck=deck, players=players
    )
    with options.at_file(file):
        deal = "\n".join(read_war_file(file))
        verdict = play_out(replace(game, players=players or len(game.read_decks(deal))), deal)
    lines = [f"seat {seat}: {won} prisoners" for seat, won in enumerate(verdict.prisoners, 1)]
    lines.append(f"unclaimed: {verdict.unclaimed}")
    lines.append("won by " + " and ".join(f"seat {seat}" for seat in verdict.winners))
    options.report(as_json, asdict(verdict), "\n".join(lines))
