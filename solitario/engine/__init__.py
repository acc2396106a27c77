"""The rules of the games. No I/O, clock, global randomness or prose."""
