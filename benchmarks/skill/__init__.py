"""How many games it takes to rank two players: by the measure of skill, and by the win rate."""
