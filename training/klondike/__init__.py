"""Training the Klondike coach's networks by self-play."""
