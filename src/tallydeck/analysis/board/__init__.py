"""The analysis board. It stores nothing: each request names a position, and moves from there."""
