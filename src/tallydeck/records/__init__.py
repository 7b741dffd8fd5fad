"""What a person has done: results, past games and statistics."""
