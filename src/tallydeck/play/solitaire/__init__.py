"""A solitaire in progress."""
