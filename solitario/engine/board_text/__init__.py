"""Positions as text, in the form that fc-solve and PySolFC exchange.

Reading goes from `tidying` through `lines` to `pack` and `layout`, and `reading` joins them.
"""

from solitario.engine.board_text.faults import BoardError, Fault, Guess
from solitario.engine.board_text.reading import Board, Interpretation, interpret_board, read_board
from solitario.engine.board_text.writing import export_board, write_board

__all__ = [
    "Board",
    "BoardError",
    "Fault",
    "Guess",
    "Interpretation",
    "export_board",
    "interpret_board",
    "read_board",
    "write_board",
]
