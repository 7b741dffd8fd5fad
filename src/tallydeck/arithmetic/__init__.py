"""Expressions, exact values and the best expression for a hand. A card here is just its number."""
