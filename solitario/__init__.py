"""Seven solitaire games in the terminal, by ear, braille or eye."""

__version__ = "0.3.0"
