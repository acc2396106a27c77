"""Typed commands, moves and answers."""
