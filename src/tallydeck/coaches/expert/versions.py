"""What a stored rating needs to know of the coach that gave it. Both tables are by package."""

VERSIONS = {"calculation": 2, "klondike": 2, "sir_tommy": 1, "betsy_ross": 1}
"""Raise one whenever that coach's chances change, by its weights or by its search."""

NOISE = {"calculation": 0.0001, "klondike": 0.01, "sir_tommy": 0.002, "betsy_ross": 0.01}
"""A difference of chance between two moves that may be only the coach's own error."""
