"""Today's practice: where a child starts, what each day asks, and the cards that ask it."""
