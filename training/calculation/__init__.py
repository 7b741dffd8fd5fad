"""Training the Calculation coach from its own games."""
