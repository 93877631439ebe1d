"""The rules of the three games, with no I/O, clock or global randomness."""
