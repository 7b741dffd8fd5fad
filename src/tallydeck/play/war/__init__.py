"""A War in progress, and who sits at it."""
