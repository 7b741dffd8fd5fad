"""Telling seats of a change, in one process or many, and knowing who is still there."""
