"""Positions as text, in the form that fc-solve and PySolFC exchange.

`strict` is the form that we write and store. `reading` brings people's files to it, and is imported
only when there is one, since every start opens a stored game.
"""

from solitario.engine.board_text.results import Board, BoardError, Fault, Guess, Interpretation
from solitario.engine.board_text.strict import parse_board, write_board
from solitario.engine.position import Position
from solitario.engine.rules import Rules

__all__ = [
    "Board",
    "BoardError",
    "Fault",
    "Guess",
    "Interpretation",
    "export_board",
    "interpret_board",
    "parse_board",
    "write_board",
]


def interpret_board(text: str, expected: str | None = None) -> Interpretation:
    """A player's file, as the `expected` variant if it can be. What was assumed must be told."""
    from solitario.engine.board_text.reading import interpret

    return interpret(text, expected)


def export_board(rules: Rules, position: Position) -> str:
    """With a comment unless the cards leave no doubt. It is last, where fc-solve does not look."""
    from solitario.engine.board_text.comment import write_comment
    from solitario.engine.board_text.reading import speaks_for_itself

    text = write_board(position)
    return text if speaks_for_itself(text, rules) else f"{text}{write_comment(rules)}\n"
