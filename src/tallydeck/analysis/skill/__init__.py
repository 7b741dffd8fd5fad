"""The measure of skill, and the puzzles that come of it. `docs/developers/skill.md` explains."""
