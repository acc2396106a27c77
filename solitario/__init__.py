"""Klondike and FreeCell in the terminal, by ear, braille or eye."""

__version__ = "0.1.0"
