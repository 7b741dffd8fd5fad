"""Games in progress: their logs, seats, undo and statistics."""
