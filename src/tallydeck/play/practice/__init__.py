"""Today's practice, as a run of short Wars against the computer."""
