"""Exact search, with every card known. Only the subpackages load Numba."""
