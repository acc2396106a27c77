"""Klondike, FreeCell and Spider in the terminal, by ear, braille or eye."""

__version__ = "0.2.0"
