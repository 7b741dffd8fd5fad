"""The rules: pure functions over frozen values, with no clock, files or ambient randomness."""
