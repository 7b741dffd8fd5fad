"""The strong coaches. Only the subpackages load Numba."""
