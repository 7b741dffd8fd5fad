"""Running compiled code: its cache, and the limits of a search."""
