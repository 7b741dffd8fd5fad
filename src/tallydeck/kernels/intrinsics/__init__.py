"""What kernels need of bits, vectors and memory, and Numba does not offer."""
